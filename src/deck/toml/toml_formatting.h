#pragma once

// Formats values as TOML. The toml++ formatter is not used because it sorts keys, which would
// reorder a step's keys.

#include <QStringList>

namespace rasterlab {

/// A single-line basic string.
QString formatTomlString(const QString& text);
/// A multi-line string if `text` has line breaks, and otherwise a single-line string.
QString formatTomlMultilineString(const QString& text);
QString formatTomlKey(const QString& key);
/// The shortest representation that round-trips to the same double.
QString formatTomlNumber(double number);
/// `items` and `keyValuePairs` are already formatted as TOML. A long array is wrapped.
QString formatTomlArray(const QStringList& items);
QString formatTomlInlineTable(const QStringList& keyValuePairs);
QByteArray formatTomlBase64(const QByteArray& bytes);

/// The line length at which output is wrapped, for readability.
inline constexpr int maxTomlLineLength = 96;

} // namespace rasterlab
