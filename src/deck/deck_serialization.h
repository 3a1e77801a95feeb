#pragma once

// Serialises a deck for saving at `path`. Both serialisers throw Error rather than return bytes
// that could not be parsed again.

#include "deck/deck_writer.h"

namespace rasterlab {

QByteArray serializeDeck(const Deck& deck, const QString& path,
                         const ReferenceFinder& findReference);
/// Patches `oldFileBytes` to describe `deck`. Returns nullopt if `oldFileBytes` is not a valid
/// deck.
std::optional<QByteArray> serializeUpdatedDeck(const Deck& deck, const QString& path,
                                               const QByteArray& oldFileBytes);

/// A deck with no title is named after its file.
void setDefaultTitle(Deck& deck, const QString& path);

} // namespace rasterlab
