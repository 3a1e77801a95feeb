#include "core/parallel.h"

#include <oneapi/tbb/parallel_for.h>

namespace rasterlab {

void runInParallel(int taskCount, const std::function<void(int)>& task)
{
    if (taskCount == 1) {
        task(0);
        return;
    }
    // Without isolation, an exception in an enclosing parallel loop would
    // silently cancel this one.
    tbb::task_group_context isolatedContext(tbb::task_group_context::isolated);
    tbb::parallel_for(0, taskCount, task, isolatedContext);
}

void processBands(Rect region, const std::function<void(Rect)>& task,
                  int pixelsPerBand)
{
    if (region.isEmpty())
        return;
    const int rowsPerBand = std::max(1, pixelsPerBand / region.getWidth());
    runInParallel(ceilDiv(region.getHeight(), rowsPerBand), [&](int bandIndex) {
        const int top = region.top + bandIndex * rowsPerBand;
        task({region.left, top, region.right,
              std::min(region.bottom, top + rowsPerBand)});
    });
}

} // namespace rasterlab
