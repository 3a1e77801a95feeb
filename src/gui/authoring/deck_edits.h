#pragma once

// Editing operations on Deck values. Each leaves the deck valid for saving.

#include "deck/deck.h"

namespace rasterlab {

/// Sets the string that `text` resolves to in `language`, and keeps its other translations. A
/// built-in text loses its translations, which would be out of date.
void setLocalizedText(LocalizedText& text, const QString& newText,
                      const QString& language = getCurrentLanguage().code);

/// Creates a step with `viewState`. Its controls are the enabled parameters that differ from
/// `baselineValues`, or none if more than three differ.
Step createStepFromViewState(const Lesson& lesson, const ViewState& viewState,
                             const ParameterValues& baselineValues);
/// Also updates each field of the answer's view state that the answer does not override.
void setStepViewState(Step& step, const ViewState& viewState);

/// Generates a new id for each step whose id is empty or already in use.
void insertSteps(Deck& deck, int index, const QList<Step>& steps);
/// The deck must have at least two steps.
void removeStep(Deck& deck, int index);
void moveStep(Deck& deck, int fromIndex, int toIndex);

} // namespace rasterlab
