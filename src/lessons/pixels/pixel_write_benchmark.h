#pragma once

#include "core/geometry.h"
#include "lesson/figure.h"

namespace rasterlab {

/// Compares per-pixel Qt calls with filling a buffer and copying it once.
BenchmarkFigure createPixelWriteBenchmark(Size imageSize);

} // namespace rasterlab
