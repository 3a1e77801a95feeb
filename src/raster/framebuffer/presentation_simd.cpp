#include "raster/framebuffer/presentation.h"

#include <utility>

#define RASTERLAB_KERNEL_FILE "raster/framebuffer/stretch-inl.h"
#include "simd/dispatch.h"

namespace rasterlab {

void Presentation::presentRegion(const Surface& backBuffer,
                                 const Surface& screen, Rect region,
                                 DynamicProbe probe) const
{
    const Rect coveredRect =
        region.getIntersection(Rect::fromTopLeft(screenOffset, screenSize));
    if (coveredRect != region)
        screen.fillRect(region, Color{});
    if (coveredRect.isEmpty())
        return;
    if (sourceFormat.size != screenSize) {
        RASTERLAB_RUN(paintStretched, probe, *this, backBuffer, screen,
                      coveredRect);
        return;
    }
    for (Point rowStart = coveredRect.getTopLeft();
         rowStart.y < coveredRect.bottom; ++rowStart.y)
        backBuffer.getRow(rowStart - screenOffset,
                          {screen.getArgbPointer(rowStart),
                           static_cast<std::size_t>(coveredRect.getWidth())},
                          probe);
}

} // namespace rasterlab
