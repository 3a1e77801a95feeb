// Interpolates vertex attributes for the pixels of a tile, one batch at a time.
//
// Each stage processes the whole batch before the next stage starts (loop
// fission). The CPU overlaps the iterations of a short loop, whereas one long
// loop body would stall on its dependency chain.

/// The intermediate values for one SIMD packet of fragments, in the order of
/// computation.
struct FragmentPacket : PixelPacket, TextureLookup {
    SurfacePoint point;
    /// Barycentric weights of the adjacent pixels, for mipmap level selection.
    Vec3 weightsRight;
    Vec3 weightsBelow;
    Fragment fragment;
    Vec3 baseColor;
    Vec3 L;
    Vec3 N; ///< in tangent space on the fixed-function path
    Vec3 V;
    Vec3 H;
    LightingFactors lightingFactors;
};

/// Fragment packets that share one material.
struct FragmentBatch {
    std::span<FragmentPacket> packets;
    const MaterialTextures& maps;
    const Camera& camera;
    const ProjectedMesh& mesh;
    /// Whether a subsequent stage reads FragmentPacket::point. If not, the
    /// store is skipped to save time.
    bool needsPoints;
};

Vec3 computePacketWeights(FragmentPacket& packet,
                          const TrianglePositions& vertices,
                          const FragmentBatch& batch,
                          const ShadingUniforms& uniforms, Probe auto& probe)
{
    const Vec2 pixel = packet.pixelCenter;
    const SurfacePoint point =
        computeSurfacePoint(uniforms, vertices, pixel, probe);
    if (batch.needsPoints)
        packet.point = point;
    if (batch.maps.hasMipmaps()) {
        packet.weightsRight =
            computeSurfacePoint(uniforms, vertices, pixel + Vec2(1.0F, 0.0F),
                                nullProbe)
                .weights;
        packet.weightsBelow =
            computeSurfacePoint(uniforms, vertices, pixel + Vec2(0.0F, 1.0F),
                                nullProbe)
                .weights;
    }
    return point.weights;
}

void interpolatePacket(FragmentPacket& packet, Vec3 weights,
                       const TriangleVaryings& vertices,
                       const FragmentBatch& batch, Probe auto& probe)
{
    packet.fragment =
        interpolateVaryings(vertices, weights, batch.camera, probe);
    packet.footprint.uv = packet.fragment.uv;
    if (batch.maps.hasMipmaps()) {
        packet.footprint.dUvDx =
            interpolateUv(vertices, packet.weightsRight) - packet.fragment.uv;
        packet.footprint.dUvDy =
            interpolateUv(vertices, packet.weightsBelow) - packet.fragment.uv;
    }
    // Two-sided lighting: flip the normal of a back-facing triangle.
    if (batch.maps.isTwoSided)
        packet.fragment.normal =
            select(sumComponents(packet.point.edgeValues) < 0.0F, Float(-1.0F),
                   1.0F) *
            packet.fragment.normal;
}

/// Fast path for a batch inside one triangle: its vertices are gathered once.
RASTERLAB_STAGE void interpolateSingleTriangle(UniformGather triangleId,
                                               const FragmentBatch batch,
                                               const ShadingUniforms& uniforms,
                                               Probe auto& probe)
{
    const TrianglePositions screenVertices =
        gatherPositions(batch.mesh, triangleId);
    for (FragmentPacket& packet : batch.packets)
        packet.point.weights = computePacketWeights(packet, screenVertices,
                                                    batch, uniforms, probe);
    const TriangleVaryings vertices = gatherVaryings(batch.mesh, triangleId);
    for (FragmentPacket& packet : batch.packets)
        interpolatePacket(packet, packet.point.weights, vertices, batch, probe);
}

void gatherAndInterpolate(FragmentPacket& packet, const auto& mesh,
                          const auto& triangleIds, const FragmentBatch& batch,
                          const ShadingUniforms& uniforms)
{
    const Vec3 weights = computePacketWeights(
        packet, gatherPositions(mesh, triangleIds), batch, uniforms, nullProbe);
    interpolatePacket(packet, weights, gatherVaryings(mesh, triangleIds), batch,
                      nullProbe);
}

/// General path. The fewer triangles a packet covers, the cheaper its gather.
RASTERLAB_STAGE inline void interpolateBatch(const FragmentBatch& batch,
                                             const ShadingUniforms& uniforms)
{
    const UnclippedMeshView unclippedTriangles = batch.mesh.getUnclippedView();
    for (FragmentPacket& packet : batch.packets) {
        if (!all(packet.triangleIds < batch.mesh.getTriangleCount()))
            gatherAndInterpolate(packet, batch.mesh,
                                 PerLaneGather(packet.triangleIds), batch,
                                 uniforms);
        else if (all(packet.triangleIds == packet.triangleIds.getFirstLane()))
            gatherAndInterpolate(
                packet, unclippedTriangles,
                UniformGather(packet.triangleIds.getFirstLane()), batch,
                uniforms);
        else if (const RunLengthGather idRuns(packet.triangleIds);
                 idRuns.isApplicable())
            gatherAndInterpolate(packet, unclippedTriangles, idRuns, batch,
                                 uniforms);
        else
            gatherAndInterpolate(packet, unclippedTriangles,
                                 PerLaneGather(packet.triangleIds), batch,
                                 uniforms);
    }
}
