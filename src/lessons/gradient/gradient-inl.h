// Gradient kernel. Int is a SIMD vector with one int per pixel; the formulas
// read the same as with a scalar int.

/// A colour whose channels may be outside the range 0 to 255.
struct RawColor {
    Int red;
    Int green;
    Int blue;
};

inline Int selectSource(ChannelSource source, Int rampX, Int rampY)
{
    if (source.kind == ChannelSource::Kind::X)
        return rampX;
    return source.kind == ChannelSource::Kind::Y ? rampY
                                                 : Int(source.constantLevel);
}

/// Gradient: compute the colour from the pixel coordinates.
RawColor computeGradientColor(Int x, Int y, const Gradient& gradient,
                              Probe auto& probe)
{
    const auto [xOffset, yOffset, rampSlope, redSource, greenSource, blueSource,
                pointerType, isMasked] = gradient;
    PROBE_INPUTS(x, y, xOffset, yOffset, rampSlope);
    // Two linear ramps: rampX increases with x, and rampY with y.
    const Int rampX = probe("rampX", (x + xOffset) * rampSlope);
    const Int rampY = probe("rampY", (y + yOffset) * rampSlope);
    // Each channel is rampX, rampY or a constant.
    const Int rawRed = probe("rawRed", selectSource(redSource, rampX, rampY));
    const Int rawGreen =
        probe("rawGreen", selectSource(greenSource, rampX, rampY));
    const Int rawBlue =
        probe("rawBlue", selectSource(blueSource, rampX, rampY));
    return {rawRed, rawGreen, rawBlue};
}

/// Pixel packing: combine three channels into one 32-bit value.
PackedPixel packPixel(Int red, Int green, Int blue, Probe auto& probe)
{
    PROBE_INPUTS(red, green, blue);
    // Shift each channel into its byte. One byte is two hexadecimal digits.
    const PackedPixel redBits = probe("redBits", PackedPixel(red << 16));
    const PackedPixel greenBits = probe("greenBits", PackedPixel(green << 8));
    const PackedPixel blueBits = probe("blueBits", PackedPixel(blue));
    // The most significant byte is padding, and is always 255.
    const PackedPixel paddingBits =
        probe("paddingBits", PackedPixel(255U << 24));
    // Bitwise OR combines the fields, so one store writes all four bytes.
    return probe("pixel",
                 PackedPixel(paddingBits | redBits | greenBits | blueBits));
}

/// Bit masking: wrap each channel to 8 bits.
PackedPixel packMaskedColor(RawColor color, Probe auto& probe)
{
    const auto [rawRed, rawGreen, rawBlue] = color;
    PROBE_INPUTS(rawRed, rawGreen, rawBlue);
    // "& 255" keeps the low 8 bits, so 256 wraps to 0.
    const Int red = probe("red", rawRed & 255);
    const Int green = probe("green", rawGreen & 255);
    const Int blue = probe("blue", rawBlue & 255);
    return packPixel(red, green, blue, probe);
}

/// Mistake: pack the channels without masking.
PackedPixel packUnmaskedColor(RawColor color, Probe auto& probe)
{
    const auto [rawRed, rawGreen, rawBlue] = color;
    PROBE_INPUTS(rawRed, rawGreen, rawBlue);
    // Bits above the low 8 overflow into the next channel.
    const Int red = probe("red", rawRed);
    const Int green = probe("green", rawGreen);
    const Int blue = probe("blue", rawBlue);
    return packPixel(red, green, blue, probe);
}

/// 32-bit pointer: one store per pixel.
void storeAsUint32(std::uint8_t* pixel, RawColor color, int pixelCount,
                   bool isMasked, Probe auto& probe)
{
    storeInts(pixel,
              isMasked ? packMaskedColor(color, probe)
                       : packUnmaskedColor(color, probe),
              pixelCount);
}

/// Byte pointer: four stores per pixel.
void storeAsBytes(std::uint8_t* pixel, RawColor color, int pixelCount,
                  Probe auto& probe)
{
    const PerLane<int> red = toLaneArray(color.red);
    const PerLane<int> green = toLaneArray(color.green);
    const PerLane<int> blue = toLaneArray(color.blue);
    for (int i = 0; i < std::min(pixelCount, laneCount); ++i, pixel += 4)
        storeFourBytes(pixel, {blue[i], green[i], red[i], 255}, probe);
}

RASTERLAB_ENTRY void renderGradient(Gradient gradient, const Surface& buffer,
                                    Rect region, Probe auto& probe)
{
    for (int y = region.top; y < region.bottom; ++y) {
        // Each row starts one pitch after the row above.
        std::uint8_t* pixel = buffer.getAddress({region.left, y}, probe);
        for (int x = region.left; x < region.right;
             x += laneCount, pixel += 4 * laneCount) {
            const RawColor color =
                computeGradientColor(Int::makeSequence(x), y, gradient, probe);
            if (gradient.pointerType == PointerType::Uint32)
                storeAsUint32(pixel, color, region.right - x, gradient.isMasked,
                              probe);
            else
                storeAsBytes(pixel, color, region.right - x, probe);
        }
    }
}
