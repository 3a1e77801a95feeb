#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace rasterlab {

/// Returns the minimum time of `repeatCount` calls. The first call also incurs
/// page faults, and any call may be preempted.
double measureMinTimeMs(int repeatCount, auto runWorkload)
{
    using Clock = std::chrono::steady_clock;
    double minTimeMs = std::numeric_limits<double>::max();
    for (int i = 0; i < repeatCount; ++i) {
        const Clock::time_point startTime = Clock::now();
        runWorkload();
        const std::chrono::duration<double, std::milli> elapsedTime =
            Clock::now() - startTime;
        minTimeMs = std::min(minTimeMs, elapsedTime.count());
    }
    return minTimeMs;
}

} // namespace rasterlab
