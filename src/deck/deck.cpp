#include "deck/deck.h"

#include "i18n/error.h"
#include "lesson/history_text.h"
#include "lesson/suggestion.h"

#include <QLocale>

#include <algorithm>

namespace rasterlab {

QString LocalizedText::getString(const QString& languageCode) const
{
    for (const QString& code :
         {languageCode, languageCode.section('_', 0, 0), QString(), QString("en")}) {
        if (translations.contains(code))
            return translations.value(code);
    }
    return translations.isEmpty() ? QString() : translations.first();
}

bool Question::isCorrect(const Response& response) const
{
    if (const auto* multipleChoice = std::get_if<Question::MultipleChoice>(&answer))
        return std::get<int>(response) == multipleChoice->correctIndex;
    if (const auto* number = std::get_if<double>(&answer))
        return std::abs(std::get<double>(response) - *number) <= tolerance + 1e-9;
    const Point delta = std::get<Point>(response) - std::get<Point>(answer);
    return std::max(std::abs(delta.x), std::abs(delta.y)) <= tolerance;
}

QString Question::getAnswerText() const
{
    if (const auto* number = std::get_if<double>(&answer))
        return QString::number(*number, 'f', QLocale::FloatingPointShortest);
    if (const auto* pixel = std::get_if<Point>(&answer))
        return formatPoint(*pixel);
    const auto& multipleChoice = std::get<Question::MultipleChoice>(answer);
    return multipleChoice.choices.at(multipleChoice.correctIndex).getString();
}

void Step::setValues(const ParameterValues& values)
{
    for (int i = 0; question && i < values.getValueCount(); ++i) {
        if (question->revealState.values.getValue(i) == viewState.values.getValue(i))
            question->revealState.values.setValue(i, values.getValue(i));
    }
    viewState.values = values;
}

QList<AssetPtr> Deck::collectAssets() const
{
    QList<AssetPtr> assets;
    for (const Step& step : steps) {
        assets += step.viewState.values.collectAssets();
        if (step.question)
            assets += step.question->revealState.values.collectAssets();
        if (!step.lab)
            continue;
        for (const ParameterValues& testInput : step.lab->testInputs)
            assets += testInput.collectAssets();
        for (const Lab::ExpectedImage& expectedImage : step.lab->expectedImages) {
            assets << expectedImage.values.collectAssets() << expectedImage.image;
            for (const auto& mistake : expectedImage.mistakes)
                assets << mistake.image;
        }
    }
    return assets;
}

const Step* Deck::findStep(const QString& stepId) const
{
    const auto it = std::ranges::find(steps, stepId, &Step::id);
    return it == steps.end() ? nullptr : &*it;
}

int Deck::requireStepIndex(const QString& stepId) const
{
    if (const Step* step = findStep(stepId))
        return static_cast<int>(step - steps.data());
    QStringList ids;
    for (const Step& step : steps)
        ids.append(step.id);
    constexpr int maxListedIds = 20;
    const QString idList =
        ids.mid(0, maxListedIds).join(", ") + (ids.size() > maxListedIds ? ", …" : "");
    throw UsageError(QCoreApplication::translate("Deck", "There is no step “%1”. The steps are %2.")
                         .arg(stepId, idList) +
                     formatSuggestion(stepId, ids));
}

} // namespace rasterlab
