#include "lessons/bump/normal_map.h"

#include "core/parallel.h"

#define RASTERLAB_KERNEL_FILE "lessons/bump/normal_map-inl.h"
#include "simd/dispatch.h"

namespace rasterlab {

void fillNormalMap(const HeightMap& heightMap,
                   const NormalMapSettings& settings, Texture& normalMap)
{
    processBands(Rect::fromSize(heightMap.getSize()), [&](Rect band) {
        RASTERLAB_DISPATCH(fillNormalMapRegion)(heightMap, settings, band,
                                                normalMap);
    });
    normalMap.updatePadding();
}

void traceNormalTexel(const HeightMap& heightMap,
                      const NormalMapSettings& settings, Point texelCoord,
                      DynamicProbe probe)
{
    RASTERLAB_BASELINE(computeNormalTexel)(heightMap, settings, texelCoord,
                                           probe);
}

} // namespace rasterlab
