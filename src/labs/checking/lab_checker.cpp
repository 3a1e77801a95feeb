#include "labs/checking/lab_checker.h"

#include "deck/built_in_decks.h"
#include "labs/checking/diagnosis.h"
#include "lesson/history_text.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"

#include <cmath>
#include <random>

namespace rasterlab {
namespace {

ParameterValue generateRandomValue(const Parameter& parameter, const ParameterValue& currentValue,
                                   std::mt19937& generator)
{
    // std::mt19937 is reproducible across platforms; the standard distributions are not.
    const auto [minValue, maxValue] = parameter.sliderRange.value_or(parameter.range);
    const double randomValue =
        minValue + (maxValue - minValue) * static_cast<double>(generator() % 1001) / 1000;
    const double roundingScale = std::pow(10, parameter.decimalCount);
    switch (parameter.type) {
    case ParameterType::Int:
        return static_cast<int>(std::lround(randomValue));
    case ParameterType::Float:
        return std::clamp(std::round(randomValue * roundingScale) / roundingScale, minValue,
                          maxValue);
    case ParameterType::Bool:
        return generator() % 2 == 0;
    case ParameterType::Color:
        return Color{static_cast<std::uint32_t>(generator()) | 0xFF000000};
    case ParameterType::Choice:
        return static_cast<int>(generator() % parameter.choices.size());
    default:
        return currentValue;
    }
}

/// Deterministic pseudo-random values of the step's controls, for a lab with no `testInputs`.
QList<ParameterValues> generateTestInputs(const Step& step)
{
    const ParameterList& parameters = step.lesson->getParameters();
    std::mt19937 generator;
    QList<ParameterValues> inputs(step.controlKeys.isEmpty() ? 0 : 4, step.viewState.values);
    for (ParameterValues& values : inputs) {
        for (const QString& key : step.controlKeys) {
            const int parameterIndex = parameters.findIndex(key);
            values.setValue(parameterIndex,
                            generateRandomValue(parameters.getParameter(parameterIndex),
                                                values.getValue(parameterIndex), generator));
        }
    }
    return inputs;
}

std::shared_ptr<const RenderTarget> renderScriptResult(const ScriptResult& result)
{
    if (!result.drawList)
        return nullptr;
    auto target = std::make_shared<RenderTarget>();
    result.drawList->execute(*target);
    return target;
}

} // namespace

LabChecker::LabChecker(const Step& step) : m_step(step)
{
    if (!step.isGradedLab())
        throw UsageError(tr("“%1” has no model answer to check against.").arg(step.id));
    for (const Lab::ExpectedImage& expected : step.lab->expectedImages)
        m_testInputs.append(expected.values);
    if (m_testInputs.isEmpty()) {
        m_testInputs =
            QList{step.viewState.values} +
            (step.lab->testInputs.isEmpty() ? generateTestInputs(step) : step.lab->testInputs);
    }
}

CheckResult LabChecker::checkScript(const QString& code, const std::function<bool()>& isCancelled)
{
    for (int inputIndex = 0; inputIndex < m_testInputs.size(); ++inputIndex) {
        const RenderTargetPtr expected = getExpectedImage(inputIndex);
        const ScriptResult result =
            runScript(m_step, code, m_testInputs[inputIndex], {.isCancelled = isCancelled});
        if (result.error) {
            return {.message =
                        (result.error->formatWithLine() + ' ' + describeTestInput(inputIndex))
                            .trimmed(),
                    .testInput = m_testInputs[inputIndex]};
        }
        const RenderTargetPtr actual = renderScriptResult(result);
        const auto [pixelCount, firstPixel] =
            findImageMismatch(expected->screen, actual->screen, m_step.lab->channelTolerance);
        if (pixelCount == 0)
            continue;
        const QString message =
            tr("Mismatched pixels: %1 of %2. The first is (%3, %4): expected %5, got %6.")
                .arg(formatGroupedNumber(pixelCount),
                     formatGroupedNumber(expected->screen.getSize().getArea()),
                     QString::number(firstPixel.x), QString::number(firstPixel.y),
                     formatColor(expected->screen.getPixel(firstPixel)),
                     formatColor(actual->screen.getPixel(firstPixel)));
        return {.message = (message + ' ' + describeTestInput(inputIndex)).trimmed(),
                .diagnosis = diagnoseMistake(code, actual->screen, inputIndex),
                .testInput = m_testInputs[inputIndex],
                .firstMismatchPixel = firstPixel,
                .expectedImage = expected,
                .actualImage = actual};
    }
    return {.hasPassed = true,
            .message =
                tr("The image is correct for every test input (%1).").arg(m_testInputs.size())};
}

const QList<LabChecker::MistakeImage>& LabChecker::getMistakeImages(int inputIndex)
{
    const auto [entry, isInserted] = m_mistakeImages.try_emplace(inputIndex);
    QList<MistakeImage>& mistakes = entry->second;
    if (!isInserted)
        return mistakes;
    const Lab& lab = *m_step.lab;
    for (const Lab::Mistake& mistake : lab.mistakes) {
        const QString code =
            QString(lab.referenceSolution).replace(mistake.searchText, mistake.replacementText);
        if (const RenderTargetPtr image =
                renderScriptResult(runScript(m_step, code, m_testInputs[inputIndex])))
            mistakes.append({image, mistake.message});
    }
    for (const auto& mistake : lab.expectedImages.value(inputIndex).mistakes)
        mistakes.append(
            {renderScriptResult(createStoredImageResult(*mistake.image)), mistake.message});
    return mistakes;
}

LabChecker::RenderTargetPtr LabChecker::getExpectedImage(int inputIndex)
{
    RenderTargetPtr& image = m_expectedImages[inputIndex];
    if (!image) {
        const ScriptResult result = runReferenceSolution(m_step, m_testInputs[inputIndex]);
        if (result.error) {
            throw Error(tr("The model answer of “%1” fails. %2")
                            .arg(m_step.id, result.error->formatWithLine()));
        }
        image = renderScriptResult(result);
    }
    return image;
}

QString LabChecker::diagnoseMistake(const QString& code, const Framebuffer& actual, int inputIndex)
{
    const Lab& lab = *m_step.lab;
    if (code.simplified() == lab.starterCode.simplified())
        return tr("This is still the starter code.");
    for (const auto& [image, message] : getMistakeImages(inputIndex)) {
        if (findImageMismatch(image->screen, actual, lab.channelTolerance).pixelCount == 0)
            return message.getString();
    }
    return diagnoseImage(getExpectedImage(inputIndex)->screen, actual, lab.channelTolerance);
}

QString LabChecker::describeTestInput(int inputIndex) const
{
    const ParameterList& parameters = m_step.lesson->getParameters();
    QStringList assignments;
    for (int i = 0; i < m_testInputs[inputIndex].getValueCount(); ++i) {
        if (const ParameterValue& value = m_testInputs[inputIndex].getValue(i);
            value != m_testInputs[0].getValue(i))
            assignments.append(parameters.getParameter(i).key + " = " +
                               formatValue(parameters.getParameter(i), value));
    }
    return assignments.isEmpty() ? QString() : tr("Test input: %1.").arg(assignments.join(", "));
}

Deck collectBuiltInLabs()
{
    Deck deck;
    for (const Lesson* lesson : getLessons())
        deck.steps += getGradedLabs(getBuiltInLabs(*lesson));
    return deck;
}

QList<Step> getGradedLabs(const Deck& deck)
{
    QList<Step> labs = deck.steps;
    labs.removeIf([](const Step& step) { return !step.isGradedLab(); });
    return labs;
}

} // namespace rasterlab
