#pragma once

#include "raster/pipeline/projection.h"
#include "trace/probe.h"

#include <mutex>

namespace rasterlab {

/// Chosen so that a tile's depths and triangle ids fit in the L1 cache.
inline constexpr int tileWidthBits = 6;
inline constexpr int tileHeightBits = 5;
inline constexpr Size tileSize{1 << tileWidthBits, 1 << tileHeightBits};

/// Whether none, all or some of a mesh's materials are two-sided.
enum class Sidedness { OneSided, TwoSided, Mixed };

/// A view of the triangles that needed no clipping, which is the common case.
/// Access is faster than through ProjectedMesh, because there is no branch on
/// the id range.
struct UnclippedMeshView {
    const Triangle& getTriangle(int triangleId) const
    {
        return triangles[triangleId];
    }
    const ScreenVertex& getVertex(int triangleId, int localIndex) const
    {
        return vertices[triangles[triangleId].indices[localIndex]];
    }
    const VertexAttributes& getAttributes(int triangleId, int localIndex) const
    {
        return attributes[triangles[triangleId].indices[localIndex]];
    }

    const Triangle* triangles;
    const ScreenVertex* vertices;
    const VertexAttributes* attributes;
};

/// A mesh after projection, clipping, culling and binning into tiles.
///
/// A triangle id below getTriangleCount() is an index into the mesh's
/// triangles. A higher id identifies a triangle produced by clipping.
class ProjectedMesh {
public:
    /// `mesh` must outlive this object.
    ProjectedMesh(const Mesh& mesh, const Camera& camera);

    const Camera& getCamera() const { return m_camera; }
    int getTriangleCount() const { return m_triangleCount; }
    int getMaterialCount() const
    {
        return static_cast<int>(m_mesh.materials.size());
    }
    UnclippedMeshView getUnclippedView() const
    {
        return {m_mesh.triangles.data(), m_vertices.get(),
                m_mesh.attributes.data()};
    }

    /// The index of the mesh triangle that `triangleId` is, or was clipped
    /// from.
    int getSourceIndex(int triangleId) const
    {
        return triangleId < m_triangleCount
                   ? triangleId
                   : getClippedTriangle(triangleId).sourceIndex;
    }
    const Triangle& getTriangle(int triangleId) const
    {
        return m_mesh.triangles[getSourceIndex(triangleId)];
    }
    bool isTwoSided(int triangleId) const
    {
        return m_mesh.materials[getTriangle(triangleId).materialIndex]
            .isTwoSided;
    }
    Sidedness getSidedness() const { return m_sidedness; }

    const ScreenVertex& getVertex(int triangleId, int localIndex) const
    {
        return triangleId < m_triangleCount
                   ? getUnclippedView().getVertex(triangleId, localIndex)
                   : getClippedTriangle(triangleId).vertices[localIndex];
    }
    const VertexAttributes& getAttributes(int triangleId, int localIndex) const
    {
        return triangleId < m_triangleCount
                   ? getUnclippedView().getAttributes(triangleId, localIndex)
                   : getClippedTriangle(triangleId).attributes[localIndex];
    }
    ScreenTriangle getScreenTriangle(int triangleId) const
    {
        return {getVertex(triangleId, 0), getVertex(triangleId, 1),
                getVertex(triangleId, 2)};
    }

    int getTileCount() const
    {
        return m_tileGridSize.width * m_tileGridSize.height;
    }
    int getTileIndex(Point tileCoord) const
    {
        return tileCoord.y * m_tileGridSize.width + tileCoord.x;
    }
    Rect getTileRect(int tileIndex) const;
    /// Triangles are binned in batches. Concatenating a tile's batches gives
    /// the drawing order.
    int getBatchCount() const { return static_cast<int>(m_batches.size()); }
    std::span<const int> getBinnedIds(int tileIndex, int batchIndex) const;

    /// The ids of the triangles that cover `pixel`, culled or not, in drawing
    /// order.
    std::vector<int> findCoveringIds(Point pixel) const;
    /// The id of the part of mesh triangle `triangleIndex` that covers `pixel`.
    /// Such a part must exist.
    int findCoveringId(Point pixel, int triangleIndex) const;
    /// The bounding box of mesh triangle `triangleIndex`, clipped to the
    /// viewport.
    Rect computeBounds(int triangleIndex) const;

private:
    struct BinnedBatch {
        std::vector<int> triangleIds; ///< sorted by tile
        std::vector<int> tileOffsets; ///< each tile's start, then the end
    };

    const ClippedTriangle& getClippedTriangle(int triangleId) const
    {
        return m_clippedTriangles[triangleId - m_triangleCount];
    }
    std::vector<int> findTriangleIds(int triangleIndex) const;
    BinnedBatch binBatch(int firstId, int endId);
    int addClippedTriangle(const ClippedTriangle& clippedTriangle);

    const Mesh& m_mesh;
    Camera m_camera;
    int m_triangleCount;
    Sidedness m_sidedness;
    Size m_tileGridSize;
    std::unique_ptr<ScreenVertex[]> m_vertices;
    std::vector<ClippedTriangle> m_clippedTriangles;
    std::mutex m_clippedTrianglesMutex;
    std::vector<BinnedBatch> m_batches;
};

} // namespace rasterlab
