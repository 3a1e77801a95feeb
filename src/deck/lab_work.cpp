#include "deck/lab_work.h"

#include "deck/built_in_decks.h"
#include "i18n/error.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <ranges>

namespace rasterlab {
namespace {

QString computeDigest(const QStringList& parts)
{
    return QCryptographicHash::hash(parts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256)
        .first(6)
        .toHex();
}

QString computeTaskDigest(const Step& step)
{
    // Format 1 saved a default title as an explicit one.
    const bool hasTitle =
        !step.title.isDefault && step.title != LocalizedText::fromString(step.lesson->getTitle());
    const QStringList titleTexts = hasTitle ? step.title.translations.values() : QStringList();
    // If the step has no text, the title identifies the task.
    const bool hasText = !std::ranges::all_of(step.text.translations, &QString::isEmpty);
    const QStringList taskTexts = hasText ? step.text.translations.values() : titleTexts;
    return computeDigest(titleTexts) + '-' +
           computeDigest(
               QStringList{step.lesson->getId(), step.lab->starterCode, step.lab->harnessCode} +
               taskTexts);
}

/// 0 for no match, and higher for a better one.
int computeMatchRank(const LabKey& labWorkKey, const LabKey& labKey, KeyMatchMode matchMode)
{
    if (labWorkKey.labId != labKey.labId)
        return 0;
    if (labWorkKey == labKey)
        return 5;
    const bool hasSameTitle =
        labWorkKey.taskDigest.section('-', 0, 0) == labKey.taskDigest.section('-', 0, 0);
    const bool hasSameTask =
        labWorkKey.taskDigest.section('-', 1) == labKey.taskDigest.section('-', 1);
    // The teacher has edited the title or the task. If both differ, it is a different lab.
    if (!labWorkKey.deckId.isEmpty() && labWorkKey.deckId == labKey.deckId &&
        (hasSameTitle || hasSameTask))
        return 4;
    if (hasSameTask && (labWorkKey.deckId.isEmpty() || matchMode == KeyMatchMode::AnyDeck))
        return 3;
    // A deck may hold a copy of a built-in lab.
    if (labWorkKey.deckId.isEmpty() && labWorkKey.taskDigest.isEmpty())
        return 2;
    return matchMode == KeyMatchMode::AnyDeck &&
                   (labWorkKey.deckId.isEmpty() || labKey.deckId.isEmpty())
               ? 1
               : 0;
}

bool hasStudentCode(const Step& step)
{
    return step.lab && step.lab->studentCode;
}

LabKey getLabWorkKey(const Step& step)
{
    return {step.id, step.lab->labDeckId, step.lab->labTaskDigest};
}

} // namespace

QString getDeckId(const Deck& deck, const QString& path)
{
    if (!deck.id.isEmpty() || path.isEmpty())
        return deck.id;
    const QString fileName = QFileInfo(path).completeBaseName();
    const QString title = deck.title.getString("en");
    return title.isEmpty() || title == fileName ? fileName : fileName + " (" + title + ')';
}

LabKey makeLabKey(const Step& labStep, const QString& deckId)
{
    const Step* builtInStep =
        deckId.isEmpty() ? getBuiltInLabs(*labStep.lesson).findStep(labStep.id) : nullptr;
    if (builtInStep && builtInStep->lab == labStep.lab)
        return {labStep.id};
    return {labStep.id, deckId, computeTaskDigest(labStep)};
}

qsizetype findLabCode(const QList<LabCode>& labCodes, const LabKey& labKey, KeyMatchMode matchMode)
{
    const auto getRank = [&](const LabCode& labCode) {
        return computeMatchRank(labCode.key, labKey, matchMode);
    };
    const auto bestMatch = std::ranges::max_element(labCodes, {}, getRank);
    return bestMatch == labCodes.end() || getRank(*bestMatch) == 0 ? -1
                                                                   : bestMatch - labCodes.begin();
}

bool isLabWork(const Deck& deck)
{
    return std::ranges::all_of(deck.steps, hasStudentCode);
}

bool containsLabWork(const Deck& deck)
{
    return !deck.studentName.isEmpty() || std::ranges::any_of(deck.steps, hasStudentCode);
}

void rejectLabWork(const Deck& deck)
{
    if (containsLabWork(deck)) {
        throw FileError(QCoreApplication::translate(
                            "LabWork",
                            "“%1” contains a student's work, so its labs are not used. Use "
                            "the teacher's own deck.")
                            .arg(deck.title.getString()));
    }
}

QList<LabCode> getLabCodes(const Deck& labWork)
{
    QList<LabCode> labCodes;
    for (const Step& step : labWork.steps)
        labCodes.append({getLabWorkKey(step), step.lab->studentCode.value_or(QString())});
    return labCodes;
}

void setLabCode(Deck& labWork, const Lesson& lesson, const LabCode& labCode)
{
    labWork.steps.removeIf([&](const Step& step) { return getLabWorkKey(step) == labCode.key; });
    labWork.steps.prepend({.id = labCode.key.labId,
                           .lesson = &lesson,
                           .viewState = {.values = lesson.getParameters().getDefaults()},
                           .lab = Lab{.studentCode = labCode.code,
                                      .labDeckId = labCode.key.deckId,
                                      .labTaskDigest = labCode.key.taskDigest}});
}

MigratedLabWork migrateLabWork(const Deck& labWork)
{
    MigratedLabWork migratedLabWork{{.title = labWork.title, .studentName = labWork.studentName}};
    // Format 1 marks the most recently edited step with `start`.
    QList<Step> steps = labWork.steps;
    steps.move(labWork.startStepIndex, 0);
    for (Step step : steps | std::views::reverse | std::views::filter(hasStudentCode)) {
        Lab& lab = *step.lab;
        LabCode labCode{getLabWorkKey(step),
                        std::exchange(lab.studentCode, std::nullopt).value_or(QString())};
        if (labCode.key == LabKey{step.id} && lab != Lab()) {
            labCode.key.taskDigest = computeTaskDigest(step);
            step.notes = {};
            lab.referenceSolution.clear();
            lab.mistakes.clear();
            lab.testInputs.clear();
            lab.expectedImages.clear();
            migratedLabWork.practiceLabs.prepend(step);
        }
        setLabCode(migratedLabWork.labWork, *step.lesson, labCode);
    }
    return migratedLabWork;
}

} // namespace rasterlab
