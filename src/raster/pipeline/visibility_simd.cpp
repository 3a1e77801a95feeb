#include "raster/pipeline/visibility.h"

#define RASTERLAB_KERNEL_FILE "raster/pipeline/visibility-inl.h"
#include "simd/dispatch.h"

namespace rasterlab {

void resolveVisibility(const ProjectedMesh& mesh, int tileIndex,
                       const RasterLimit& rasterLimit, VisibilityTile& tile,
                       PassCounts* passCounts)
{
    RASTERLAB_DISPATCH(rasterizeTile)(mesh, tileIndex, rasterLimit, tile,
                                      passCounts);
}

void traceDepthTest(const ProjectedMesh& mesh, int triangleId,
                    VisibilityTile& tile, DynamicProbe probe)
{
    RASTERLAB_BASELINE(rasterizeSingleTriangle)(mesh, triangleId, tile, probe);
}

} // namespace rasterlab
