#pragma once

#include "raster/pipeline/projected_mesh.h"

#include <atomic>
#include <limits>

namespace rasterlab {

/// One tile of the visibility buffer: the id and depth of the nearest triangle
/// at each pixel.
struct VisibilityTile {
    static constexpr int noTriangle = -1;
    static constexpr int pixelCount = tileSize.width * tileSize.height;
    /// A SIMD block can extend past the last row. It writes those values back
    /// unchanged.
    static constexpr int paddingCount = 4 * tileSize.width;

    /// `tileRect` may be smaller than tileSize.
    explicit VisibilityTile(Rect tileRect) : rect(tileRect)
    {
        std::fill_n(triangleIds.begin(),
                    rect.getHeight() * tileSize.width + paddingCount,
                    noTriangle);
        std::fill_n(depthBuffer.begin(),
                    rect.getHeight() * tileSize.width + paddingCount, 0.0F);
    }

    int getPixelIndex(Point pixel) const
    {
        return (pixel.y - rect.top) * tileSize.width + pixel.x - rect.left;
    }

    /// The inverse of getPixelIndex(), relative to the tile's top left.
    static Point getLocalPixel(unsigned index)
    {
        return {static_cast<int>(index % tileSize.width),
                static_cast<int>(index / tileSize.width)};
    }

    Rect rect;
    alignas(64) std::array<int, pixelCount + paddingCount> triangleIds;
    /// Holds 1 / w. Zero is infinitely far away.
    alignas(64) std::array<float, pixelCount + paddingCount> depthBuffer;
};

/// Stops rasterisation early, for stepping.
struct RasterLimit {
    static constexpr int noLimit = std::numeric_limits<int>::max();

    /// Triangles from this index on draw only the pixels that precede
    /// `stopPixel` in row-major order.
    int firstPartialIndex = noLimit;
    /// Triangles after this index are skipped.
    int lastTriangleIndex = noLimit;
    Point stopPixel;
};

/// For each triangle of a mesh, the number of fragments that passed the depth
/// test.
using PassCounts = std::vector<std::atomic<int>>;

/// Rasterises the triangles binned to `tileIndex` into `tile`, in order. Adds
/// to `passCounts` unless it is null.
void resolveVisibility(const ProjectedMesh& mesh, int tileIndex,
                       const RasterLimit& rasterLimit, VisibilityTile& tile,
                       PassCounts* passCounts);

/// Rasterises one triangle into `tile`, recording its depth test in `probe`.
void traceDepthTest(const ProjectedMesh& mesh, int triangleId,
                    VisibilityTile& tile, DynamicProbe probe);

} // namespace rasterlab
