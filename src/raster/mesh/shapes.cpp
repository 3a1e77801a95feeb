#include "raster/mesh/shapes.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace rasterlab {
namespace {

struct GridVertex {
    glm::vec3 position;
    VertexAttributes attributes;
};

/// Tessellates a parametric surface into quads. `evaluateSurface(s, t)` takes
/// parameters in [0, 1]; seen from the front, s increases to the right and t
/// upwards.
void addGrid(Mesh& mesh, int columnCount, int rowCount, auto evaluateSurface)
{
    const auto baseIndex = static_cast<std::uint32_t>(mesh.positions.size());
    for (int row = 0; row <= rowCount; ++row) {
        for (int column = 0; column <= columnCount; ++column) {
            const GridVertex vertex = evaluateSurface(
                1.0 * column / columnCount, 1.0 * row / rowCount);
            mesh.positions.push_back(vertex.position);
            mesh.attributes.push_back(vertex.attributes);
        }
    }
    for (int row = 0; row < rowCount; ++row) {
        for (int column = 0; column < columnCount; ++column) {
            const std::uint32_t bottomLeft =
                baseIndex + row * (columnCount + 1) + column;
            const std::uint32_t topLeft = bottomLeft + columnCount + 1;
            mesh.triangles.push_back(
                {{bottomLeft, bottomLeft + 1, topLeft + 1}});
            mesh.triangles.push_back({{bottomLeft, topLeft + 1, topLeft}});
        }
    }
}

/// (cos, sin) of the angle. 0 and 1 revolutions give identical points, so that
/// a seam has no crack.
glm::vec2 computeCirclePoint(double revolutions)
{
    const double angle =
        2 * std::numbers::pi * (revolutions - std::floor(revolutions));
    return {std::cos(angle), std::sin(angle)};
}

void addFace(Mesh& mesh, glm::vec3 center, glm::vec3 right, glm::vec3 up,
             glm::vec2 minUv, glm::vec2 maxUv)
{
    addGrid(mesh, 1, 1, [&](double s, double t) {
        const glm::vec2 st(s, t);
        const glm::vec2 uv = minUv + st * (maxUv - minUv);
        return GridVertex{center + (2 * st.x - 1) * right + (2 * st.y - 1) * up,
                          {glm::normalize(glm::cross(right, up)), uv.x,
                           glm::normalize(right), uv.y}};
    });
}

} // namespace

Mesh makeSphere(int segmentCount)
{
    Mesh mesh{.materials = {Material()}};
    addGrid(mesh, segmentCount, std::max(2, segmentCount / 2),
            [](double s, double t) {
                const glm::vec2 longitude = computeCirclePoint(s - 0.5);
                const glm::vec2 latitude =
                    t == 0 || t == 1 ? glm::vec2(0, 2 * t - 1)
                                     : computeCirclePoint((t - 0.5) / 2);
                const glm::vec3 normal(latitude.x * longitude.y, latitude.y,
                                       latitude.x * longitude.x);
                return GridVertex{normal,
                                  {normal,
                                   static_cast<float>(2 * s),
                                   {longitude.x, 0, -longitude.y},
                                   static_cast<float>(t)}};
            });
    return mesh;
}

Mesh makeTorus(int segmentCount)
{
    constexpr float tubeRadius = 0.32F;
    Mesh mesh{.materials = {Material()}};
    addGrid(mesh, segmentCount, std::max(3, segmentCount / 2),
            [](double s, double t) {
                const glm::vec2 ringPoint = computeCirclePoint(s);
                const glm::vec2 tubePoint = computeCirclePoint(t);
                const glm::vec3 radialDirection(ringPoint, 0);
                const glm::vec3 normal = tubePoint.x * radialDirection +
                                         glm::vec3(0, 0, tubePoint.y);
                return GridVertex{(1 - tubeRadius) * radialDirection +
                                      tubeRadius * normal,
                                  {normal,
                                   static_cast<float>(3 * s),
                                   {-ringPoint.y, ringPoint.x, 0},
                                   static_cast<float>(t)}};
            });
    return mesh;
}

Mesh makeCube()
{
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 y(0, 1, 0);
    const glm::vec3 z(0, 0, 1);
    Mesh mesh{.materials = {Material()}};
    for (const auto& [right, up] :
         {std::pair{x, y}, {-z, y}, {-x, y}, {z, y}, {x, -z}, {x, z}})
        addFace(mesh, glm::cross(right, up), right, up, {0, 0}, {1, 1});
    fitToUnitSphere(mesh);
    return mesh;
}

Mesh makeTriangle()
{
    Mesh mesh{
        .positions = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}},
        .attributes = {{.u = 0, .v = 0}, {.u = 1, .v = 0}, {.u = 0.5F, .v = 1}},
        .triangles = {{{0, 1, 2}}},
        .materials = {Material()}};
    fitToUnitSphere(mesh);
    return mesh;
}

Mesh makeRectangle(glm::vec2 halfExtent, glm::vec2 bottomLeftUv,
                   glm::vec2 topRightUv)
{
    Mesh mesh{.materials = {Material()}};
    addFace(mesh, glm::vec3(0), {halfExtent.x, 0, 0}, {0, halfExtent.y, 0},
            bottomLeftUv, topRightUv);
    return mesh;
}

} // namespace rasterlab
