// The Blinn-Phong lighting model. A Float is a SIMD vector with one float per
// pixel; read it as a float.
//
// N, L, V and H are unit vectors. The dot product of two unit vectors is the
// cosine of the angle between them: 1 if they are parallel, 0 if they are
// perpendicular, and negative beyond 90 degrees.

/// Exponentiation by squaring: an exponent of 32 takes five multiplications.
inline Float raiseToPower(Float base, int exponent)
{
    Float result = base;
    for (int bitIndex = std::bit_width(static_cast<unsigned>(exponent)) - 2;
         bitIndex >= 0; --bitIndex) {
        // Avoid denormals, which are very slow on some CPUs. 1e-9 is invisible.
        result = max(result, 1e-9F);
        result = result * result;
        if ((exponent >> bitIndex & 1) != 0)
            result = result * max(base, 1e-9F);
    }
    return result;
}

/// Lambert's cosine law: the diffuse factor.
Float computeLambert(Float nDotL, Probe auto& probe)
{
    PROBE_INPUTS(nDotL);
    // Clamp to 0: a surface that faces away from the light receives none.
    return probe("diffuseFactor", max(nDotL, 0.0F));
}

/// Lambert's cosine law without the clamp (a mistake).
Float computeLambertUnclamped(Float nDotL, Probe auto& probe)
{
    PROBE_INPUTS(nDotL);
    // A negative N.L subtracts light from the other terms.
    return probe("diffuseFactor", nDotL);
}

/// Mask the specular highlight on the unlit side.
Float maskSpecular(Float specularPower, Float nDotL, Probe auto& probe)
{
    PROBE_INPUTS(specularPower, nDotL);
    // A light behind the surface causes no highlight. select(test, a, b) is
    // test ? a : b.
    return probe("specularFactor", select(nDotL > 0.0F, specularPower, 0.0F));
}

/// Omit the specular mask (a mistake).
Float skipSpecularMask(Float specularPower, Probe auto& probe)
{
    PROBE_INPUTS(specularPower);
    // The sign of N.L is not tested, so a light behind the surface causes a
    // highlight.
    return probe("specularFactor", specularPower);
}

/// Saturate: clamp each channel to 1.
Vec3 saturateColor(Vec3 litColor, Probe auto& probe)
{
    PROBE_INPUTS(litColor);
    // 1 is stored as 255, the maximum of an 8-bit channel.
    return probe("clampedColor", min(litColor, 1.0F));
}

/// Omit saturation (a mistake).
Vec3 skipSaturation(Vec3 litColor, Probe auto& probe)
{
    PROBE_INPUTS(litColor);
    // A channel above 255 overflows its byte and wraps to a dark value.
    return probe("clampedColor", litColor);
}

/// The geometric factors of the Lambert diffuse and Blinn-Phong specular terms.
struct LightingFactors {
    Float diffuseFactor;
    Float specularFactor;
};

LightingFactors computeLightingFactors(const ShadingUniforms& uniforms,
                                       Float nDotL, Float specularPower,
                                       Probe auto& probe)
{
    const BumpMistake mistake = uniforms.mistake;
    const Float diffuseFactor = mistake == BumpMistake::Unclamped
                                    ? computeLambertUnclamped(nDotL, probe)
                                    : computeLambert(nDotL, probe);
    const Float specularFactor =
        mistake == BumpMistake::UnmaskedSpecular
            ? skipSpecularMask(specularPower, probe)
            : maskSpecular(specularPower, nDotL, probe);
    return {diffuseFactor, specularFactor};
}

/// Blinn-Phong lighting: the dot products N.L and N.H.
LightingFactors computeBlinnPhong(const ShadingUniforms& uniforms, Vec3 N,
                                  Vec3 L, Vec3 H, Probe auto& probe)
{
    const int specularExponent = uniforms.specularExponent;
    PROBE_INPUTS(N, L, H, specularExponent);
    // The cosine of the angle of incidence: 1 if the surface faces the light,
    // and 0 at grazing incidence.
    const Float nDotL = probe("nDotL", dot(N, L));
    // 1 if N equals the half vector H, where the surface reflects the light
    // directly at the viewer.
    const Float nDotH = probe("nDotH", max(dot(N, H), 0.0F));
    // Blinn-Phong specular power: a larger exponent (shininess) gives a smaller
    // highlight.
    const Float specularPower =
        probe("specularPower", raiseToPower(nDotH, specularExponent));
    return computeLightingFactors(uniforms, nDotL, specularPower, probe);
}

/// Lighting equation: ambient + diffuse + specular.
Vec3 sumLightingTerms(const ShadingUniforms& uniforms, Vec3 baseColor,
                      LightingFactors factors, Probe auto& probe)
{
    const auto [diffuseFactor, specularFactor] = factors;
    const Float ambientStrength = uniforms.ambientStrength;
    const Float diffuseStrength = uniforms.diffuseStrength;
    const Float specularStrength = uniforms.specularStrength;
    const Vec3 lightColor = uniforms.lightColor;
    const Vec3 specularColor = uniforms.specularColor;
    PROBE_INPUTS(baseColor, diffuseFactor, specularFactor, ambientStrength);
    PROBE_INPUTS(diffuseStrength);
    PROBE_INPUTS(specularStrength, lightColor, specularColor);
    // Ambient term: a constant approximation of indirect light, which also
    // reaches the unlit side.
    const Vec3 ambientTerm = probe("ambientTerm", ambientStrength * baseColor);
    // Lambert diffuse term: light scattered by the surface, tinted by its base
    // colour.
    const Vec3 diffuseTerm =
        probe("diffuseTerm",
              diffuseStrength * diffuseFactor * baseColor * lightColor);
    // Blinn-Phong specular term: light reflected at the surface, independent of
    // its base colour.
    const Vec3 specularTerm =
        probe("specularTerm",
              specularStrength * specularFactor * specularColor * lightColor);
    const Vec3 litColor =
        probe("litColor", ambientTerm + diffuseTerm + specularTerm);
    return uniforms.mistake == BumpMistake::Unsaturated
               ? skipSaturation(litColor, probe)
               : saturateColor(litColor, probe);
}

/// Rounds `channel` and keeps the low 8 bits, as a store to a byte does.
inline Int toByte(Float channel)
{
    return roundHalfUp(channel) & 255;
}

/// Quantise the colour and pack it into a pixel.
PackedPixel toPixel(Vec3 color, Probe auto& probe)
{
    PROBE_INPUTS(color);
    const Vec3 rgb = probe("rgb", color * 255.0F);
    // Round each channel to an 8-bit integer.
    const Rgba bytes =
        probe("bytes", Rgba(toByte(rgb.x), toByte(rgb.y), toByte(rgb.z)));
    // One 32-bit value, 0xAARRGGBB with alpha 255. Little-endian memory holds
    // its bytes in reverse order.
    return probe("pixel", bytes.toArgb());
}
