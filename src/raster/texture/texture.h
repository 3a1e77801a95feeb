#pragma once

#include "core/color.h"
#include "core/geometry.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace rasterlab {

/// How texture coordinates outside [0, 1] are mapped into the texture.
enum class WrapMode { Repeat, Clamp, Mirror };

/// An image for sampling: rows of 32-bit 0xAARRGGBB texels, top row first.
///
/// One padding column and one padding row duplicate the first column and row,
/// so bilinear filtering can read a texel's right and lower neighbours without
/// a bounds check.
class Texture {
public:
    /// The texels are uninitialised. Fill every row, then call updatePadding().
    explicit Texture(Size size);
    Texture(Size size, Color fillColor);

    Size getSize() const { return m_size; }
    int getWidth() const { return m_size.width; }
    int getHeight() const { return m_size.height; }
    /// The row stride, in texels.
    int getPitch() const { return computePitch(m_size); }
    static int computePitch(Size size) { return size.width + 1; }

    std::uint32_t* getRow(int y)
    {
        return m_texels.get() + std::ptrdiff_t{y} * getPitch();
    }
    const std::uint32_t* getRow(int y) const
    {
        return m_texels.get() + std::ptrdiff_t{y} * getPitch();
    }
    Color getTexel(int x, int y) const { return {getRow(y)[x]}; }

    void updatePadding();

private:
    Size m_size;
    std::unique_ptr<std::uint32_t[]> m_texels;
};

/// A decoded image file.
struct Image {
    Texture colors;
    /// Luminance from 0 to 65535, in row-major order, which preserves the
    /// precision of a 16-bit height map. Empty if the file has at most 8 bits
    /// per channel.
    std::vector<std::uint16_t> luminance16;
};

/// An aliasing pointer to `image->colors` that shares ownership of `image`.
/// Null if `image` is null.
inline std::shared_ptr<const Texture> getColorTexture(
    const std::shared_ptr<const Image>& image)
{
    return image ? std::shared_ptr<const Texture>(image, &image->colors)
                 : nullptr;
}

} // namespace rasterlab
