// Measures the window's idle CPU usage, and its memory growth in a soak test.

#include "bench/window/window_bench.h"
#include "gui/window_driver.h"

#include <QTimer>

#include <ctime>

namespace rasterlab::bench {
namespace {

void runEventLoop(int durationMs)
{
    QEventLoop loop;
    QTimer::singleShot(durationMs, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Advances the lessons as fast as they render, and switches tab every 60 frames.
void playLessons(const WindowDriver& driver, int frameCount)
{
    for (int tabSwitchIndex = 0; tabSwitchIndex < frameCount / framesPerSecond; ++tabSwitchIndex) {
        driver.showLesson(getLessons().at(tabSwitchIndex % getLessons().size())->getId());
        for (int frameIndex = 0; frameIndex < framesPerSecond; ++frameIndex) {
            driver.getSession().getState().advanceFrames(1, {});
            driver.waitUntilIdle();
        }
    }
}

} // namespace

void reportSoakTest(int frameCount)
{
    const WindowDriver driver("bump");
    printHeading("Idle and soak test", {"Metric", "Rasterlab", "Target"});

    constexpr int idleDurationMs = 2000;
    runEventLoop(500);
    const FramePtr initialFrame = driver.getSession().getFrame();
    const std::clock_t startCpuTime = std::clock();
    runEventLoop(idleDurationMs);
    const double cpuPercent =
        100.0 * (std::clock() - startCpuTime) / CLOCKS_PER_SEC * 1000 / idleDurationMs;
    const bool isFrameUnchanged = initialFrame == driver.getSession().getFrame();
    printCells({"idle",
                (isFrameUnchanged ? "no frames, " : "new frames, ") +
                    formatMeasurement(cpuPercent) + "% of a core",
                formatGoalResult("no frames, under 1%", isFrameUnchanged && cpuPercent < 1)});

    playLessons(driver, 12 * framesPerSecond);
    const double initialMegabytes = readResidentMegabytes(QCoreApplication::applicationPid());
    playLessons(driver, frameCount);
    const double finalMegabytes = readResidentMegabytes(QCoreApplication::applicationPid());
    printCells(
        {QString("memory before and after %1 frames and %2 tab changes")
             .arg(frameCount)
             .arg(frameCount / framesPerSecond),
         formatMeasurement(initialMegabytes) + " and " + formatMeasurement(finalMegabytes) + " MB",
         formatGoalResult("within 2%", finalMegabytes < 1.02 * initialMegabytes)});
}

} // namespace rasterlab::bench
