#pragma once

#include "raster/draw/rect_call.h"

namespace rasterlab {

/// Store a pixel through a byte pointer, one byte at a time.
void storeFourBytes(std::uint8_t* pixel, std::array<int, 4> bytes,
                    Probe auto& probe)
{
    const auto [byte0, byte1, byte2, byte3] = bytes;
    PROBE_INPUTS(byte0, byte1, byte2, byte3);
    // The cast truncates to 8 bits. In BGRX order, byte 0 is blue.
    pixel[0] = probe("pixel[0]", static_cast<std::uint8_t>(byte0));
    // Byte 1 is green.
    pixel[1] = probe("pixel[1]", static_cast<std::uint8_t>(byte1));
    // Byte 2 is red.
    pixel[2] = probe("pixel[2]", static_cast<std::uint8_t>(byte2));
    // Byte 3 is padding, which the display ignores.
    pixel[3] = probe("pixel[3]", static_cast<std::uint8_t>(byte3));
}

/// Draw call that writes the same four raw bytes to every pixel.
class ByteFillCall : public RectCall {
public:
    ByteFillCall(Size size, std::array<int, 4> bytes)
        : RectCall(Rect::fromSize(size)), m_bytes(bytes)
    {
    }

    std::string getName() const override { return "fillWithBytes"; }
    void paintRegion(const Surface& surface, Rect region,
                     DynamicProbe probe) const override;

private:
    std::array<int, 4> m_bytes;
};

} // namespace rasterlab
