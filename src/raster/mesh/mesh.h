#pragma once

#include "raster/texture/texture.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace rasterlab {

/// The per-vertex values that are interpolated across a triangle. v = 0 is an
/// image's bottom row. The members form two groups of four floats, each of
/// which is one SIMD load.
struct VertexAttributes {
    glm::vec3 normal{0, 0, 1};
    float u = 0;
    /// A unit vector perpendicular to the normal, in the direction of
    /// increasing u.
    glm::vec3 tangent{1, 0, 0};
    float v = 0;
};

struct Triangle {
    /// Vertex indices. A front face has counter-clockwise winding.
    std::array<std::uint32_t, 3> indices{};
    std::uint16_t materialIndex = 0;
    /// -1 where the texture is mirrored, otherwise 1. The bitangent is
    /// handedness * cross(normal, tangent).
    std::int16_t handedness = 1;
};

struct MaterialMap {
    /// Null if the material has no such map.
    std::shared_ptr<const Image> image;
    WrapMode wrapU = WrapMode::Repeat;
    WrapMode wrapV = WrapMode::Repeat;
};

struct Material {
    /// The base colour, with channels in [0, 1]. It multiplies the colour map.
    glm::vec3 color{1, 1, 1};
    MaterialMap colorMap;
    MaterialMap heightMap;
    MaterialMap normalMap;
    /// Disables back-face culling.
    bool isTwoSided = false;
    /// Without texture coordinates, no map can be applied.
    bool hasUvs = true;
};

/// An indexed triangle mesh, with +y up. All values are finite and all indices
/// are in range.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<VertexAttributes> attributes; ///< one for each position
    std::vector<Triangle> triangles;
    std::vector<Material> materials;
};

/// Centres the mesh on its bounding box and scales it so that its farthest
/// vertex is at distance 1.
void fitToUnitSphere(Mesh& mesh);

} // namespace rasterlab
