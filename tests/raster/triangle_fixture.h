#pragma once

// Test triangles specified in screen space, and a reference coverage test.

#include "support/bump_fixture.h"

namespace rasterlab {

/// A triangle's vertices in screen space, and their view-space z coordinates.
struct TestTriangle {
    std::array<glm::dvec2, 3> vertices;
    glm::dvec3 viewZ{0};
};
using TestTriangles = std::vector<TestTriangle>;

inline TestTriangle makeTestTriangle(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c,
                                     glm::dvec3 viewZ = glm::dvec3(0))
{
    return {{a, b, c}, viewZ};
}

inline Color getTriangleColor(int triangleIndex)
{
    return Color::fromRgb(triangleIndex % 256, triangleIndex / 256, 255);
}

/// Each triangle has a unique colour.
inline BumpFixture createTriangleScene(Size imageSize, const TestTriangles& triangles)
{
    BumpFixture fixture(imageSize, "view=base");
    Mesh mesh;
    for (const TestTriangle& triangle : triangles) {
        const auto triangleIndex = static_cast<std::uint16_t>(mesh.triangles.size());
        for (int i = 0; i < 3; ++i)
            mesh.positions.emplace_back(
                fixture.unprojectPoint(triangle.vertices.at(i), triangle.viewZ[i]));
        mesh.triangles.push_back(
            {{3U * triangleIndex, 3U * triangleIndex + 1, 3U * triangleIndex + 2}, triangleIndex});
        mesh.materials.push_back(
            {.color = toChannelLevels(getTriangleColor(triangleIndex)) / 255.0});
    }
    mesh.attributes.resize(mesh.positions.size());
    return fixture.setMesh(mesh);
}

/// An independent formulation of the top-left fill rule: the pixel centre is offset by 1e-4 in x
/// and 1e-8 in y, so that it is never exactly on an edge.
inline bool isPixelCovered(const TestTriangle& triangle, int x, int y)
{
    const glm::dvec2 samplePoint(x + 0.5 + 1e-4, y + 0.5 + 1e-8);
    for (int i = 0; i < 3; ++i) {
        const glm::dvec2 edgeStart = triangle.vertices.at(i) - samplePoint;
        const glm::dvec2 edgeEnd = triangle.vertices.at((i + 1) % 3) - samplePoint;
        if (edgeStart.x * edgeEnd.y - edgeStart.y * edgeEnd.x >= 0)
            return false;
    }
    return true;
}

struct TracedFrame {
    explicit TracedFrame(const LessonFixture& fixture)
        : drawList(fixture.lesson.createDrawList(fixture.values, true))
    {
    }

    /// Includes triangles that fail the depth test, so that double coverage at equal depth is
    /// detected.
    QList<int> findRasterizedTriangles(Point pixel) const
    {
        QList<int> triangleIndices;
        for (const HistoryEntry& entry : explainPixel(drawList, writeOrder, pixel).history) {
            if (entry.event.triangleIndex >= 0 && entry.event.result != FragmentResult::Culled)
                triangleIndices.append(entry.event.triangleIndex);
        }
        return triangleIndices;
    }

    WriteIndex getMeshWriteCount() const
    {
        return writeOrder.getWriteCount() - writeOrder.getCallOffsets().at(1);
    }

    DrawList drawList;
    WriteOrder writeOrder{drawList};
};

} // namespace rasterlab
