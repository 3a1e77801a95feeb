// DOT3 on the fixed-function pipeline, before programmable shaders. Texture
// combiners operate on colours, so every intermediate value is quantised to 8
// bits, which causes banding.

/// Clamps `value` to [0, 1] and rounds it to the nearest multiple of 1/255.
inline Float quantizeTo8Bits(Float value)
{
    return floor(clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F) * (1.0F / 255);
}

/// Encodes a unit vector as an 8-bit RGB colour, as a normal map does.
inline Vec3 encodeAsColor(Vec3 direction)
{
    const Vec3 rgb = 0.5F * direction + Vec3(0.5F);
    return {quantizeTo8Bits(rgb.x), quantizeTo8Bits(rgb.y),
            quantizeTo8Bits(rgb.z)};
}

/// The DOT3 texture combiner.
inline Float combineDot3(Vec3 a, Vec3 b)
{
    return quantizeTo8Bits(4.0F * dot(a - Vec3(0.5F), b - Vec3(0.5F)));
}

/// Specular exponent by multipass blending.
Float computePowerByBlending(Float nDotH, int specularExponent,
                             Probe auto& probe)
{
    Float specularPower = nDotH;
    PROBE_INPUTS(nDotH, specularPower);
    for (int bitIndex =
             std::bit_width(static_cast<unsigned>(specularExponent)) - 2;
         bitIndex >= 0; --bitIndex) {
        // Each pass multiplies the framebuffer by itself and quantises the
        // result to 8 bits.
        specularPower = probe("specularPower",
                              quantizeTo8Bits(specularPower * specularPower));
        if ((specularExponent >> bitIndex & 1) != 0)
            specularPower =
                probe("specularPower", quantizeTo8Bits(specularPower * nDotH));
    }
    return specularPower;
}

/// Fixed-function DOT3: dot products of colours.
LightingFactors computeFixedFunctionFactors(const ShadingUniforms& uniforms,
                                            const Fragment& fragment,
                                            Vec3 tangentNormal, Vec3 L, Vec3 H,
                                            Probe auto& probe)
{
    PROBE_INPUTS(tangentNormal, L, H);
    // The tangent-space normal comes from a texture, so it is already encoded
    // as a colour.
    const Vec3 encodedN = probe("encodedN", encodeAsColor(tangentNormal));
    // L and H are transformed to tangent space and interpolated across the
    // triangle as colours.
    const Vec3 encodedL =
        probe("encodedL", encodeAsColor(transformToTangentSpace(L, fragment)));
    const Vec3 encodedH =
        probe("encodedH", encodeAsColor(transformToTangentSpace(H, fragment)));
    // One texture unit computes the dot product. A second modulates it by the
    // base colour.
    const Float nDotL = probe("nDotL", combineDot3(encodedN, encodedL));
    const Float nDotH = probe("nDotH", combineDot3(encodedN, encodedH));
    return computeLightingFactors(
        uniforms, nDotL,
        computePowerByBlending(nDotH, uniforms.specularExponent, probe), probe);
}
