#pragma once

// The triangle pipeline:
//
//   1. Vertex transformation: projectVertices() rotates each vertex and applies
//      the perspective divide. clipTriangle() clips against the near plane.
//   2. Culling and binning: binTriangles() culls back faces and assigns the
//      other triangles to tiles, which are rendered in parallel.
//   3. Rasterisation: in resolveVisibility(), three edge functions give the
//      coverage, and the depth test keeps the nearest triangle's id and depth.
//   4. Interpolation: interpolateVaryings() weights the vertex attributes by
//      perspective-correct barycentric coordinates. PacketGenerator supplies
//      the pixels, and gatherVaryings() the vertices.
//   5. Fragment shading: the lesson computes each fragment's colour, using
//      sampleTexture() for texture lookups.

#include "raster/draw/draw_call.h"
#include "raster/pipeline/visibility.h"

#include <functional>

namespace rasterlab {

/// Draws a mesh over the existing contents of the surface. A subclass
/// implements stage 5.
class MeshCall : public DrawCall {
public:
    MeshCall(std::shared_ptr<const Mesh> mesh, const Camera& camera);

    WriteIndex getWriteCount() const final { return getWriteOffsets().back(); }
    void executeWrites(const Surface& surface,
                       WriteIndex writeLimit) const final;
    WriteLocation locateWrite(const BufferFormat& format,
                              WriteIndex writeIndex) const final;
    std::vector<FragmentEvent> findFragmentEvents(
        const BufferFormat& format, ByteRange byteRange) const final;
    void replayFragment(const Surface& surface, const FragmentEvent& event,
                        DynamicProbe probe) const final;

protected:
    /// Shades the covered pixels of `tile`. May be called concurrently. If
    /// `probe` is not null, the tile is a single pixel.
    virtual void shadeFragments(const Surface& surface,
                                const ProjectedMesh& mesh,
                                const VisibilityTile& tile,
                                DynamicProbe probe) const = 0;

private:
    /// Runs stage 3 on each non-empty tile that overlaps `region`, and passes
    /// the result to `callback`.
    void rasterizeTiles(
        Rect region, const RasterLimit& rasterLimit, PassCounts* passCounts,
        const std::function<void(const VisibilityTile&)>& callback) const;
    /// The index of each triangle's first write, followed by the total.
    /// Computed on first use.
    const std::vector<WriteIndex>& getWriteOffsets() const;

    std::shared_ptr<const Mesh> m_mesh;
    ProjectedMesh m_projectedMesh;
    mutable std::vector<WriteIndex> m_writeOffsets;
};

} // namespace rasterlab
