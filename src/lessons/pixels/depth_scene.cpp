#include "lessons/pixels/depth_scene.h"

#include <cmath>
#include <limits>

namespace rasterlab {
namespace {

/// `vertices` and `depthSlope` are in normalised coordinates, in which the
/// image is 1 by 1.
DepthTriangle createDepthTriangle(int triangleIndex, Color color,
                                  std::array<glm::dvec2, 3> vertices,
                                  double centerDepth, glm::dvec2 depthSlope,
                                  Size imageSize)
{
    const glm::dvec2 sizeInPixels(imageSize.width, imageSize.height);
    for (glm::dvec2& vertex : vertices)
        vertex *= sizeInPixels;
    return {.triangleIndex = triangleIndex,
            .color = color,
            .vertices = vertices,
            .originDepth = centerDepth - (depthSlope.x + depthSlope.y) / 2,
            .slopeX = 1000 * depthSlope.x / sizeInPixels.x,
            .slopeY = 1000 * depthSlope.y / sizeInPixels.y};
}

} // namespace

ColumnRange DepthTriangle::computeSpan(int y) const
{
    const double centerY = y + 0.5;
    double left = std::numeric_limits<double>::max();
    double right = 0;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const glm::dvec2 edgeStart = vertices[i];
        const glm::dvec2 edgeEnd = vertices[(i + 1) % vertices.size()];
        if ((edgeStart.y <= centerY) == (edgeEnd.y <= centerY))
            continue;
        const double intersectionX =
            edgeStart.x + (centerY - edgeStart.y) * (edgeEnd.x - edgeStart.x) /
                              (edgeEnd.y - edgeStart.y);
        left = std::min(left, intersectionX);
        right = std::max(right, intersectionX);
    }
    if (left > right)
        return {};
    return {static_cast<int>(std::ceil(left - 0.5)),
            static_cast<int>(std::ceil(right - 0.5))};
}

std::array<DepthTriangle, 2> createIntersectingTriangles(Size imageSize,
                                                         double blueDepth)
{
    // The slopes are not round numbers, to avoid z-fighting: at pixels of equal
    // depth the result would depend on the draw order.
    return {createDepthTriangle(0, Color::fromRgb(255, 128, 0),
                                {{{0.06, 0.10}, {0.95, 0.52}, {0.14, 0.92}}},
                                0.5, {0.3183099, 0.0414214}, imageSize),
            createDepthTriangle(1, Color::fromRgb(24, 90, 220),
                                {{{0.88, 0.07}, {0.93, 0.90}, {0.04, 0.60}}},
                                blueDepth, {-0.2718282, -0.0732051},
                                imageSize)};
}

std::vector<double> computeDepthRow(const DepthScene& scene, int y,
                                    int triangleCount)
{
    std::vector<double> depthRow(scene.imageSize.width);
    fillDepthRow(scene, y, triangleCount, depthRow,
                 [](int /*drawIndex*/, ColumnRange /*columns*/) {});
    return depthRow;
}

} // namespace rasterlab
