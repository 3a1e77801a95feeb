#include "lessons/gradient/message_loop.h"

#include <algorithm>

namespace rasterlab {

int MessageLoop::getFrameRate() const
{
    const int maxFrameRate = 1000 / frameTimeMs;
    return kind == Kind::Polling ? maxFrameRate
                                 : std::min(displayRateHz, maxFrameRate);
}

std::vector<double> MessageLoop::computeFrameStarts(
    std::span<const double> inputTimesMs, double durationMs) const
{
    std::vector<double> startTimesMs;
    if (kind == Kind::Blocking) {
        // Input that arrives during a frame is queued until that frame ends.
        for (const double inputTimeMs : inputTimesMs)
            startTimesMs.push_back(
                startTimesMs.empty()
                    ? inputTimeMs
                    : std::max(inputTimeMs, startTimesMs.back() + frameTimeMs));
        std::erase_if(startTimesMs, [durationMs](double startMs) {
            return startMs >= durationMs;
        });
        return startTimesMs;
    }
    const double minPeriodMs = kind == Kind::Paced ? 1000.0 / displayRateHz : 0;
    const double periodMs = std::max<double>(frameTimeMs, minPeriodMs);
    for (int frameIndex = 0; frameIndex * periodMs < durationMs; ++frameIndex)
        startTimesMs.push_back(frameIndex * periodMs);
    return startTimesMs;
}

/// Frame-rate-independent motion: step = scrollSpeed * delta time.
double computeTimeBasedStep(double scrollSpeed, double secondsPerFrame)
{
    // The step is proportional to the frame's duration.
    return scrollSpeed * secondsPerFrame;
}

/// Mistake: use a fixed step, regardless of the frame's duration.
double computeFixedStep(double scrollSpeed, double /*secondsPerFrame*/)
{
    // Correct only at 60 frames per second.
    return scrollSpeed / 60;
}

} // namespace rasterlab
