#include "lessons/scroll/scroll_assets.h"

#include "core/cache.h"

#include <variant>

namespace rasterlab {
namespace {

CanvasImage loadBundledSprites(const QString& fileBaseName)
{
    return CanvasImage(getColorTexture(
        loadAsset(":/sprites/" + fileBaseName + ".png", AssetKind::Image)
            ->image));
}

} // namespace

DropShadowFont::DropShadowFont(const CanvasImage& glyphSheet, int glyphScale,
                               Color color)
    : m_foregroundFont(glyphSheet, glyphScale, color),
      m_shadowFont(glyphSheet, glyphScale, ScrollPalette::navy),
      m_glyphScale(glyphScale)
{
}

void DropShadowFont::drawText(Canvas& canvas, std::string_view text,
                              Point position, Anchor anchor) const
{
    canvas.drawString(m_shadowFont, text,
                      position + Point{m_glyphScale, m_glyphScale}, anchor);
    canvas.drawString(m_foregroundFont, text, position, anchor);
}

const ScrollAssets& getScrollAssets()
{
    static const CanvasImage glyphSheet = loadBundledSprites("font");
    static const ScrollAssets assets{
        .atlas = loadBundledSprites("atlas"),
        .farLayer = loadBundledSprites("far"),
        .nearLayer = loadBundledSprites("near"),
        .smallFont = {glyphSheet, 2, ScrollPalette::white},
        .largeFont = {glyphSheet, 3, ScrollPalette::white},
        .highlightFont = {glyphSheet, 3, ScrollPalette::gold}};
    return assets;
}

CanvasImage toCanvasImage(const AssetPtr& asset)
{
    // The cache entry must not own the texels, or the asset would never be
    // freed.
    static const Cache<std::monostate, CanvasImage> imageCache;
    const Texture* texels = &asset->image->colors;
    CanvasImage image = *imageCache.getOrCreate(asset->image, {}, [texels] {
        return CanvasImage({std::shared_ptr<void>(), texels});
    });
    image.texture = getColorTexture(asset->image);
    return image;
}

void drawRectOutline(Canvas& canvas, Rect rect, int thickness, Color color)
{
    const auto [left, top, right, bottom] = rect;
    for (const Rect edge :
         {Rect{left - thickness, top - thickness, right + thickness, top},
          Rect{left - thickness, top, left, bottom},
          Rect{right, top, right + thickness, bottom},
          Rect{left - thickness, bottom, right + thickness,
               bottom + thickness}})
        canvas.fillRect(edge, color, "fillRect(outline)");
}

} // namespace rasterlab
