#pragma once

#include "raster/draw/draw_list.h"
#include "raster/texture/texture.h"

namespace rasterlab {

/// Fills the buffer with a test pattern that reveals flips, offsets and swapped
/// channels.
void drawTestCard(DrawList& drawList);

/// Returns a 256 x 1 linear ramp from black to `endColor`.
Texture createRampTexture(Color endColor);

} // namespace rasterlab
