#pragma once

// The built-in decks are written in English. Their translations are in the same .ts files as the
// interface strings, so that a translator edits one file.

#include "deck/deck.h"

namespace rasterlab {

inline constexpr const char* builtInTextContext = "Steps";

/// Calls `visitor`, in reading order, for each text that has an alphabetic character. `location` is
/// a label such as "bytes: notes".
void forEachText(Deck& deck,
                 const std::function<void(LocalizedText&, const QString& location)>& visitor);

/// The English `sourceText` of a built-in deck, with all available translations.
LocalizedText translateBuiltInText(const QString& sourceText);

} // namespace rasterlab
