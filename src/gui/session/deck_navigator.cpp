#include "gui/session/deck_navigator.h"

#include <cmath>

namespace rasterlab {

void DeckNavigator::setPosition(const Position& position)
{
    const bool isValidIndex = position.stepIndex >= 0 && position.stepIndex < m_deck.steps.size();
    m_stepIndex = isValidIndex ? position.stepIndex : m_deck.startStepIndex;
    m_hasStarted = isValidIndex && position.hasStarted;
    m_isStepActive = isValidIndex && position.isStepActive;
    // Emit the unrevealed state first, so that views load the question before its answer.
    m_isRevealed = false;
    Q_EMIT positionChanged();
    if (position.isRevealed && isAnswerPending()) {
        m_isRevealed = true;
        Q_EMIT positionChanged();
    }
}

void DeckNavigator::setDeck(const Deck& deck, int stepIndex)
{
    const Step oldStep = m_deck.steps.at(m_stepIndex);
    m_deck = deck;
    m_stepIndex =
        std::min(stepIndex < 0 ? m_stepIndex : stepIndex, static_cast<int>(deck.steps.size()) - 1);
    m_isRevealed = false;
    const Step& newStep = m_deck.steps.at(m_stepIndex);
    Q_EMIT deckEdited();
    if (newStep.id == oldStep.id && newStep.viewState == oldStep.viewState)
        Q_EMIT positionChanged();
    else
        goToStep(m_stepIndex);
}

void DeckNavigator::goToStep(int stepIndex)
{
    m_stepIndex = stepIndex;
    m_hasStarted = m_isStepActive = true;
    m_isRevealed = false;
    Q_EMIT viewStateRequested(getCurrentStep()->lesson, getCurrentStep()->viewState,
                              tr("Open step %1").arg(stepIndex + 1));
    Q_EMIT positionChanged();
}

void DeckNavigator::revealAnswer()
{
    if (!isAnswerPending())
        return;
    m_isRevealed = true;
    // Emit first so that the response is read before the revealed view state moves the selected
    // pixel.
    Q_EMIT positionChanged();
    Q_EMIT viewStateRequested(getCurrentStep()->lesson, getCurrentStep()->question->revealState,
                              tr("Reveal the answer"));
}

void DeckNavigator::leaveStep()
{
    if (std::exchange(m_isStepActive, false))
        Q_EMIT positionChanged();
}

void DeckNavigator::goToPreviousStep()
{
    if (m_isStepActive && m_stepIndex > 0)
        goToStep(m_stepIndex - 1);
    else
        leaveStep();
}

void DeckNavigator::revealAnswerOrAdvance()
{
    if (isAnswerPending())
        revealAnswer();
    else
        goToNextStep();
}

void DeckNavigator::goToNextStep()
{
    if (!m_isStepActive)
        goToStep(m_stepIndex);
    else if (m_stepIndex + 1 < m_deck.steps.size())
        goToStep(m_stepIndex + 1);
    else
        leaveStep();
}

} // namespace rasterlab
