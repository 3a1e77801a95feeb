#include "lessons/pixels/stretch_blit_call.h"

#include <utility>

namespace rasterlab {
namespace {

/// Nearest-neighbour scaling: map the pixel to a source texel.
Point mapToSourceTexel(Point pixel, Rect destination, Size srcSize,
                       Probe auto& probe)
{
    const auto [x, y] = pixel;
    const Point origin = destination.getTopLeft();
    const Size dstSize = destination.getSize();
    PROBE_INPUTS(x, y, origin, srcSize, dstSize);
    // Subtract the destination's origin, then scale by srcSize / dstSize.
    const int column =
        probe("column", (x - origin.x) * srcSize.width / dstSize.width);
    const int row =
        probe("row", (y - origin.y) * srcSize.height / dstSize.height);
    return {column, row};
}

void blitStretchedRegion(const Texture& texture, Rect destination,
                         const Surface& surface, Rect region, Probe auto& probe)
{
    std::vector<std::uint32_t> colors(region.getWidth());
    int previousRow = -1;
    for (int y = region.top; y < region.bottom; ++y) {
        const int row = mapToSourceTexel({region.left, y}, destination,
                                         texture.getSize(), nullProbe)
                            .y;
        // Consecutive rows usually map to the same source row, so reuse its
        // colours.
        if (std::exchange(previousRow, row) != row) {
            for (int x = region.left; x < region.right; ++x) {
                const Point texelCoord = mapToSourceTexel(
                    {x, y}, destination, texture.getSize(), probe);
                colors[x - region.left] =
                    texture.getTexel(texelCoord.x, texelCoord.y).argb;
            }
        }
        surface.setRow({region.left, y}, colors, probe);
    }
}

} // namespace

Texture createTextureFromAscii(std::initializer_list<std::string_view> rows,
                               const std::map<char, Color>& palette)
{
    Texture texture({static_cast<int>(rows.begin()->size()),
                     static_cast<int>(rows.size())});
    for (int y = 0; const std::string_view rowText : rows)
        std::ranges::transform(
            rowText, texture.getRow(y++),
            [&](char character) { return palette.at(character).argb; });
    texture.updatePadding();
    return texture;
}

void StretchBlitCall::paintRegion(const Surface& surface, Rect region,
                                  DynamicProbe probe) const
{
    if (probe.isRecording())
        blitStretchedRegion(m_texture, m_destination, surface, region, probe);
    else
        blitStretchedRegion(m_texture, m_destination, surface, region,
                            nullProbe);
}

} // namespace rasterlab
