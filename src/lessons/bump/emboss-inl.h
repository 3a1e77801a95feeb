// Emboss bump mapping, the predecessor of DOT3. It approximates the diffuse
// term by a finite difference of heights, with no normal map.

/// Samples the height map with bilinear filtering. The result is in [0, 1].
inline Float sampleHeight(const MaterialTextures& maps, Vec2 uv)
{
    const HeightMap& heightMap = *maps.heightMap;
    const Vec2 texelCoord =
        toTexelCoord(uv, maps.normalMap.state, heightMap.getSize());
    const auto [column, fracX] =
        LinearTap(texelCoord.x, heightMap.getSize().width);
    const auto [row, fracY] =
        LinearTap(texelCoord.y, heightMap.getSize().height);
    const Int index = row * heightMap.getPitch() + column;
    const TexelPair topPair = gatherPairs(heightMap.getRow(0), index);
    const TexelPair bottomPair = gatherPairs(heightMap.getRow(1), index);
    const Float topHeight(topPair.left * (256 - fracX) + topPair.right * fracX);
    const Float bottomHeight(bottomPair.left * (256 - fracX) +
                             bottomPair.right * fracX);
    return (topHeight +
            (bottomHeight - topHeight) * Float(fracY) * (1.0F / 256)) *
           (1.0F / 256 / HeightMap::maxHeight);
}

/// Emboss bump mapping: subtract a shifted height sample.
Float computeEmbossDiffuse(const ShadingUniforms& uniforms,
                           const MaterialTextures& maps,
                           const Fragment& fragment, Vec3 N, Vec3 L,
                           Probe auto& probe)
{
    const Size heightMapSize = maps.heightMap->getSize();
    const Vec2 texelSize =
        1.0F / (maps.normalMap.state.uvScale *
                glm::vec2(heightMapSize.width, heightMapSize.height));
    const Vec2 uv = fragment.uv;
    const Float embossShift = uniforms.embossShift;
    const Float bumpStrength = uniforms.normalMapSettings.bumpStrength;
    PROBE_INPUTS(uv, N, L, embossShift, bumpStrength);
    // The light vector in tangent space.
    const Vec3 tangentL =
        probe("tangentL", transformToTangentSpace(L, fragment));
    // The offset toward the light, in texels. It is zero when L is parallel to
    // the normal, so the bumps vanish.
    const Vec2 shift =
        probe("shift", embossShift * Vec2(tangentL.x, tangentL.y));
    const Float height = probe("height", sampleHeight(maps, uv));
    const Float shiftedHeight =
        probe("shiftedHeight", sampleHeight(maps, uv + shift * texelSize));
    // Finite difference along the light direction: a slope that faces the light
    // is brighter, and one that faces away is darker.
    const Float embossTerm = probe(
        "embossTerm", (height - shiftedHeight) * bumpStrength / embossShift);
    // Adding it to the smooth surface's Lambert term approximates N.L for the
    // perturbed normal.
    return probe("nDotL", min(dot(N, L) + embossTerm, 1.0F));
}
