#pragma once

#include "raster/draw/draw_list.h"

namespace rasterlab {

enum class PixelsMistake;

/// The height field of a Windows bitmap header: negative for top-down rows.
int getHeaderHeight(const BufferFormat& format);

/// Returns the formats that the writer and the presenter use for a buffer. Both
/// equal `format` unless `mistake` changes one.
BackBuffer configureBackBuffer(const BufferFormat& format, Size screenSize,
                               PixelsMistake mistake, DynamicProbe probe);

/// Whether `buffer` matches the screen's format, so that no copy is needed.
bool canDrawDirectlyToScreen(const BackBuffer& buffer);

} // namespace rasterlab
