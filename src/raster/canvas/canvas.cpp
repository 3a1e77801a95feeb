#include "raster/canvas/canvas.h"

#include <format>
#include <stdexcept>

namespace rasterlab {
namespace {

TexelTransform createCheckedTransform(const CanvasImage& image, Rect sourceRect,
                                      SpriteTransform transform)
{
    if (sourceRect.getWidth() < 0 || sourceRect.getHeight() < 0 ||
        sourceRect.getIntersection(Rect::fromSize(image.getSize())) !=
            sourceRect)
        throw std::invalid_argument(std::format(
            "sourceRect ({}x{} at {}, {}) has a negative size or exceeds the "
            "{}x{} image.",
            sourceRect.getWidth(), sourceRect.getHeight(), sourceRect.left,
            sourceRect.top, image.getSize().width, image.getSize().height));
    return TexelTransform::fromSourceRect(sourceRect, transform);
}

} // namespace

/// Translation: move the origin of the coordinate system.
void Canvas::translate(Point delta)
{
    const DynamicProbe probe = m_drawList.getProbe();
    const Point oldTranslation = m_translation;
    PROBE_INPUTS(oldTranslation, delta);
    // Translations accumulate: translate() adds delta to the current one.
    m_translation = probe("translation", oldTranslation + delta);
}

void Canvas::clipRect(Rect rect)
{
    const Rect intersection = getClip().getIntersection(rect);
    setClip(intersection.isEmpty()
                ? Rect::fromTopLeft(intersection.getTopLeft(), {})
                : intersection);
}

/// Fill a rectangle.
void Canvas::fillRect(Rect rect, Color color, const char* callName)
{
    const Rect visibleRect = clipToScreen(rect);
    if (visibleRect.isEmpty())
        return;
    const DynamicProbe probe = m_drawList.getProbe();
    const ProbeScope scope(probe);
    const Point topLeft = rect.getTopLeft();
    const Point translation = m_translation;
    PROBE_INPUTS(topLeft, translation);
    // The rectangle's top left in screen coordinates, before clipping.
    [[maybe_unused]] const Point screenPosition =
        probe("screenPosition", topLeft + translation);
    m_drawList.addCall<FillCall>(
        callName, visibleRect,
        Color::fromRgb(color.getRed(), color.getGreen(), color.getBlue()));
}

void Canvas::drawImage(const CanvasImage& image, Point position, Anchor anchor,
                       const char* label)
{
    const ProbeScope scope(getProbe());
    addSprite(image,
              TexelTransform::fromSourceRect(Rect::fromSize(image.getSize()),
                                             SpriteTransform::None),
              computeTopLeft(image.getSize(), position, anchor),
              {"drawImage", label});
}

void Canvas::drawRegion(const CanvasImage& image, Rect sourceRect,
                        SpriteTransform transform, Point position,
                        Anchor anchor, const char* label)
{
    const ProbeScope scope(getProbe());
    const TexelTransform texelTransform =
        createCheckedTransform(image, sourceRect, transform);
    addSprite(image, texelTransform,
              computeTopLeft(texelTransform.size, position, anchor),
              {"drawRegion", label});
}

void Canvas::drawTiles(const CanvasImage& image, Rect sourceRect,
                       Rect tileRange, const char* label)
{
    const TexelTransform texelTransform =
        createCheckedTransform(image, sourceRect, SpriteTransform::None);
    const auto [width, height] = texelTransform.size;
    const Rect visibleRect =
        clipToScreen({tileRange.left * width, tileRange.top * height,
                      tileRange.right * width, tileRange.bottom * height});
    if (visibleRect.isEmpty())
        return;
    const char* methodName =
        texelTransform.size == image.getSize() ? "drawImage" : "drawRegion";
    m_drawList.addCall<SpriteCall>(
        visibleRect, Sprite{image, texelTransform, m_translation},
        SpriteCallName{
            .methodName = methodName, .label = label, .tileRange = tileRange});
}

void Canvas::drawString(const BitmapFont& font, std::string_view text,
                        Point position, Anchor anchor)
{
    const ProbeScope scope(getProbe());
    Point topLeft = computeTopLeft(font.measureText(text), position, anchor);
    for (const char character : text) {
        if (character != ' ') {
            addSprite(font.getAtlas(),
                      TexelTransform::fromSourceRect(
                          font.getGlyphRect(character), SpriteTransform::None),
                      topLeft,
                      {.methodName = "drawString",
                       .character = BitmapFont::toPrintable(character)});
        }
        topLeft.x += font.getCellSize().width;
    }
}

/// Anchoring: align the image's anchor point with the position.
Point Canvas::computeTopLeft(Size size, Point position, Anchor anchor)
{
    const DynamicProbe probe = m_drawList.getProbe();
    PROBE_INPUTS(size, position);
    // On each axis the offset is 0, half the size rounded down, or the full
    // size.
    const Point anchorOffset =
        probe("anchorOffset", anchor.computeOffset(size));
    // Subtracting the anchor offset gives the image's top left.
    return probe("topLeft", position - anchorOffset);
}

Rect Canvas::clipToScreen(Rect rect) const
{
    return rect.getTranslated(m_translation)
        .getIntersection(m_clip)
        .getIntersection(Rect::fromSize(getSize()));
}

void Canvas::addSprite(const CanvasImage& image,
                       const TexelTransform& texelTransform, Point topLeft,
                       const SpriteCallName& name)
{
    const Rect visibleRect =
        clipToScreen(Rect::fromTopLeft(topLeft, texelTransform.size));
    if (!visibleRect.isEmpty())
        m_drawList.addCall<SpriteCall>(
            visibleRect, Sprite{image, texelTransform, m_translation, topLeft},
            name);
}

} // namespace rasterlab
