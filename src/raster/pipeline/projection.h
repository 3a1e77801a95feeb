#pragma once

#include "raster/pipeline/camera.h"
#include "raster/pipeline/screen_triangle.h"

#include <span>

namespace rasterlab {

/// The depth of the near clipping plane. It is positive because the perspective
/// divide is undefined at depth 0.
inline constexpr float nearPlaneDepth = 0.02F;
/// Triangles are also clipped at this many pixels from the viewport centre, so
/// that their edge functions fit in an int.
inline constexpr float guardBandPixels = 15000;

/// Transforms `positions` from object space to screen space.
void projectVertices(const Camera& camera, std::span<const glm::vec3> positions,
                     ScreenVertex* screenVertices);

/// One of the triangles that result from clipping a mesh triangle.
struct ClippedTriangle {
    std::array<ScreenVertex, 3> vertices;
    std::array<VertexAttributes, 3> attributes;
    int sourceIndex = 0; ///< index of the mesh triangle
};

/// Clips a triangle against the near plane and the guard band, and triangulates
/// the resulting polygon as a fan.
std::vector<ClippedTriangle> clipTriangle(const Camera& camera,
                                          const Mesh& mesh, int triangleIndex);

} // namespace rasterlab
