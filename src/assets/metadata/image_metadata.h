#pragma once

#include <QByteArray>
#include <QString>

namespace rasterlab {

/// Removes metadata that does not affect the decoded pixels: GPS position, author, camera,
/// comments, thumbnail and colour profile. The pixel data is not recompressed, and the result is
/// never larger than `bytes`. An unreadable file is truncated to its signature, which identifies
/// its format.
QByteArray stripImageMetadata(const QString& fileName, const QByteArray& bytes);

} // namespace rasterlab
