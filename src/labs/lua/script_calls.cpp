#include "labs/lua/script_calls.h"

#include <algorithm>

namespace rasterlab {

void CopyCall::paintRegion(const Surface& surface, Rect region, DynamicProbe probe) const
{
    std::vector<std::uint32_t> colors(region.getWidth());
    for (int y = region.top; y < region.bottom; ++y) {
        m_sourceImage->getSurface().getRow({region.left, y}, colors, nullProbe);
        surface.setRow({region.left, y}, colors, probe);
    }
}

ByteRange StoreCall::getByteRange(const BufferFormat& /*format*/, WriteIndex writeIndex) const
{
    return {m_stores[writeIndex].offset, m_stores[writeIndex].offset + m_bytesPerStore};
}

void StoreCall::performWrite(const Surface& surface, WriteIndex writeIndex,
                             DynamicProbe /*probe*/) const
{
    std::memcpy(surface.bytes + m_stores[writeIndex].offset, &m_stores[writeIndex].value,
                m_bytesPerStore);
}

} // namespace rasterlab
