#pragma once

#include "lessons/pixels/point_list.h"

namespace rasterlab {

/// One step of Bresenham's algorithm: the pixel and its error term.
struct BresenhamState {
    Point pixel;
    int error = 0;
};

/// Returns the state at each pixel of the line, including both endpoints.
std::vector<BresenhamState> rasterizeLine(Point start, Point end);

PointList createLinePoints(Point start, Point end, Color drawColor);
/// A 45-degree line: each pixel is offset by (1, 1) from the previous one.
PointList createDiagonalPoints(Point start, int diagonalLength,
                               Color drawColor);

} // namespace rasterlab
