// Binning: assigns each triangle to the screen tiles that it overlaps. Each
// SIMD lane processes one triangle.

#include "raster/pipeline/triangle-inl.h"

/// Back-face culling: discard a triangle that faces away from the camera.
Mask isCulled(const SimdTriangle& triangle, Mask isTwoSided, Probe auto& probe)
{
    // The area of one pixel, in square subpixels.
    const Float pixelArea = float{subpixelScale * subpixelScale};
    // The signed area in pixels. It is negative for a back face, whose vertices
    // have clockwise winding on the screen.
    const Float signedArea =
        probe("signedArea", triangle.computeDoubleArea() / 2.0F / pixelArea);
    PROBE_INPUTS(isTwoSided);
    // Cull a degenerate triangle, or a back face unless it is two-sided. On a
    // closed mesh, front faces occlude every back face.
    return probe("isCulled",
                 (signedArea == 0.0F) | ((signedArea < 0.0F) & !isTwoSided));
}

bool isSingleTriangleCulled(const ProjectedMesh& mesh, int triangleId,
                            Probe auto& probe)
{
    return any(isCulled(broadcastTriangle(mesh.getScreenTriangle(triangleId)),
                        broadcastMask(mesh.isTwoSided(triangleId)), probe));
}

inline Mask gatherTwoSidedMask(const ProjectedMesh& mesh, Int triangleIds)
{
    if (mesh.getSidedness() != Sidedness::Mixed)
        return broadcastMask(mesh.getSidedness() == Sidedness::TwoSided);
    PerLane<int> laneValues = toLaneArray(triangleIds);
    for (int& laneValue : laneValues)
        laneValue = mesh.isTwoSided(laneValue) ? 1 : 0;
    return loadInts(laneValues.data()) > 0;
}

/// The columns and rows of the tiles that `bounds`, in pixels, overlaps.
inline SimdRect computeTileRange(const SimdRect& bounds, Rect viewport)
{
    return {(bounds.left - viewport.left) >> tileWidthBits,
            (bounds.top - viewport.top) >> tileHeightBits,
            ((bounds.right - 1 - viewport.left) >> tileWidthBits) + 1,
            ((bounds.bottom - 1 - viewport.top) >> tileHeightBits) + 1};
}

inline Rect extractFirstRect(const SimdRect& bounds)
{
    return {bounds.left.getFirstLane(), bounds.top.getFirstLane(),
            bounds.right.getFirstLane(), bounds.bottom.getFirstLane()};
}

/// Tests each tile against the edge functions, one tile per lane, because a
/// long thin triangle misses most tiles in its bounding box.
RASTERLAB_STAGE inline void binLargeTriangle(
    const ProjectedMesh& mesh, const ScreenTriangle& screenTriangle,
    int triangleId, std::vector<BinEntry>& binEntries)
{
    const Rect viewport = mesh.getCamera().viewport;
    const SimdTriangle triangle = broadcastTriangle(screenTriangle);
    const Rect tileRange = extractFirstRect(computeTileRange(
        triangle.computeBounds().getIntersection(viewport), viewport));
    for (int row = tileRange.top; row < tileRange.bottom; ++row) {
        const int top = viewport.top + row * tileSize.height;
        for (int firstColumn = tileRange.left; firstColumn < tileRange.right;
             firstColumn += laneCount) {
            const Int column = Int::makeSequence(firstColumn);
            const Int left = viewport.left + (column << tileWidthBits);
            const SimdRect tileRect{left, top, left + tileSize.width,
                                    top + tileSize.height};
            for (const int lane : ActiveLanes(triangle.canCover(tileRect) &
                                              (column < tileRange.right)))
                binEntries.emplace_back(
                    mesh.getTileIndex({firstColumn + lane, row}), triangleId);
        }
    }
}

inline Mask needsRasterization(const SimdTriangle& triangle, Mask isTwoSided,
                               Rect viewport)
{
    return triangle.computeBounds().getIntersection(viewport).hasPixels() &
           !isCulled(triangle, isTwoSided, nullProbe);
}

