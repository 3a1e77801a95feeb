#pragma once

#include "core/color.h"
#include "trace/probe.h"

#include <cstdint>

namespace rasterlab {

/// The position of one channel in a packed pixel. Bits 0 to 7 are the first
/// byte in memory.
struct BitField {
    int shift = 0;
    int bitCount = 0;

    bool operator==(const BitField&) const = default;
    constexpr std::uint32_t getMask() const
    {
        return ((1U << bitCount) - 1) << shift;
    }

    /// Truncates `level` (0 to 255) to `bitCount` bits and shifts it into the
    /// field.
    constexpr std::uint32_t packChannel(int level) const
    {
        return static_cast<std::uint32_t>(level) >> (8 - bitCount) << shift;
    }

    /// Extracts the field and expands it to 0 to 255. Bit replication maps the
    /// 5-bit 11111 to 255 rather than 248.
    constexpr int unpackChannel(std::uint32_t packedPixel) const
    {
        const std::uint32_t highBits =
            (packedPixel & getMask()) >> shift << (8 - bitCount);
        return static_cast<int>(highBits | highBits >> bitCount);
    }
};

/// The encoding of a colour in bytes. It is not stored in the buffer, so the
/// writer and the reader must use the same layout.
struct PixelLayout {
    int bytesPerPixel = 4;
    BitField red;
    BitField green;
    BitField blue;
    BitField padding; ///< always filled with ones
    char paddingSymbol = 'X';

    bool operator==(const PixelLayout&) const = default;
};

// Each name gives the byte order in memory, except rgb565, which gives the bit
// fields of a 16-bit value.
inline constexpr PixelLayout bgrx32{4, {16, 8}, {8, 8}, {0, 8}, {24, 8}, 'X'};
inline constexpr PixelLayout abgr32{4, {24, 8}, {16, 8}, {8, 8}, {0, 8}, 'A'};
inline constexpr PixelLayout rgba32{4, {0, 8}, {8, 8}, {16, 8}, {24, 8}, 'A'};
inline constexpr PixelLayout bgr24{3, {16, 8}, {8, 8}, {0, 8}};
inline constexpr PixelLayout rgb565{2, {11, 5}, {5, 6}, {0, 5}};

/// Pixel packing: encode the colour in the buffer's pixel layout.
inline std::uint32_t packColor(Color color, const PixelLayout& layout,
                               Probe auto& probe)
{
    PROBE_INPUTS(color);
    // Shift each channel into its bit field. The value is little-endian: its
    // lowest byte comes first in memory.
    const std::uint32_t redBits =
        probe("redBits", layout.red.packChannel(color.getRed()));
    const std::uint32_t greenBits =
        probe("greenBits", layout.green.packChannel(color.getGreen()));
    const std::uint32_t blueBits =
        probe("blueBits", layout.blue.packChannel(color.getBlue()));
    const std::uint32_t paddingBits =
        probe("paddingBits", layout.padding.getMask());
    return probe("packedPixel", redBits | greenBits | blueBits | paddingBits);
}

/// Pixel unpacking: decode the colour from its bytes.
inline Color unpackColor(std::uint32_t packedPixel, const PixelLayout& layout,
                         Probe auto& probe)
{
    PROBE_INPUTS(packedPixel);
    // Mask and shift each channel out of its bit field in the reader's layout.
    const int red = probe("red", layout.red.unpackChannel(packedPixel));
    const int green = probe("green", layout.green.unpackChannel(packedPixel));
    const int blue = probe("blue", layout.blue.unpackChannel(packedPixel));
    return Color::fromRgb(red, green, blue);
}

} // namespace rasterlab
