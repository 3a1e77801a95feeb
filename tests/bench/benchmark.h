#pragma once

#include "lesson/lesson.h"

#include <QImage>

#include <functional>

namespace rasterlab::bench {

inline constexpr Size fullHdSize{1920, 1080};

/// Executes one iteration. The argument is the frame index.
using Workload = std::function<void(int)>;

/// Equivalent workloads for a baseline implementation and for Rasterlab.
struct Benchmark {
    Workload baselineWorkload;
    /// Rasterlab's workloads. The slowest is reported.
    QList<Workload> candidateWorkloads;
    /// Returns the last baseline image and the last Rasterlab image. Unset if they are not
    /// comparable.
    std::function<std::pair<QImage, QImage>()> captureImages;
    /// Appended to the row name, if the benchmark selected its workload at run time.
    QString nameSuffix;
};

struct BenchmarkTiming {
    double baselineMs = 0;
    double candidateMs = 0;
};

double measureMilliseconds(const Workload& workload, int frameIndex = 0);

/// Alternates the baseline and each candidate, so that both run under the same system load, and
/// returns the median times.
BenchmarkTiming measureInterleaved(const Benchmark& benchmark);

struct DifferenceStats {
    /// The mean absolute error over all colour channels, in 8-bit levels.
    double meanError = 0;
    /// The fraction of pixels in which a channel differs by more than `channelTolerance`.
    double mismatchFraction = 0;

    static constexpr int channelTolerance = 4;
    bool isWithinTolerance() const { return meanError < 1 && mismatchFraction < 0.005; }
};

DifferenceStats computeDifferenceStats(const QImage& expected, const QImage& actual);

/// A lesson with its parameter values and a render target.
struct BenchmarkFixture {
    /// `settings` is a space-separated list of KEY=VALUE pairs.
    BenchmarkFixture(const QString& lessonId, Size size, const QString& settings = {});

    void setValue(const QString& key, ParameterValue value);
    void renderFrame() { lesson.renderFrame(values, renderTarget); }

    const Lesson& lesson;
    ParameterValues values;
    RenderTarget renderTarget;
};

/// A workload that renders the same frame on every iteration.
Workload createRenderWorkload(const QString& lessonId, Size size, const QString& settings = {});

/// Loads the built-in texture `name`, tiled to fill `size`.
std::shared_ptr<const Image> loadTiledTexture(const QString& name, Size size = {512, 512});

AssetPtr createAsset(Mesh mesh);
AssetPtr createAsset(std::shared_ptr<const Image> image);

} // namespace rasterlab::bench
