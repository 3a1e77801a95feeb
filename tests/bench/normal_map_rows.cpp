#include "bench/rows.h"

#include <cstring>

namespace rasterlab::bench {
namespace {

/// Regenerates the normal map from the same height map on every frame, as the Strength slider does.
Benchmark createNormalMapBenchmark()
{
    constexpr Size size{4096, 4096};
    const auto fixture = std::make_shared<BenchmarkFixture>("bump", size);
    const ExportTarget normalMapExport = fixture->lesson.getExportTargets().front();
    fixture->setValue(normalMapExport.inputKey,
                      createAsset(loadTiledTexture("brick_height", size)));
    const std::shared_ptr<const Texture> sourceTexture =
        normalMapExport.createTexture(fixture->values);
    const auto destinationTexture = std::make_shared<Texture>(size);
    return {[=](int) {
                std::memcpy(destinationTexture->getRow(0), sourceTexture->getRow(0),
                            4U * destinationTexture->getPitch() * size.height);
            },
            {[=](int frameIndex) {
                fixture->setValue("strength", 1 + frameIndex / 7.0);
                normalMapExport.createTexture(fixture->values);
            }}};
}

} // namespace

QList<BenchmarkRow> createNormalMapRows()
{
    return {{"normal map from a 4096x4096 height map", "memcpy", createSlowdownGoal(2),
             createNormalMapBenchmark}};
}

} // namespace rasterlab::bench
