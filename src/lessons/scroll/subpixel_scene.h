#pragma once

#include "raster/canvas/canvas.h"

namespace rasterlab {

/// Draws a magnified sprite twice: with integer scrolling and with sub-pixel
/// scrolling.
void drawSubpixelScene(Canvas& canvas, double scrollOffset);

/// Returns the width of one magnified pixel, in screen pixels.
int computeSubpixelMagnification(Size screenSize);

} // namespace rasterlab
