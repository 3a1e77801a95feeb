#pragma once

#include "raster/framebuffer/framebuffer.h"

namespace rasterlab {

struct ImageDifference {
    /// The absolute difference of each channel times `displayGain`; black where
    /// the pixels are equal.
    Framebuffer image;
    std::int64_t differingPixelCount = 0;
    /// The maximum over all pixels and channels.
    int maxDifference = 0;
    /// Scales `maxDifference` to nearly 255.
    int displayGain = 1;
};

/// `a` and `b` must be in the screen format. A pixel that is outside one of
/// them has the maximum difference.
ImageDifference computeImageDifference(const Framebuffer& a,
                                       const Framebuffer& b);

} // namespace rasterlab
