#pragma once

#include <QString>

namespace rasterlab {

/// Writes a line to standard output.
void printLine(const QString& text);
/// Writes `message` to standard error, prefixed with the program name.
void printError(const QString& message);

} // namespace rasterlab
