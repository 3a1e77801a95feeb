// Debug views: intermediate shading values, displayed as colours.

inline Vec3 visualizeDirection(Vec3 direction)
{
    return 0.5F * normalize(direction) + Vec3(0.5F);
}

inline Float computeEdgeLength(Vec2 edge)
{
    return sqrt(dot(edge, edge));
}

/// Returns 1 on a triangle's edges, falling to 0 at a distance of one pixel.
inline Float computeEdgeCoverage(const SurfacePoint& point,
                                 const TrianglePositions& vertices)
{
    // An edge function is twice the area of the triangle formed by the edge and
    // the pixel, so dividing it by the edge's length gives the distance.
    const Float distanceToBc =
        abs(point.edgeValues.x) / computeEdgeLength(vertices.b.screenPosition -
                                                    vertices.c.screenPosition);
    const Float distanceToCa =
        abs(point.edgeValues.y) / computeEdgeLength(vertices.c.screenPosition -
                                                    vertices.a.screenPosition);
    const Float distanceToAb =
        abs(point.edgeValues.z) / computeEdgeLength(vertices.a.screenPosition -
                                                    vertices.b.screenPosition);
    return max(1.0F - min(min(distanceToBc, distanceToCa), distanceToAb), 0.0F);
}

inline Vec3 clampToUnitRange(Vec3 color)
{
    return {clamp(color.x, 0.0F, 1.0F), clamp(color.y, 0.0F, 1.0F),
            clamp(color.z, 0.0F, 1.0F)};
}

/// Debug view: display a geometric attribute as a colour.
Vec3 visualizeGeometry(BumpView viewMode, const SurfacePoint& point,
                       const Fragment& fragment,
                       const TrianglePositions& vertices, const Camera& camera,
                       Probe auto& probe)
{
    const auto [uv, normal, tangent, bitangent] = fragment;
    const Vec3 weights = point.weights;
    PROBE_INPUTS(uv, tangent, weights);
    if (viewMode == BumpView::Tangents) {
        // The view-space vector as RGB: red is +x (right), green is +y (up) and
        // blue is +z (toward the viewer).
        return probe("debugColor", visualizeDirection(tangent));
    }
    if (viewMode == BumpView::Uv) {
        // u is red and v is green.
        return probe("debugColor",
                     Vec3(uv.x - floor(uv.x), uv.y - floor(uv.y), 0.0F));
    }
    if (viewMode == BumpView::Weights) {
        // The three barycentric weights are red, green and blue.
        return probe("debugColor", weights);
    }
    if (viewMode == BumpView::Depth) {
        const Float depth = probe("depth", computeViewDepth(point));
        PROBE_INPUTS(camera.orbitDistance);
        // White is the nearest point of the model's bounding sphere, and black
        // the farthest.
        return probe("debugColor",
                     Vec3((camera.orbitDistance + 1.0F - depth) * 0.5F));
    }
    const Float coverage =
        probe("coverage", computeEdgeCoverage(point, vertices));
    // Wireframe: brighten the pixels near an edge of their triangle.
    return probe("debugColor", Vec3(0.1F, 0.16F, 0.26F) +
                                   coverage * Vec3(0.6F, 0.75F, 0.74F));
}

/// Debug view: display a texture without lighting.
Vec3 visualizeMap(BumpView viewMode, const MaterialTextures& maps,
                  const TextureLookup& lookup, Probe auto& probe)
{
    const Vec2 uv = lookup.footprint.uv;
    if (viewMode == BumpView::Height && maps.heightMap) {
        PROBE_INPUTS(uv);
        // Black is low and white is high.
        return probe("debugColor", Vec3(sampleHeight(maps, uv)));
    }
    if (viewMode == BumpView::NormalMap && maps.normalMap.texture) {
        const Vec3 rgb = toFloatRgb(lookup.texel);
        PROBE_INPUTS(rgb);
        return probe("debugColor", rgb / 255.0F);
    }
    // The material has no such map, so display the value of a flat surface.
    return probe("debugColor",
                 Vec3(0.5F, 0.5F, viewMode == BumpView::Height ? 0.5F : 1.0F));
}
