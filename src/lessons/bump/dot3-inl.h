// DOT3 bump mapping (normal mapping): each fragment reads its normal from a
// texture. The geometry is not displaced.

inline Vec3 toFloatRgb(Rgba texel)
{
    return {Float(texel.getRed()), Float(texel.getGreen()),
            Float(texel.getBlue())};
}

/// Decode the tangent-space normal from the texel.
Vec3 decodeNormal(Vec3 rgb, Float greenSign, Probe auto& probe)
{
    PROBE_INPUTS(rgb, greenSign);
    // Map each channel from [0, 255] to [-1, 1]. In tangent space, x is along
    // the tangent, y along the bitangent and z along the surface normal.
    const Vec3 n = probe("n", rgb / 127.5F - Vec3(1.0F));
    // greenSign is 1 for the OpenGL convention (green is +y) and -1 for DirectX
    // (green is -y).
    return probe("tangentNormal", Vec3(n.x, greenSign * n.y, n.z));
}

/// Decode the normal with green flipped (a mistake).
Vec3 decodeNormalFlipped(Vec3 rgb, Float greenSign, Probe auto& probe)
{
    PROBE_INPUTS(rgb, greenSign);
    // Map each channel from [0, 255] to [-1, 1]. In tangent space, x is along
    // the tangent, y along the bitangent and z along the surface normal.
    const Vec3 n = probe("n", rgb / 127.5F - Vec3(1.0F));
    // The sign of y is opposite to the convention that the map was encoded
    // with.
    return probe("tangentNormal", Vec3(n.x, -greenSign * n.y, n.z));
}

/// TBN matrix: transform from tangent space to view space.
Vec3 applyTbnMatrix(Vec3 tangentNormal, Fragment fragment, Probe auto& probe)
{
    const auto [uv, normal, tangent, bitangent] = fragment;
    PROBE_INPUTS(tangentNormal, tangent, bitangent, normal);
    // Multiply tangentNormal by the TBN matrix, whose columns are the tangent,
    // bitangent and normal vectors.
    return probe("perturbedNormal",
                 computeWeightedSum(tangentNormal, tangent, bitangent, normal));
}

/// Omit the TBN matrix (a mistake).
Vec3 skipTbnMatrix(Vec3 tangentNormal, Probe auto& probe)
{
    PROBE_INPUTS(tangentNormal);
    // The tangent-space normal is used in view space, as if every triangle
    // faced the viewer.
    return probe("perturbedNormal", tangentNormal);
}

/// Renormalise the shading normal.
Vec3 renormalizeNormal(Vec3 perturbedNormal, Probe auto& probe)
{
    PROBE_INPUTS(perturbedNormal);
    // Interpolation shortens unit vectors, which would dim the lighting. N is
    // the unit normal used in the lighting equation.
    return probe("N", normalize(perturbedNormal));
}

/// Omit renormalisation (a mistake).
Vec3 skipRenormalization(Vec3 perturbedNormal, Probe auto& probe)
{
    PROBE_INPUTS(perturbedNormal);
    // A normal shorter than 1 makes every dot product too small.
    return probe("N", perturbedNormal);
}

/// The normal map is precomputed, so this recomputes the texel nearest to `uv`
/// in order to record its derivation in `probe`.
inline void traceNormalMap(const ShadingUniforms& uniforms,
                           const MaterialTextures& maps, Vec2 uv,
                           DynamicProbe probe)
{
    const Size heightMapSize = maps.heightMap->getSize();
    const Vec2 texelCoord =
        toTexelCoord(uv, maps.normalMap.state, heightMapSize);
    const Point nearestTexel{
        computeTexelIndex(texelCoord.x, heightMapSize.width).getFirstLane(),
        computeTexelIndex(texelCoord.y, heightMapSize.height).getFirstLane()};
    traceNormalTexel(*maps.heightMap, uniforms.normalMapSettings, nearestTexel,
                     probe);
}

/// Returns the tangent-space normal that a normal map texel encodes.
Vec3 decodeNormalTexel(const ShadingUniforms& uniforms, Rgba texel,
                       Probe auto& probe)
{
    const Vec3 rgb = toFloatRgb(texel);
    const Float greenSign =
        uniforms.normalMapSettings.greenDirection == GreenDirection::Up ? 1.0F
                                                                        : -1.0F;
    return uniforms.mistake == BumpMistake::GreenFlipped
               ? decodeNormalFlipped(rgb, greenSign, probe)
               : decodeNormal(rgb, greenSign, probe);
}

inline bool usesNormalMap(const ShadingUniforms& uniforms,
                          const MaterialTextures& maps)
{
    return uniforms.bumpMethod == BumpMethod::Dot3 && maps.normalMap.texture;
}

Vec3 perturbNormal(const ShadingUniforms& uniforms, Vec3 tangentNormal,
                   const Fragment& fragment, Probe auto& probe)
{
    return uniforms.mistake == BumpMistake::NoTangentFrame
               ? skipTbnMatrix(tangentNormal, probe)
               : applyTbnMatrix(tangentNormal, fragment, probe);
}

/// Returns N, the normal used in the lighting equation.
Vec3 computeShadingNormal(const ShadingUniforms& uniforms, Vec3 perturbedNormal,
                          Probe auto& probe)
{
    return uniforms.mistake == BumpMistake::NotRenormalized
               ? skipRenormalization(perturbedNormal, probe)
               : renormalizeNormal(perturbedNormal, probe);
}

/// Transforms a view-space vector by the transpose of the TBN matrix.
inline Vec3 transformToTangentSpace(Vec3 direction, const Fragment& fragment)
{
    return {dot(direction, fragment.tangent),
            dot(direction, fragment.bitangent),
            dot(direction, fragment.normal)};
}
