#include "raster/pipeline/projected_mesh.h"

#include "core/parallel.h"
#include "raster/pipeline/binning.h"

#include <numeric>
#include <ranges>

namespace rasterlab {
namespace {

bool isUnclipped(const ScreenTriangle& triangle)
{
    return (triangle.a.outcode | triangle.b.outcode | triangle.c.outcode) == 0;
}

Sidedness computeSidedness(const Mesh& mesh)
{
    const auto twoSidedCount =
        std::ranges::count(mesh.materials, true, &Material::isTwoSided);
    if (twoSidedCount == 0)
        return Sidedness::OneSided;
    return twoSidedCount == std::ssize(mesh.materials) ? Sidedness::TwoSided
                                                       : Sidedness::Mixed;
}

} // namespace

ProjectedMesh::ProjectedMesh(const Mesh& mesh, const Camera& camera)
    : m_mesh(mesh), m_camera(camera),
      m_triangleCount(static_cast<int>(mesh.triangles.size())),
      m_sidedness(computeSidedness(mesh)),
      m_tileGridSize{ceilDiv(camera.viewport.getWidth(), tileSize.width),
                     ceilDiv(camera.viewport.getHeight(), tileSize.height)},
      m_vertices(
          std::make_unique_for_overwrite<ScreenVertex[]>(mesh.positions.size()))
{
    constexpr int verticesPerTask = 4096;
    const int vertexCount = static_cast<int>(mesh.positions.size());
    runInParallel(ceilDiv(vertexCount, verticesPerTask), [&](int taskIndex) {
        const int firstVertexIndex = taskIndex * verticesPerTask;
        const int taskVertexCount =
            std::min(verticesPerTask, vertexCount - firstVertexIndex);
        projectVertices(camera,
                        std::span(mesh.positions)
                            .subspan(firstVertexIndex, taskVertexCount),
                        &m_vertices[firstVertexIndex]);
    });

    const int batchSize = std::max(2048, ceilDiv(m_triangleCount, 32));
    m_batches.resize(ceilDiv(m_triangleCount, batchSize));
    runInParallel(getBatchCount(), [&](int batchIndex) {
        m_batches[batchIndex] =
            binBatch(batchIndex * batchSize,
                     std::min(m_triangleCount, (batchIndex + 1) * batchSize));
    });
}

ProjectedMesh::BinnedBatch ProjectedMesh::binBatch(int firstId, int endId)
{
    std::vector<BinEntry> binEntries;
    binEntries.reserve(endId - firstId);
    for (int triangleId = firstId;
         (triangleId = binTriangles(*this, triangleId, endId, binEntries)) <
         endId;
         ++triangleId) {
        for (const ClippedTriangle& clippedTriangle :
             clipTriangle(m_camera, m_mesh, triangleId))
            binClippedTriangle(*this, clippedTriangle,
                               addClippedTriangle(clippedTriangle), binEntries);
    }

    // Counting sort by tile. It is stable, so each tile keeps the drawing
    // order.
    BinnedBatch batch{std::vector<int>(binEntries.size()),
                      std::vector<int>(getTileCount() + 1)};
    for (const BinEntry& entry : binEntries)
        ++batch.tileOffsets[entry.tileIndex];
    std::partial_sum(batch.tileOffsets.begin(), batch.tileOffsets.end(),
                     batch.tileOffsets.begin());
    for (const auto& [tileIndex, triangleId] : std::views::reverse(binEntries))
        batch.triangleIds[--batch.tileOffsets[tileIndex]] = triangleId;
    return batch;
}

int ProjectedMesh::addClippedTriangle(const ClippedTriangle& clippedTriangle)
{
    const std::scoped_lock lock(m_clippedTrianglesMutex);
    m_clippedTriangles.push_back(clippedTriangle);
    return m_triangleCount + static_cast<int>(m_clippedTriangles.size()) - 1;
}

Rect ProjectedMesh::getTileRect(int tileIndex) const
{
    const Point tileOffset{tileIndex % m_tileGridSize.width * tileSize.width,
                           tileIndex / m_tileGridSize.width * tileSize.height};
    return Rect::fromTopLeft(m_camera.viewport.getTopLeft() + tileOffset,
                             tileSize)
        .getIntersection(m_camera.viewport);
}

std::span<const int> ProjectedMesh::getBinnedIds(int tileIndex,
                                                 int batchIndex) const
{
    const auto& [triangleIds, tileOffsets] = m_batches[batchIndex];
    return std::span(triangleIds)
        .subspan(tileOffsets[tileIndex],
                 tileOffsets[tileIndex + 1] - tileOffsets[tileIndex]);
}

std::vector<int> ProjectedMesh::findCoveringIds(Point pixel) const
{
    std::vector<int> triangleIds = findCoveringTriangles(
        *this, 0, m_triangleCount + static_cast<int>(m_clippedTriangles.size()),
        pixel);
    std::ranges::stable_sort(triangleIds, {}, [this](int triangleId) {
        return getSourceIndex(triangleId);
    });
    return triangleIds;
}

std::vector<int> ProjectedMesh::findTriangleIds(int triangleIndex) const
{
    if (isUnclipped(getScreenTriangle(triangleIndex)))
        return {triangleIndex};
    std::vector<int> triangleIds;
    for (int triangleId = m_triangleCount;
         triangleId < m_triangleCount + std::ssize(m_clippedTriangles);
         ++triangleId) {
        if (getSourceIndex(triangleId) == triangleIndex)
            triangleIds.push_back(triangleId);
    }
    return triangleIds;
}

int ProjectedMesh::findCoveringId(Point pixel, int triangleIndex) const
{
    const std::vector<int> triangleIds = findTriangleIds(triangleIndex);
    return *std::ranges::find_if(triangleIds, [&](int triangleId) {
        return !findCoveringTriangles(*this, triangleId, triangleId + 1, pixel)
                    .empty();
    });
}

Rect ProjectedMesh::computeBounds(int triangleIndex) const
{
    Rect bounds;
    for (const int triangleId : findTriangleIds(triangleIndex))
        bounds = bounds.getUnion(
            computeTriangleBounds(getScreenTriangle(triangleId)));
    return bounds.getIntersection(m_camera.viewport);
}

} // namespace rasterlab
