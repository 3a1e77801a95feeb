#pragma once

#include "raster/canvas/bitmap_font.h"
#include "raster/draw/draw_list.h"

#include <utility>

namespace rasterlab {

/// Selects which of an image's nine anchor points is aligned with the drawing
/// position.
struct Anchor {
    enum class Horizontal { Left, Center, Right };
    enum class Vertical { Top, Center, Bottom };

    static Anchor createCentered()
    {
        return {Horizontal::Center, Vertical::Center};
    }
    /// The anchor point's offset from the top left of an image of `size`.
    Point computeOffset(Size size) const
    {
        return {size.width * std::to_underlying(horizontal) / 2,
                size.height * std::to_underlying(vertical) / 2};
    }

    Horizontal horizontal = Horizontal::Left;
    Vertical vertical = Vertical::Top;
};

/// A 2D drawing API with the semantics of Graphics in J2ME's MIDP 2.0. It
/// records draw calls in a DrawList that renders directly to the screen. The
/// current translation is added to every position. A `label` is a string
/// literal that identifies the drawn object in the call's name.
class Canvas {
public:
    explicit Canvas(DrawList& drawList)
        : m_drawList(drawList), m_clip(Rect::fromSize(drawList.getScreenSize()))
    {
    }

    Size getSize() const { return m_drawList.getScreenSize(); }
    DynamicProbe getProbe() { return m_drawList.getProbe(); }

    /// Adds `delta` to the translation. The clip rectangle does not move on the
    /// screen.
    void translate(Point delta);
    Point getTranslation() const { return m_translation; }

    /// Nothing is drawn outside `clip`. It may be empty or extend beyond the
    /// screen.
    void setClip(Rect clip) { m_clip = clip.getTranslated(m_translation); }
    /// Intersects the clip rectangle with `rect`.
    void clipRect(Rect rect);
    Rect getClip() const { return m_clip.getTranslated(-m_translation); }

    /// Ignores the alpha of `color`. `callName` must be a string literal.
    void fillRect(Rect rect, Color color, const char* callName = "fillRect");
    void drawImage(const CanvasImage& image, Point position, Anchor anchor = {},
                   const char* label = "image");
    /// Applies `transform` to `sourceRect` of the image, then anchors the
    /// result. Throws std::invalid_argument unless `sourceRect` is inside the
    /// image.
    void drawRegion(const CanvasImage& image, Rect sourceRect,
                    SpriteTransform transform, Point position,
                    Anchor anchor = {}, const char* label = "region");
    /// Repeats `sourceRect` of the image over the columns and rows in
    /// `tileRange`. The grid starts at (0, 0), with cells the size of
    /// `sourceRect`. Records one draw call, and throws as drawRegion() does.
    void drawTiles(const CanvasImage& image, Rect sourceRect, Rect tileRange,
                   const char* label = "tile");
    void drawString(const BitmapFont& font, std::string_view text,
                    Point position, Anchor anchor = {});

private:
    Point computeTopLeft(Size size, Point position, Anchor anchor);
    /// The part of `rect` inside the clip rectangle and the screen, in screen
    /// coordinates.
    Rect clipToScreen(Rect rect) const;
    void addSprite(const CanvasImage& image,
                   const TexelTransform& texelTransform, Point topLeft,
                   const SpriteCallName& name);

    DrawList& m_drawList;
    Point m_translation;
    Rect m_clip; ///< in screen coordinates
};

} // namespace rasterlab
