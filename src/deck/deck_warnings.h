#pragma once

#include "deck/deck.h"

namespace rasterlab {

/// Warnings for missing textures, and for functions or figures that are not in the lesson's code. A
/// future release may rename those, so they never prevent a deck from opening.
QStringList collectDeckWarnings(const Deck& deck);

} // namespace rasterlab
