#include "raster/canvas/sprite.h"

#include <utility>

namespace rasterlab {
namespace {

bool isFullyOpaque(const Texture& texture)
{
    std::uint32_t commonBits = 0xFFFFFFFF;
    for (int y = 0; y < texture.getHeight(); ++y) {
        for (int x = 0; x < texture.getWidth(); ++x)
            commonBits &= texture.getRow(y)[x];
    }
    return Color{commonBits}.getAlpha() == 255;
}

std::string formatTileCoord(Point tileCoord)
{
    return std::to_string(tileCoord.x) + ", " + std::to_string(tileCoord.y);
}

} // namespace

CanvasImage::CanvasImage(std::shared_ptr<const Texture> sourceTexture)
    : texture(std::move(sourceTexture)), isOpaque(isFullyOpaque(*texture))
{
}

CanvasImage upscaleImage(const CanvasImage& image, Rect sourceRect, int scale,
                         std::optional<Color> tint)
{
    auto scaledTexture = std::make_shared<Texture>(
        Size{sourceRect.getWidth() * scale, sourceRect.getHeight() * scale});
    for (int y = 0; y < scaledTexture->getHeight(); ++y) {
        for (int x = 0; x < scaledTexture->getWidth(); ++x) {
            const Color texel = image.texture->getTexel(
                sourceRect.left + x / scale, sourceRect.top + y / scale);
            const Color color = tint.value_or(texel);
            scaledTexture->getRow(y)[x] =
                Color::fromRgb(color.getRed(), color.getGreen(),
                               color.getBlue(), texel.getAlpha())
                    .argb;
        }
    }
    scaledTexture->updatePadding();
    return CanvasImage(std::move(scaledTexture));
}

TexelTransform TexelTransform::fromSourceRect(Rect sourceRect,
                                              SpriteTransform transform)
{
    TexelTransform texelTransform{
        .stepX = {1, 0}, .stepY = {0, 1}, .size = sourceRect.getSize()};
    if (transform >= SpriteTransform::Mirror)
        texelTransform.stepX = -texelTransform.stepX;
    // A 90-degree clockwise rotation maps (stepX, stepY) to (-stepY, stepX).
    for (int quarterTurns = std::to_underlying(transform) % 4; quarterTurns > 0;
         --quarterTurns) {
        texelTransform.stepY =
            std::exchange(texelTransform.stepX, -texelTransform.stepY);
        std::swap(texelTransform.size.width, texelTransform.size.height);
    }
    const Point diagonalStep = texelTransform.stepX + texelTransform.stepY;
    texelTransform.origin = {
        diagonalStep.x > 0 ? sourceRect.left : sourceRect.right - 1,
        diagonalStep.y > 0 ? sourceRect.top : sourceRect.bottom - 1};
    return texelTransform;
}

std::string SpriteCall::getName() const
{
    std::string label = m_name.label;
    if (m_name.character != 0)
        label += {'\'', m_name.character, '\''};
    if (!m_name.tileRange.isEmpty())
        label += ' ' + formatTileCoord(m_name.tileRange.getTopLeft());
    if (m_name.tileRange.getArea() > 1)
        label += " to " + formatTileCoord({m_name.tileRange.right - 1,
                                           m_name.tileRange.bottom - 1});
    return m_name.methodName + ('(' + label + ')');
}

} // namespace rasterlab
