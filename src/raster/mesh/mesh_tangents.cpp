#include "raster/mesh/mesh_tangents.h"

#include "raster/mesh/mesh_geometry.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace rasterlab {

namespace {

struct FaceTangent {
    glm::vec3 tangent = zeroVector;
    std::int16_t handedness = 0; ///< 0 if the UV area is zero
};

/// Solves edge = du * tangent + dv * bitangent for two edges of the triangle.
FaceTangent computeFaceTangent(const Mesh& mesh, const Triangle& triangle)
{
    const auto [edge1, edge2] = computeEdgeVectors(mesh, triangle, 0);
    const VertexAttributes& a = mesh.attributes[triangle.indices[0]];
    const VertexAttributes& b = mesh.attributes[triangle.indices[1]];
    const VertexAttributes& c = mesh.attributes[triangle.indices[2]];
    const double du1 = double{b.u} - a.u, dv1 = double{b.v} - a.v;
    const double du2 = double{c.u} - a.u, dv2 = double{c.v} - a.v;
    const double uvArea = du1 * dv2 - du2 * dv1;
    if (uvArea == 0)
        return {};

    const glm::dvec3 tangent = (edge1 * dv2 - edge2 * dv1) / uvArea;
    const glm::dvec3 bitangent = (edge2 * du1 - edge1 * du2) / uvArea;
    const glm::dvec3 normal = a.normal + b.normal + c.normal;
    const bool isMirrored =
        glm::dot(glm::cross(normal, tangent), bitangent) < 0;
    return {normalizeOrZero(tangent),
            static_cast<std::int16_t>(isMirrored ? -1 : 1)};
}

/// Gram-Schmidt: projects `direction` onto the plane perpendicular to `normal`
/// and normalises it. Returns an arbitrary tangent if the projection is nearly
/// zero.
glm::vec3 orthonormalizeTangent(glm::vec3 direction, glm::vec3 normal)
{
    const auto projectOntoPlane = [&](glm::vec3 vector) {
        return vector - normal * glm::dot(normal, vector);
    };
    const glm::vec3 tangent = projectOntoPlane(normalizeOrZero(direction));
    if (glm::length(tangent) > 0.01f)
        return glm::normalize(tangent);
    return glm::normalize(projectOntoPlane(
        std::abs(normal.x) < 0.9f ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, -1)));
}

} // namespace

void generateMissingTangents(Mesh& mesh)
{
    struct TangentSum {
        glm::vec3 tangent = zeroVector;
        /// The handedness of the first triangle that uses the vertex.
        std::int16_t handedness = 0;
        /// The vertex's copy for the opposite handedness; 0 if there is none.
        std::uint32_t mirroredIndex = 0;
    };
    std::vector<TangentSum> tangentSums(mesh.positions.size());
    const auto findOrSplitVertex = [&](std::uint32_t vertexIndex,
                                       std::int16_t handedness) {
        if (tangentSums[vertexIndex].handedness != -handedness)
            return vertexIndex;
        if (tangentSums[vertexIndex].mirroredIndex == 0) {
            tangentSums[vertexIndex].mirroredIndex =
                static_cast<std::uint32_t>(tangentSums.size());
            tangentSums.emplace_back();
            mesh.positions.push_back(mesh.positions[vertexIndex]);
            mesh.attributes.push_back(mesh.attributes[vertexIndex]);
        }
        return tangentSums[vertexIndex].mirroredIndex;
    };
    const auto needsTangent = [&](std::uint32_t vertexIndex) {
        return mesh.attributes[vertexIndex].tangent == zeroVector;
    };

    for (Triangle& triangle : mesh.triangles) {
        if (std::ranges::none_of(triangle.indices, needsTangent))
            continue;
        const FaceTangent faceTangent = computeFaceTangent(mesh, triangle);
        triangle.handedness = faceTangent.handedness < 0 ? -1 : 1;
        if (faceTangent.handedness == 0)
            continue;
        for (int localIndex = 0; localIndex < 3; ++localIndex) {
            triangle.indices[localIndex] = findOrSplitVertex(
                triangle.indices[localIndex], faceTangent.handedness);
            TangentSum& tangentSum = tangentSums[triangle.indices[localIndex]];
            tangentSum.handedness = faceTangent.handedness;
            tangentSum.tangent +=
                faceTangent.tangent *
                computeVertexAngle(mesh, triangle, localIndex);
        }
    }

    for (std::uint32_t vertexIndex = 0; vertexIndex < tangentSums.size();
         ++vertexIndex) {
        VertexAttributes& attributes = mesh.attributes[vertexIndex];
        attributes.tangent = orthonormalizeTangent(
            needsTangent(vertexIndex) ? tangentSums[vertexIndex].tangent
                                      : attributes.tangent,
            attributes.normal);
    }
    mesh.positions.shrink_to_fit();
    mesh.attributes.shrink_to_fit();
}

} // namespace rasterlab
