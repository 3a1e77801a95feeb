#pragma once

#include "raster/draw/rect_call.h"
#include "raster/texture/texture.h"

namespace rasterlab {

struct ImageLighting {
    float lightIntensity = 1;
    /// Visible where the image is transparent.
    Color backgroundColor;
    // These flags enable the light_wraps and light_scales_alpha mistakes.
    bool shouldWrap = false;
    bool shouldScaleAlpha = false;
};

/// Draw call that multiplies an image by a light intensity and blends it over a
/// background colour, at (0, 0).
class LitImageCall : public RectCall {
public:
    LitImageCall(std::shared_ptr<const Image> sourceImage, Size bufferSize,
                 const ImageLighting& lighting)
        : RectCall(Rect::fromSize(sourceImage->colors.getSize())
                       .getIntersection(Rect::fromSize(bufferSize))),
          m_sourceImage(std::move(sourceImage)), m_lighting(lighting)
    {
    }

    std::string getName() const override { return "drawImage"; }
    void paintRegion(const Surface& surface, Rect region,
                     DynamicProbe probe) const override;

private:
    std::shared_ptr<const Image> m_sourceImage;
    ImageLighting m_lighting;
};

} // namespace rasterlab
