#pragma once

#include "gui/session/deck_navigator.h"

namespace rasterlab {

/// Navigates a deck in presentation order: question, answer, next step, and the same in reverse.
/// Unlike DeckNavigator::goToNextStep(), moveForward() does not reopen the last step after the end.
class PresentationNavigator {
public:
    /// `shouldSkipLabs` omits the labs that follow a lesson's built-in steps, which students do on
    /// their own computers.
    PresentationNavigator(DeckNavigator& navigator, bool shouldSkipLabs)
        : m_deckNavigator(&navigator), m_shouldSkipLabs(shouldSkipLabs)
    {
    }

    const DeckNavigator& getDeckNavigator() const { return *m_deckNavigator; }
    int getStepCount() const;
    bool hasEnded() const
    {
        return m_endStepIndex == m_deckNavigator->getStepIndex() &&
               !m_deckNavigator->getCurrentStep();
    }
    /// Null after the last step.
    const Step* getNextStep() const;
    /// "3/14  Colour from position", or the deck's title when no step is active.
    QString getTitle() const;

    void moveForward();
    void moveBackward();

private:
    DeckNavigator* m_deckNavigator;
    bool m_shouldSkipLabs;
    int m_endStepIndex = -1;
};

} // namespace rasterlab
