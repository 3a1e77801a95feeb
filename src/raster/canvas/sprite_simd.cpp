#include "raster/canvas/sprite.h"

#define RASTERLAB_KERNEL_FILE "raster/canvas/sprite-inl.h"
#include "simd/dispatch.h"

namespace rasterlab {

void SpriteCall::paintRegion(const Surface& surface, Rect region,
                             DynamicProbe probe) const
{
    if (m_name.tileRange.getArea() > 1)
        RASTERLAB_RUN(paintTiles, probe, m_sprite, surface, region);
    else
        RASTERLAB_RUN(paintSprite, probe, m_sprite, surface, region);
}

} // namespace rasterlab
