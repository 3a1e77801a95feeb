#include "raster/mesh/mesh_geometry.h"

#include "raster/mesh/index_table.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace rasterlab {

glm::vec3 normalizeOrZero(const glm::dvec3& vector)
{
    const double length = glm::length(vector);
    // Adding zero converts -0 to +0, so that equal vectors are bitwise equal.
    return std::isnormal(length) ? glm::vec3(vector * (1 / length)) + zeroVector
                                 : zeroVector;
}

std::array<glm::dvec3, 2> computeEdgeVectors(const Mesh& mesh,
                                             const Triangle& triangle,
                                             int localIndex)
{
    const auto getPosition = [&](int offset) {
        return glm::dvec3(
            mesh.positions[triangle.indices[(localIndex + offset) % 3]]);
    };
    return {getPosition(1) - getPosition(0), getPosition(2) - getPosition(0)};
}

float computeVertexAngle(const Mesh& mesh, const Triangle& triangle,
                         int localIndex)
{
    const auto [edge1, edge2] = computeEdgeVectors(mesh, triangle, localIndex);
    return std::acos(std::clamp(
        glm::dot(normalizeOrZero(edge1), normalizeOrZero(edge2)), -1.0f, 1.0f));
}

WeldedPositions weldPositions(const Mesh& mesh)
{
    // Quantise the positions, because vertices along a seam often differ by a
    // rounding error.
    constexpr float stepsPerUnit = 1 << 20;
    IndexTable<glm::ivec3> indexTable;
    WeldedPositions weldedPositions;
    for (const glm::vec3& position : mesh.positions)
        weldedPositions.idByVertex.push_back(
            indexTable.findOrInsert(glm::round(position * stepsPerUnit)));
    weldedPositions.positionCount = indexTable.getValues().size();
    return weldedPositions;
}

} // namespace rasterlab
