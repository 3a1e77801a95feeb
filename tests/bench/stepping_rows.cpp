#include "bench/rows.h"
#include "lessons/catalog.h"

#include <oneapi/tbb/task_arena.h>

namespace rasterlab::bench {
namespace {

constexpr Size steppingImageSize{800, 600};

Workload createSingleThreadWorkload(const QString& lessonId)
{
    const auto fixture = std::make_shared<BenchmarkFixture>(lessonId, steppingImageSize);
    const auto singleThreadArena = std::make_shared<tbb::task_arena>(1);
    return [=](int) { singleThreadArena->execute([&] { fixture->renderFrame(); }); };
}

/// Each seek rebuilds the draw list from the parameter values, as after a slider change.
Benchmark createSeekBenchmark(const QString& lessonId)
{
    const auto fixture = std::make_shared<BenchmarkFixture>(lessonId, steppingImageSize);
    Benchmark benchmark{createSingleThreadWorkload(lessonId)};
    for (const int percent : {10, 50, 80, 90, 99}) {
        benchmark.candidateWorkloads.append([=](int) {
            const DrawList drawList = fixture->lesson.createDrawList(fixture->values);
            drawList.execute(fixture->renderTarget,
                             WriteOrder(drawList).getWriteCount() * percent / 100);
        });
    }
    return benchmark;
}

Benchmark createExplainBenchmark(const QString& lessonId)
{
    const auto fixture = std::make_shared<BenchmarkFixture>(lessonId, steppingImageSize);
    Benchmark benchmark{createSingleThreadWorkload(lessonId)};
    for (const Point pixel : {Point{5, 5}, {400, 300}, {450, 420}})
        benchmark.candidateWorkloads.append(
            [=](int) { fixture->lesson.createExplanation(fixture->values, pixel); });
    return benchmark;
}

} // namespace

QList<BenchmarkRow> createSteppingRows()
{
    const QString baselineName = "the frame, on one thread";
    QList<BenchmarkRow> rows;
    for (const Lesson* lesson : getLessons()) {
        const QString lessonId = lesson->getId();
        rows.append({"seek to any write, " + lessonId, baselineName, createSlowdownGoal(3),
                     [=] { return createSeekBenchmark(lessonId); }});
        rows.append({"explain a pixel, " + lessonId, baselineName, createSlowdownGoal(1),
                     [=] { return createExplainBenchmark(lessonId); }});
    }
    return rows;
}

} // namespace rasterlab::bench
