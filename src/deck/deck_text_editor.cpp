#include "deck/deck_text_editor.h"

#include "deck/toml/toml_patch.h"
#include "deck/view_state_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace rasterlab {
namespace {

const KeyPath stepPath{"step"};
const KeyPath filesPath{"files"};

Step copyStepWithId(Step step, const QString& id)
{
    step.id = id;
    return step;
}

bool needsFormat2(const Deck& deck)
{
    return !deck.id.isEmpty() || std::ranges::any_of(deck.steps, [](const Step& step) {
        const Lab lab = step.lab.value_or(Lab());
        return lab.entryPoint || !lab.expectedImages.isEmpty() || !lab.labDeckId.isEmpty() ||
               !lab.labTaskDigest.isEmpty();
    });
}

/// The keys of the table at `path` whose values differ.
QStringList findChangedKeys(const TomlPatch& oldPatch, const TomlPatch& newPatch,
                            const KeyPath& path)
{
    QStringList keys = newPatch.getKeys(path) + oldPatch.getKeys(path);
    keys.removeDuplicates();
    keys.removeIf(
        [&](const QString& key) { return newPatch.hasSameValue(oldPatch, path + KeyPath(key)); });
    return keys;
}

void removeStatements(TomlStatements& statements, const KeyPath& path)
{
    for (TomlStatement& statement : statements) {
        if (isPathPrefix(path, statement.path))
            statement.remove();
    }
}

/// DeckWriter writes width and height under the key `size`, and a step cannot also have them in
/// `values`.
bool hasSizeInValuesTable(const TomlStatements& statements)
{
    static const QRegularExpression dimensionPattern(R"(\b(width|height)\b)");
    return std::ranges::any_of(statements, [](const TomlStatement& statement) {
        return isPathPrefix({"step", "values"}, statement.path) &&
               QString(statement.prefix + statement.value).contains(dimensionPattern);
    });
}

bool isUnchangedOrder(const QList<qsizetype>& oldIndices, qsizetype oldStepCount)
{
    return std::ranges::equal(oldIndices, std::views::iota(qsizetype{0}, oldStepCount));
}

} // namespace

DeckTextEditor::DeckTextEditor(QByteArray text, Deck oldDeck, DeckWriter oldWriter)
    : m_oldDeck(std::move(oldDeck)), m_oldWriter(std::move(oldWriter)),
      m_lineEnding(text.contains("\r\n") ? "\r\n" : "\n")
{
    if (!text.endsWith('\n'))
        text += m_lineEnding;
    m_statements = splitStatements(text);
    m_leadingLines = m_statements.takeFirst().leadingLines;
    m_trailingLines = m_statements.takeLast().leadingLines;

    qsizetype stepsEndIndex = 0;
    for (qsizetype i = 0; i < m_statements.size(); ++i) {
        if (m_statements[i].kind == TomlStatement::Kind::Header && m_statements[i].path == stepPath)
            m_stepStartIndices.append(i);
        if (isPathPrefix(stepPath, m_statements[i].path))
            stepsEndIndex = i + 1;
    }
    m_stepStartIndices.append(stepsEndIndex);
}

void DeckTextEditor::setDeck(const Deck& deck, DeckWriter& writer)
{
    const bool hasStepHeaders = m_stepStartIndices.size() > 1;
    if (hasStepHeaders) {
        const QList<qsizetype> oldIndices = matchSteps(deck, writer);
        setSteps(deck, writer, oldIndices);
        setHeader(deck, writer, !isUnchangedOrder(oldIndices, m_oldDeck.steps.size()));
        return;
    }
    // All steps are in one inline array, which can only be replaced entirely.
    const QByteArray newStepsText = writer.formatDeck({.steps = deck.steps});
    const bool isChanged = newStepsText != m_oldWriter.formatDeck({.steps = m_oldDeck.steps});
    if (isChanged) {
        removeStatements(m_statements, stepPath);
        for (const Step& step : deck.steps)
            m_statements += parseNewText(writer.formatStep(step));
    }
    setHeader(deck, writer, isChanged);
}

bool DeckTextEditor::hasStepKey(qsizetype oldIndex, const QString& key) const
{
    return std::ranges::contains(m_statements.begin() + m_stepStartIndices[oldIndex],
                                 m_statements.begin() + m_stepStartIndices[oldIndex + 1],
                                 stepPath + KeyPath(key), &TomlStatement::path);
}

