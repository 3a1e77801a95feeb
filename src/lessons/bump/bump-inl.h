// The fragment shader for bump-mapped models. The entry point is shadeTile(),
// at the end of the file.

// Kernel files have no include guards, so they are included in dependency
// order.
#include "raster/shading/vertex_fetch-inl.h"

#include "raster/shading/fragment-inl.h"
#include "raster/shading/pixel_packet-inl.h"
#include "raster/texture/sampler-inl.h"

#include "lessons/bump/dot3-inl.h"
#include "lessons/bump/lighting-inl.h"
#include "lessons/bump/surface-inl.h"

#include "lessons/bump/emboss-inl.h"
#include "lessons/bump/fixed_function-inl.h"

#include "lessons/bump/pixel_batch-inl.h"
#include "lessons/bump/views-inl.h"

/// Texture mapping: sample the colour map.
void sampleColorMap(const FragmentBatch& batch, Probe auto& probe)
{
    const Sampler& colorMap = batch.maps.colorMap;
    // The width and height of the texture in texels (texture pixels).
    [[maybe_unused]] const Size textureSize =
        probe("textureSize", colorMap.texture->getSize());
    sampleTexture(batch.packets, colorMap, nullptr, probe);
}

RASTERLAB_STAGE void computeBaseColors(const FragmentBatch& batch,
                                       Probe auto& probe)
{
    if (batch.maps.colorMap.texture)
        sampleColorMap(batch, probe);
    for (FragmentPacket& packet : batch.packets)
        packet.baseColor = computeBaseColor(batch.maps, packet.texel, probe);
}

/// Normal mapping: sample the normal map.
void sampleNormalMap(const FragmentBatch& batch,
                     const ShadingUniforms& uniforms,
                     const Sampler* previousSampler, Probe auto& probe)
{
    if (probe.isRecording() && batch.maps.heightMap)
        traceNormalMap(uniforms, batch.maps, batch.packets.front().fragment.uv,
                       probe);
    const Sampler& normalMap = batch.maps.normalMap;
    // Each texel is a tangent-space normal, encoded as an RGB colour.
    [[maybe_unused]] const Size textureSize =
        probe("textureSize", normalMap.texture->getSize());
    sampleTexture(batch.packets, normalMap, previousSampler, probe);
}

RASTERLAB_STAGE void computeShadingNormals(const FragmentBatch& batch,
                                           const ShadingUniforms& uniforms,
                                           const Sampler* previousSampler,
                                           Probe auto& probe)
{
    if (usesNormalMap(uniforms, batch.maps)) {
        sampleNormalMap(batch, uniforms, previousSampler, probe);
        for (FragmentPacket& packet : batch.packets)
            packet.N = perturbNormal(
                uniforms, decodeNormalTexel(uniforms, packet.texel, probe),
                packet.fragment, probe);
    } else {
        for (FragmentPacket& packet : batch.packets)
            packet.N = packet.fragment.normal;
    }
    for (FragmentPacket& packet : batch.packets)
        packet.N = computeShadingNormal(uniforms, packet.N, probe);
}

RASTERLAB_STAGE void computeHalfVectors(const FragmentBatch& batch,
                                        const ShadingUniforms& uniforms,
                                        Probe auto& probe)
{
    // A local copy, so that the stores below cannot alias it.
    const Camera camera = batch.camera;
    for (FragmentPacket& packet : batch.packets)
        packet.V =
            computeViewDirection(uniforms, packet.pixelCenter, camera, probe);
    for (FragmentPacket& packet : batch.packets)
        packet.H = computeHalfVector(packet.L, packet.V, probe);
}

RASTERLAB_STAGE void runFixedFunctionLighting(const FragmentBatch& batch,
                                              const ShadingUniforms& uniforms,
                                              Probe auto& probe)
{
    sampleNormalMap(batch, uniforms, &batch.maps.colorMap, probe);
    for (FragmentPacket& packet : batch.packets)
        packet.N = decodeNormalTexel(uniforms, packet.texel, probe);
    computeHalfVectors(batch, uniforms, probe);
    for (FragmentPacket& packet : batch.packets)
        packet.lightingFactors = computeFixedFunctionFactors(
            uniforms, packet.fragment, packet.N, packet.L, packet.H, probe);
}

RASTERLAB_STAGE void runEmbossLighting(const FragmentBatch& batch,
                                       const ShadingUniforms& uniforms,
                                       Probe auto& probe)
{
    computeShadingNormals(batch, uniforms, nullptr, probe);
    for (FragmentPacket& packet : batch.packets) {
        const Float nDotL =
            batch.maps.heightMap
                ? computeEmbossDiffuse(uniforms, batch.maps, packet.fragment,
                                       packet.N, packet.L, probe)
                : dot(packet.N, packet.L);
        packet.lightingFactors = {
            computeLightingFactors(uniforms, nDotL, 0.0F, probe).diffuseFactor,
            0.0F};
    }
}

