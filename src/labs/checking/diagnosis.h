#pragma once

// `expected` and `actual` must be equal in size and in the screen's pixel format.

#include "raster/framebuffer/framebuffer.h"

#include <QString>

namespace rasterlab {

/// The pixels in which a channel differs by more than the tolerance.
struct ImageMismatch {
    qint64 pixelCount = 0;
    Point firstPixel;
};

ImageMismatch findImageMismatch(const Framebuffer& expected, const Framebuffer& actual,
                                int tolerance);

/// Describes a generic mistake, such as swapped channels. Returns an empty string if none matches.
QString diagnoseImage(const Framebuffer& expected, const Framebuffer& actual, int tolerance);

} // namespace rasterlab
