#pragma once

#include "raster/draw/rect_call.h"
#include "raster/texture/texture.h"

#include <map>
#include <string_view>

namespace rasterlab {

/// Creates a texture from ASCII art: `rows` of equal length, with one `palette`
/// character per texel.
Texture createTextureFromAscii(std::initializer_list<std::string_view> rows,
                               const std::map<char, Color>& palette);

/// Draw call that scales a texture to fill `destination`, with
/// nearest-neighbour sampling.
class StretchBlitCall : public RectCall {
public:
    StretchBlitCall(std::string drawCallName, Texture texture, Rect destination,
                    Size bufferSize)
        : RectCall(destination.getIntersection(Rect::fromSize(bufferSize))),
          m_drawCallName(std::move(drawCallName)),
          m_texture(std::move(texture)), m_destination(destination)
    {
    }

    std::string getName() const override { return m_drawCallName; }
    void paintRegion(const Surface& surface, Rect region,
                     DynamicProbe probe) const override;

private:
    std::string m_drawCallName;
    Texture m_texture;
    Rect m_destination;
};

} // namespace rasterlab
