#include "raster/pipeline/mesh_call.h"

#include "core/parallel.h"
#include "raster/pipeline/binning.h"

namespace rasterlab {

MeshCall::MeshCall(std::shared_ptr<const Mesh> mesh, const Camera& camera)
    : m_mesh(std::move(mesh)), m_projectedMesh(*m_mesh, camera)
{
}

void MeshCall::rasterizeTiles(
    Rect region, const RasterLimit& rasterLimit, PassCounts* passCounts,
    const std::function<void(const VisibilityTile&)>& callback) const
{
    std::vector<int> tileIndices;
    for (int tileIndex = 0; tileIndex < m_projectedMesh.getTileCount();
         ++tileIndex) {
        bool hasTriangles = false;
        for (int batchIndex = 0;
             batchIndex < m_projectedMesh.getBatchCount() && !hasTriangles;
             ++batchIndex)
            hasTriangles =
                !m_projectedMesh.getBinnedIds(tileIndex, batchIndex).empty();
        if (hasTriangles && !m_projectedMesh.getTileRect(tileIndex)
                                 .getIntersection(region)
                                 .isEmpty())
            tileIndices.push_back(tileIndex);
    }
    runInParallel(static_cast<int>(tileIndices.size()), [&](int i) {
        VisibilityTile visibilityTile(
            m_projectedMesh.getTileRect(tileIndices[i]));
        resolveVisibility(m_projectedMesh, tileIndices[i], rasterLimit,
                          visibilityTile, passCounts);
        if (callback)
            callback(visibilityTile);
    });
}

const std::vector<WriteIndex>& MeshCall::getWriteOffsets() const
{
    if (m_writeOffsets.empty()) {
        PassCounts passCounts(m_projectedMesh.getTriangleCount());
        rasterizeTiles(m_projectedMesh.getCamera().viewport, {}, &passCounts,
                       {});
        m_writeOffsets.reserve(passCounts.size() + 1);
        m_writeOffsets.push_back(0);
        for (const std::atomic<int>& passCount : passCounts)
            m_writeOffsets.push_back(m_writeOffsets.back() + passCount);
    }
    return m_writeOffsets;
}

void MeshCall::executeWrites(const Surface& surface,
                             WriteIndex writeLimit) const
{
    RasterLimit rasterLimit;
    if (writeLimit != allWrites && writeLimit < getWriteCount()) {
        const WriteLocation nextWrite = locateWrite(surface.format, writeLimit);
        rasterLimit = {nextWrite.triangleIndex, nextWrite.triangleIndex,
                       surface.format.findPixelSpans(nextWrite.byteRange)
                           .front()
                           .getTopLeft()};
    }
    rasterizeTiles(m_projectedMesh.getCamera().viewport, rasterLimit, nullptr,
                   [&](const VisibilityTile& tile) {
                       shadeFragments(surface, m_projectedMesh, tile,
                                      nullProbe);
                   });
}

WriteLocation MeshCall::locateWrite(const BufferFormat& format,
                                    WriteIndex writeIndex) const
{
    const auto nextOffset =
        std::ranges::upper_bound(getWriteOffsets(), writeIndex);
    const int triangleIndex =
        static_cast<int>(nextOffset - getWriteOffsets().begin()) - 1;

    // With this triangle drawn last, its visible pixels are exactly those that
    // it wrote.
    const Rect bounds = m_projectedMesh.computeBounds(triangleIndex);
    std::vector<char> writeMask(bounds.getArea());
    const auto getRowBegin = [&](int y) {
        return writeMask.begin() +
               std::ptrdiff_t{y - bounds.top} * bounds.getWidth();
    };
    rasterizeTiles(
        bounds, {.lastTriangleIndex = triangleIndex}, nullptr,
        [&](const VisibilityTile& tile) {
            const Rect overlapRect = tile.rect.getIntersection(bounds);
            for (int y = overlapRect.top; y < overlapRect.bottom; ++y) {
                for (int x = overlapRect.left; x < overlapRect.right; ++x) {
                    const int triangleId =
                        tile.triangleIds[tile.getPixelIndex({x, y})];
                    getRowBegin(y)[x - bounds.left] =
                        triangleId != VisibilityTile::noTriangle &&
                                m_projectedMesh.getSourceIndex(triangleId) ==
                                    triangleIndex
                            ? 1
                            : 0;
                }
            }
        });

    WriteRange rowWrites{0, getWriteOffsets()[triangleIndex]};
    int y = bounds.top - 1;
    while (rowWrites.end <= writeIndex) {
        ++y;
        rowWrites = {rowWrites.end,
                     rowWrites.end +
                         std::count(getRowBegin(y), getRowBegin(y + 1), 1)};
    }
    auto it = std::find(getRowBegin(y), getRowBegin(y + 1), 1);
    for (WriteIndex i = rowWrites.begin; i < writeIndex; ++i)
        it = std::find(it + 1, getRowBegin(y + 1), 1);
    const Point pixel{bounds.left + static_cast<int>(it - getRowBegin(y)), y};
    return {format.getByteRange(pixel),
            rowWrites,
            {getWriteOffsets()[triangleIndex], *nextOffset},
            triangleIndex};
}

std::vector<FragmentEvent> MeshCall::findFragmentEvents(
    const BufferFormat& format, ByteRange byteRange) const
{
    const Point pixel = format.findPixelSpans(byteRange).front().getTopLeft();
    if (!m_projectedMesh.getCamera().viewport.contains(pixel))
        return {};

    std::vector<FragmentEvent> events;
    VisibilityTile visibilityTile(Rect::fromPixel(pixel));
    Rect affectedRect;
    int visibleTriangleIndex = -1;
    for (const int triangleId : m_projectedMesh.findCoveringIds(pixel)) {
        FragmentEvent event{.pixel = pixel,
                            .result = FragmentResult::Culled,
                            .triangleIndex =
                                m_projectedMesh.getSourceIndex(triangleId),
                            .previousTriangleIndex = visibleTriangleIndex};
        if (!isCulled(m_projectedMesh, triangleId, nullProbe)) {
            traceDepthTest(m_projectedMesh, triangleId, visibilityTile,
                           nullProbe);
            event.result = visibilityTile.triangleIds[0] == triangleId
                               ? FragmentResult::Written
                               : FragmentResult::DepthTestFailed;
            affectedRect = affectedRect.getUnion(
                m_projectedMesh.computeBounds(event.triangleIndex));
        }
        if (event.result == FragmentResult::Written)
            visibleTriangleIndex = event.triangleIndex;
        events.push_back(event);
    }
    if (events.empty())
        return {};

    // Count each triangle's writes before this pixel, to compute the write
    // index of each event.
    PassCounts precedingWriteCounts(events.back().triangleIndex + 1);
    affectedRect.bottom = std::min(affectedRect.bottom, pixel.y + 1);
    rasterizeTiles(affectedRect, {0, events.back().triangleIndex, pixel},
                   &precedingWriteCounts, {});
    for (FragmentEvent& event : events)
        event.writeIndex = getWriteOffsets()[event.triangleIndex] +
                           precedingWriteCounts[event.triangleIndex];
    return events;
}

void MeshCall::replayFragment(const Surface& surface,
                              const FragmentEvent& event,
                              DynamicProbe probe) const
{
    const int triangleIndex = event.triangleIndex;
    const int triangleId =
        m_projectedMesh.findCoveringId(event.pixel, triangleIndex);
    PROBE_INPUTS(triangleIndex);
    if (isCulled(m_projectedMesh, triangleId, probe))
        return;

    VisibilityTile visibilityTile(Rect::fromPixel(event.pixel));
    if (event.previousTriangleIndex >= 0) {
        traceDepthTest(m_projectedMesh,
                       m_projectedMesh.findCoveringId(
                           event.pixel, event.previousTriangleIndex),
                       visibilityTile, nullProbe);
    }
    traceDepthTest(m_projectedMesh, triangleId, visibilityTile, probe);
    if (visibilityTile.triangleIds[0] == triangleId)
        shadeFragments(surface, m_projectedMesh, visibilityTile, probe);
}

} // namespace rasterlab
