#include "lessons/gradient/byte_fill_call.h"
#include "lessons/gradient/gradient_fill_call.h"

#define RASTERLAB_KERNEL_FILE "lessons/gradient/gradient-inl.h"
#include "simd/dispatch.h"

namespace rasterlab {

void GradientFillCall::paintRegion(const Surface& surface, Rect region,
                                   DynamicProbe probe) const
{
    if (!m_gradient.isMasked || !surface.format.hasDisjointRows()) {
        RASTERLAB_RUN(renderGradient, probe, m_gradient, surface, region);
        return;
    }
    // A masked row has a period of 256 pixels, and copying the first period is
    // faster than recomputing it.
    Rect firstPeriod = region;
    firstPeriod.right = std::min(region.right, region.left + gradientPeriod);
    RASTERLAB_RUN(renderGradient, probe, m_gradient, surface, firstPeriod);
    for (int y = region.top; y < region.bottom; ++y)
        repeatPattern(surface.getArgbPointer({region.left, y}), gradientPeriod,
                      region.getWidth());
}

} // namespace rasterlab
