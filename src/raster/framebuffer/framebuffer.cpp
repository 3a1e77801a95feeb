#include "raster/framebuffer/framebuffer.h"

#include <new>

namespace rasterlab {
namespace {

constexpr std::align_val_t cacheLineAlignment{64};

} // namespace

void Framebuffer::AlignedDelete::operator()(std::uint8_t* bytes) const
{
    ::operator delete[](bytes, cacheLineAlignment);
}

void Framebuffer::setFormat(const BufferFormat& format)
{
    const auto requiredSize = static_cast<std::size_t>(format.getByteCount());
    if (requiredSize > m_capacity || requiredSize < m_capacity / 4) {
        m_bytes.reset(static_cast<std::uint8_t*>(
            ::operator new[](requiredSize, cacheLineAlignment)));
        m_capacity = requiredSize;
    }
    m_format = format;
}

} // namespace rasterlab
