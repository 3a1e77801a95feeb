// Rasterisation and depth testing into a visibility buffer. Shading is
// deferred, so only visible fragments are shaded.
//
// Triangle setup processes one triangle per SIMD lane. The triangles are then
// rasterised in order, with one pixel per lane.

#include "raster/pipeline/triangle-inl.h"

/// The plane equation of a triangle's 1 / w, which is linear in screen space.
struct DepthPlane {
    static DepthPlane fromTriangle(const SimdTriangle& triangle)
    {
        const auto& [a, b, c] = triangle;
        const Float deltaB = b.inverseW - a.inverseW;
        const Float deltaC = c.inverseW - a.inverseW;
        const Float scale = float{subpixelScale} / triangle.computeDoubleArea();
        return {
            .origin = (1.0F / subpixelScale) * Vec2(Float(a.x), Float(a.y)) -
                      Vec2(0.5F, 0.5F),
            .originValue = a.inverseW,
            .gradientX =
                (deltaC * Float(b.y - a.y) - deltaB * Float(c.y - a.y)) * scale,
            .gradientY =
                (deltaB * Float(c.x - a.x) - deltaC * Float(b.x - a.x)) *
                scale};
    }

    DepthPlane extractLane(int lane) const
    {
        return {{origin.x.getLane(lane), origin.y.getLane(lane)},
                originValue.getLane(lane),
                gradientX.getLane(lane),
                gradientY.getLane(lane)};
    }

    Float evaluate(Float x, Float y) const
    {
        return originValue + gradientY * (y - origin.y) +
               gradientX * (x - origin.x);
    }

    Vec2 origin;
    Float originValue;
    Float gradientX;
    Float gradientY;
};

/// Depth test (z-buffering): keep the fragment nearest to the camera.
Mask testDepth(const DepthPlane& depthPlane, Float x, Float y,
               Float storedDepth, Float& inverseW, Probe auto& probe)
{
    PROBE_INPUTS(x, y);
    // The depth buffer stores 1 / w, where w is the depth from the camera.
    // Larger is nearer, and the clear value 0 is infinitely far.
    inverseW = probe("inverseW", depthPlane.evaluate(x, y));
    PROBE_INPUTS(storedDepth);
    // The fragment passes the depth test only if it is nearer than the stored
    // depth.
    return probe("isNearer", inverseW > storedDepth);
}

/// An edge function relative to one tile, where its values fit in an int.
struct TileEdgeFunction {
    static TileEdgeFunction fromEdge(const EdgeFunction& edge, Rect tileRect)
    {
        return {edge.evaluate(tileRect.left, tileRect.top), edge.stepX,
                edge.stepY};
    }

    TileEdgeFunction extractLane(int lane) const
    {
        return {originValue.getLane(lane), stepX.getLane(lane),
                stepY.getLane(lane)};
    }

    /// `column` and `row` are relative to the tile's top left.
    Int evaluate(Int column, Int row) const
    {
        return originValue + column * stepX + row * stepY;
    }

    Int originValue;
    Int stepX;
    Int stepY;
};

/// The result of triangle setup for one tile: three edge functions and the
/// depth plane.
struct TriangleSetup {
    TriangleSetup extractLane(int lane) const
    {
        return {ab.extractLane(lane), bc.extractLane(lane),
                ca.extractLane(lane), depthPlane.extractLane(lane)};
    }

    TileEdgeFunction ab;
    TileEdgeFunction bc;
    TileEdgeFunction ca;
    DepthPlane depthPlane;
};

struct SetupPacket {
    Rect getBounds(int lane) const
    {
        return {bounds.left.getLane(lane), bounds.top.getLane(lane),
                bounds.right.getLane(lane), bounds.bottom.getLane(lane)};
    }

    TriangleSetup triangles;
    SimdRect bounds;
};

RASTERLAB_STAGE inline void setUpTriangles(const ProjectedMesh& mesh,
                                           Int triangleIds, Rect tileRect,
                                           SetupPacket& setupPacket)
{
    const SimdTriangle triangle =
        gatherTriangles(mesh, triangleIds).toFrontFacing();
    const auto& [a, b, c] = triangle;
    setupPacket = {{TileEdgeFunction::fromEdge(EdgeFunction(a, b), tileRect),
                    TileEdgeFunction::fromEdge(EdgeFunction(b, c), tileRect),
                    TileEdgeFunction::fromEdge(EdgeFunction(c, a), tileRect),
                    DepthPlane::fromTriangle(triangle)},
                   triangle.computeBounds().getIntersection(tileRect)};
}