RASTERLAB_ENTRY void binClippedTriangleSimd(
    const ProjectedMesh& mesh, const ClippedTriangle& clippedTriangle,
    int triangleId, std::vector<BinEntry>& binEntries)
{
    const ScreenTriangle screenTriangle{clippedTriangle.vertices[0],
                                        clippedTriangle.vertices[1],
                                        clippedTriangle.vertices[2]};
    const Mask isTwoSided =
        broadcastMask(mesh.isTwoSided(clippedTriangle.sourceIndex));
    if (any(needsRasterization(broadcastTriangle(screenTriangle), isTwoSided,
                               mesh.getCamera().viewport)))
        binLargeTriangle(mesh, screenTriangle, triangleId, binEntries);
}

/// Returns the id of the first triangle that needs clipping, or `endId`.
RASTERLAB_ENTRY int binTrianglesSimd(const ProjectedMesh& mesh, int firstId,
                                     int endId,
                                     std::vector<BinEntry>& binEntries)
{
    const Rect viewport = mesh.getCamera().viewport;
    const int tilesPerRow = mesh.getTileIndex({0, 1});
    for (; firstId < endId; firstId += laneCount) {
        const Int triangleIds = min(Int::makeSequence(firstId), endId - 1);
        const SimdTriangle triangle = gatherTriangleVertices(
            mesh.getUnclippedView(), PerLaneGather(triangleIds));
        const Mask needsClipping =
            !(triangle.isTriviallyAccepted() | triangle.isTriviallyRejected());
        const int stopId =
            any(needsClipping) ? firstId + findFirstTrue(needsClipping) : endId;
        const Mask isAccepted =
            (Int::makeSequence(firstId) < stopId) &
            triangle.isTriviallyAccepted() &
            needsRasterization(triangle, gatherTwoSidedMask(mesh, triangleIds),
                               viewport);

        const SimdRect tileRange = computeTileRange(
            triangle.computeBounds().getIntersection(viewport), viewport);
        const PerLane<int> firstTileIndices =
            toLaneArray(tileRange.top * tilesPerRow + tileRange.left);
        const PerLane<int> columnCounts =
            toLaneArray(tileRange.right - tileRange.left);
        const PerLane<int> rowCounts =
            toLaneArray(tileRange.bottom - tileRange.top);
        for (const int lane : ActiveLanes(isAccepted)) {
            const int triangleId = firstId + lane;
            if (columnCounts[lane] * rowCounts[lane] == 1) {
                binEntries.emplace_back(firstTileIndices[lane], triangleId);
            } else if (columnCounts[lane] * rowCounts[lane] > 4) {
                binLargeTriangle(mesh, mesh.getScreenTriangle(triangleId),
                                 triangleId, binEntries);
            } else {
                for (int row = 0; row < rowCounts[lane]; ++row) {
                    for (int column = 0; column < columnCounts[lane]; ++column)
                        binEntries.emplace_back(firstTileIndices[lane] +
                                                    row * tilesPerRow + column,
                                                triangleId);
                }
            }
        }
        if (stopId < endId)
            return stopId;
    }
    return endId;
}

/// Appends the ids in [firstId, endId) that cover `pixel`, culled or not.
RASTERLAB_ENTRY void collectCoveringTriangles(const ProjectedMesh& mesh,
                                              int firstId, int endId,
                                              Point pixel,
                                              std::vector<int>& coveringIds)
{
    for (; firstId < endId; firstId += laneCount) {
        const Int triangleIds = Int::makeSequence(firstId);
        const SimdTriangle triangle =
            gatherTriangles(mesh, min(triangleIds, endId - 1));
        const Mask isInBounds = (triangleIds < endId) &
                                triangle.isTriviallyAccepted() &
                                triangle.computeBounds()
                                    .getIntersection(Rect::fromPixel(pixel))
                                    .hasPixels();
        if (!any(isInBounds))
            continue;
        const Mask isCovered =
            triangle.canCover(SimdRect::fromRect(Rect::fromPixel(pixel)));
        for (const int lane :
             ActiveLanes(isInBounds & isCovered &
                         !(triangle.computeDoubleArea() == 0.0F)))
            coveringIds.push_back(firstId + lane);
    }
}

inline Rect computeSingleTriangleBounds(const ScreenTriangle& triangle)
{
    return extractFirstRect(broadcastTriangle(triangle).computeBounds());
}
