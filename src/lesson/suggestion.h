#pragma once

#include <QStringList>

namespace rasterlab {

/// Returns " Did you mean “sobel”?", with a leading space, or an empty string
/// if no candidate is similar to `input`.
QString formatSuggestion(const QString& input, const QStringList& candidates);

} // namespace rasterlab
