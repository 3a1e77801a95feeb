#pragma once

#include "raster/texture/texture.h"

#include <QByteArray>
#include <QString>

#include <memory>

namespace rasterlab {

/// Decodes a BMP, PNG, JPEG or TGA file and applies its orientation. Throws FileError. Thread-safe.
std::shared_ptr<const Image> decodeImage(const QString& fileName, const QByteArray& bytes);

} // namespace rasterlab