/// For each step of `deck`, the index of the old step whose text it reuses, or -1.
QList<qsizetype> DeckTextEditor::matchSteps(const Deck& deck, DeckWriter& writer)
{
    const QList<Step>& oldSteps = m_oldDeck.steps;
    QByteArrayList oldTexts;
    QByteArrayList newTexts;
    QList<bool> hasExplicitId;
    for (const Step& step : oldSteps) {
        hasExplicitId.append(hasStepKey(oldTexts.size(), "id"));
        oldTexts.append(m_oldWriter.formatStep(copyStepWithId(step, {})));
    }
    for (const Step& step : deck.steps)
        newTexts.append(writer.formatStep(copyStepWithId(step, {})));

    QList<qsizetype> oldIndices(deck.steps.size(), -1);
    QList<bool> isMatched(oldSteps.size());
    const auto matchRemainingSteps = [&](const auto& isMatch) {
        for (qsizetype newIndex = 0; newIndex < deck.steps.size(); ++newIndex) {
            for (qsizetype oldIndex = 0; oldIndices[newIndex] < 0 && oldIndex < oldSteps.size();
                 ++oldIndex) {
                if (!isMatched[oldIndex] &&
                    oldSteps[oldIndex].lesson == deck.steps[newIndex].lesson &&
                    isMatch(oldIndex, newIndex)) {
                    oldIndices[newIndex] = oldIndex;
                    isMatched[oldIndex] = true;
                }
            }
        }
    };
    const auto hasSameId = [&](qsizetype oldIndex, qsizetype newIndex) {
        return oldSteps[oldIndex].id == deck.steps[newIndex].id;
    };
    // A default id depends on the step's index, so a previous save may have changed it.
    matchRemainingSteps([&](qsizetype oldIndex, qsizetype newIndex) {
        return hasSameId(oldIndex, newIndex) && oldTexts[oldIndex] == newTexts[newIndex];
    });
    matchRemainingSteps([&](qsizetype oldIndex, qsizetype newIndex) {
        return hasExplicitId[oldIndex] && hasSameId(oldIndex, newIndex);
    });
    matchRemainingSteps([&](qsizetype oldIndex, qsizetype newIndex) {
        return !hasExplicitId[oldIndex] && oldTexts[oldIndex] == newTexts[newIndex];
    });
    matchRemainingSteps(hasSameId);
    matchRemainingSteps([&](qsizetype oldIndex, qsizetype newIndex) {
        return !hasExplicitId[oldIndex] && oldIndex == newIndex;
    });
    return oldIndices;
}

void DeckTextEditor::setSteps(const Deck& deck, DeckWriter& writer,
                              const QList<qsizetype>& oldIndices)
{
    const auto getOldStatements = [&](qsizetype oldIndex) {
        return m_statements.sliced(m_stepStartIndices[oldIndex],
                                   m_stepStartIndices[oldIndex + 1] - m_stepStartIndices[oldIndex]);
    };
    TomlStatements statements = m_statements.first(m_stepStartIndices.front());
    // The comments of deleted steps, which may include a commented-out step, keep their position.
    const auto appendDeletedSteps = [&](qsizetype oldIndex) {
        for (; oldIndex < m_oldDeck.steps.size() && !oldIndices.contains(oldIndex); ++oldIndex) {
            TomlStatements deletedStatements = getOldStatements(oldIndex);
            removeStatements(deletedStatements, stepPath);
            statements += deletedStatements;
        }
    };

    const bool isReordered = !isUnchangedOrder(oldIndices, m_oldDeck.steps.size());
    appendDeletedSteps(0);
    for (qsizetype newIndex = 0; newIndex < deck.steps.size(); ++newIndex) {
        const Step& step = deck.steps[newIndex];
        const qsizetype oldIndex = oldIndices[newIndex];
        if (oldIndex < 0) {
            statements += parseNewText(writer.formatStep(step));
            continue;
        }
        const Step& oldStep = m_oldDeck.steps[oldIndex];
        const bool hasExplicitId = hasStepKey(oldIndex, "id");
        const bool isStartStep = newIndex > 0 && newIndex == deck.startStepIndex &&
                                 (isReordered || step.id != oldStep.id);
        const bool needsId = hasExplicitId || step.lab || isStartStep;
        TomlStatements stepStatements = getOldStatements(oldIndex);
        editStep(
            stepStatements,
            m_oldWriter.formatStep(copyStepWithId(oldStep, hasExplicitId ? oldStep.id : QString())),
            writer.formatStep(copyStepWithId(step, needsId ? step.id : QString())));
        statements += stepStatements;
        appendDeletedSteps(oldIndex + 1);
    }
    m_statements = statements + m_statements.sliced(m_stepStartIndices.back());
}

