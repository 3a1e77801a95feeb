#include "raster/mesh/mesh_builder.h"

namespace rasterlab {

void MeshBuilder::addTriangle(const std::array<Vertex, 3>& vertices,
                              std::uint16_t materialIndex,
                              std::int16_t handedness)
{
    Triangle triangle{.materialIndex = materialIndex, .handedness = handedness};
    for (int i = 0; i < 3; ++i)
        triangle.indices[i] = m_vertices.findOrInsert(vertices[i]);
    m_triangles.push_back(triangle);
}

Mesh MeshBuilder::buildMesh(std::vector<Material> materials) const
{
    Mesh mesh{.triangles = m_triangles, .materials = std::move(materials)};
    mesh.positions.reserve(m_vertices.getValues().size());
    mesh.attributes.reserve(m_vertices.getValues().size());
    for (const Vertex& vertex : m_vertices.getValues()) {
        mesh.positions.push_back(vertex.position);
        mesh.attributes.push_back(vertex.attributes);
    }
    return mesh;
}

} // namespace rasterlab
