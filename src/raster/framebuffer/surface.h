#pragma once

#include "raster/framebuffer/buffer_format.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace rasterlab {

static_assert(std::endian::native == std::endian::little,
              "Pixel packing requires a little-endian target.");

/// A non-owning view of a framebuffer's bytes, in the format that a writer or
/// reader uses. There is no bounds checking: every pixel argument must be
/// inside the buffer.
struct Surface {
    std::uint8_t* bytes = nullptr;
    BufferFormat format;

    std::uint8_t* getAddress(Point pixel, Probe auto& probe) const
    {
        return bytes + computePixelOffset(format, pixel, probe);
    }

    /// Requires the screen format, in which each pixel is a 32-bit 0xAARRGGBB
    /// value.
    std::uint32_t* getArgbPointer(Point pixel) const
    {
        return reinterpret_cast<std::uint32_t*>(getAddress(pixel, nullProbe));
    }

    void setPixel(Point pixel, Color color, Probe auto& probe) const
    {
        const std::uint32_t packedPixel =
            packColor(color, format.layout, probe);
        std::memcpy(getAddress(pixel, probe), &packedPixel,
                    format.layout.bytesPerPixel);
    }

    Color getPixel(Point pixel, Probe auto& probe) const
    {
        std::uint32_t packedPixel = 0;
        std::memcpy(&packedPixel, getAddress(pixel, probe),
                    format.layout.bytesPerPixel);
        return unpackColor(packedPixel, format.layout, probe);
    }

    // Bulk operations. `colors` holds 0xAARRGGBB values.

    void fillRect(Rect rect, Color color) const;
    void setRow(Point startPixel, std::span<const std::uint32_t> colors,
                DynamicProbe probe) const;
    void getRow(Point startPixel, std::span<std::uint32_t> colors,
                DynamicProbe probe) const;
};

/// Fills `row` to `pixelCount` values by repeating its first `patternLength`
/// values. Each copy doubles the filled length.
inline void repeatPattern(std::uint32_t* row, int patternLength, int pixelCount)
{
    for (int filledCount = patternLength; filledCount < pixelCount;
         filledCount *= 2)
        std::copy_n(row, std::min(filledCount, pixelCount - filledCount),
                    row + filledCount);
}

} // namespace rasterlab
