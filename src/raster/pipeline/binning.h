#pragma once

#include "raster/pipeline/projected_mesh.h"

namespace rasterlab {

/// Records that a triangle overlaps a tile.
struct BinEntry {
    BinEntry(int tile, int id) : tileIndex(tile), triangleId(id) {}

    int tileIndex;
    int triangleId;
};

/// Culls and bins the triangles in [firstId, endId), in order. Stops at the
/// first that needs clipping and returns its id; otherwise returns `endId`.
int binTriangles(const ProjectedMesh& mesh, int firstId, int endId,
                 std::vector<BinEntry>& binEntries);
void binClippedTriangle(const ProjectedMesh& mesh,
                        const ClippedTriangle& clippedTriangle, int triangleId,
                        std::vector<BinEntry>& binEntries);

bool isCulled(const ProjectedMesh& mesh, int triangleId, DynamicProbe probe);
/// The ids in [firstId, endId) that cover `pixel`, culled or not.
std::vector<int> findCoveringTriangles(const ProjectedMesh& mesh, int firstId,
                                       int endId, Point pixel);
/// The pixels whose centres are inside the triangle's bounding box.
Rect computeTriangleBounds(const ScreenTriangle& triangle);

} // namespace rasterlab
