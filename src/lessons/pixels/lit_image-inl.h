// Kernel that multiplies an image by a light intensity. Int is a SIMD vector
// with one int per pixel; the formulas read the same as with a scalar int.

/// Saturation: clamp each channel to 8 bits.
Rgba saturateToBytes(Int red, Int green, Int blue, Probe auto& probe)
{
    PROBE_INPUTS(red, green, blue);
    // A byte's maximum is 255, so larger values are clamped to it.
    const Int redByte = probe("redByte", min(red, 255));
    const Int greenByte = probe("greenByte", min(green, 255));
    const Int blueByte = probe("blueByte", min(blue, 255));
    return {redByte, greenByte, blueByte};
}

/// Mistake: truncate each channel to 8 bits without clamping.
Rgba wrapToBytes(Int red, Int green, Int blue, Probe auto& probe)
{
    PROBE_INPUTS(red, green, blue);
    // Only the low 8 bits are kept, so 256 wraps to 0.
    const Int redByte = probe("redByte", red & 255);
    const Int greenByte = probe("greenByte", green & 255);
    const Int blueByte = probe("blueByte", blue & 255);
    return {redByte, greenByte, blueByte};
}

/// Preserve the texel's alpha.
Int preserveAlpha(Rgba texel, Probe auto& probe)
{
    PROBE_INPUTS(texel);
    // Alpha is coverage, which is independent of lighting.
    return probe("alpha", texel.getAlpha());
}

/// Mistake: multiply alpha by the light intensity.
Int scaleAlpha(Rgba texel, Float lightIntensity, Probe auto& probe)
{
    const Float coverage(texel.getAlpha());
    PROBE_INPUTS(coverage, lightIntensity);
    // Alpha is scaled as if it were a colour channel.
    return probe("alpha", min(roundHalfUp(coverage * lightIntensity), 255));
}

/// Alpha blending: composite the lit colour over the background.
Rgba blendOverBackground(Rgba background, Rgba litColor, Int alpha,
                         Probe auto& probe)
{
    PROBE_INPUTS(background, litColor, alpha);
    // Each channel is (background * (255 - alpha) + litColor * alpha) / 255.
    return probe("color", blendColors(background, litColor, alpha));
}

/// Modulation: multiply the texel by the light intensity.
Rgba modulateTexel(Rgba imageColor, const ImageLighting& lighting,
                   Probe auto& probe)
{
    const Float lightIntensity = lighting.lightIntensity;
    PROBE_INPUTS(imageColor, lightIntensity);
    // A texel is one pixel of the source image, here at the output's x and y.
    const Rgba texel = probe("texel", imageColor);
    // Scaling all channels equally changes the brightness but not the hue.
    const Int red =
        probe("red", roundHalfUp(Float(texel.getRed()) * lightIntensity));
    const Int green =
        probe("green", roundHalfUp(Float(texel.getGreen()) * lightIntensity));
    const Int blue =
        probe("blue", roundHalfUp(Float(texel.getBlue()) * lightIntensity));

    const Rgba litColor = lighting.shouldWrap
                              ? wrapToBytes(red, green, blue, probe)
                              : saturateToBytes(red, green, blue, probe);
    const Int alpha = lighting.shouldScaleAlpha
                          ? scaleAlpha(texel, lightIntensity, probe)
                          : preserveAlpha(texel, probe);
    return blendOverBackground(lighting.backgroundColor, litColor, alpha,
                               probe);
}

RASTERLAB_ENTRY void drawLitImage(const Texture& sourceImage,
                                  ImageLighting lighting, const Surface& buffer,
                                  Rect region, Probe auto& probe)
{
    const int width = region.getWidth();
    std::vector<std::uint32_t> colors(width);
    for (int y = region.top; y < region.bottom; ++y) {
        const std::uint32_t* texels = sourceImage.getRow(y) + region.left;
        for (int i = 0; i < width; i += laneCount) {
            const Rgba texel(loadInts(texels + i, width - i));
            storeInts(&colors[i],
                      modulateTexel(texel, lighting, probe).toArgb(),
                      width - i);
        }
        buffer.setRow({region.left, y}, colors, probe);
    }
}
