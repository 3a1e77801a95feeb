#pragma once

#include "raster/framebuffer/surface.h"

#include <glm/vec2.hpp>

#include <array>
#include <span>
#include <vector>

namespace rasterlab {

/// Depth ranges from 0 (near) to this value, the depth buffer's clear value.
inline constexpr double farDepth = 1;

/// The columns with left <= x < right.
struct ColumnRange {
    int left = 0;
    int right = 0;

    bool contains(int x) const { return left <= x && x < right; }
};

/// A flat-coloured screen-space triangle with a depth plane equation.
struct DepthTriangle {
    int triangleIndex = 0;
    Color color;
    std::array<glm::dvec2, 3> vertices;
    /// The depth at pixel (0, 0). slopeX and slopeY are the change in depth per
    /// 1000 pixels.
    double originDepth = 0;
    double slopeX = 0;
    double slopeY = 0;

    /// Returns the columns of row `y` whose pixel centres are inside.
    ColumnRange computeSpan(int y) const;
};

/// Two intersecting triangles, which no draw order renders correctly without a
/// depth test.
struct DepthScene {
    Size imageSize;
    /// In draw order.
    std::array<DepthTriangle, 2> triangles;
    bool isDepthTestEnabled = true;
};

std::array<DepthTriangle, 2> createIntersectingTriangles(Size imageSize,
                                                         double blueDepth);

/// Depth interpolation: evaluate the triangle's plane equation.
double interpolateDepth(const DepthTriangle& triangle, Point pixel,
                        Probe auto& probe)
{
    const auto [x, y] = pixel;
    const double originDepth = triangle.originDepth;
    const double slopeX = triangle.slopeX;
    const double slopeY = triangle.slopeY;
    PROBE_INPUTS(x, y, originDepth, slopeX, slopeY);
    // Depth is linear in x and y, from 0 (near) to 1 (far). slopeX and slopeY
    // are the change in depth per 1000 pixels.
    return probe("depth", originDepth + (x * slopeX + y * slopeY) * 0.001);
}

/// Depth test (z-buffer): compare with the stored depth.
bool testAndWriteDepth(double depth, double& storedDepth,
                       bool isDepthTestEnabled, Probe auto& probe)
{
    PROBE_INPUTS(depth, storedDepth, isDepthTestEnabled);
    // storedDepth is the depth of the fragment last written to this pixel.
    const bool isCloser = probe("isCloser", depth < storedDepth);
    // With the depth test disabled, every fragment overwrites the pixel.
    const bool shouldWrite =
        probe("shouldWrite", isCloser || !isDepthTestEnabled);
    if (shouldWrite)
        storedDepth = depth;
    return shouldWrite;
}

/// Clears `depthRow` and depth-tests row `y` of the first `triangleCount`
/// triangles. Calls `onSpanPassed(drawIndex, columns)` for each span of
/// fragments that passes.
void fillDepthRow(const DepthScene& scene, int y, int triangleCount,
                  std::span<double> depthRow, auto onSpanPassed)
{
    std::ranges::fill(depthRow, farDepth);
    const bool isDepthTestEnabled = scene.isDepthTestEnabled;
    for (int drawIndex = 0; drawIndex < triangleCount; ++drawIndex) {
        const DepthTriangle triangle = scene.triangles.at(drawIndex);
        const auto [left, right] = triangle.computeSpan(y);
        for (int x = left; x < right; ++x) {
            const int spanStart = x;
            while (
                x < right &&
                testAndWriteDepth(interpolateDepth(triangle, {x, y}, nullProbe),
                                  depthRow[x], isDepthTestEnabled, nullProbe))
                ++x;
            if (x > spanStart)
                onSpanPassed(drawIndex, ColumnRange{spanStart, x});
        }
    }
}

/// Returns row `y` of the depth buffer after the first `triangleCount`
/// triangles.
std::vector<double> computeDepthRow(const DepthScene& scene, int y,
                                    int triangleCount);

} // namespace rasterlab
