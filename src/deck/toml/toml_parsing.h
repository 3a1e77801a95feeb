#pragma once

#include <QByteArray>

#include <toml++/toml.h>

namespace rasterlab {

/// Parses a deck file, in UTF-8 or with a byte order mark. Throws DeckError on a syntax error or if
/// a limit is exceeded.
toml::table parseToml(const QByteArray& fileBytes);

} // namespace rasterlab
