// Scaling benchmarks: each row compares a workload with one whose input is 10 times larger.

#include "bench/rows.h"
#include "lessons/catalog.h"

namespace rasterlab::bench {
namespace {

Benchmark createResolutionBenchmark(const QString& lessonId)
{
    return {createRenderWorkload(lessonId, {800, 600}),
            {createRenderWorkload(lessonId, {2530, 1897})}};
}

Benchmark createSettingsBenchmark(const QString& lessonId, const QString& baselineSettings,
                                  const QString& scaledSettings)
{
    return {createRenderWorkload(lessonId, fullHdSize, baselineSettings),
            {createRenderWorkload(lessonId, fullHdSize, scaledSettings)}};
}

/// With `shouldRebuildNormalMap`, every frame regenerates the normal map.
Workload createMapWorkload(int mapSize, bool shouldRebuildNormalMap)
{
    const auto fixture = std::make_shared<BenchmarkFixture>("bump", fullHdSize, "model=torus");
    fixture->setValue("color_map",
                      createAsset(loadTiledTexture("brick_color", {mapSize, mapSize})));
    fixture->setValue("height_map",
                      createAsset(loadTiledTexture("brick_height", {mapSize, mapSize})));
    return [=](int frameIndex) {
        fixture->setValue(shouldRebuildNormalMap ? "strength" : "light_azimuth",
                          1 + frameIndex / 7.0);
        fixture->renderFrame();
    };
}

Benchmark createMapSizeBenchmark(bool shouldRebuildNormalMap)
{
    return {createMapWorkload(1024, shouldRebuildNormalMap),
            {createMapWorkload(3238, shouldRebuildNormalMap)}};
}

/// Each frame appends one brush dab to the `initialDabCount` existing ones.
Workload createPaintWorkload(int initialDabCount)
{
    const auto fixture = std::make_shared<BenchmarkFixture>("bump", fullHdSize, "model=flat");
    const auto strokes = std::make_shared<EditRecords>();
    return [=](int frameIndex) {
        while (strokes->size() < initialDabCount + frameIndex)
            strokes->append({static_cast<int>(strokes->size() * 7 % 512),
                             static_cast<int>(strokes->size() * 13 % 509), 24, 3});
        fixture->setValue("strokes", *strokes);
        fixture->renderFrame();
    };
}

} // namespace

QList<BenchmarkRow> createScalingRows()
{
    QList<BenchmarkRow> rows;
    for (const Lesson* lesson : getLessons())
        rows.append({lesson->getId() + " at 2530x1897", "at 800x600", createSlowdownGoal(10),
                     [=] { return createResolutionBenchmark(lesson->getId()); }});
    return rows +
           QList<BenchmarkRow>{
               {"a torus of 1,048,576 triangles", "of 104,976", createSlowdownGoal(10),
                [] {
                    return createSettingsBenchmark("bump", "model=torus detail=324",
                                                   "model=torus detail=1024");
                }},
               {"moving the light, 3238x3238 maps", "1024x1024", createSlowdownGoal(10),
                [] { return createMapSizeBenchmark(false); }},
               {"dragging Strength, 3238x3238 maps", "1024x1024", createSlowdownGoal(10),
                [] { return createMapSizeBenchmark(true); }},
               {"painting heights after 2,000 dabs", "after 200", createSlowdownGoal(10),
                [] { return Benchmark{createPaintWorkload(200), {createPaintWorkload(2000)}}; }},
               {"a tile map 48,000 pixels wide", "4,800", createSlowdownGoal(1.1), [] {
                    return createSettingsBenchmark("scroll", "scene=world map_width=4800",
                                                   "scene=world map_width=48000");
                }}};
}

} // namespace rasterlab::bench
