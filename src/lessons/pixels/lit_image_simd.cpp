#include "lessons/pixels/lit_image_call.h"

#define RASTERLAB_KERNEL_FILE "lessons/pixels/lit_image-inl.h"
#include "simd/dispatch.h"

namespace rasterlab {

void LitImageCall::paintRegion(const Surface& surface, Rect region,
                               DynamicProbe probe) const
{
    RASTERLAB_RUN(drawLitImage, probe, m_sourceImage->colors, m_lighting,
                  surface, region);
}

} // namespace rasterlab