/// Rasterises a vertical strip one block wide, top to bottom. Returns the
/// number of fragments that passed the depth test.
template <class BlockShape>
int rasterizeStrip(const TriangleSetup& triangle, int triangleId, Rect strip,
                   VisibilityTile& tile, Probe auto& probe)
{
    const auto& [ab, bc, ca, depthPlane] = triangle;
    constexpr int pitch = tileSize.width;
    const Rect tileRect = tile.rect;
    const Int x = strip.left + BlockShape::getLaneColumns();
    const Int top = strip.top + BlockShape::getLaneRows();
    Int edgeAb = ab.evaluate(x - tileRect.left, top - tileRect.top);
    Int edgeBc = bc.evaluate(x - tileRect.left, top - tileRect.top);
    Int edgeCa = ca.evaluate(x - tileRect.left, top - tileRect.top);
    int passCount = 0;
    int pixelIndex = tile.getPixelIndex(strip.getTopLeft());
    const int endIndex = pixelIndex + strip.getHeight() * pitch;
    for (Float y(top); pixelIndex < endIndex;
         pixelIndex += BlockShape::rowCount * pitch,
         y = y + float{BlockShape::rowCount}) {
        // Coverage test: a pixel is inside if no edge function is negative, so
        // OR the values and test the sign bit.
        Mask isCovered =
            (edgeAb | edgeBc | edgeCa | (strip.right - 1 - x)) > -1;
        if (BlockShape::rowCount > 1)
            isCovered = isCovered & (y < Float(Int(strip.bottom)));
        const Float storedDepth = intBitsToFloat(
            BlockShape::loadBlock(&tile.depthBuffer[pixelIndex], pitch));
        Float inverseW;
        const Mask isVisible =
            isCovered &
            testDepth(depthPlane, Float(x), y, storedDepth, inverseW, probe);
        BlockShape::storeBlock(
            &tile.depthBuffer[pixelIndex], pitch,
            toBits(select(isVisible, inverseW, storedDepth)));
        BlockShape::storeBlock(
            &tile.triangleIds[pixelIndex], pitch,
            select(
                isVisible, triangleId,
                BlockShape::loadBlock(&tile.triangleIds[pixelIndex], pitch)));
        passCount += countTrue(isVisible);

        edgeAb = edgeAb + BlockShape::rowCount * ab.stepY;
        edgeBc = edgeBc + BlockShape::rowCount * bc.stepY;
        edgeCa = edgeCa + BlockShape::rowCount * ca.stepY;
    }
    return passCount;
}

/// The maximum of the edge function across `strip`, for one row per lane.
inline Int computeMaxEdgeValue(Rect strip, const TileEdgeFunction& edge,
                               Int row)
{
    return edge.evaluate(
        select(edge.stepX > 0, Int(strip.right - 1), strip.left), row);
}

/// Removes the rows of `strip` above and below the triangle.
inline Rect trimStrip(Rect strip, const TriangleSetup& triangle,
                      Point tileOrigin)
{
    static_assert(tileSize.height <= 32,
                  "rowMask needs one bit per row of the tile.");
    const Rect localStrip = strip.getTranslated(-tileOrigin);
    unsigned rowMask = 0;
    for (int firstRow = localStrip.top; firstRow < localStrip.bottom;
         firstRow += laneCount) {
        const Int row = Int::makeSequence(firstRow);
        const Int edgeSigns =
            computeMaxEdgeValue(localStrip, triangle.ab, row) |
            computeMaxEdgeValue(localStrip, triangle.bc, row) |
            computeMaxEdgeValue(localStrip, triangle.ca, row);
        rowMask |= toBits((edgeSigns > -1) & (row < localStrip.bottom))
                   << firstRow;
    }
    return {strip.left, tileOrigin.y + std::countr_zero(rowMask), strip.right,
            tileOrigin.y + static_cast<int>(std::bit_width(rowMask))};
}

