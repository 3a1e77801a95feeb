#include "lessons/scroll/subpixel_scene.h"

#include "lessons/scroll/scroll_assets.h"
#include "lessons/scroll/scroll_parameters.h"

#include <cmath>

namespace rasterlab {
namespace {

constexpr Size stripSize{ScrollParameters::stripPeriod, atlasCellSize};
constexpr int stripTitleHeight = 40;

/// Returns a texel of a horizontally repeating strip, with the submarine
/// centred on a solid background.
Color fetchTexel(int column, int row)
{
    const Rect spriteRect = getSubmarineRect(0);
    const int margin = (stripSize.width - spriteRect.getWidth()) / 2;
    const Point texelCoord =
        spriteRect.getTopLeft() +
        Point{floorMod(column, stripSize.width) - margin, row};
    if (!spriteRect.contains(texelCoord))
        return ScrollPalette::skyBlue;
    const Color color =
        getScrollAssets().atlas.texture->getTexel(texelCoord.x, texelCoord.y);
    return color.getAlpha() == 0 ? ScrollPalette::skyBlue : color;
}

/// Integer scrolling: point sampling.
Color sampleStripNearest(int x, int y, double scrollOffset, DynamicProbe probe)
{
    PROBE_INPUTS(x, y, scrollOffset);
    // floor() discards the fraction: the image is sharp but moves in steps.
    const int column =
        probe("column", x + static_cast<int>(std::floor(scrollOffset)));
    return probe("color", fetchTexel(column, y));
}

Color lerpColor(Color left, Color right, double fraction)
{
    const auto lerpChannel = [fraction](int leftLevel, int rightLevel) {
        return static_cast<int>(leftLevel +
                                (rightLevel - leftLevel) * fraction + 0.5);
    };
    return Color::fromRgb(lerpChannel(left.getRed(), right.getRed()),
                          lerpChannel(left.getGreen(), right.getGreen()),
                          lerpChannel(left.getBlue(), right.getBlue()));
}

/// Sub-pixel scrolling: linear interpolation between two texels.
Color sampleStripLinear(int x, int y, double scrollOffset, DynamicProbe probe)
{
    PROBE_INPUTS(x, y, scrollOffset);
    // The sample position is between two adjacent texels.
    const int column =
        probe("column", x + static_cast<int>(std::floor(scrollOffset)));
    const Color left = probe("left", fetchTexel(column, y));
    const Color right = probe("right", fetchTexel(column + 1, y));
    // The interpolation weight: 0 at the left texel, 1 at the right texel.
    const double fraction =
        probe("fraction", scrollOffset - std::floor(scrollOffset));
    // Each channel is left + (right - left) * fraction: smooth motion, but
    // blurred edges.
    return probe("color", lerpColor(left, right, fraction));
}

void drawSubpixelStrip(Canvas& canvas, int top, const char* title,
                       double scrollOffset,
                       Color (*sampleColor)(int, int, double, DynamicProbe))
{
    const int magnification = computeSubpixelMagnification(canvas.getSize());
    const Point topLeft{
        (canvas.getSize().width - stripSize.width * magnification) / 2,
        top + stripTitleHeight};
    getScrollAssets().largeFont.drawText(canvas, title, {topLeft.x, top + 10});
    for (int y = 0; y < stripSize.height; ++y) {
        for (int x = 0; x < stripSize.width; ++x) {
            const ProbeScope scope(canvas.getProbe());
            canvas.fillRect(
                Rect::fromTopLeft(topLeft + Point{x, y} * magnification,
                                  {magnification, magnification}),
                sampleColor(x, y, scrollOffset, canvas.getProbe()),
                "fillRect(magnified pixel)");
        }
    }
}

} // namespace

int computeSubpixelMagnification(Size screenSize)
{
    return std::max(1, std::min(screenSize.width / stripSize.width,
                                (screenSize.height / 2 - stripTitleHeight) /
                                    stripSize.height));
}

void drawSubpixelScene(Canvas& canvas, double scrollOffset)
{
    canvas.fillRect(Rect::fromSize(canvas.getSize()), ScrollPalette::navy,
                    "fillRect(background)");
    drawSubpixelStrip(canvas, 0, "floor(slide)", scrollOffset,
                      sampleStripNearest);
    drawSubpixelStrip(canvas, canvas.getSize().height / 2 - 4,
                      "floor(slide) + fraction", scrollOffset,
                      sampleStripLinear);
}

} // namespace rasterlab
