#pragma once

#include "raster/mesh/mesh.h"

#include <array>
#include <cstdint>
#include <vector>

namespace rasterlab {

inline constexpr glm::vec3 zeroVector{0, 0, 0};

/// `vector` normalised, or zeroVector if its length is zero or not finite.
glm::vec3 normalizeOrZero(const glm::dvec3& vector);

/// The two edge vectors that start at vertex `localIndex` (0 to 2) of
/// `triangle`.
std::array<glm::dvec3, 2> computeEdgeVectors(const Mesh& mesh,
                                             const Triangle& triangle,
                                             int localIndex);

/// The interior angle at vertex `localIndex`. As a weight, it makes an average
/// independent of how polygons were triangulated.
float computeVertexAngle(const Mesh& mesh, const Triangle& triangle,
                         int localIndex);

/// Assigns one position id to vertices that differ only in their attributes.
struct WeldedPositions {
    std::vector<std::uint32_t> idByVertex;
    std::size_t positionCount = 0;
};

/// The mesh must fit the unit sphere.
WeldedPositions weldPositions(const Mesh& mesh);

} // namespace rasterlab
