#include "bench/benchmark.h"

#include "bench/report.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace rasterlab::bench {
namespace {

constexpr int warmUpFrameCount = 2;
constexpr int minFrameCount = 5;
constexpr int maxFrameCount = 301;
constexpr int rowTimeBudgetMs = 1200;

double computeMedianAfterWarmUp(QList<double> durationsMs)
{
    return computePercentile(durationsMs.mid(warmUpFrameCount), 50);
}

} // namespace

double measureMilliseconds(const Workload& workload, int frameIndex)
{
    QElapsedTimer timer;
    timer.start();
    workload(frameIndex);
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

BenchmarkTiming measureInterleaved(const Benchmark& benchmark)
{
    BenchmarkTiming slowestTiming;
    for (const Workload& candidate : benchmark.candidateWorkloads) {
        QList<double> baselineDurationsMs;
        QList<double> candidateDurationsMs;
        const QDeadlineTimer deadline(rowTimeBudgetMs / benchmark.candidateWorkloads.size());
        for (int frameIndex = 0;
             frameIndex <
             warmUpFrameCount + (deadline.hasExpired() ? minFrameCount : maxFrameCount);
             ++frameIndex) {
            baselineDurationsMs.append(measureMilliseconds(benchmark.baselineWorkload, frameIndex));
            candidateDurationsMs.append(measureMilliseconds(candidate, frameIndex));
        }
        const BenchmarkTiming timing{computeMedianAfterWarmUp(baselineDurationsMs),
                                     computeMedianAfterWarmUp(candidateDurationsMs)};
        if (timing.candidateMs > slowestTiming.candidateMs)
            slowestTiming = timing;
    }
    return slowestTiming;
}

DifferenceStats computeDifferenceStats(const QImage& expected, const QImage& actual)
{
    double errorSum = 0;
    int mismatchCount = 0;
    for (int y = 0; y < expected.height(); ++y) {
        for (int x = 0; x < expected.width(); ++x) {
            const Color expectedColor{expected.pixel(x, y)};
            const Color actualColor{actual.pixel(x, y)};
            const int redError = std::abs(expectedColor.getRed() - actualColor.getRed());
            const int greenError = std::abs(expectedColor.getGreen() - actualColor.getGreen());
            const int blueError = std::abs(expectedColor.getBlue() - actualColor.getBlue());
            errorSum += (redError + greenError + blueError) / 3.0;
            if (std::max({redError, greenError, blueError}) > DifferenceStats::channelTolerance)
                ++mismatchCount;
        }
    }
    const double pixelCount = 1.0 * expected.width() * expected.height();
    return {errorSum / pixelCount, mismatchCount / pixelCount};
}

BenchmarkFixture::BenchmarkFixture(const QString& lessonId, Size size, const QString& settings)
    : lesson(requireLesson(lessonId)), values(lesson.getParameters().getDefaults())
{
    const ParameterList& parameters = lesson.getParameters();
    values.set(parameters.width, size.width);
    values.set(parameters.height, size.height);
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts))
        setValueFromText(parameters, values, setting.section('=', 0, 0), setting.section('=', 1));
}

void BenchmarkFixture::setValue(const QString& key, ParameterValue value)
{
    values.setValue(requireParameter(lesson.getParameters(), key), std::move(value));
}

Workload createRenderWorkload(const QString& lessonId, Size size, const QString& settings)
{
    return [fixture = std::make_shared<BenchmarkFixture>(lessonId, size, settings)](int) {
        fixture->renderFrame();
    };
}

std::shared_ptr<const Image> loadTiledTexture(const QString& name, Size size)
{
    const AssetPtr asset = loadAsset(":/textures/" + name + ".png", AssetKind::Image);
    const Texture& tile = asset->image->colors;
    Texture tiledTexture(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; x += tile.getWidth())
            std::copy_n(tile.getRow(y % tile.getHeight()),
                        std::min(tile.getWidth(), size.width - x), tiledTexture.getRow(y) + x);
    }
    tiledTexture.updatePadding();
    return std::make_shared<Image>(Image{std::move(tiledTexture)});
}

AssetPtr createAsset(Mesh mesh)
{
    return std::make_shared<Asset>(Asset{.mesh = std::make_shared<Mesh>(std::move(mesh))});
}

AssetPtr createAsset(std::shared_ptr<const Image> image)
{
    return std::make_shared<Asset>(Asset{.image = std::move(image)});
}

} // namespace rasterlab::bench
