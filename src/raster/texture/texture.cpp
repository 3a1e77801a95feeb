#include "raster/texture/texture.h"

#include <algorithm>

namespace rasterlab {
namespace {

// Allows a full SIMD vector load at the last texel.
constexpr std::size_t tailPaddingCount = 16;

} // namespace

Texture::Texture(Size size) : m_size(size)
{
    const std::size_t texelCount =
        static_cast<std::size_t>(getPitch()) * (size.height + 1);
    m_texels = std::make_unique_for_overwrite<std::uint32_t[]>(
        texelCount + tailPaddingCount);
    std::fill_n(m_texels.get() + texelCount, tailPaddingCount, 0);
}

Texture::Texture(Size size, Color fillColor) : Texture(size)
{
    std::fill(getRow(0), getRow(getHeight() + 1), fillColor.argb);
}

void Texture::updatePadding()
{
    for (int y = 0; y < getHeight(); ++y)
        getRow(y)[getWidth()] = getRow(y)[0];
    std::copy_n(getRow(0), getPitch(), getRow(getHeight()));
}

} // namespace rasterlab
