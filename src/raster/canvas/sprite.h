#pragma once

#include "raster/draw/rect_call.h"
#include "raster/texture/texture.h"

#include <optional>

namespace rasterlab {

/// A texture that a Canvas can draw. Copies share ownership of the texture.
struct CanvasImage {
    /// Scans every texel for transparency, so construct it once and reuse it.
    explicit CanvasImage(std::shared_ptr<const Texture> sourceTexture);

    Size getSize() const { return texture->getSize(); }

    std::shared_ptr<const Texture> texture;
    /// An opaque image is copied; any other is alpha-blended.
    bool isOpaque;
};

/// Magnifies `sourceRect` of `image` by the integer `scale`, with
/// nearest-neighbour filtering. If set, `tint` replaces the colour and keeps
/// the alpha.
CanvasImage upscaleImage(const CanvasImage& image, Rect sourceRect, int scale,
                         std::optional<Color> tint = {});

/// Mirroring is applied first, then the clockwise rotation.
enum class SpriteTransform {
    None,
    Rotate90,
    Rotate180,
    Rotate270,
    Mirror,
    MirrorRotate90,
    MirrorRotate180,
    MirrorRotate270,
};

/// The affine map from a sprite's local pixel coordinates to texel coordinates.
struct TexelTransform {
    static TexelTransform fromSourceRect(Rect sourceRect,
                                         SpriteTransform transform);

    Point origin; ///< the texel drawn at the top left
    Point stepX;  ///< texel offset for one pixel right
    Point stepY;  ///< texel offset for one pixel down
    Size size;    ///< after the transform
};

/// An image with its position on a canvas.
struct Sprite {
    CanvasImage image;
    TexelTransform texelTransform;
    Point translation;
    /// In canvas coordinates. Unset for tiles, whose grid starts at (0, 0).
    std::optional<Point> topLeft;
};

/// The components of a call's name. They are formatted on demand, because
/// getName() is rarely called.
struct SpriteCallName {
    const char* methodName = "";
    const char* label = "";
    char character = 0; ///< for drawString()
    Rect tileRange;     ///< empty except for drawTiles()
};

/// Draws a sprite with source-over blending into a buffer in the screen format.
class SpriteCall : public RectCall {
public:
    SpriteCall(Rect rect, Sprite&& sprite, const SpriteCallName& name)
        : RectCall(rect), m_sprite(std::move(sprite)), m_name(name)
    {
    }

    std::string getName() const override;
    void paintRegion(const Surface& surface, Rect region,
                     DynamicProbe probe) const override;

private:
    Sprite m_sprite;
    SpriteCallName m_name;
};

} // namespace rasterlab