/// Computes each packet's lighting factors. Call it after computeBaseColors(),
/// whose bilinear footprints are often reusable for the normal map.
RASTERLAB_STAGE void runLighting(const FragmentBatch& batch,
                                 const ShadingUniforms& uniforms,
                                 Probe auto& probe)
{
    for (FragmentPacket& packet : batch.packets)
        packet.L =
            computeLightDirection(uniforms, packet.point, batch.camera, probe);
    if (uniforms.bumpMethod == BumpMethod::Emboss) {
        runEmbossLighting(batch, uniforms, probe);
    } else if (usesNormalMap(uniforms, batch.maps) &&
               uniforms.arithmeticMode == ArithmeticMode::FixedFunction) {
        runFixedFunctionLighting(batch, uniforms, probe);
    } else {
        computeShadingNormals(batch, uniforms, &batch.maps.colorMap, probe);
        computeHalfVectors(batch, uniforms, probe);
        for (FragmentPacket& packet : batch.packets)
            packet.lightingFactors = computeBlinnPhong(
                uniforms, packet.N, packet.L, packet.H, probe);
    }
}

RASTERLAB_STAGE void shadeLitView(const FragmentBatch& batch,
                                  const ShadingUniforms& uniforms,
                                  Probe auto& probe)
{
    computeBaseColors(batch, probe);
    runLighting(batch, uniforms, probe);
    for (FragmentPacket& packet : batch.packets)
        packet.writePixels(
            toPixel(sumLightingTerms(uniforms, packet.baseColor,
                                     packet.lightingFactors, probe),
                    probe));
}

Vec3 computeDebugColor(const FragmentBatch& batch, BumpView viewMode,
                       const FragmentPacket& packet, Probe auto& probe)
{
    switch (viewMode) {
    case BumpView::Diffuse:
        return Vec3(packet.lightingFactors.diffuseFactor);
    case BumpView::Specular:
        return Vec3(packet.lightingFactors.specularFactor);
    case BumpView::BaseColor:
        return packet.baseColor;
    case BumpView::Height:
    case BumpView::NormalMap:
        return visualizeMap(viewMode, batch.maps, packet, probe);
    case BumpView::Normals:
        return visualizeDirection(packet.N);
    default:
        return visualizeGeometry(
            viewMode, packet.point, packet.fragment,
            gatherPositions(batch.mesh, PerLaneGather(packet.triangleIds)),
            batch.camera, probe);
    }
}

/// Runs only the shading stages that uniforms.viewMode depends on.
RASTERLAB_STAGE void shadeDebugView(const FragmentBatch& batch,
                                    const ShadingUniforms& uniforms,
                                    Probe auto& probe)
{
    const BumpView viewMode = uniforms.viewMode;
    const bool needsLighting =
        viewMode == BumpView::Diffuse || viewMode == BumpView::Specular;
    if (viewMode == BumpView::BaseColor || needsLighting)
        computeBaseColors(batch, probe);
    if (needsLighting)
        runLighting(batch, uniforms, probe);
    if (viewMode == BumpView::Normals)
        computeShadingNormals(batch, uniforms, nullptr, probe);
    if (viewMode == BumpView::NormalMap && batch.maps.normalMap.texture)
        sampleNormalMap(batch, uniforms, nullptr, probe);
    for (FragmentPacket& packet : batch.packets)
        packet.writePixels(toPixel(
            clampToUnitRange(computeDebugColor(batch, viewMode, packet, probe)),
            probe));
}

RASTERLAB_STAGE void shadeBatch(const FragmentBatch& batch,
                                const ShadingUniforms& uniforms,
                                Probe auto& probe)
{
    // A traced batch contains one pixel, so only the single-triangle path needs
    // the probe.
    if (hasSingleTriangle(batch.packets))
        interpolateSingleTriangle(
            UniformGather(batch.packets.front().triangleIds.getFirstLane()),
            batch, uniforms, probe);
    else
        interpolateBatch(batch, uniforms);
    if (uniforms.viewMode == BumpView::Lit)
        shadeLitView(batch, uniforms, probe);
    else
        shadeDebugView(batch, uniforms, probe);
}

RASTERLAB_ENTRY void shadeTile(const ShadingUniforms& uniforms,
                               const MaterialTextures* materials,
                               const ProjectedMesh& mesh,
                               const VisibilityTile& tile,
                               const Surface& surface, Probe auto& probe)
{
    PacketGenerator generator(mesh, tile, surface);
    // Small enough for a batch to stay in the L1 cache.
    constexpr int pixelsPerBatch = 128;
    UninitializedStorage<std::array<FragmentPacket, pixelsPerBatch / laneCount>>
        packetStorage;
    while (true) {
        const std::span packets =
            generator.fillNextBatch<FragmentPacket>(packetStorage.value);
        if (packets.empty())
            return;
        const int materialIndex = generator.getMaterialIndex();
        PROBE_INPUTS(materialIndex);
        const MaterialTextures& maps = materials[materialIndex];
        const bool needsPoints = maps.isTwoSided ||
                                 uniforms.lightKind == LightKind::Point ||
                                 uniforms.viewMode != BumpView::Lit;
        shadeBatch({packets, maps, mesh.getCamera(), mesh, needsPoints},
                   uniforms, probe);
    }
}
