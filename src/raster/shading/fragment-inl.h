// Barycentric interpolation: from a triangle's three vertices to the attributes
// of one fragment.

/// The interpolated attributes of a surface point: the input to shading. The
/// vectors are in view space and form the tangent-space basis.
struct Fragment {
    Vec2 uv;
    Vec3 normal;    ///< perpendicular to the surface
    Vec3 tangent;   ///< direction of increasing u
    Vec3 bitangent; ///< direction of increasing v
};

/// Edge functions: locate the pixel centre within the triangle.
Vec3 computeEdgeFunctions(const TrianglePositions& triangle, Vec2 pixel,
                          Probe auto& probe)
{
    // The triangle's vertices in screen space, in pixels.
    const Vec2 a = probe("a", triangle.a.screenPosition);
    const Vec2 b = probe("b", triangle.b.screenPosition);
    const Vec2 c = probe("c", triangle.c.screenPosition);
    PROBE_INPUTS(pixel);
    // Each edge function is a 2D cross product: twice the signed area of the
    // triangle formed by the pixel centre and one edge. edgeA uses the edge
    // opposite vertex a, so it grows as the pixel approaches a.
    const Float edgeA = probe("edgeA", cross(c - pixel, b - pixel));
    const Float edgeB = probe("edgeB", cross(a - pixel, c - pixel));
    const Float edgeC = probe("edgeC", cross(b - pixel, a - pixel));
    return {edgeA, edgeB, edgeC};
}

inline Vec3 getInverseW(const TrianglePositions& triangle)
{
    return {triangle.a.inverseW, triangle.b.inverseW, triangle.c.inverseW};
}

/// Perspective-correct barycentric coordinates.
Vec3 computePerspectiveWeights(Vec3 edgeValues, Vec3 inverseW,
                               Probe auto& probe)
{
    PROBE_INPUTS(edgeValues, inverseW);
    // Perspective correction: divide each vertex's edge function by its depth
    // w. Attributes are not linear in screen space, but attribute / w is.
    const Vec3 weightsOverW = probe("weightsOverW", edgeValues * inverseW);
    // The barycentric weights sum to 1.
    return probe("weights", weightsOverW / sumComponents(weightsOverW));
}

template <class Value>
Value computeWeightedSum(Vec3 weights, Value a, Value b, Value c)
{
    return weights.x * a + weights.y * b + weights.z * c;
}

inline Vec2 interpolateUv(const TriangleVaryings& varyings, Vec3 weights)
{
    return computeWeightedSum(weights, varyings.a.uv, varyings.b.uv,
                              varyings.c.uv);
}

/// Rotates a direction vector from object space to view space.
inline Vec3 transformToView(Vec3 vector, const Camera& camera)
{
    return computeWeightedSum<Vec3>(vector, camera.modelRotation[0],
                                    camera.modelRotation[1],
                                    camera.modelRotation[2]);
}

/// Barycentric interpolation of the vertex attributes.
Fragment interpolateVaryings(const TriangleVaryings& varyings, Vec3 weights,
                             const Camera& camera, Probe auto& probe)
{
    const auto& [a, b, c, handedness] = varyings;
    PROBE_INPUTS(weights, a.uv, b.uv, c.uv, handedness);
    // Texture coordinates: u runs right and v up, from 0 to 1; outside that
    // range the wrap mode applies. computeWeightedSum() multiplies each
    // vertex's value by its barycentric weight and adds the three products.
    const Vec2 uv = probe("uv", computeWeightedSum(weights, a.uv, b.uv, c.uv));
    PROBE_INPUTS(a.normal, b.normal, c.normal, a.tangent, b.tangent, c.tangent);
    // The interpolated normal, in object space: the vector perpendicular to the
    // smooth surface.
    const Vec3 objectNormal =
        probe("objectNormal",
              computeWeightedSum(weights, a.normal, b.normal, c.normal));
    // Rotate it into view space, where +x is right, +y is up and +z points
    // towards the viewer.
    const Vec3 normal = probe("normal", transformToView(objectNormal, camera));
    // The tangent vector is parallel to the surface, in the direction of
    // increasing u.
    const Vec3 objectTangent =
        probe("objectTangent",
              computeWeightedSum(weights, a.tangent, b.tangent, c.tangent));
    const Vec3 tangent =
        probe("tangent", transformToView(objectTangent, camera));
    // The bitangent vector completes the tangent space (TBN) basis. The cross
    // product is perpendicular to the normal and the tangent; handedness is -1
    // where the texture is mirrored.
    const Vec3 bitangent =
        probe("bitangent", handedness * cross(normal, tangent));
    return {uv, normal, tangent, bitangent};
}

/// The view ray through `pixel`, in view space, scaled so that z = -1.
inline Vec3 computeViewRay(Vec2 pixel, const Camera& camera)
{
    const Vec2 imagePlanePoint =
        (1 / camera.focalLength) * (pixel - camera.getViewportCenter());
    return {imagePlanePoint.x, -imagePlanePoint.y, -1.0F};
}
