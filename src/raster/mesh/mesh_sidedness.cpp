#include "raster/mesh/mesh_sidedness.h"

#include "raster/mesh/index_table.h"
#include "raster/mesh/mesh_geometry.h"

#include <glm/geometric.hpp>

#include <numeric>

namespace rasterlab {

namespace {

/// Union-find with path halving. It groups position ids into connected
/// components.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t elementCount) : m_parents(elementCount)
    {
        std::ranges::iota(m_parents, 0U);
    }

    std::uint32_t findRoot(std::uint32_t element)
    {
        while (m_parents[element] != element) {
            m_parents[element] = m_parents[m_parents[element]];
            element = m_parents[element];
        }
        return element;
    }

    void uniteSets(std::uint32_t lhs, std::uint32_t rhs)
    {
        const std::uint32_t root = findRoot(lhs);
        m_parents[findRoot(rhs)] = root;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace

void markOpenSurfacesTwoSided(Mesh& mesh)
{
    const WeldedPositions weldedPositions = weldPositions(mesh);
    DisjointSets components(weldedPositions.positionCount);
    // On a closed, consistently wound surface each edge occurs once in each
    // direction, so at every position the hashes of the outgoing and incoming
    // neighbours cancel.
    std::vector<std::uint64_t> edgeHashSums(weldedPositions.positionCount);
    for (const Triangle& triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            const std::uint32_t startId =
                weldedPositions.idByVertex[triangle.indices[i]];
            const std::uint32_t endId =
                weldedPositions.idByVertex[triangle.indices[(i + 1) % 3]];
            edgeHashSums[startId] += mixHashBits(endId + 1);
            edgeHashSums[endId] -= mixHashBits(startId + 1);
            components.uniteSets(startId, endId);
        }
    }
    std::vector<bool> isOpen(weldedPositions.positionCount);
    for (std::uint32_t positionId = 0;
         positionId < weldedPositions.positionCount; ++positionId) {
        if (edgeHashSums[positionId] != 0)
            isOpen[components.findRoot(positionId)] = true;
    }

    const auto findComponent = [&](const Triangle& triangle) {
        return components.findRoot(
            weldedPositions.idByVertex[triangle.indices[0]]);
    };
    // An inverted surface has a negative signed volume.
    std::vector<double> signedVolumes(weldedPositions.positionCount);
    for (const Triangle& triangle : mesh.triangles) {
        const auto [edge1, edge2] = computeEdgeVectors(mesh, triangle, 0);
        signedVolumes[findComponent(triangle)] +=
            glm::dot(glm::dvec3(mesh.positions[triangle.indices[0]]),
                     glm::cross(edge1, edge2));
    }
    for (const Triangle& triangle : mesh.triangles) {
        if (const std::uint32_t component = findComponent(triangle);
            isOpen[component] || signedVolumes[component] < 0)
            mesh.materials[triangle.materialIndex].isTwoSided = true;
    }
}

} // namespace rasterlab
