#pragma once

#include "assets/asset.h"
#include "raster/canvas/canvas.h"

namespace rasterlab {

/// The colours of everything other than sprites.
struct ScrollPalette {
    static constexpr Color navy = Color::fromRgb(16, 24, 48);
    static constexpr Color slateBlue = Color::fromRgb(34, 50, 88);
    static constexpr Color lightBlue = Color::fromRgb(140, 160, 200);
    static constexpr Color skyBlue = Color::fromRgb(48, 160, 232);
    static constexpr Color white = Color::fromGrey(255);
    static constexpr Color gold = Color::fromRgb(255, 208, 64);
    static constexpr Color coral = Color::fromRgb(255, 84, 96);
    static constexpr Color green = Color::fromRgb(96, 224, 128);
    /// Magenta marks a missing tile. A dark gap could be mistaken for the
    /// image's edge.
    static constexpr Color missingTile = Color::fromRgb(255, 0, 255);
};

/// A bitmap font with a drop shadow, legible on any background.
class DropShadowFont {
public:
    DropShadowFont(const CanvasImage& glyphSheet, int glyphScale, Color color);

    void drawText(Canvas& canvas, std::string_view text, Point position,
                  Anchor anchor = {}) const;

private:
    BitmapFont m_foregroundFont;
    BitmapFont m_shadowFont;
    int m_glyphScale;
};

/// The lesson's images and fonts. resources/art/sprites.py generates the images
/// and documents the atlas.
struct ScrollAssets {
    CanvasImage atlas;
    CanvasImage farLayer;
    CanvasImage nearLayer;
    DropShadowFont smallFont;
    DropShadowFont largeFont;
    DropShadowFont highlightFont;
};

/// Decodes the embedded resources on the first call.
const ScrollAssets& getScrollAssets();

/// Wraps a loaded image asset for drawing on a Canvas.
CanvasImage toCanvasImage(const AssetPtr& asset);

/// The width and height of an atlas cell, and so of a map tile, in pixels.
inline constexpr int atlasCellSize = 32;

/// `cellIndex` is row-major, with eight cells per row.
inline Rect getAtlasCellRect(int cellIndex)
{
    return Rect::fromTopLeft(Point{cellIndex % 8, cellIndex / 8} *
                                 atlasCellSize,
                             {atlasCellSize, atlasCellSize});
}

/// Atlas cell indices. Cells 0 to 15 are rock.
struct AtlasIndex {
    static constexpr int firstDecoration = 16;
    static constexpr int pearl = 26;
    static constexpr int heart = 27;
    static constexpr int bubble = 28;
    static constexpr int fossil = 29;
    static constexpr int gems = 30;
    static constexpr int firstEnemy = 32;
};

/// Returns the atlas rectangle of `animationFrame` (0 or 1) of the player's
/// sprite, which faces right.
inline Rect getSubmarineRect(int animationFrame)
{
    return Rect::fromTopLeft(
        {animationFrame * 2 * atlasCellSize, 5 * atlasCellSize},
        {2 * atlasCellSize, atlasCellSize});
}

/// Draws an outline `thickness` pixels wide, immediately outside `rect`.
void drawRectOutline(Canvas& canvas, Rect rect, int thickness, Color color);

} // namespace rasterlab
