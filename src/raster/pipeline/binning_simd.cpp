#include "raster/pipeline/binning.h"

#define RASTERLAB_KERNEL_FILE "raster/pipeline/binning-inl.h"
#include "simd/dispatch.h"

namespace rasterlab {

int binTriangles(const ProjectedMesh& mesh, int firstId, int endId,
                 std::vector<BinEntry>& binEntries)
{
    return RASTERLAB_DISPATCH(binTrianglesSimd)(mesh, firstId, endId,
                                                binEntries);
}

void binClippedTriangle(const ProjectedMesh& mesh,
                        const ClippedTriangle& clippedTriangle, int triangleId,
                        std::vector<BinEntry>& binEntries)
{
    RASTERLAB_DISPATCH(binClippedTriangleSimd)(mesh, clippedTriangle,
                                               triangleId, binEntries);
}

bool isCulled(const ProjectedMesh& mesh, int triangleId, DynamicProbe probe)
{
    return RASTERLAB_BASELINE(isSingleTriangleCulled)(mesh, triangleId, probe);
}

std::vector<int> findCoveringTriangles(const ProjectedMesh& mesh, int firstId,
                                       int endId, Point pixel)
{
    std::vector<int> coveringIds;
    RASTERLAB_DISPATCH(collectCoveringTriangles)(mesh, firstId, endId, pixel,
                                                 coveringIds);
    return coveringIds;
}

Rect computeTriangleBounds(const ScreenTriangle& triangle)
{
    return RASTERLAB_BASELINE(computeSingleTriangleBounds)(triangle);
}

} // namespace rasterlab
