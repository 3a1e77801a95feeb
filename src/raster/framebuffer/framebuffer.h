#pragma once

#include "raster/framebuffer/surface.h"

#include <memory>
#include <span>

namespace rasterlab {

inline constexpr Size maxFramebufferSize{7680, 4320};

/// An image in memory: a byte array and the format that describes it.
class Framebuffer {
public:
    /// Reuses the allocation if `format` requires between a quarter and all of
    /// its capacity. The contents are undefined afterwards.
    void setFormat(const BufferFormat& format);

    const BufferFormat& getFormat() const { return m_format; }
    Size getSize() const { return m_format.size; }
    std::span<std::uint8_t> getBytes()
    {
        return {m_bytes.get(), getByteCount()};
    }
    std::span<const std::uint8_t> getBytes() const
    {
        return {m_bytes.get(), getByteCount()};
    }
    Color getPixel(Point pixel) const
    {
        return getSurface().getPixel(pixel, nullProbe);
    }

    Surface getSurface() const { return {m_bytes.get(), m_format}; }
    /// A view of the same bytes in `format`, which may differ from the actual
    /// format.
    Surface reinterpretBytes(const BufferFormat& format) const
    {
        return {m_bytes.get(), format};
    }

private:
    struct AlignedDelete {
        void operator()(std::uint8_t* bytes) const;
    };

    std::size_t getByteCount() const
    {
        return static_cast<std::size_t>(m_format.getByteCount());
    }

    BufferFormat m_format;
    std::unique_ptr<std::uint8_t[], AlignedDelete> m_bytes;
    std::size_t m_capacity = 0;
};

/// The buffers that a frame is rendered to.
struct RenderTarget {
    /// Always in the screen format.
    Framebuffer screen;
    /// Used when a lesson renders in another format or size and then presents
    /// the result.
    Framebuffer backBuffer;
    bool hasBackBuffer = false;

    const Framebuffer& getDrawBuffer() const
    {
        return hasBackBuffer ? backBuffer : screen;
    }
};

} // namespace rasterlab
