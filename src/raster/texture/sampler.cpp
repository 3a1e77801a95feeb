#include "raster/texture/sampler.h"

#include "core/parallel.h"

namespace rasterlab {
namespace {

/// A 2x2 box filter. Two channels are summed per 32-bit addition, with 8 bits
/// of headroom each.
std::uint32_t averageFourColors(std::uint32_t a, std::uint32_t b,
                                std::uint32_t c, std::uint32_t d)
{
    constexpr std::uint32_t mask = 0x00FF00FF;
    const auto averageChannelPair = [&](int shift) {
        const std::uint32_t channelSums =
            (a >> shift & mask) + (b >> shift & mask) + (c >> shift & mask) +
            (d >> shift & mask);
        return ((channelSums + 0x00020002) >> 2 & mask) << shift;
    };
    return averageChannelPair(0) | averageChannelPair(8);
}

Texture downsampleTexture(const Texture& source)
{
    // An odd dimension rounds up. Its last texel is averaged with the padding
    // texel, a copy of the first.
    Texture mipmap({(source.getWidth() + 1) / 2, (source.getHeight() + 1) / 2});
    processBands(Rect::fromSize(mipmap.getSize()), [&](Rect band) {
        for (int y = band.top; y < band.bottom; ++y) {
            const std::uint32_t* topRow = source.getRow(2 * y);
            const std::uint32_t* bottomRow = source.getRow(2 * y + 1);
            std::uint32_t* mipmapRow = mipmap.getRow(y);
            for (std::ptrdiff_t x = 0; x < band.right; ++x)
                mipmapRow[x] =
                    averageFourColors(topRow[2 * x], topRow[2 * x + 1],
                                      bottomRow[2 * x], bottomRow[2 * x + 1]);
        }
    });
    mipmap.updatePadding();
    return mipmap;
}

} // namespace

Mipmaps generateMipmaps(const Texture& texture)
{
    Mipmaps levels;
    for (const Texture* previousLevel = &texture;
         previousLevel->getSize() != Size{1, 1}; previousLevel = &levels.back())
        levels.push_back(downsampleTexture(*previousLevel));
    return levels;
}

} // namespace rasterlab
