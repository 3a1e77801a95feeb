#pragma once

#include "raster/draw/rect_call.h"

namespace rasterlab {

/// The pattern's period in pixels: an 8-bit channel wraps at 256.
inline constexpr int gradientPeriod = 256;

/// The input of one channel: the x ramp, the y ramp or a constant.
struct ChannelSource {
    enum class Kind { X, Y, Constant };

    Kind kind = Kind::Constant;
    int constantLevel = 0;
};

/// The pointer type used for stores: uint32_t* or uint8_t*.
enum class PointerType { Uint32, Byte };

struct Gradient {
    int xOffset = 0;
    int yOffset = 0;
    int rampSlope = 1;
    ChannelSource redSource;
    ChannelSource greenSource;
    ChannelSource blueSource;
    PointerType pointerType = PointerType::Uint32;
    bool isMasked = true;
};

/// Draw call that fills a buffer with the gradient.
class GradientFillCall : public RectCall {
public:
    GradientFillCall(Size size, const Gradient& gradient)
        : RectCall(Rect::fromSize(size)), m_gradient(gradient)
    {
    }

    std::string getName() const override { return "renderGradient"; }
    void paintRegion(const Surface& surface, Rect region,
                     DynamicProbe probe) const override;

private:
    Gradient m_gradient;
};

} // namespace rasterlab