void DeckTextEditor::editStep(TomlStatements& statements, const QByteArray& oldText,
                              const QByteArray& newText) const
{
    if (oldText == newText)
        return;
    const TomlPatch oldPatch(oldText, m_lineEnding);
    const TomlPatch newPatch(newText, m_lineEnding);
    QList<KeyPath> changedPaths;
    for (const QString& key : findChangedKeys(oldPatch, newPatch, stepPath)) {
        const KeyPath path = stepPath + KeyPath(key);
        const bool isTableInBoth =
            !oldPatch.getKeys(path).isEmpty() && !newPatch.getKeys(path).isEmpty();
        if ((key == "values" || key == "size") && hasSizeInValuesTable(statements)) {
            changedPaths += {{"step", "values"}, {"step", "size"}};
        } else if (key == "values" || ((key == "question" || key == "lab") && isTableInBoth)) {
            for (const QString& memberKey : findChangedKeys(oldPatch, newPatch, path))
                changedPaths.append(path + KeyPath(memberKey));
        } else {
            changedPaths.append(path);
        }
        if (key == "values" || key == "size")
            changedPaths += {{"step", "lab", "checks"}, {"step", "lab", "expected"}};
        // The `reveal` table and a lab's test inputs store overrides of the step's keys, so they
        // are rewritten when those keys change.
        if (viewStateKeys.contains(key) || key == "question")
            changedPaths.append(KeyPath{"step", "reveal"});
    }
    for (const KeyPath& path : std::as_const(changedPaths))
        newPatch.applyPath(path, statements);
}

void DeckTextEditor::setHeader(const Deck& deck, DeckWriter& writer, bool isReordered)
{
    const TomlPatch oldPatch(m_oldWriter.formatHeader(m_oldDeck), m_lineEnding);
    const TomlPatch newPatch(writer.formatHeader(deck), m_lineEnding);
    QStringList keys = findChangedKeys(oldPatch, newPatch, {});
    if (isReordered)
        keys.append("start");
    // Otherwise the file keeps its format version, so that older releases can still open it.
    if (needsFormat2(deck) && !needsFormat2(m_oldDeck))
        keys.prepend("format");
    for (const QString& key : std::as_const(keys))
        newPatch.applyPath({key}, m_statements);
}

void DeckTextEditor::setFiles(const QMap<QString, FileSet>& oldFiles,
                              const QMap<QString, FileSet>& newFiles)
{
    if (oldFiles == newFiles)
        return;
    // TOML does not allow sub-tables to be added to an inline table.
    const bool isInline = std::ranges::any_of(m_statements, [](const TomlStatement& statement) {
        return statement.kind == TomlStatement::Kind::KeyValue && statement.path == filesPath;
    });
    if (isInline)
        removeStatements(m_statements, filesPath);
    for (const auto& [reference, files] : oldFiles.asKeyValueRange()) {
        if (newFiles.value(reference) != files || !newFiles.contains(reference))
            removeStatements(m_statements, filesPath + KeyPath(reference));
    }
    // A commented-out step at the end of the file stays with the steps.
    m_statements.append({.leadingLines = std::exchange(m_trailingLines, {})});
    for (const auto& [reference, files] : newFiles.asKeyValueRange()) {
        if (isInline || oldFiles.value(reference) != files)
            m_statements += parseNewText(DeckWriter::formatFiles(reference, files));
    }
}

QByteArray DeckTextEditor::getTextWithoutFiles() const
{
    TomlStatements statements = m_statements;
    removeStatements(statements, filesPath);
    return joinStatements(statements);
}

TomlStatements DeckTextEditor::parseNewText(QByteArray text) const
{
    return splitStatements(text.replace('\n', m_lineEnding));
}

} // namespace rasterlab
