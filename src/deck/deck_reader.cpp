#include "deck/deck_reader.h"

#include "deck/deck_limits.h"
#include "deck/function_migration.h"
#include "deck/toml/toml_parsing.h"
#include "deck/toml_node.h"
#include "deck/view_state_text.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"

#include <QSet>

#include <set>

namespace rasterlab {
namespace {

constexpr int maxDeckZoom = 128;

const QStringList deckKeys{"format", "id", "title", "text", "start", "student", "step", "files"};

LocalizedText readLocalizedText(const TomlNode& table, const char* key,
                                const LocalizedText& defaultText = {})
{
    return table.findMember(key).transform(&TomlNode::toLocalizedText).value_or(defaultText);
}

QString readString(const TomlNode& table, const char* key)
{
    return table.findMember(key).transform(&TomlNode::toString).value_or(QString());
}

QList<TomlNode> readArrayItems(const TomlNode& table, const char* key)
{
    return table.findMember(key).transform(&TomlNode::getItems).value_or(QList<TomlNode>());
}

QStringList readParameterKeys(const TomlNode& table, const char* key,
                              const ParameterList& parameters)
{
    QStringList keys;
    for (const TomlNode& item : readArrayItems(table, key)) {
        item.invokeWithLineContext([&] { requireParameter(parameters, item.toString()); });
        keys.append(item.toString());
    }
    return keys;
}

EditRecords readEdits(const TomlNode& arrayNode, const Parameter& parameter)
{
    EditRecords edits;
    for (const TomlNode& editNode : arrayNode.getItems()) {
        if (!editNode.isArray() || editNode.getItems().isEmpty())
            editNode.throwError(TomlNode::tr("Each edit in %1 must be an array of numbers.")
                                    .arg(arrayNode.getKey()));
        QStringList numbers;
        for (const TomlNode& numberNode : editNode.getItems())
            numbers.append(numberNode.toArgumentText());
        edits += editNode.invokeWithLineContext(
            [&] { return std::get<EditRecords>(parseValue(parameter, numbers.join(','))); });
    }
    return edits;
}

ParameterValue readValue(const TomlNode& node, const Parameter& parameter, DeckAssets& assets)
{
    if (parameter.type == ParameterType::File)
        return assets.loadParameterAsset(parameter, node.toString());
    if (parameter.type == ParameterType::EditList && node.isArray())
        return readEdits(node, parameter);
    return parseValue(parameter, node.toArgumentText());
}

void readValuesTable(const TomlNode& valuesNode, const ParameterList& parameters,
                     DeckAssets& assets, ParameterValues& values)
{
    for (const TomlNode& node : valuesNode.getMembers()) {
        node.invokeWithLineContext([&] {
            const int parameterIndex = requireParameter(parameters, node.getKey());
            values.setValue(parameterIndex,
                            readValue(node, parameters.getParameter(parameterIndex), assets));
        });
    }
}

void readValues(const TomlNode& table, const ParameterList& parameters, DeckAssets& assets,
                ParameterValues& values)
{
    const std::optional<TomlNode> valuesNode = table.findMember("values");
    if (valuesNode)
        readValuesTable(*valuesNode, parameters, assets, values);
    if (const auto sizeNode = table.findMember("size")) {
        if (valuesNode && (valuesNode->findMember("width") || valuesNode->findMember("height")))
            sizeNode->throwError(TomlNode::tr(
                "Set either size, or width and height in the values table, not both."));
        sizeNode->invokeWithLineContext(
            [&] { setSizeFromText(parameters, values, sizeNode->toString()); });
    }
}

void readPixel(const TomlNode& table, const char* key, Size imageSize, std::optional<Point>& pixel)
{
    if (const auto node = table.findMember(key)) {
        const bool isEmptyArray = node->isArray() && node->getItems().isEmpty();
        pixel = isEmptyArray ? std::nullopt : std::optional(node->toPixel(imageSize));
    } else if (pixel && !Rect::fromSize(imageSize).contains(*pixel)) {
        table.throwError(TomlNode::tr("The step's %1 [%2, %3] is outside the revealed image, which "
                                      "is %4: set %1 in the reveal table.")
                             .arg(key, QString::number(pixel->x), QString::number(pixel->y),
                                  formatSize(imageSize)));
    }
}

std::optional<WriteIndex> readWriteLimit(const TomlNode& node)
{
    if (node.toArgumentText() == "all")
        return std::nullopt;
    if (node.isString() || node.toDouble() < 0)
        node.throwError(TomlNode::tr("writes must be a non-negative integer, or \"all\", not “%1”.")
                            .arg(node.toArgumentText()));
    return node.toInteger(0, allWrites);
}

/// Returns `viewState` with the overrides from `table`, which is a step or its `reveal` table.
ViewState readViewState(const TomlNode& table, const Lesson& lesson, DeckAssets& assets,
                        ViewState viewState)
{
    const ParameterList& parameters = lesson.getParameters();
    readValues(table, parameters, assets, viewState.values);
    readPixel(table, "probe", parameters.getImageSize(viewState.values), viewState.selectedPixel);
    readPixel(table, "look", parameters.getImageSize(viewState.values), viewState.viewCenter);
    if (const auto panelsNode = table.findMember("panels")) {
        viewState.panels.clear();
        for (const TomlNode& panelNode : panelsNode->getItems())
            viewState.panels.append(static_cast<Panel>(panelNode.toOptionIndex(panelKeys)));
    }
    if (const auto figuresNode = table.findMember("figures"))
        viewState.figureIds = figuresNode->toStringList();
    if (const auto zoomNode = table.findMember("zoom"))
        viewState.zoom = static_cast<int>(zoomNode->toInteger(0, maxDeckZoom));
    if (const auto writesNode = table.findMember("writes"))
        viewState.writeLimit = readWriteLimit(*writesNode);
    if (const auto functionNode = table.findMember("function"))
        viewState.functionName = migrateFunctionName(lesson, functionNode->toString());
    if (const auto baseNode = table.findMember("base"))
        viewState.numberBase = static_cast<NumberBase>(baseNode->toOptionIndex(numberBaseKeys));
    if (const auto playNode = table.findMember("play"))
        viewState.shouldAutoplay = playNode->toBool();
    return viewState;
}

Question::MultipleChoice readMultipleChoice(const TomlNode& choicesNode, const TomlNode& answerNode)
{
    Question::MultipleChoice multipleChoice;
    for (const TomlNode& choiceNode : choicesNode.getItems())
        multipleChoice.choices.append(choiceNode.toLocalizedText());
    if (multipleChoice.choices.size() < 2)
        choicesNode.throwError(
            TomlNode::tr("choices must have at least 2 items, not %1: add more, or omit the key.")
                .arg(multipleChoice.choices.size()));
    multipleChoice.correctIndex =
        static_cast<int>(answerNode.toInteger(1, multipleChoice.choices.size())) - 1;
    return multipleChoice;
}

Question readQuestion(const TomlNode& table, const Step& step)
{
    table.validateKeys({"text", "choices", "answer", "tolerance", "reason"});
    Question question{.text = readLocalizedText(table, "text"),
                      .reason = readLocalizedText(table, "reason"),
                      .revealState = step.viewState};
    const TomlNode answerNode = table.requireMember("answer");
    if (const auto choicesNode = table.findMember("choices"))
        question.answer = readMultipleChoice(*choicesNode, answerNode);
    else if (answerNode.isArray())
        question.answer =
            answerNode.toPixel(step.lesson->getParameters().getImageSize(step.viewState.values));
    else
        question.answer = answerNode.toDouble();
    if (const auto toleranceNode = table.findMember("tolerance")) {
        question.tolerance = toleranceNode->toDouble();
        if (question.tolerance < 0)
            toleranceNode->throwError(
                TomlNode::tr("tolerance must be 0 or more, not %1.").arg(question.tolerance));
    }
    return question;
}

Lab::Mistake readLabMistake(const TomlNode& table, const QString& referenceSolution)
{
    table.validateKeys({"change", "to", "message"});
    const TomlNode changeNode = table.requireMember("change");
    if (changeNode.toString().isEmpty() || !referenceSolution.contains(changeNode.toString()))
        changeNode.throwError(
            TomlNode::tr(
                "change must be a non-empty substring of the lab's answer, and “%1” is not.")
                .arg(changeNode.toString()));
    return {changeNode.toString(), table.requireMember("to").toString(),
            table.requireMember("message").toLocalizedText()};
}

AssetPtr readLabImage(const TomlNode& table, Size expectedSize, DeckAssets& assets)
{
    const TomlNode node = table.requireMember("image");
    AssetPtr asset = node.invokeWithLineContext([&] { return assets.loadImage(node.toString()); });
    if (asset->image && asset->image->colors.getSize() != expectedSize) {
        node.throwError(
            TomlNode::tr("The image “%1” is %2, and must have the size of the lab's input, %3.")
                .arg(node.toString(), formatSize(asset->image->colors.getSize()),
                     formatSize(expectedSize)));
    }
    return asset;
}

Lab::ExpectedImage readExpectedImage(const TomlNode& table, const Step& step, DeckAssets& assets)
{
    table.validateKeys({"values", "image", "mistake"});
    const ParameterList& parameters = step.lesson->getParameters();
    Lab::ExpectedImage expectedImage{step.viewState.values};
    readValues(table, parameters, assets, expectedImage.values);
    const Size imageSize = parameters.getImageSize(expectedImage.values);
    expectedImage.image = readLabImage(table, imageSize, assets);
    for (const TomlNode& mistakeNode : readArrayItems(table, "mistake")) {
        mistakeNode.validateKeys({"image", "message"});
        expectedImage.mistakes.append({readLabImage(mistakeNode, imageSize, assets),
                                       mistakeNode.requireMember("message").toLocalizedText()});
    }
    return expectedImage;
}

Lab readLab(const TomlNode& table, const Step& step, DeckAssets& assets)
{
    table.validateKeys({"starter", "answer", "harness", "hints", "floored", "tolerance", "checks",
                        "mistake", "expected", "entry", "work", "deck", "task"});
    const ParameterList& parameters = step.lesson->getParameters();
    Lab lab{.starterCode = readString(table, "starter"),
            .referenceSolution = readString(table, "answer"),
            .harnessCode = readString(table, "harness"),
            .flooredKeys = readParameterKeys(table, "floored", parameters),
            .labDeckId = readString(table, "deck"),
            .labTaskDigest = readString(table, "task")};
    if (const auto node = table.findMember("entry"))
        lab.entryPoint = static_cast<Lab::EntryPoint>(node->toOptionIndex(entryPointKeys));
    for (const TomlNode& expectedNode : readArrayItems(table, "expected")) {
        if (!lab.referenceSolution.isEmpty())
            expectedNode.throwError(TomlNode::tr(
                "A lab cannot have both of the keys “answer” and “expected”: remove one."));
        lab.expectedImages.append(readExpectedImage(expectedNode, step, assets));
    }
    if (const auto studentCodeNode = table.findMember("work"))
        lab.studentCode = studentCodeNode->toString();
    for (const TomlNode& hintNode : readArrayItems(table, "hints"))
        lab.hints.append(hintNode.toLocalizedText());
    if (const auto toleranceNode = table.findMember("tolerance"))
        lab.channelTolerance = static_cast<int>(toleranceNode->toInteger(0, 255));
    for (const TomlNode& inputNode : readArrayItems(table, "checks"))
        readValuesTable(inputNode, parameters, assets,
                        lab.testInputs.emplace_back(step.viewState.values));
    for (const TomlNode& mistakeNode : readArrayItems(table, "mistake"))
        lab.mistakes.append(readLabMistake(mistakeNode, lab.referenceSolution));
    return lab;
}

Step readStep(const TomlNode& table, DeckAssets& assets)
{
    table.validateKeys(QStringList{"id", "lesson", "title", "text", "notes", "controls"} +
                       viewStateKeys + QStringList{"question", "reveal", "lab"});
    const TomlNode lessonNode = table.requireMember("lesson");
    Step step{.lesson = lessonNode.invokeWithLineContext(
                  [&] { return &requireLesson(lessonNode.toString()); })};
    const ParameterList& parameters = step.lesson->getParameters();
    step.title = readLocalizedText(
        table, "title", {.translations = {{{}, step.lesson->getTitle()}}, .isDefault = true});
    step.text = readLocalizedText(table, "text");
    step.notes = readLocalizedText(table, "notes");
    step.controlKeys = readParameterKeys(table, "controls", parameters);
    step.viewState =
        readViewState(table, *step.lesson, assets, {.values = parameters.getDefaults()});
    if (const auto questionNode = table.findMember("question"))
        step.question = readQuestion(*questionNode, step);
    if (const auto revealNode = table.findMember("reveal")) {
        if (!step.question)
            revealNode->throwError(
                TomlNode::tr("A step with a reveal table needs a question table."));
        revealNode->validateKeys(viewStateKeys);
        step.question->revealState =
            readViewState(*revealNode, *step.lesson, assets, step.viewState);
    }
    if (const auto labNode = table.findMember("lab")) {
        if (!table.findMember("id"))
            labNode->throwError(TomlNode::tr(
                "A step with a lab needs the key “id”: lab work is saved and graded by id."));
        step.lab = readLab(*labNode, step, assets);
    }
    return step;
}

/// A step with no id is assigned one from its 1-based index, such as "step-3".
void readStepIds(const QList<TomlNode>& stepTables, QList<Step>& steps)
{
    QSet<QString> usedIds;
    std::set<std::tuple<QString, QString, QString>> labKeys;
    for (int i = 0; i < steps.size(); ++i) {
        if (const auto idNode = stepTables[i].findMember("id")) {
            steps[i].id = idNode->toString();
            if (steps[i].id.isEmpty())
                idNode->throwError(
                    TomlNode::tr("id must not be empty: set a value, or omit the key."));
            // Lab work may contain labs with the same id from different decks.
            const Lab lab = steps[i].lab.value_or(Lab());
            if (!labKeys.emplace(steps[i].id, lab.labDeckId, lab.labTaskDigest).second)
                idNode->throwError(TomlNode::tr("Duplicate id: an earlier step has the id “%1”.")
                                       .arg(steps[i].id));
            usedIds.insert(steps[i].id);
        }
    }
    for (int i = 0; i < steps.size(); ++i) {
        if (!steps[i].id.isEmpty())
            continue;
        steps[i].id = QString("step-%1").arg(i + 1);
        while (usedIds.contains(steps[i].id))
            steps[i].id += 'b';
    }
}

/// Rejects a deck whose images exceed the memory limit before any is decoded.
void reserveStepImageMemory(const TomlNode& table, DeckAssets& assets)
{
    if (const auto valuesNode = table.findMember("values")) {
        for (const TomlNode& valueNode : valuesNode->getMembers()) {
            if (valueNode.isString())
                valueNode.invokeWithLineContext(
                    [&] { assets.reserveImageMemory(valueNode.toString()); });
        }
    }
    if (const auto revealNode = table.findMember("reveal"))
        reserveStepImageMemory(*revealNode, assets);
}

QList<Step> readSteps(const TomlNode& root, DeckAssets& assets)
{
    const std::optional<TomlNode> arrayNode = root.findMember("step");
    if (!arrayNode || !arrayNode->isArray() || arrayNode->getItems().isEmpty()) {
        arrayNode.value_or(root).throwError(TomlNode::tr(
            "A deck needs at least one step, with the header [[step]] in double brackets."));
    }
    const QList<TomlNode> stepTables = arrayNode->getItems();
    validateStepCount(stepTables.size(), stepTables.back().getLineNumber());
    for (const TomlNode& table : stepTables)
        reserveStepImageMemory(table, assets);
    QList<Step> steps;
    for (const TomlNode& table : stepTables)
        steps.append(readStep(table, assets));
    readStepIds(stepTables, steps);
    return steps;
}

void readEmbeddedFiles(const TomlNode& table, DeckAssets& assets)
{
    for (const TomlNode& assetNode : table.getMembers()) {
        FileSet files;
        for (const TomlNode& fileNode : assetNode.getMembers())
            files.insert(fileNode.getKey(), fileNode.decodeBase64());
        assetNode.invokeWithLineContext(
            [&] { assets.addEmbeddedAsset(assetNode.getKey(), files); });
    }
}

/// Reads the top-level keys that do not depend on the steps.
Deck readHeader(const TomlNode& root)
{
    // Format 2 has all the keys of format 1, so the same code reads both.
    if (const auto formatNode = root.findMember("format");
        formatNode && formatNode->toDouble() != 1 && formatNode->toDouble() != deckFormatVersion)
        formatNode->throwError(TomlNode::tr("format must be 1 or %1, not %2.")
                                   .arg(deckFormatVersion)
                                   .arg(formatNode->toDouble()));
    root.validateKeys(deckKeys);
    return {.title = readLocalizedText(root, "title"),
            .introduction = readLocalizedText(root, "text"),
            .studentName = readString(root, "student"),
            .id = readString(root, "id")};
}

} // namespace

Deck parseDeck(const QByteArray& text, DeckAssets& assets)
{
    const toml::table document = parseToml(text);
    const TomlNode root("deck", document);
    Deck deck = readHeader(root);
    if (const auto filesNode = root.findMember("files"))
        readEmbeddedFiles(*filesNode, assets);
    deck.steps = readSteps(root, assets);
    if (const auto startNode = root.findMember("start"))
        deck.startStepIndex = startNode->invokeWithLineContext(
            [&] { return deck.requireStepIndex(startNode->toString()); });
    return deck;
}

DeckSummary parseDeckSummary(const QByteArray& text)
{
    const toml::table document = parseToml(text);
    const TomlNode root("deck", document);
    DeckSummary summary{readHeader(root)};
    const QList<TomlNode> stepTables = root.requireMember("step").getItems();
    validateStepCount(stepTables.size(), root.getLineNumber());
    for (const TomlNode& table : stepTables) {
        const std::optional<TomlNode> labNode = table.findMember("lab");
        if (const auto studentCodeNode = labNode ? labNode->findMember("work") : std::nullopt) {
            summary.labCodes.append({{table.requireMember("id").toString(),
                                      readString(*labNode, "deck"), readString(*labNode, "task")},
                                     studentCodeNode->toString()});
        }
    }
    return summary;
}

} // namespace rasterlab
