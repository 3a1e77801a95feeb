#include "raster/pipeline/projection.h"

#include <glm/common.hpp>

#include <bit>

namespace rasterlab {
namespace {

constexpr int clipPlaneCount = 5;

/// Returns (x, y, w) before the perspective divide. The z member holds w, the
/// depth from the camera; x / w and y / w are in pixels from the viewport
/// centre.
inline glm::vec3 toClipSpace(const Camera& camera, const glm::vec3& position)
{
    const glm::vec3 viewPosition = camera.modelRotation * position;
    return {viewPosition.x * camera.focalLength,
            -viewPosition.y * camera.focalLength,
            camera.orbitDistance - viewPosition.z};
}

/// The signed distance to each clipping plane, positive on the inside.
std::array<float, clipPlaneCount> computePlaneDistances(
    const glm::vec3& clipPosition)
{
    const float guardBandExtent = guardBandPixels * clipPosition.z;
    return {clipPosition.z - nearPlaneDepth, guardBandExtent - clipPosition.x,
            guardBandExtent + clipPosition.x, guardBandExtent - clipPosition.y,
            guardBandExtent + clipPosition.y};
}

int toSubpixels(float pixelCoord)
{
    // Adding 1.5 * 2^52 leaves no fraction bits in a double, so the sum is
    // rounded to the nearest integer.
    return static_cast<int>(std::bit_cast<std::int64_t>(
        double{pixelCoord} * subpixelScale + 0x1.8p52));
}

/// Perspective divide and viewport transform: projected size is proportional to
/// 1 / w.
ScreenVertex toScreenSpace(const glm::vec3& clipPosition,
                           glm::vec2 viewportCenter)
{
    const float inverseW = 1 / clipPosition.z;
    return {toSubpixels(viewportCenter.x + clipPosition.x * inverseW),
            toSubpixels(viewportCenter.y + clipPosition.y * inverseW), inverseW,
            0};
}

struct ClipVertex {
    glm::vec3 clipPosition;
    VertexAttributes attributes;
};

/// Always interpolates from the inside vertex, so that two triangles that share
/// the edge get bitwise identical points.
ClipVertex intersectEdge(const ClipVertex& insideVertex,
                         const ClipVertex& outsideVertex, int planeIndex)
{
    const float insideDistance =
        computePlaneDistances(insideVertex.clipPosition).at(planeIndex);
    const float t =
        insideDistance /
        (insideDistance -
         computePlaneDistances(outsideVertex.clipPosition).at(planeIndex));
    const VertexAttributes& start = insideVertex.attributes;
    const VertexAttributes& end = outsideVertex.attributes;
    return {glm::mix(insideVertex.clipPosition, outsideVertex.clipPosition, t),
            {glm::mix(start.normal, end.normal, t), glm::mix(start.u, end.u, t),
             glm::mix(start.tangent, end.tangent, t),
             glm::mix(start.v, end.v, t)}};
}

/// Sutherland-Hodgman clipping: keeps the inside vertices and adds one at each
/// edge that crosses the plane.
std::vector<ClipVertex> clipToPlane(const std::vector<ClipVertex>& polygon,
                                    int planeIndex)
{
    std::vector<ClipVertex> clippedPolygon;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const ClipVertex& currentVertex = polygon[i];
        const ClipVertex& nextVertex = polygon[(i + 1) % polygon.size()];
        const bool isInside =
            computePlaneDistances(currentVertex.clipPosition).at(planeIndex) >=
            0;
        if (isInside)
            clippedPolygon.push_back(currentVertex);
        if (isInside !=
            (computePlaneDistances(nextVertex.clipPosition).at(planeIndex) >=
             0))
            clippedPolygon.push_back(
                isInside
                    ? intersectEdge(currentVertex, nextVertex, planeIndex)
                    : intersectEdge(nextVertex, currentVertex, planeIndex));
    }
    return clippedPolygon;
}

} // namespace

void projectVertices(const Camera& camera, std::span<const glm::vec3> positions,
                     ScreenVertex* screenVertices)
{
    const Camera localCamera = camera; // cannot alias the stores below
    const glm::vec2 viewportCenter = localCamera.getViewportCenter();
    for (const glm::vec3& position : positions) {
        const glm::vec3 clipPosition = toClipSpace(localCamera, position);
        const std::array planeDistances = computePlaneDistances(clipPosition);
        ScreenVertex vertex = toScreenSpace(clipPosition, viewportCenter);
        for (int planeIndex = 0; planeIndex < clipPlaneCount; ++planeIndex)
            vertex.outcode |=
                planeDistances[planeIndex] < 0 ? 1U << planeIndex : 0;
        *screenVertices++ = vertex;
    }
}

std::vector<ClippedTriangle> clipTriangle(const Camera& camera,
                                          const Mesh& mesh, int triangleIndex)
{
    std::vector<ClipVertex> polygon;
    for (const std::uint32_t vertexIndex :
         mesh.triangles[triangleIndex].indices)
        polygon.push_back({toClipSpace(camera, mesh.positions[vertexIndex]),
                           mesh.attributes[vertexIndex]});
    for (int planeIndex = 0; planeIndex < clipPlaneCount; ++planeIndex)
        polygon = clipToPlane(polygon, planeIndex);

    std::vector<ClippedTriangle> triangleFan;
    for (std::size_t lastIndex = 2; lastIndex < polygon.size(); ++lastIndex) {
        ClippedTriangle& clippedTriangle = triangleFan.emplace_back(
            ClippedTriangle{.sourceIndex = triangleIndex});
        const std::array vertices{polygon[0], polygon[lastIndex - 1],
                                  polygon[lastIndex]};
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            clippedTriangle.vertices.at(i) = toScreenSpace(
                vertices.at(i).clipPosition, camera.getViewportCenter());
            clippedTriangle.attributes.at(i) = vertices.at(i).attributes;
        }
    }
    return triangleFan;
}

} // namespace rasterlab
