#pragma once

#include "deck/deck.h"

#include <QObject>

namespace rasterlab {

/// Tracks the current position in a deck. leaveStep() retains the step index, so that
/// goToNextStep() can resume at the same step.
class DeckNavigator : public QObject {
    Q_OBJECT

public:
    struct Position {
        int stepIndex = 0;
        bool hasStarted = false;
        bool isStepActive = false;
        bool isRevealed = false;

        bool operator==(const Position&) const = default;
    };

    explicit DeckNavigator(Deck deck) : m_deck(std::move(deck)), m_stepIndex(m_deck.startStepIndex)
    {
    }

    const Deck& getDeck() const { return m_deck; }
    int getStepIndex() const { return m_stepIndex; }
    bool hasStarted() const { return m_hasStarted; }
    /// Null when no step is active.
    const Step* getCurrentStep() const
    {
        return m_isStepActive ? &m_deck.steps.at(m_stepIndex) : nullptr;
    }
    bool isRevealed() const { return m_isRevealed; }
    /// Whether the current step has a question whose answer is not yet revealed.
    bool isAnswerPending() const
    {
        return getCurrentStep() && getCurrentStep()->question && !m_isRevealed;
    }

    Position getPosition() const
    {
        return {m_stepIndex, m_hasStarted, m_isStepActive, m_isRevealed};
    }
    /// Does not emit viewStateRequested().
    void setPosition(const Position& position);
    /// Replaces the deck after an edit and goes to `stepIndex`; -1 retains the current index. The
    /// view state is not reapplied if the step's id and view state are unchanged.
    void setDeck(const Deck& deck, int stepIndex);

    /// Opens the step at `stepIndex` in its initial state.
    void goToStep(int stepIndex);
    void revealAnswer();
    void leaveStep();
    void goToPreviousStep();
    /// Opens the next step, or resumes the current index when no step is active.
    void goToNextStep();
    /// Reveals a pending answer; otherwise calls goToNextStep().
    void revealAnswerOrAdvance();

Q_SIGNALS:
    /// Emitted before positionChanged().
    void deckEdited();
    void positionChanged();
    void viewStateRequested(const rasterlab::Lesson* lesson, const rasterlab::ViewState& viewState,
                            const QString& description);

private:
    Deck m_deck;
    int m_stepIndex;
    bool m_hasStarted = false;
    bool m_isStepActive = false;
    bool m_isRevealed = false;
};

} // namespace rasterlab
