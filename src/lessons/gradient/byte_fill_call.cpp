#include "lessons/gradient/byte_fill_call.h"

namespace rasterlab {
namespace {

void fillWithBytes(const Surface& buffer, Rect region, std::array<int, 4> bytes,
                   Probe auto& probe)
{
    for (int y = region.top; y < region.bottom; ++y) {
        std::uint8_t* pixel = buffer.getAddress({region.left, y}, probe);
        for (int x = region.left; x < region.right; ++x, pixel += 4)
            storeFourBytes(pixel, bytes, probe);
    }
}

} // namespace

void ByteFillCall::paintRegion(const Surface& surface, Rect region,
                               DynamicProbe probe) const
{
    if (probe.isRecording())
        fillWithBytes(surface, region, m_bytes, probe);
    else
        fillWithBytes(surface, region, m_bytes, nullProbe);
}

} // namespace rasterlab
