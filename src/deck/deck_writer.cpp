#include "deck/deck_writer.h"

#include "deck/deck_limits.h"
#include "deck/toml/toml_formatting.h"
#include "deck/view_state_text.h"
#include "lesson/value_text.h"

namespace rasterlab {
namespace {

QString formatStringArray(const QStringList& strings)
{
    QStringList items;
    for (const QString& string : strings)
        items.append(formatTomlString(string));
    return formatTomlArray(items);
}

QString formatPixelArray(const std::optional<Point>& pixel)
{
    return pixel ? QString("[%1, %2]").arg(pixel->x).arg(pixel->y) : "[]";
}

QString formatPanelArray(const QList<Panel>& panels)
{
    QStringList keys;
    for (const Panel panel : panels)
        keys.append(panelKeys.at(std::to_underlying(panel)));
    return formatStringArray(keys);
}

bool isUnlocalized(const LocalizedText& text)
{
    return text.translations.size() == 1 && text.translations.firstKey().isEmpty();
}

QString formatLocalizedText(const LocalizedText& text)
{
    if (isUnlocalized(text))
        return formatTomlString(text.getString());
    QStringList keyValuePairs;
    for (const auto& [languageCode, translation] : text.translations.asKeyValueRange())
        keyValuePairs.append(formatTomlKey(languageCode) + " = " + formatTomlString(translation));
    return formatTomlInlineTable(keyValuePairs);
}

QString formatLocalizedTextArray(const QList<LocalizedText>& texts)
{
    QStringList items;
    for (const LocalizedText& text : texts)
        items.append(formatLocalizedText(text));
    return formatTomlArray(items);
}

QString formatEditArray(const Parameter& parameter, const ParameterValue& value)
{
    QStringList edits;
    for (const QString& edit : formatValue(parameter, value).split(';', Qt::SkipEmptyParts))
        edits.append(formatTomlArray(edit.split(',')));
    return formatTomlArray(edits);
}

/// After the image size is reduced, the selected pixel and the view centre may be out of bounds.
ViewState clearOutOfBoundsPixels(const ParameterList& parameters, ViewState viewState)
{
    for (std::optional<Point>* pixel : {&viewState.selectedPixel, &viewState.viewCenter}) {
        if (*pixel && !Rect::fromSize(parameters.getImageSize(viewState.values)).contains(**pixel))
            pixel->reset();
    }
    return viewState;
}

} // namespace

QByteArray DeckWriter::formatHeader(const Deck& deck)
{
    writeKeyValue("format", QString::number(deckFormatVersion));
    if (!deck.id.isEmpty())
        writeKeyValue("id", formatTomlString(deck.id));
    writeText("title", deck.title);
    writeText("text", deck.introduction);
    if (deck.startStepIndex != 0)
        writeKeyValue("start", formatTomlString(deck.steps.at(deck.startStepIndex).id));
    if (!deck.studentName.isEmpty())
        writeKeyValue("student", formatTomlString(deck.studentName));
    return std::exchange(m_text, {}).toUtf8();
}

QByteArray DeckWriter::formatStep(const Step& step)
{
    writeStep(step);
    return std::exchange(m_text, {}).toUtf8();
}

QByteArray DeckWriter::formatDeck(const Deck& deck)
{
    QByteArray text = formatHeader(deck);
    for (const Step& step : deck.steps)
        text += formatStep(step);
    return text;
}

QByteArray DeckWriter::formatFiles(const QString& reference, const FileSet& files)
{
    QByteArray text = "\n[files." + formatTomlKey(reference).toUtf8() + "]\n";
    for (const auto& [path, bytes] : files.asKeyValueRange())
        text += formatTomlKey(path).toUtf8() + " = " + formatTomlBase64(bytes) + '\n';
    return text;
}

void DeckWriter::writeStep(const Step& step)
{
    writeTableHeader("[step]");
    if (!step.id.isEmpty())
        writeKeyValue("id", formatTomlString(step.id));
    writeKeyValue("lesson", formatTomlString(step.lesson->getId()));
    writeText("title", step.title);
    writeText("text", step.text);
    writeText("notes", step.notes);
    if (!step.controlKeys.isEmpty())
        writeKeyValue("controls", formatStringArray(step.controlKeys));

    const ParameterList& parameters = step.lesson->getParameters();
    const ViewState viewState = clearOutOfBoundsPixels(parameters, step.viewState);
    writeViewState("step", parameters, {.values = parameters.getDefaults()}, viewState);
    if (step.lab)
        writeLab(*step.lab, parameters, viewState.values);
    if (!step.question)
        return;
    writeQuestion(*step.question);
    const ViewState revealState = clearOutOfBoundsPixels(parameters, step.question->revealState);
    if (revealState != viewState) {
        writeTableHeader("step.reveal");
        writeViewState("step.reveal", parameters, viewState, revealState);
    }
}

void DeckWriter::writeQuestion(const Question& question)
{
    writeTableHeader("step.question");
    writeText("text", question.text);
    if (const auto* multipleChoice = std::get_if<Question::MultipleChoice>(&question.answer)) {
        writeKeyValue("choices", formatLocalizedTextArray(multipleChoice->choices));
        writeKeyValue("answer", QString::number(multipleChoice->correctIndex + 1));
    } else if (const auto* pixel = std::get_if<Point>(&question.answer)) {
        writeKeyValue("answer", formatPixelArray(*pixel));
    } else {
        writeKeyValue("answer", formatTomlNumber(std::get<double>(question.answer)));
    }
    if (question.tolerance != 0)
        writeKeyValue("tolerance", formatTomlNumber(question.tolerance));
    writeText("reason", question.reason);
}

void DeckWriter::writeLab(const Lab& lab, const ParameterList& parameters,
                          const ParameterValues& values)
{
    writeTableHeader("step.lab");
    for (const auto& [key, text] : {std::pair{"deck", lab.labDeckId},
                                    {"task", lab.labTaskDigest},
                                    {"starter", lab.starterCode},
                                    {"answer", lab.referenceSolution},
                                    {"harness", lab.harnessCode}}) {
        if (!text.isEmpty())
            writeKeyValue(key, formatTomlMultilineString(text));
    }
    if (lab.studentCode)
        writeKeyValue("work", formatTomlMultilineString(*lab.studentCode));
    if (lab.entryPoint)
        writeKeyValue("entry",
                      formatTomlString(entryPointKeys.at(std::to_underlying(*lab.entryPoint))));
    if (!lab.hints.isEmpty())
        writeKeyValue("hints", formatLocalizedTextArray(lab.hints));
    if (!lab.flooredKeys.isEmpty())
        writeKeyValue("floored", formatStringArray(lab.flooredKeys));
    if (lab.channelTolerance != 0)
        writeKeyValue("tolerance", QString::number(lab.channelTolerance));
    QStringList inputTables;
    for (const ParameterValues& testInput : lab.testInputs)
        inputTables.append(
            formatTomlInlineTable(formatChangedValues(parameters, values, testInput)));
    if (!inputTables.isEmpty())
        writeKeyValue("checks", formatTomlArray(inputTables));
    for (const Lab::Mistake& mistake : lab.mistakes) {
        writeTableHeader("[step.lab.mistake]");
        writeKeyValue("change", formatTomlMultilineString(mistake.searchText));
        writeKeyValue("to", formatTomlMultilineString(mistake.replacementText));
        writeText("message", mistake.message);
    }
    for (const Lab::ExpectedImage& expectedImage : lab.expectedImages)
        writeExpectedImage(expectedImage, parameters, values);
}

void DeckWriter::writeExpectedImage(const Lab::ExpectedImage& expectedImage,
                                    const ParameterList& parameters, const ParameterValues& values)
{
    writeTableHeader("[step.lab.expected]");
    if (expectedImage.values != values)
        writeKeyValue("values", formatTomlInlineTable(
                                    formatChangedValues(parameters, values, expectedImage.values)));
    writeKeyValue("image", formatTomlString(assignReference(expectedImage.image, {})));
    for (const auto& mistake : expectedImage.mistakes) {
        writeTableHeader("[step.lab.expected.mistake]");
        writeKeyValue("image", formatTomlString(assignReference(mistake.image, {})));
        writeText("message", mistake.message);
    }
}

void DeckWriter::writeViewState(const QString& tablePath, const ParameterList& parameters,
                                const ViewState& baseState, const ViewState& viewState)
{
    if (parameters.getImageSize(viewState.values) != parameters.getImageSize(baseState.values))
        writeKeyValue("size",
                      formatTomlString(formatSize(parameters.getImageSize(viewState.values))));
    if (viewState.panels != baseState.panels)
        writeKeyValue("panels", formatPanelArray(viewState.panels));
    if (viewState.figureIds != baseState.figureIds)
        writeKeyValue("figures", formatStringArray(viewState.figureIds));
    if (viewState.selectedPixel != baseState.selectedPixel)
        writeKeyValue("probe", formatPixelArray(viewState.selectedPixel));
    if (viewState.zoom != baseState.zoom)
        writeKeyValue("zoom", QString::number(viewState.zoom));
    if (viewState.viewCenter != baseState.viewCenter)
        writeKeyValue("look", formatPixelArray(viewState.viewCenter));
    if (viewState.writeLimit != baseState.writeLimit)
        writeKeyValue("writes", viewState.writeLimit ? QString::number(*viewState.writeLimit)
                                                     : formatTomlString("all"));
    if (viewState.functionName != baseState.functionName)
        writeKeyValue("function", formatTomlString(viewState.functionName));
    if (viewState.numberBase != baseState.numberBase)
        writeKeyValue(
            "base", formatTomlString(numberBaseKeys.at(std::to_underlying(viewState.numberBase))));
    if (viewState.shouldAutoplay != baseState.shouldAutoplay)
        writeKeyValue("play", viewState.shouldAutoplay ? "true" : "false");
    // Written last, because the values may need their own table header.
    writeValues(tablePath, parameters, baseState.values, viewState.values);
}

void DeckWriter::writeValues(const QString& tablePath, const ParameterList& parameters,
                             const ParameterValues& baseValues, ParameterValues values)
{
    // Width and height are written under the key `size`.
    for (const Field<int> dimension : {parameters.width, parameters.height})
        values.set(dimension, baseValues[dimension]);
    const QStringList keyValuePairs = formatChangedValues(parameters, baseValues, values);
    if (keyValuePairs.isEmpty())
        return;
    if (const QString inlineTable = formatTomlInlineTable(keyValuePairs);
        inlineTable.size() < maxTomlLineLength - 16) {
        writeKeyValue("values", inlineTable);
    } else {
        writeTableHeader(tablePath + ".values");
        m_text += keyValuePairs.join('\n') + '\n';
    }
}

void DeckWriter::writeText(const QString& key, const LocalizedText& text)
{
    if (text.isDefault)
        return;
    for (const auto& [languageCode, translation] : text.translations.asKeyValueRange())
        writeKeyValue(isUnlocalized(text) ? key : key + '.' + formatTomlKey(languageCode),
                      formatTomlMultilineString(translation));
}

void DeckWriter::writeKeyValue(const QString& key, const QString& value)
{
    m_text += key + " = " + value + '\n';
}

void DeckWriter::writeTableHeader(const QString& tablePath)
{
    m_text += "\n[" + tablePath + "]\n";
}

QStringList DeckWriter::formatChangedValues(const ParameterList& parameters,
                                            const ParameterValues& baseValues,
                                            const ParameterValues& values)
{
    QStringList keyValuePairs;
    for (int i = 0; i < values.getValueCount(); ++i) {
        if (values.getValue(i) != baseValues.getValue(i))
            keyValuePairs.append(
                parameters.getParameter(i).key + " = " +
                formatParameterValue(parameters.getParameter(i), values.getValue(i)));
    }
    return keyValuePairs;
}

QString DeckWriter::formatParameterValue(const Parameter& parameter, const ParameterValue& value)
{
    switch (parameter.type) {
    case ParameterType::Int:
        return formatValue(parameter, value);
    case ParameterType::Float:
        return formatTomlNumber(std::get<double>(value));
    case ParameterType::Bool:
        return std::get<bool>(value) ? "true" : "false";
    case ParameterType::EditList:
        return formatEditArray(parameter, value);
    case ParameterType::File:
        if (const AssetPtr& asset = std::get<AssetPtr>(value); !isBuiltIn(asset))
            return formatTomlString(assignReference(asset, getChoiceKeys(parameter)));
        [[fallthrough]];
    case ParameterType::Choice:
    case ParameterType::Color:
        return formatTomlString(formatValue(parameter, value));
    }
    Q_UNREACHABLE();
}

/// Returns the file name, or "2/name" and so on if that reference is already in use.
QString DeckWriter::assignReference(const AssetPtr& asset, const QStringList& builtInKeys)
{
    if (const auto reference = m_findReference ? m_findReference(asset) : std::nullopt) {
        m_assets.insert(*reference, asset);
        return *reference;
    }
    for (int prefixNumber = 1;; ++prefixNumber) {
        QString reference =
            (prefixNumber > 1 ? QString::number(prefixNumber) + '/' : "") + asset->name;
        const AssetPtr existingAsset = m_assets.value(reference, asset);
        if (!builtInKeys.contains(reference) && !m_reservedReferences.contains(reference) &&
            (existingAsset == asset || existingAsset->files == asset->files)) {
            m_assets.insert(reference, asset);
            m_filesToEmbed.insert(reference, asset->files);
            return reference;
        }
    }
}

} // namespace rasterlab