/// Rasterises the part of the triangle inside `bounds`. Returns the number of
/// fragments that passed the depth test.
int rasterizeTriangle(const TriangleSetup& triangle, int triangleId,
                      Rect bounds, VisibilityTile& tile, Probe auto& probe)
{
    // For a narrow triangle, a 4-column block leaves fewer lanes unused than a
    // single row does.
    if (bounds.getWidth() <= PixelBlock<4>::columnCount)
        return rasterizeStrip<PixelBlock<4>>(triangle, triangleId, bounds, tile,
                                             probe);

    int passCount = 0;
    for (int left = bounds.left; left < bounds.right; left += laneCount) {
        Rect strip{left, bounds.top, std::min(left + laneCount, bounds.right),
                   bounds.bottom};
        if (bounds.getWidth() > tileSize.width / 2)
            strip = trimStrip(strip, triangle, tile.rect.getTopLeft());
        if (!strip.isEmpty())
            passCount += rasterizeStrip<PixelBlock<laneCount>>(
                triangle, triangleId, strip, tile, probe);
    }
    return passCount;
}

/// Rasterises only the pixels that precede `stopPixel` in row-major order.
RASTERLAB_STAGE inline int rasterizePartialTriangle(
    const SetupPacket& setupPacket, int lane, int triangleId, Point stopPixel,
    VisibilityTile& tile)
{
    const Rect tileRect = tile.rect;
    int passCount = 0;
    for (const Rect region :
         {Rect{tileRect.left, tileRect.top, tileRect.right, stopPixel.y},
          Rect{tileRect.left, stopPixel.y, stopPixel.x, stopPixel.y + 1}}) {
        const Rect bounds = setupPacket.getBounds(lane).getIntersection(region);
        if (!bounds.isEmpty())
            passCount +=
                rasterizeTriangle(setupPacket.triangles.extractLane(lane),
                                  triangleId, bounds, tile, nullProbe);
    }
    return passCount;
}

inline void rasterizeSingleTriangle(const ProjectedMesh& mesh, int triangleId,
                                    VisibilityTile& tile, DynamicProbe probe)
{
    SetupPacket setupPacket;
    setUpTriangles(mesh, triangleId, tile.rect, setupPacket);
    rasterizeTriangle(setupPacket.triangles, triangleId,
                      setupPacket.getBounds(0), tile, probe);
}

RASTERLAB_ENTRY void rasterizeTile(const ProjectedMesh& mesh, int tileIndex,
                                   const RasterLimit& rasterLimit,
                                   VisibilityTile& tile, PassCounts* passCounts)
{
    const bool isFastPath =
        !passCounts && rasterLimit.firstPartialIndex == RasterLimit::noLimit &&
        rasterLimit.lastTriangleIndex == RasterLimit::noLimit;
    SetupPacket setupPacket;
    for (int batchIndex = 0; batchIndex < mesh.getBatchCount(); ++batchIndex) {
        const std::span<const int> triangleIds =
            mesh.getBinnedIds(tileIndex, batchIndex);
        const int triangleCount = static_cast<int>(triangleIds.size());
        for (int i = 0; i < triangleCount; ++i) {
            const int triangleId = triangleIds[i];
            const int lane = i % laneCount;
            if (lane == 0)
                setUpTriangles(mesh,
                               loadInts(&triangleIds[i], triangleCount - i),
                               tile.rect, setupPacket);
            if (isFastPath) {
                rasterizeTriangle(setupPacket.triangles.extractLane(lane),
                                  triangleId, setupPacket.getBounds(lane), tile,
                                  nullProbe);
                continue;
            }
            const int sourceIndex = mesh.getSourceIndex(triangleId);
            if (sourceIndex > rasterLimit.lastTriangleIndex)
                return;
            const Point stopPixel = sourceIndex >= rasterLimit.firstPartialIndex
                                        ? rasterLimit.stopPixel
                                        : Point{0, tile.rect.bottom};
            const int passCount = rasterizePartialTriangle(
                setupPacket, lane, triangleId, stopPixel, tile);
            if (passCounts && passCount > 0)
                (*passCounts)[sourceIndex].fetch_add(passCount,
                                                     std::memory_order_relaxed);
        }
    }
}
