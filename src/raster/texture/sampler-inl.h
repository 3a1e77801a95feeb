// Texture sampling: wrap modes, and nearest, bilinear and trilinear filtering.

/// A pixel's texture coordinates and their screen-space derivatives. Only
/// trilinear filtering uses the derivatives.
struct PixelFootprint {
    Vec2 uv;
    Vec2 dUvDx;
    Vec2 dUvDy;
};

/// Applies the wrap mode to `coordinate` and scales it to [0, texelCount].
inline Float wrapCoordinate(Float coordinate, WrapMode wrapMode, int texelCount)
{
    const auto extent = static_cast<float>(texelCount);
    if (wrapMode == WrapMode::Repeat)
        return max(coordinate - floor(coordinate), 0.0F) * extent;
    if (wrapMode == WrapMode::Mirror)
        coordinate = abs(coordinate - 2.0F * floor(coordinate * 0.5F + 0.5F));
    return clamp(coordinate * extent, 0.5F, extent - 0.5F);
}

/// Texel coordinates start at the top left, in storage order, whereas v starts
/// at the bottom.
inline Vec2 toTexelCoord(Vec2 uv, const SamplerState& state, Size size)
{
    return {wrapCoordinate(uv.x * state.uvScale.x, state.wrapU, size.width),
            wrapCoordinate(1.0F - uv.y * state.uvScale.y, state.wrapV,
                           size.height)};
}

inline Int computeTexelIndex(Float texelCoord, int texelCount)
{
    return min(floorToInt(texelCoord), texelCount - 1);
}

/// One axis of a linear filter: the index of the last texel centre at or before
/// `texelCoord`, and the fraction, in 256ths, towards the next.
struct LinearTap {
    LinearTap(Float texelCoord, int texelCount)
    {
        const Int fixedCoord = roundToInt(texelCoord * 256.0F - 128.0F);
        // A coordinate before the first texel centre wraps to the last texel.
        index = select(fixedCoord < 0, Int(texelCount - 1), fixedCoord >> 8);
        fraction = fixedCoord & 255;
    }

    Int index;
    Int fraction;
};

/// Nearest-neighbour filtering: fetch the texel that contains the sample.
Rgba sampleNearest(const Texture& texture, const SamplerState& state, Vec2 uv,
                   Probe auto& probe)
{
    const Size size = texture.getSize();
    PROBE_INPUTS(uv, size);
    // Convert (u, v) to texel coordinates, measured from the texture's top
    // left.
    const Vec2 texelCoord = probe("texelCoord", toTexelCoord(uv, state, size));
    const Int column = computeTexelIndex(texelCoord.x, size.width);
    const Int row = computeTexelIndex(texelCoord.y, size.height);
    PROBE_INPUTS(column, row);
    return probe("texel",
                 Rgba(gatherTexels(texture.getRow(0),
                                   row * texture.getPitch() + column)));
}

/// The 2x2 texels of a bilinear sample: the top-left index and the two
/// interpolation fractions.
struct BilinearFootprint {
    PerLane<int> topLeftIndex;
    Int fracX;
    Int fracY;
};

/// Texture addressing: find the 2x2 texels around the sample.
BilinearFootprint computeBilinearFootprint(Size size, const SamplerState& state,
                                           Vec2 uv, Probe auto& probe)
{
    PROBE_INPUTS(uv, size);
    // Convert (u, v) to texel coordinates, measured from the texture's top
    // left.
    const Vec2 texelCoord = probe("texelCoord", toTexelCoord(uv, state, size));
    const LinearTap tapX(texelCoord.x, size.width);
    const LinearTap tapY(texelCoord.y, size.height);
    // The bilinear weights: the sample's offset from the centre of the top-left
    // texel, in 256ths of a texel.
    const Int fracX = probe("fracX", tapX.fraction);
    const Int fracY = probe("fracY", tapY.fraction);
    BilinearFootprint footprint{.fracX = fracX, .fracY = fracY};
    storeInts(footprint.topLeftIndex.data(),
              tapY.index * Texture::computePitch(size) + tapX.index);
    return footprint;
}

/// Bilinear filtering: interpolate the four nearest texels.
Rgba sampleBilinear(const Texture& texture, const BilinearFootprint& footprint,
                    Probe auto& probe)
{
    const auto& [topLeftIndex, fracX, fracY] = footprint;
    const TexelPair topPair = gatherPairs(texture.getRow(0), topLeftIndex);
    const TexelPair bottomPair = gatherPairs(texture.getRow(1), topLeftIndex);
    const Rgba topLeft(topPair.left);
    const Rgba topRight(topPair.right);
    const Rgba bottomLeft(bottomPair.left);
    const Rgba bottomRight(bottomPair.right);
    PROBE_INPUTS(topLeft, topRight, bottomLeft, bottomRight, fracX, fracY);
    // Interpolate the top and bottom texel pairs by fracX, then the results by
    // fracY. mix(a, b, t) is the linear interpolation a + (b - a) * t / 256.
    const Rgba top = probe("top", mix(topLeft, topRight, fracX));
    const Rgba bottom = probe("bottom", mix(bottomLeft, bottomRight, fracX));
    return probe("texel", mix(top, bottom, fracY));
}

