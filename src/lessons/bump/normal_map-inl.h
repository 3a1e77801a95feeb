// Generates a normal map from a height map. A Float is a SIMD vector with one
// float per texel.

/// A 3 x 3 block of heights in [0, 1].
struct HeightNeighborhood {
    Vec3 topRow;
    Vec3 middleRow;
    Vec3 bottomRow;

    Vec3 getLeftColumn() const { return {topRow.x, middleRow.x, bottomRow.x}; }
    Vec3 getRightColumn() const { return {topRow.z, middleRow.z, bottomRow.z}; }
};

inline TraceValue toTraceValue(const HeightNeighborhood& heights)
{
    TraceValue matrix{TraceValue::Kind::Matrix3x3, 0};
    for (const Vec3& row :
         {heights.topRow, heights.middleRow, heights.bottomRow}) {
        for (const Float& height : {row.x, row.y, row.z})
            matrix.components.at(matrix.componentCount++) =
                height.getFirstLane();
    }
    return matrix;
}

inline Vec3 loadThreeHeights(const std::uint16_t* centerTexel)
{
    const Vec3 rawHeights(Float(loadUint16s(centerTexel - 1)),
                          Float(loadUint16s(centerTexel)),
                          Float(loadUint16s(centerTexel + 1)));
    return rawHeights * (1.0F / HeightMap::maxHeight);
}

inline HeightNeighborhood loadNeighborhood(const HeightMap& heightMap,
                                           Point texelCoord)
{
    const std::uint16_t* centerTexel =
        heightMap.getRow(texelCoord.y) + texelCoord.x;
    return {loadThreeHeights(centerTexel - heightMap.getPitch()),
            loadThreeHeights(centerTexel),
            loadThreeHeights(centerTexel + heightMap.getPitch())};
}

/// Height gradient at the nearest texel: Sobel or Prewitt operator.
Vec2 computeHeightGradient(const HeightMap& heightMap, Point texelCoord,
                           GradientKernel gradientKernel, Probe auto& probe)
{
    PROBE_INPUTS(texelCoord);
    // The texel's 3 x 3 neighbourhood in the height map, row by row: 0 is black
    // (low) and 1 is white (high).
    const HeightNeighborhood heights =
        probe("heights", loadNeighborhood(heightMap, texelCoord));
    const Float centerWeight =
        gradientKernel == GradientKernel::Sobel ? 2.0F : 1.0F;
    PROBE_INPUTS(centerWeight);
    // The smoothing weights: (1, 2, 1) for the Sobel kernel, (1, 1, 1) for
    // Prewitt.
    const Vec3 kernel = probe("kernel", Vec3(1.0F, centerWeight, 1.0F));
    const Vec3 leftColumn = heights.getLeftColumn();
    const Vec3 rightColumn = heights.getRightColumn();
    const Vec3 topRow = heights.topRow;
    const Vec3 bottomRow = heights.bottomRow;
    PROBE_INPUTS(leftColumn, rightColumn, topRow, bottomRow);
    // Normalise by the sum of the weights, and by 2 because a central
    // difference spans two texels.
    const Float scale = probe("scale", 1.0F / (2.0F * sumComponents(kernel)));
    // The gradient: the change in height per texel to the right (gx) and
    // downward (gy).
    const Float gx = probe("gx", dot(kernel, rightColumn - leftColumn) * scale);
    const Float gy = probe("gy", dot(kernel, bottomRow - topRow) * scale);
    return {gx, gy};
}

/// Maps a component of a unit vector from [-1, 1] to an integer in [0, 255].
inline Int encodeComponent(Float component)
{
    return roundHalfUp(127.5F * (component + 1.0F));
}

/// Convert the gradient to a tangent-space normal, encoded as RGB.
Rgba convertGradientToNormal(Vec2 gradient, const NormalMapSettings& settings,
                             Probe auto& probe)
{
    const auto [gx, gy] = gradient;
    const Float bumpStrength = settings.bumpStrength;
    const Float greenSign =
        settings.greenDirection == GreenDirection::Up ? 1.0F : -1.0F;
    PROBE_INPUTS(gx, gy, bumpStrength, greenSign);
    // The unit normal of the height field tilts against the gradient.
    // bumpStrength is the height of white, in texels.
    const Vec3 n =
        probe("n", normalize(Vec3(-bumpStrength * gx,
                                  greenSign * bumpStrength * gy, 1.0F)));
    // Map [-1, 1] to [0, 255]. A flat surface is (128, 128, 255), the pale blue
    // of a normal map.
    return probe(
        "encodedNormal",
        Rgba(encodeComponent(n.x), encodeComponent(n.y), encodeComponent(n.z)));
}

Rgba computeNormalTexel(const HeightMap& heightMap,
                        const NormalMapSettings& settings, Point texelCoord,
                        Probe auto& probe)
{
    return convertGradientToNormal(
        computeHeightGradient(heightMap, texelCoord, settings.gradientKernel,
                              probe),
        settings, probe);
}

RASTERLAB_ENTRY void fillNormalMapRegion(const HeightMap& heightMap,
                                         NormalMapSettings settings,
                                         Rect region, Texture& normalMap)
{
    for (int y = region.top; y < region.bottom; ++y) {
        for (int x = region.left; x < region.right; x += laneCount)
            storeInts(normalMap.getRow(y) + x,
                      computeNormalTexel(heightMap, settings, {x, y}, nullProbe)
                          .toArgb(),
                      region.right - x);
    }
}
