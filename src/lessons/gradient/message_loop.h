#pragma once

// A simulated message loop. Each iteration reads input, updates the back buffer
// and presents it.

#include <span>
#include <vector>

namespace rasterlab {

struct MessageLoop {
    enum class Kind {
        Blocking, ///< GetMessage blocks until there is input
        Polling,  ///< PeekMessage drains the queue without blocking
        Paced,    ///< polls, then sleeps until the next frame is due
    };

    Kind kind = Kind::Paced;
    int displayRateHz = 60;
    int frameTimeMs = 4; ///< CPU time per frame

    bool operator==(const MessageLoop&) const = default;
    /// Frames per second while the loop is not blocked on input.
    int getFrameRate() const;
    /// Returns the start times of the frames within the first `durationMs`, for
    /// input events that arrive at `inputTimesMs`.
    std::vector<double> computeFrameStarts(std::span<const double> inputTimesMs,
                                           double durationMs) const;
};

double computeTimeBasedStep(double scrollSpeed, double secondsPerFrame);
double computeFixedStep(double scrollSpeed, double secondsPerFrame);

} // namespace rasterlab
