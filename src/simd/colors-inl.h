// SIMD colours with 8 bits per channel, one colour per lane. Each channel is
// widened to 16 bits, so products do not overflow and one 32-bit lane processes
// two channels.

#if HWY_TARGET == HWY_SCALAR

// The scalar target has no 16-bit lanes. 32-bit arithmetic is equivalent,
// because the low half never carries into the high half.

inline Int extractHighBytes(Int argb)
{
    return argb >> 8 & 0x00FF00FF;
}

inline Int mixChannelPair(Int a, Int b, Int weight)
{
    return (a * (256 - weight) + b * weight + 0x00800080) >> 8 & 0x00FF00FF;
}

inline Int blendChannelPair(Int destination, Int source, Int alpha)
{
    const Int weightedSum =
        destination * (255 - alpha) + source * alpha + 0x00800080;
    return (weightedSum + (weightedSum >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
}

#else

template <class Lane16>
hn::Vec<hn::Repartition<Lane16, IntTag>> toInt16Lanes(Int channelPairs)
{
    return hn::BitCast(hn::Repartition<Lane16, IntTag>(), channelPairs.lanes);
}

inline Int extractHighBytes(Int argb)
{
    return Int(hn::BitCast(
        IntTag(), hn::ShiftRight<8>(toInt16Lanes<std::uint16_t>(argb))));
}

inline Int mixChannelPair(Int a, Int b, Int weight)
{
    const auto fraction =
        toInt16Lanes<std::int16_t>(weight << 7 | weight << 23);
    const auto difference =
        toInt16Lanes<std::int16_t>(b) - toInt16Lanes<std::int16_t>(a);
    const auto result = toInt16Lanes<std::int16_t>(a) +
                        hn::MulFixedPoint15(difference, fraction);
    return Int(hn::BitCast(IntTag(), result));
}

inline Int blendChannelPair(Int destination, Int source, Int alpha)
{
    using Lane16 = std::uint16_t;
    const Int alphaPair = alpha | alpha << 16;
    const auto weightedSum =
        toInt16Lanes<Lane16>(destination) *
            toInt16Lanes<Lane16>(0x00FF00FF - alphaPair) +
        toInt16Lanes<Lane16>(source) * toInt16Lanes<Lane16>(alphaPair) +
        toInt16Lanes<Lane16>(0x00800080);
    // Multiplying by 257 / 65536 divides by 255, exactly, over this range.
    return Int(hn::BitCast(
        IntTag(), hn::MulHigh(weightedSum, toInt16Lanes<Lane16>(0x01010101))));
}

#endif

struct Rgba {
    Rgba() : redBlue(0), alphaGreen(0) {}
    /// Unpacks 0xAARRGGBB.
    explicit Rgba(Int argb)
        : redBlue(argb & 0x00FF00FF), alphaGreen(extractHighBytes(argb))
    {
    }
    Rgba(Color color) : Rgba(PackedPixel(color.argb)) {}
    /// Each channel must be from 0 to 255.
    Rgba(Int red, Int green, Int blue, Int alpha = 255)
        : redBlue(red << 16 | blue), alphaGreen(alpha << 16 | green)
    {
    }

    PackedPixel toArgb() const { return alphaGreen << 8 | redBlue; }
    Int getRed() const { return redBlue >> 16; }
    Int getGreen() const { return alphaGreen & 255; }
    Int getBlue() const { return redBlue & 255; }
    Int getAlpha() const { return alphaGreen >> 16; }

    Int redBlue;
    Int alphaGreen;
};

/// Linear interpolation per channel: a + (b - a) * weight / 256, rounded.
/// `weight` is from 0 to 255.
inline Rgba mix(Rgba a, Rgba b, Int weight)
{
    Rgba result;
    result.redBlue = mixChannelPair(a.redBlue, b.redBlue, weight);
    result.alphaGreen = mixChannelPair(a.alphaGreen, b.alphaGreen, weight);
    return result;
}

/// Alpha blending per colour channel, rounded and with an opaque result:
/// (destination * (255 - alpha) + source * alpha) / 255.
inline Rgba blendColors(Rgba destination, Rgba source, Int alpha)
{
    Rgba result;
    result.redBlue =
        blendChannelPair(destination.redBlue, source.redBlue, alpha);
    result.alphaGreen =
        blendChannelPair(destination.alphaGreen, source.alphaGreen, alpha) |
        0x00FF0000;
    return result;
}

inline Rgba select(Mask condition, Rgba ifTrue, Rgba ifFalse)
{
    Rgba result;
    result.redBlue = select(condition, ifTrue.redBlue, ifFalse.redBlue);
    result.alphaGreen =
        select(condition, ifTrue.alphaGreen, ifFalse.alphaGreen);
    return result;
}

inline TraceValue toTraceValue(Rgba color)
{
    return rasterlab::toTraceValue(
        Color{static_cast<std::uint32_t>(color.toArgb().getFirstLane())});
}
