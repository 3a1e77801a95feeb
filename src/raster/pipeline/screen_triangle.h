#pragma once

#include "raster/mesh/mesh.h"

namespace rasterlab {

/// Vertices are snapped to 1/256 of a pixel. In fixed point the edge functions
/// are exact, so adjacent triangles classify a shared edge consistently.
inline constexpr int subpixelBits = 8;
inline constexpr int subpixelScale = 1 << subpixelBits;

struct ScreenVertex {
    int x; ///< in subpixels
    int y;
    /// 1 / w, where w is the depth from the camera. Unlike w, it is linear in
    /// screen space.
    float inverseW;
    /// One bit for each clipping plane that the vertex is outside. If it is
    /// non-zero, the other members are invalid.
    std::uint32_t outcode;
};

/// A triangle in screen space.
struct ScreenTriangle {
    ScreenVertex a;
    ScreenVertex b;
    ScreenVertex c;
};

} // namespace rasterlab
