#include "gui/authoring/deck_edits.h"

#include "deck/built_in_texts.h"

#include <QSet>

namespace rasterlab {

void setLocalizedText(LocalizedText& text, const QString& newText, const QString& language)
{
    if (text.isDefault ||
        (text.translations.size() > 1 && text == translateBuiltInText(text.getString("en"))))
        text = {};
    // An untagged string may be in any language, so replace it instead of adding a translation.
    const bool isUntagged = text.translations.isEmpty() || text.translations.contains({});
    for (const QString& languageCode : {language, language.section('_', 0, 0)}) {
        if (text.translations.contains(languageCode)) {
            text.translations[languageCode] = newText;
            return;
        }
    }
    text.translations[isUntagged ? QString() : language] = newText;
}

Step createStepFromViewState(const Lesson& lesson, const ViewState& viewState,
                             const ParameterValues& baselineValues)
{
    constexpr int maxControlCount = 3;
    Step step{.lesson = &lesson,
              .title = LocalizedText::fromString(lesson.getTitle()),
              .viewState = viewState};
    for (int i = 0; i < baselineValues.getValueCount(); ++i) {
        const Parameter& parameter = lesson.getParameters().getParameter(i);
        if (viewState.values.getValue(i) != baselineValues.getValue(i) &&
            parameter.getDisabledReason(viewState.values).isEmpty())
            step.controlKeys.append(parameter.key);
    }
    if (step.controlKeys.size() > maxControlCount)
        step.controlKeys.clear();
    return step;
}

void setStepViewState(Step& step, const ViewState& viewState)
{
    step.setValues(viewState.values);
    if (step.question) {
        ViewState& revealState = step.question->revealState;
        const auto propagateMembers = [&](auto... members) {
            ((revealState.*members = revealState.*members == step.viewState.*members
                                         ? viewState.*members
                                         : revealState.*members),
             ...);
        };
        propagateMembers(&ViewState::panels, &ViewState::figureIds, &ViewState::selectedPixel,
                         &ViewState::zoom, &ViewState::viewCenter, &ViewState::writeLimit,
                         &ViewState::functionName, &ViewState::numberBase);
        if (auto* answerPixel = std::get_if<Point>(&step.question->answer)) {
            const Size imageSize = step.lesson->getParameters().getImageSize(viewState.values);
            *answerPixel = {std::min(answerPixel->x, imageSize.width - 1),
                            std::min(answerPixel->y, imageSize.height - 1)};
        }
    }
    step.viewState = viewState;
}

void insertSteps(Deck& deck, int index, const QList<Step>& steps)
{
    QSet<QString> usedIds;
    for (const Step& step : std::as_const(deck.steps))
        usedIds.insert(step.id);
    if (deck.startStepIndex > 0 && deck.startStepIndex >= index)
        deck.startStepIndex += static_cast<int>(steps.size());
    for (Step step : steps) {
        const QString idPrefix = step.id.isEmpty() ? "step" : step.id;
        for (int suffix = index + 1; step.id.isEmpty() || usedIds.contains(step.id); ++suffix)
            step.id = idPrefix + '-' + QString::number(suffix);
        usedIds.insert(step.id);
        deck.steps.insert(index++, step);
    }
}

void removeStep(Deck& deck, int index)
{
    deck.steps.removeAt(index);
    deck.startStepIndex = deck.startStepIndex == index
                              ? 0
                              : deck.startStepIndex - (deck.startStepIndex > index ? 1 : 0);
}

void moveStep(Deck& deck, int fromIndex, int toIndex)
{
    const QString startId = deck.steps.at(deck.startStepIndex).id;
    deck.steps.move(fromIndex, toIndex);
    // A start index of 0 stays 0, so that the deck opens on whichever step is first.
    if (deck.startStepIndex > 0)
        deck.startStepIndex = deck.requireStepIndex(startId);
}

} // namespace rasterlab
