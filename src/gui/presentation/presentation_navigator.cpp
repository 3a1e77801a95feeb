#include "gui/presentation/presentation_navigator.h"

#include <algorithm>

namespace rasterlab {

int PresentationNavigator::getStepCount() const
{
    const QList<Step>& steps = m_deckNavigator->getDeck().steps;
    const auto isLab = [](const Step& step) { return step.lab.has_value(); };
    // Include the labs if the current step is itself a lab.
    if (!m_shouldSkipLabs || isLab(steps.at(m_deckNavigator->getStepIndex())))
        return static_cast<int>(steps.size());
    return static_cast<int>(std::ranges::find_if(steps, isLab) - steps.begin());
}

const Step* PresentationNavigator::getNextStep() const
{
    const int nextStepIndex =
        m_deckNavigator->getStepIndex() + (m_deckNavigator->getCurrentStep() || hasEnded() ? 1 : 0);
    return nextStepIndex < getStepCount() ? &m_deckNavigator->getDeck().steps.at(nextStepIndex)
                                          : nullptr;
}

QString PresentationNavigator::getTitle() const
{
    if (!m_deckNavigator->getCurrentStep())
        return m_deckNavigator->getDeck().title.getString();
    return QString("%1/%2  %3")
        .arg(m_deckNavigator->getStepIndex() + 1)
        .arg(getStepCount())
        .arg(m_deckNavigator->getCurrentStep()->title.getString());
}

void PresentationNavigator::moveForward()
{
    if (m_deckNavigator->isAnswerPending() || getNextStep()) {
        m_endStepIndex = -1;
        m_deckNavigator->revealAnswerOrAdvance();
    } else {
        m_endStepIndex = m_deckNavigator->getStepIndex();
        m_deckNavigator->leaveStep();
    }
}

void PresentationNavigator::moveBackward()
{
    // Move from an answer to its question, and from a question to the previous step's answer.
    const Step* step = m_deckNavigator->getCurrentStep();
    if (step && step->question && m_deckNavigator->isRevealed()) {
        m_deckNavigator->goToStep(m_deckNavigator->getStepIndex());
    } else if (hasEnded() || (step && m_deckNavigator->getStepIndex() > 0)) {
        m_deckNavigator->goToStep(m_deckNavigator->getStepIndex() - (hasEnded() ? 0 : 1));
        m_deckNavigator->revealAnswer();
    }
}

} // namespace rasterlab
