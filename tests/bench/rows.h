#pragma once

#include "bench/benchmark.h"
#include "bench/report.h"

namespace rasterlab::bench {

/// One row of a benchmark table.
struct BenchmarkRow {
    QString name;
    QString baselineName;
    PerformanceGoal goal;
    std::function<Benchmark()> createBenchmark;
};

QList<BenchmarkRow> createBumpModelRows(PerformanceGoal rowGoal);
QList<BenchmarkRow> createStressModelRows();
QList<BenchmarkRow> createPixelRows();
QList<BenchmarkRow> createNormalMapRows();
QList<BenchmarkRow> createLabRows();
QList<BenchmarkRow> createSteppingRows();
QList<BenchmarkRow> createSweepRows();
QList<BenchmarkRow> createScalingRows();

/// A workload with no baseline, which is timed once.
struct TimedTask {
    QString name;
    /// 0 for no limit.
    double maxSeconds = 0;
    /// `directory` is an empty temporary directory.
    std::function<Workload(const QString& directory)> prepareWorkload;
};

QList<TimedTask> createFileTasks();
QList<TimedTask> createLabTasks();

} // namespace rasterlab::bench
