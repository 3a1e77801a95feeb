#include "raster/mesh/mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace rasterlab {

void fitToUnitSphere(Mesh& mesh)
{
    if (mesh.positions.empty())
        return;
    // Use double, because squaring a large float overflows.
    glm::dvec3 boundsMin = mesh.positions.front();
    glm::dvec3 boundsMax = boundsMin;
    for (const glm::vec3& position : mesh.positions) {
        boundsMin = glm::min(boundsMin, glm::dvec3(position));
        boundsMax = glm::max(boundsMax, glm::dvec3(position));
    }
    const glm::dvec3 center = (boundsMin + boundsMax) / 2.0;

    double radius = 0;
    for (const glm::vec3& position : mesh.positions)
        radius = std::max(radius, glm::distance(glm::dvec3(position), center));
    for (glm::vec3& position : mesh.positions)
        position = (glm::dvec3(position) - center) / (radius > 0 ? radius : 1);
}

} // namespace rasterlab
