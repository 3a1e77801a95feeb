#pragma once

#include "gui/session/deck_navigator.h"

namespace rasterlab {

/// Registers accessibility roles (StaticText, Graphic, Chart) for the custom-painted widgets.
void installAccessibleRoles();

/// Returns the current step and its question as plain text, or the answer once it is revealed.
/// Returns an empty string if no step is active.
QString formatAccessibleStepText(const DeckNavigator& navigator);

} // namespace rasterlab
