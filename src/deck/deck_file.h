#pragma once

#include "deck/deck_assets.h"
#include "deck/deck_writer.h"
#include "deck/lab_work.h"

namespace rasterlab {

bool hasDeckExtension(const QString& path);

// These functions throw FileError, and are thread-safe.

/// Reads a .rasterlab file and every file that it uses.
Deck readDeck(const QString& path);
/// The overload for a deck that may use files already in `assets`. It sets no default title.
Deck readDeck(const QString& path, DeckAssets& assets);

/// The parts of a deck that can be read without loading its labs or assets.
struct DeckSummary {
    /// The top-level keys only; `steps` is empty.
    Deck deckHeader;
    QList<LabCode> labCodes;
};

DeckSummary readDeckSummary(const QString& path);

/// Writes the deck atomically. Embeds each asset for which `findReference` returns nullopt.
void writeDeck(const Deck& deck, const QString& path, const ReferenceFinder& findReference = {});
/// Saves a deck to the file that it was read from. The file's comments, paths and unchanged steps
/// are preserved byte for byte.
void updateDeck(const Deck& deck, const QString& path);

/// Creates a deck whose only step holds `viewState`, so that it can be saved.
Deck createSingleStepDeck(const Lesson& lesson, const ViewState& viewState);

} // namespace rasterlab
