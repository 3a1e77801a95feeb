#pragma once

#include "core/geometry.h"

#include <functional>

namespace rasterlab {

/// Calls `task` for each index in [0, taskCount), in parallel and in
/// unspecified order.
void runInParallel(int taskCount, const std::function<void(int)>& task);

/// Small enough for a band to fit in one core's cache.
inline constexpr int defaultPixelsPerBand = 64 * 1024;

/// Splits `region` into bands of complete rows and calls `task` for each, in
/// parallel.
void processBands(Rect region, const std::function<void(Rect)>& task,
                  int pixelsPerBand = defaultPixelsPerBand);

} // namespace rasterlab
