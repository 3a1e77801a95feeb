#pragma once

#include <functional>

namespace rasterlab {

/// Receives the progress of a long operation. The last call precedes the replacement of any file.
/// Throw from it to cancel, which leaves an existing file unchanged.
using ProgressCallback = std::function<void(int completedCount, int totalCount)>;

inline void ignoreProgress(int /*completedCount*/, int /*totalCount*/) {}

} // namespace rasterlab
