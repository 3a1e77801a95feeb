#pragma once

#include <cstdint>

namespace rasterlab {

/// A colour packed as the 32-bit value 0xAARRGGBB, with straight (not
/// premultiplied) alpha.
struct Color {
    std::uint32_t argb = 0xFF000000;

    static constexpr Color fromRgb(int red, int green, int blue,
                                   int alpha = 255)
    {
        return {static_cast<std::uint32_t>(alpha << 24 | red << 16 |
                                           green << 8 | blue)};
    }
    static constexpr Color fromGrey(int level)
    {
        return fromRgb(level, level, level);
    }

    bool operator==(const Color&) const = default;
    constexpr int getAlpha() const { return static_cast<int>(argb >> 24); }
    constexpr int getRed() const { return static_cast<int>(argb >> 16 & 255); }
    constexpr int getGreen() const { return static_cast<int>(argb >> 8 & 255); }
    constexpr int getBlue() const { return static_cast<int>(argb & 255); }
};

} // namespace rasterlab
