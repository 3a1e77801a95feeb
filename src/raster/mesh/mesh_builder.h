#pragma once

#include "raster/mesh/index_table.h"
#include "raster/mesh/mesh.h"

namespace rasterlab {

/// Builds an indexed mesh from separate triangles, merging identical vertices.
class MeshBuilder {
public:
    struct Vertex {
        glm::vec3 position{};
        VertexAttributes attributes;
    };

    void addTriangle(const std::array<Vertex, 3>& vertices,
                     std::uint16_t materialIndex, std::int16_t handedness);
    Mesh buildMesh(std::vector<Material> materials) const;

private:
    IndexTable<Vertex> m_vertices;
    std::vector<Triangle> m_triangles;
};

} // namespace rasterlab
