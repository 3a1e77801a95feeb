#include "raster/mesh/mesh_normals.h"

#include "raster/mesh/mesh_builder.h"
#include "raster/mesh/mesh_geometry.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace rasterlab {

namespace {

/// The triangles adjacent to each welded position.
class FaceAdjacency {
public:
    struct AdjacentFace {
        glm::vec3 normal;
        float vertexAngle;
    };

    FaceAdjacency(const Mesh& mesh, const std::vector<glm::vec3>& faceNormals)
        : m_weldedPositions(weldPositions(mesh)),
          m_faceOffsets(m_weldedPositions.positionCount + 1),
          m_faces(mesh.triangles.size() * 3)
    {
        for (const Triangle& triangle : mesh.triangles) {
            for (const std::uint32_t vertexIndex : triangle.indices)
                ++m_faceOffsets[m_weldedPositions.idByVertex[vertexIndex]];
        }
        // Counting sort: each offset starts at the end of its range and is
        // decremented as the range is filled.
        std::partial_sum(m_faceOffsets.begin(), m_faceOffsets.end(),
                         m_faceOffsets.begin());
        for (std::size_t triangleIndex = 0;
             triangleIndex < mesh.triangles.size(); ++triangleIndex) {
            const Triangle& triangle = mesh.triangles[triangleIndex];
            for (int localIndex = 0; localIndex < 3; ++localIndex) {
                m_faces[--m_faceOffsets[m_weldedPositions.idByVertex
                                            [triangle.indices[localIndex]]]] = {
                    faceNormals[triangleIndex],
                    computeVertexAngle(mesh, triangle, localIndex)};
            }
        }
    }

    std::span<const AdjacentFace> getAdjacentFaces(
        std::uint32_t vertexIndex) const
    {
        const std::uint32_t positionId =
            m_weldedPositions.idByVertex[vertexIndex];
        return {m_faces.data() + m_faceOffsets[positionId],
                m_faces.data() + m_faceOffsets[positionId + 1]};
    }

private:
    WeldedPositions m_weldedPositions;
    std::vector<std::uint32_t> m_faceOffsets;
    std::vector<AdjacentFace> m_faces;
};

glm::vec3 computeSmoothNormal(
    std::span<const FaceAdjacency::AdjacentFace> faces, glm::vec3 faceNormal,
    float creaseCosine)
{
    // The cost is quadratic in the vertex's valence, and the sliver triangles
    // around a very high-valence vertex need no smoothing.
    constexpr std::size_t maxSmoothedValence = 256;
    glm::vec3 normalSum = zeroVector;
    if (faces.size() <= maxSmoothedValence) {
        for (const FaceAdjacency::AdjacentFace& face : faces) {
            if (glm::dot(face.normal, faceNormal) >= creaseCosine)
                normalSum += face.normal * face.vertexAngle;
        }
    }
    const glm::vec3 normal =
        normalSum == zeroVector ? faceNormal : normalizeOrZero(normalSum);
    return normal == zeroVector ? VertexAttributes().normal : normal;
}

} // namespace

void generateMissingNormals(Mesh& mesh, float creaseDegrees)
{
    if (!std::ranges::contains(mesh.attributes, zeroVector,
                               &VertexAttributes::normal))
        return;
    std::vector<glm::vec3> faceNormals;
    for (const Triangle& triangle : mesh.triangles) {
        const auto [edge1, edge2] = computeEdgeVectors(mesh, triangle, 0);
        faceNormals.push_back(normalizeOrZero(glm::cross(edge1, edge2)));
    }
    const FaceAdjacency adjacency(mesh, faceNormals);
    const float creaseCosine = std::cos(glm::radians(creaseDegrees));

    MeshBuilder builder;
    for (std::size_t triangleIndex = 0; triangleIndex < mesh.triangles.size();
         ++triangleIndex) {
        const Triangle& triangle = mesh.triangles[triangleIndex];
        std::array<MeshBuilder::Vertex, 3> vertices;
        for (int localIndex = 0; localIndex < 3; ++localIndex) {
            const std::uint32_t vertexIndex = triangle.indices[localIndex];
            vertices[localIndex] = {mesh.positions[vertexIndex],
                                    mesh.attributes[vertexIndex]};
            glm::vec3& normal = vertices[localIndex].attributes.normal;
            if (normal == zeroVector)
                normal = computeSmoothNormal(
                    adjacency.getAdjacentFaces(vertexIndex),
                    faceNormals[triangleIndex], creaseCosine);
        }
        builder.addTriangle(vertices, triangle.materialIndex,
                            triangle.handedness);
    }
    mesh = builder.buildMesh(std::move(mesh.materials));
}

} // namespace rasterlab
