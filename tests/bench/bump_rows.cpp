#include "bench/llvmpipe_renderer.h"
#include "bench/rows.h"
#include "lesson/qimage_wrapper.h"
#include "lessons/bump/normal_map.h"
#include "raster/mesh/shapes.h"

#include <QDir>
#include <QLocale>

#include <cmath>
#include <numbers>

namespace rasterlab::bench {
namespace {

/// A camera whose yaw oscillates at a fixed pitch and distance.
struct CameraPath {
    double yawAmplitude;
    double pitch;
    double cameraDistance;

    double computeYaw(int frameIndex) const { return yawAmplitude * std::sin(frameIndex / 5.0); }
};

/// The quad fills the frame, and the torus covers about 41% of it.
constexpr CameraPath quadCameraPath{8, 3, 0.85};
constexpr CameraPath torusCameraPath{20, 15, 2.37};

Mesh createScreenQuad()
{
    return makeRectangle({0.85, 0.52}, {0, 0}, {3.4, 2.08});
}

Benchmark createLlvmpipeBenchmark(Mesh mesh, CameraPath cameraPath, Size mapSize = {512, 512})
{
    Material& material = mesh.materials.front();
    material.colorMap.image = loadTiledTexture("brick_color", mapSize);
    Texture normalMap(mapSize);
    fillNormalMap(HeightMap(*loadTiledTexture("brick_height", mapSize), EdgeMode::Wrap, {}), {},
                  normalMap);
    material.normalMap.image = std::make_shared<Image>(Image{std::move(normalMap)});
    const auto baselineRenderer = std::make_shared<LlvmpipeRenderer>(mesh, fullHdSize);

    const auto fixture = std::make_shared<BenchmarkFixture>(
        "bump", fullHdSize,
        "background=#000000 light_azimuth=135 light_elevation=45 ambient=0.25 diffuse=0.85 "
        "specular=0.5 exponent=32 filter=bilinear");
    fixture->setValue("model", createAsset(std::move(mesh)));
    fixture->setValue("pitch", cameraPath.pitch);
    fixture->setValue("distance", cameraPath.cameraDistance);
    return {[=](int frameIndex) {
                baselineRenderer->renderFrame(cameraPath.computeYaw(frameIndex), cameraPath.pitch,
                                              cameraPath.cameraDistance);
            },
            {[=](int frameIndex) {
                fixture->setValue("yaw", cameraPath.computeYaw(frameIndex));
                fixture->renderFrame();
            }},
            [=] {
                return std::pair(baselineRenderer->getImage(),
                                 wrapAsQImage(fixture->renderTarget.screen));
            }};
}

/// A unit disc as a triangle fan around its centre.
Mesh createTriangleFan(std::uint32_t triangleCount)
{
    Mesh fanMesh{.positions = {{0, 0, 0}}, .attributes = {{}}, .materials = {Material()}};
    for (std::uint32_t triangleIndex = 0; triangleIndex < triangleCount; ++triangleIndex) {
        const double angle = 2 * std::numbers::pi * triangleIndex / triangleCount;
        const glm::vec3& rimPosition =
            fanMesh.positions.emplace_back(std::cos(angle), std::sin(angle), 0);
        fanMesh.attributes.push_back({.u = rimPosition.x, .v = rimPosition.y});
        fanMesh.triangles.push_back(
            {{0, triangleIndex + 1, (triangleIndex + 1) % triangleCount + 1}});
    }
    return fanMesh;
}

/// `layerCount` screen-filling quads, ordered back to front for maximum overdraw.
Mesh createQuadStack(int layerCount)
{
    const Mesh quad = createScreenQuad();
    Mesh stackMesh{.materials = quad.materials};
    for (int layerIndex = layerCount - 1; layerIndex >= 0; --layerIndex) {
        for (Triangle triangle : quad.triangles) {
            for (std::uint32_t& vertexIndex : triangle.indices)
                vertexIndex += stackMesh.positions.size();
            stackMesh.triangles.push_back(triangle);
        }
        for (const glm::vec3& position : quad.positions)
            stackMesh.positions.emplace_back(position.x, position.y, -0.002 * layerIndex);
        stackMesh.attributes.append_range(quad.attributes);
    }
    return stackMesh;
}

Mesh reverseWinding(Mesh mesh)
{
    for (Triangle& triangle : mesh.triangles)
        std::swap(triangle.indices[0], triangle.indices[1]);
    return mesh;
}

Benchmark createModelBenchmark(const QString& path)
{
    const auto fixture = std::make_shared<BenchmarkFixture>("bump", fullHdSize);
    fixture->setValue("model", loadAsset(path, AssetKind::Model));
    return {createRenderWorkload("bump", fullHdSize), {[=](int frameIndex) {
                fixture->setValue("yaw", frameIndex * 37.0);
                fixture->renderFrame();
            }}};
}

} // namespace

QList<BenchmarkRow> createBumpModelRows(PerformanceGoal rowGoal)
{
    QList<BenchmarkRow> rows{
        {"screen-filling quad", "llvmpipe", rowGoal,
         [] { return createLlvmpipeBenchmark(createScreenQuad(), quadCameraPath); }}};
    for (const int segmentCount : {128, 512, 1024})
        rows.append({"torus of " + QLocale(QLocale::English).toString(segmentCount * segmentCount) +
                         " triangles",
                     "llvmpipe", rowGoal, [=] {
                         return createLlvmpipeBenchmark(makeTorus(segmentCount), torusCameraPath);
                     }});
    return rows;
}

QList<BenchmarkRow> createStressModelRows()
{
    QList<BenchmarkRow> rows{
        {"torus with 1000x777 maps", "llvmpipe", createSpeedupGoal(),
         [] { return createLlvmpipeBenchmark(makeTorus(128), torusCameraPath, {1000, 777}); }},
        {"torus with 8192x8192 maps", "llvmpipe", createSpeedupGoal(),
         [] { return createLlvmpipeBenchmark(makeTorus(128), torusCameraPath, {8192, 8192}); }},
        {"a fan of 4,096 sliver triangles", "llvmpipe", createSpeedupGoal(),
         [] { return createLlvmpipeBenchmark(createTriangleFan(4096), torusCameraPath); }},
        {"camera inside a sphere of 16,384 triangles", "llvmpipe", createSpeedupGoal(),
         [] { return createLlvmpipeBenchmark(reverseWinding(makeSphere(128)), {20, 15, 0.5}); }},
        {"camera inside a cube", "llvmpipe", createSpeedupGoal(),
         [] { return createLlvmpipeBenchmark(reverseWinding(makeCube()), {40, 15, 0.3}); }},
        {"16 screen-filling quads, back to front", "llvmpipe", createSpeedupGoal(),
         [] { return createLlvmpipeBenchmark(createQuadStack(16), quadCameraPath); }}};

    const QDir corpusDirectory(qEnvironmentVariable("RASTERLAB_CORPUS") + "/models");
    for (const char* name : {"3ds-jeep/jeep1.3ds", "obj-spider/spider.obj",
                             "gltf-normaltangent/NormalTangentMirrorTest.glb"}) {
        if (const QFileInfo fileInfo(corpusDirectory, name); fileInfo.exists())
            rows.append({fileInfo.fileName(), "the default bump frame", createSlowdownGoal(3),
                         [=] { return createModelBenchmark(fileInfo.filePath()); }});
    }
    return rows;
}

} // namespace rasterlab::bench
