// The inputs of the lighting equation at a surface point.

/// The position of a pixel within its triangle.
struct SurfacePoint {
    Vec2 pixel; ///< pixel centre
    Vec3 edgeValues;
    Vec3 weights;
    Vec3 inverseW; ///< of the three vertices
};

inline Float computeViewDepth(const SurfacePoint& point)
{
    return sumComponents(point.edgeValues) /
           dot(point.edgeValues, point.inverseW);
}

/// Affine interpolation, without perspective correction (a mistake).
Vec3 computeAffineWeights(Vec3 edgeValues, Probe auto& probe)
{
    PROBE_INPUTS(edgeValues);
    // Screen-space barycentric weights are correct only if all three vertices
    // have the same depth.
    return probe("weights", edgeValues / sumComponents(edgeValues));
}

SurfacePoint computeSurfacePoint(const ShadingUniforms& uniforms,
                                 const TrianglePositions& vertices, Vec2 pixel,
                                 Probe auto& probe)
{
    const Vec3 edgeValues = computeEdgeFunctions(vertices, pixel, probe);
    const Vec3 inverseW = getInverseW(vertices);
    const Vec3 weights =
        uniforms.mistake == BumpMistake::NoPerspective
            ? computeAffineWeights(edgeValues, probe)
            : computePerspectiveWeights(edgeValues, inverseW, probe);
    return {pixel, edgeValues, weights, inverseW};
}

/// Base colour (albedo) of the surface.
Vec3 computeBaseColor(const MaterialTextures& maps, Rgba texel,
                      Probe auto& probe)
{
    const Vec3 tint = maps.tint;
    if (!maps.colorMap.texture) {
        // Without a colour map, it is the material's colour.
        return probe("baseColor", tint);
    }
    const Vec3 rgb = toFloatRgb(texel);
    PROBE_INPUTS(rgb, tint);
    // The colour map's texel, normalised to [0, 1] and multiplied by the
    // material's tint.
    return probe("baseColor", rgb / 255.0F * tint);
}

/// Light vector L.
Vec3 computeLightDirection(const ShadingUniforms& uniforms,
                           const SurfacePoint& point, const Camera& camera,
                           Probe auto& probe)
{
    const Vec3 lightDirection = uniforms.lightDirection;
    if (uniforms.lightKind == LightKind::Distant) {
        // The unit vector toward the light. It is constant for a distant
        // (directional) light.
        return probe("L", lightDirection);
    }
    const Vec3 eyePosition(0.0F, 0.0F, camera.orbitDistance);
    const Vec3 position = eyePosition + computeViewDepth(point) *
                                            computeViewRay(point.pixel, camera);
    const Float lightDistance = uniforms.lightDistance;
    PROBE_INPUTS(lightDirection, lightDistance, position);
    // For a point light, L runs from the surface position to the light, so it
    // varies per pixel.
    return probe("L", normalize(lightDistance * lightDirection - position));
}

/// View vector V.
Vec3 computeViewDirection(const ShadingUniforms& uniforms, Vec2 pixel,
                          const Camera& camera, Probe auto& probe)
{
    const Vec3 viewRay = uniforms.isFlatModel ? Vec3(0.0F, 0.0F, -1.0F)
                                              : computeViewRay(pixel, camera);
    PROBE_INPUTS(viewRay);
    // The unit vector toward the viewer: the reverse of the view ray through
    // this pixel.
    return probe("V", normalize(-viewRay));
}

/// Blinn-Phong half vector H.
Vec3 computeHalfVector(Vec3 L, Vec3 V, Probe auto& probe)
{
    PROBE_INPUTS(L, V);
    // H bisects L and V. A surface whose normal is H reflects the light
    // directly at the viewer.
    return probe("H", normalize(L + V));
}
