#pragma once

#include "deck/deck.h"
#include "deck/deck_assets.h"
#include "deck/deck_file.h"

namespace rasterlab {

/// Parses a deck from TOML. Throws DeckError.
Deck parseDeck(const QByteArray& text, DeckAssets& assets);

DeckSummary parseDeckSummary(const QByteArray& text);

} // namespace rasterlab