/// A piecewise-linear log2, from the exponent and mantissa bits of an IEEE 754
/// float.
inline Float approximateLog2(Float value)
{
    return Float(toBits(value) - toBits(1.0F)) * (1.0F / (1 << 23));
}

/// Mipmap selection: choose the level at which a texel is about one pixel.
Float computeMipLevel(const Sampler& sampler, const PixelFootprint& footprint,
                      Probe auto& probe)
{
    const Vec2 texelsPerUv =
        sampler.state.uvScale *
        glm::vec2(sampler.texture->getWidth(), sampler.texture->getHeight());
    const Vec2 dTexelDx = footprint.dUvDx * texelsPerUv;
    const Vec2 dTexelDy = footprint.dUvDy * texelsPerUv;
    PROBE_INPUTS(dTexelDx, dTexelDy);
    // The pixel's footprint in texels: the longer of the two screen-space
    // derivatives of the texel coordinates.
    const Float footprintLength =
        probe("footprintLength",
              sqrt(max(dot(dTexelDx, dTexelDx), dot(dTexelDy, dTexelDy))));
    const Float maxLevel = static_cast<float>(sampler.getMaxMipLevel());
    PROBE_INPUTS(maxLevel);
    // The level of detail (LOD) is log2 of the footprint, because each mipmap
    // level halves the resolution.
    return probe("lod",
                 min(approximateLog2(max(footprintLength, 1.0F)), maxLevel));
}

/// Trilinear filtering: interpolate two mipmap levels to hide the transition.
Rgba sampleTrilinear(const Sampler& sampler, Vec2 uv, Float lod,
                     Probe auto& probe)
{
    const Int fixedLod = floorToInt(lod * 256.0F);
    const Int fineLevel = fixedLod >> 8;
    const Int lodFraction = fixedLod & 255;
    Rgba fineTexel;
    Rgba coarseTexel;
    const int maxLevel = reduceMax((fixedLod + 255) >> 8);
    for (int level = reduceMin(fineLevel); level <= maxLevel; ++level) {
        const Texture& mipmap = sampler.getMipLevel(level);
        const BilinearFootprint footprint = computeBilinearFootprint(
            mipmap.getSize(), sampler.state, uv, probe);
        const Rgba texel = sampleBilinear(mipmap, footprint, probe);
        fineTexel = select(fineLevel == level, texel, fineTexel);
        coarseTexel = select(fineLevel == level - 1, texel, coarseTexel);
    }
    PROBE_INPUTS(fineTexel, coarseTexel, lodFraction);
    return probe("texel", mix(fineTexel, coarseTexel, lodFraction));
}

/// The state of one texture lookup: its coordinates and the most recent result.
struct TextureLookup {
    PixelFootprint footprint;
    BilinearFootprint bilinearFootprint;
    Float lod; ///< for trilinear filtering
    Rgba texel;
};

RASTERLAB_STAGE void computeBilinearFootprints(auto lookups, Size size,
                                               SamplerState state,
                                               Probe auto& probe)
{
    for (TextureLookup& lookup : lookups)
        lookup.bilinearFootprint =
            computeBilinearFootprint(size, state, lookup.footprint.uv, probe);
}

/// Sets the `texel` of each lookup. `previousSampler` is the sampler last used
/// with `lookups`, or null. If it has the same addressing, the bilinear
/// footprints are reused.
RASTERLAB_STAGE void sampleTexture(auto lookups, const Sampler& sampler,
                                   const Sampler* previousSampler,
                                   Probe auto& probe)
{
    const Texture& texture = *sampler.texture;
    if (sampler.filter == TextureFilter::Bilinear) {
        if (!previousSampler || !sampler.hasSameAddressing(*previousSampler))
            computeBilinearFootprints(lookups, texture.getSize(), sampler.state,
                                      probe);
        for (TextureLookup& lookup : lookups)
            lookup.texel =
                sampleBilinear(texture, lookup.bilinearFootprint, probe);
    } else if (sampler.filter == TextureFilter::Nearest) {
        for (TextureLookup& lookup : lookups)
            lookup.texel = sampleNearest(texture, sampler.state,
                                         lookup.footprint.uv, probe);
    } else {
        for (TextureLookup& lookup : lookups)
            lookup.lod = computeMipLevel(sampler, lookup.footprint, probe);
        for (TextureLookup& lookup : lookups)
            lookup.texel = sampleTrilinear(sampler, lookup.footprint.uv,
                                           lookup.lod, probe);
    }
}
