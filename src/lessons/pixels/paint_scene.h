#pragma once

#include "lesson/parameter_values.h"
#include "lessons/pixels/point_list.h"
#include "raster/draw/draw_list.h"

namespace rasterlab {

/// Draws the paint scene's initial image at the buffer's top left.
void drawCottage(DrawList& drawList);

/// Each stroke is one pixel: (column, row, 0xRRGGBB).
PointList createStrokePoints(const EditRecords& strokes);

/// Appends a stroke for each pixel of the line that is inside `bufferSize` and
/// not already painted with `color`.
void appendLineStrokes(EditRecords& strokes, Point start, Point end,
                       Color drawColor, Size bufferSize);

} // namespace rasterlab
