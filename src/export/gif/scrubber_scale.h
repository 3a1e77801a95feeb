#pragma once

#include "raster/draw/draw_call.h"

namespace rasterlab {

// Clearing the framebuffer can take 5,000 times as many writes as drawing a line. On a linear scale
// the line's writes could not be selected, so the length of each draw call on the scrubber is the
// fourth root of its write count.

/// Returns a position from 0 to 1. `callOffsets` holds the number of writes before each draw call,
/// followed by the total.
double mapWritesToScrubber(const std::vector<WriteIndex>& callOffsets, WriteIndex writeCount);
WriteIndex mapScrubberToWrites(const std::vector<WriteIndex>& callOffsets, double position);

} // namespace rasterlab
