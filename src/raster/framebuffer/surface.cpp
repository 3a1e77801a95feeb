#include "raster/framebuffer/surface.h"

namespace rasterlab {
namespace {

/// Passes bytesPerPixel to `kernel` as a compile-time constant, so that its
/// loop can be vectorised.
void dispatchPixelSize(const PixelLayout& layout, auto kernel)
{
    if (layout.bytesPerPixel == 4)
        kernel(std::integral_constant<std::size_t, 4>());
    else if (layout.bytesPerPixel == 3)
        kernel(std::integral_constant<std::size_t, 3>());
    else
        kernel(std::integral_constant<std::size_t, 2>());
}

/// Also passes the layout to `kernel`. The common bgrx32 is passed as a
/// constant, which reduces the conversion to a copy.
void dispatchLayout(const PixelLayout& layout, auto kernel)
{
    if (layout == bgrx32)
        kernel(std::integral_constant<std::size_t, 4>(), bgrx32);
    else
        dispatchPixelSize(
            layout, [&](auto bytesPerPixel) { kernel(bytesPerPixel, layout); });
}

/// Loads a pixel's bytes as one little-endian value.
template <std::size_t bytesPerPixel>
std::uint32_t loadPackedPixel(const std::uint8_t* bytes)
{
    // A memcpy of fewer than 4 bytes into a 32-bit value would cause a
    // store-forwarding stall.
    if constexpr (bytesPerPixel < 4)
        return bytes[0] | bytes[1] << 8 |
               (bytesPerPixel == 3 ? bytes[2] << 16 : 0);
    std::uint32_t packedPixel = 0;
    std::memcpy(&packedPixel, bytes, bytesPerPixel);
    return packedPixel;
}

} // namespace

void Surface::fillRect(Rect rect, Color color) const
{
    if (rect.isEmpty())
        return;
    const std::uint32_t packedPixel =
        packColor(color, format.layout, nullProbe);
    const int width = rect.getWidth();
    dispatchPixelSize(format.layout, [&](auto bytesPerPixel) {
        // 192 bytes is a multiple of every pixel size and SIMD vector size.
        std::array<std::uint8_t, 192> pattern{};
        for (std::size_t offset = 0; offset < pattern.size();
             offset += bytesPerPixel)
            std::memcpy(&pattern[offset], &packedPixel, bytesPerPixel);

        for (int y = rect.top; y < rect.bottom; ++y) {
            std::uint8_t* destination = getAddress({rect.left, y}, nullProbe);
            std::size_t remainingBytes = width * bytesPerPixel;
            for (; remainingBytes >= pattern.size();
                 remainingBytes -= pattern.size(),
                 destination += pattern.size())
                std::memcpy(destination, pattern.data(), pattern.size());
            std::memcpy(destination, pattern.data(), remainingBytes);
        }
    });
}

void Surface::setRow(Point startPixel, std::span<const std::uint32_t> colors,
                     DynamicProbe probe) const
{
    if (probe.isRecording()) {
        for (const std::uint32_t color : colors)
            setPixel({startPixel.x++, startPixel.y}, Color{color}, probe);
        return;
    }
    const auto packRow = [destination = getAddress(startPixel, nullProbe),
                          colors](auto bytesPerPixel,
                                  const PixelLayout layout) {
        for (std::size_t i = 0; i < colors.size(); ++i) {
            const std::uint32_t packedPixel =
                packColor(Color{colors[i]}, layout, nullProbe);
            std::memcpy(destination + i * bytesPerPixel, &packedPixel,
                        bytesPerPixel);
        }
    };
    dispatchLayout(format.layout, packRow);
}

void Surface::getRow(Point startPixel, std::span<std::uint32_t> colors,
                     DynamicProbe probe) const
{
    if (probe.isRecording()) {
        for (std::uint32_t& color : colors)
            color = getPixel({startPixel.x++, startPixel.y}, probe).argb;
        return;
    }
    const std::uint8_t* source = getAddress(startPixel, nullProbe);
    const auto unpackRow = [source, colors](auto bytesPerPixel,
                                            const PixelLayout layout) {
        for (std::size_t i = 0; i < colors.size(); ++i)
            colors[i] = unpackColor(loadPackedPixel<bytesPerPixel>(
                                        source + i * bytesPerPixel),
                                    layout, nullProbe)
                            .argb;
    };
    dispatchLayout(format.layout, unpackRow);
}

} // namespace rasterlab
