#include "lessons/bump/height_map.h"

#include "core/parallel.h"

namespace rasterlab {
namespace {

// Padding, so that a full SIMD vector can be loaded at the last texel.
constexpr std::size_t heightPaddingCount = 32;

/// Luminance with the Rec. 709 weights, scaled to 16 bits.
std::uint16_t computeLuminance16(Color color)
{
    const float luminance = 0.2126F * static_cast<float>(color.getRed()) +
                            0.7152F * static_cast<float>(color.getGreen()) +
                            0.0722F * static_cast<float>(color.getBlue());
    return static_cast<std::uint16_t>(static_cast<int>(luminance * 257 + 0.5F));
}

} // namespace

HeightMap::HeightMap(const Image& image, EdgeMode edgeMode,
                     const EditRecords& strokes)
    : m_size(image.colors.getSize()),
      m_heights(std::size_t{1} * getPitch() * (m_size.height + 2) +
                heightPaddingCount)
{
    processBands(Rect::fromSize(m_size), [&](Rect band) {
        for (int y = band.top; y < band.bottom; ++y) {
            const std::uint32_t* colors = image.colors.getRow(y);
            if (image.luminance16.empty())
                std::transform(colors, colors + band.right, getRow(y),
                               [](std::uint32_t packedColor) {
                                   return computeLuminance16({packedColor});
                               });
            else
                std::copy_n(&image.luminance16[std::size_t{1} * y * band.right],
                            band.right, getRow(y));
        }
    });
    applyStrokes(edgeMode, strokes);
}

void HeightMap::applyStrokes(EdgeMode edgeMode, const EditRecords& strokes)
{
    for (const EditRecord& stroke : strokes)
        stampBrush(stroke);
    fillBorder(edgeMode);
}

void HeightMap::stampBrush(const EditRecord& stroke)
{
    const auto [centerX, centerY, radius, deltaPercent] = stroke;
    for (int dy = -radius; dy <= radius; ++dy) {
        std::uint16_t* heights = getRow(floorMod(centerY + dy, m_size.height));
        for (int dx = -radius; dx <= radius; ++dx) {
            const double falloff = std::max(0.0, 1 - 1.0 * (dx * dx + dy * dy) /
                                                         (radius * radius));
            std::uint16_t& height =
                heights[floorMod(centerX + dx, m_size.width)];
            const int heightDelta = static_cast<int>(
                falloff * falloff * deltaPercent * maxHeight / 100);
            height = static_cast<std::uint16_t>(
                std::clamp(height + heightDelta, 0, maxHeight));
        }
    }
}

void HeightMap::fillBorder(EdgeMode edgeMode)
{
    const auto [width, height] = m_size;
    const bool shouldWrap = edgeMode == EdgeMode::Wrap;
    for (int y = 0; y < height; ++y) {
        getRow(y)[-1] = getRow(y)[shouldWrap ? width - 1 : 0];
        getRow(y)[width] = getRow(y)[shouldWrap ? 0 : width - 1];
    }
    std::copy_n(getRow(shouldWrap ? height - 1 : 0) - 1, getPitch(),
                getRow(-1) - 1);
    std::copy_n(getRow(shouldWrap ? 0 : height - 1) - 1, getPitch(),
                getRow(height) - 1);
}

} // namespace rasterlab
