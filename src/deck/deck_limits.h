#pragma once

// Limits on a deck's format version, size and complexity.

#include "assets/file_reader.h"

namespace rasterlab {

/// The format version that is written, and the newest that can be read.
inline constexpr int deckFormatVersion = 2;
inline constexpr qint64 maxDeckBytes = 256 * bytesPerMegabyte;
/// A small file may decode to a thousand times its size.
inline constexpr qint64 maxDecodedDeckBytes = 2048 * bytesPerMegabyte;

// These functions throw DeckError. The first two run before `text` is passed to the TOML parser.

/// Rejects a text that declares a newer format version, even if the rest is invalid.
void validateFormatVersion(const QByteArray& text);
/// Rejects a text that would overflow the parser's stack or take minutes to parse.
void validateDeckComplexity(const QByteArray& text);
void validateStepCount(qint64 stepCount, qint64 lineNumber);

} // namespace rasterlab
