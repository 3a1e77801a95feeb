#pragma once

#include "raster/framebuffer/surface.h"

namespace rasterlab {

enum class StretchFilter { Nearest, Bilinear };

/// The copy of a back buffer to the screen: format conversion, stretching if
/// the sizes differ, and translation by `screenOffset`. Uncovered screen pixels
/// are black.
struct Presentation {
    /// The format in which the back buffer is read.
    BufferFormat sourceFormat;
    Size screenSize;
    Point screenOffset;
    StretchFilter stretchFilter = StretchFilter::Nearest;

    /// Writes `region` of the screen. If `probe` is not null, `region` is a
    /// single pixel.
    void presentRegion(const Surface& backBuffer, const Surface& screen,
                       Rect region, DynamicProbe probe) const;

    /// The source pixels that contribute to `screenPixel`; empty if it is
    /// uncovered.
    Rect getSourceRect(Point screenPixel) const;
    /// The source pixel nearest to the centre of `screenPixel`.
    Point getNearestSourcePixel(Point screenPixel) const;
    /// The screen pixels whose nearest source pixel is in `sourceRect`.
    Rect mapToScreen(Rect sourceRect) const;
};

/// A fixed-point source coordinate: a pixel index and a fraction in 256ths.
struct SourcePosition {
    int index = 0;
    int fraction = 0;

    bool operator==(const SourcePosition&) const = default;
};

/// Resampling: map a screen coordinate to a back-buffer coordinate.
SourcePosition computeSourcePosition(int screenCoord, int screenLength,
                                     int sourceLength,
                                     StretchFilter stretchFilter,
                                     Probe auto& probe)
{
    PROBE_INPUTS(screenCoord, screenLength, sourceLength);
    // Scale the centre of the screen pixel by the ratio of the two sizes.
    const double sourceCoord =
        probe("sourceCoord", (screenCoord + 0.5) * sourceLength / screenLength);
    if (stretchFilter == StretchFilter::Nearest) {
        // Nearest-neighbour filtering: take the source pixel that contains it.
        return {probe("nearestIndex", static_cast<int>(sourceCoord)), 0};
    }
    // Bilinear filtering interpolates between pixel centres, so subtract 0.5,
    // then round to fixed point, in 256ths of a pixel.
    const int fixedCoord =
        probe("fixedCoord", static_cast<int>((sourceCoord - 0.5) * 256 + 0.5));
    const int clampedCoord =
        std::clamp(fixedCoord, 0, (sourceLength - 1) * 256);
    return {clampedCoord / 256, clampedCoord % 256};
}

} // namespace rasterlab
