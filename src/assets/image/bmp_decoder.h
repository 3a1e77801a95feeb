#pragma once

#include "raster/texture/texture.h"

#include <QByteArray>

#include <optional>

namespace rasterlab {

/// Decodes with QImageReader. ImageHeader::parse() must have validated `bytes`. Returns nullopt on
/// failure.
std::optional<Image> decodeBmp(const QByteArray& bytes);

} // namespace rasterlab
