#include "lessons/pixels/lines.h"

#include <cstdlib>

namespace rasterlab {
namespace {

/// Diagonal line: increment x and y together.
Point computeDiagonalPixel(int startX, int startY, int step, DynamicProbe probe)
{
    PROBE_INPUTS(startX, startY, step);
    // Each step adds 1 to x and to y. The y axis points down.
    const int x = probe("x", startX + step);
    const int y = probe("y", startY + step);
    return {x, y};
}

struct LineSetup {
    int majorDelta = 0;
    int minorDelta = 0;
    Point majorStep; ///< unit step along the major axis
    Point minorStep; ///< unit step along the minor axis
};

/// Bresenham's line algorithm: find the major and minor axes.
LineSetup computeLineSetup(Point start, Point end, Probe auto& probe)
{
    const auto [fromX, fromY] = start;
    const auto [toX, toY] = end;
    PROBE_INPUTS(fromX, fromY, toX, toY);
    const int dx = probe("dx", toX - fromX);
    const int dy = probe("dy", toY - fromY);
    // One pixel per step along the major (longer) axis leaves no gaps.
    const int majorDelta =
        probe("majorDelta", std::max(std::abs(dx), std::abs(dy)));
    const int minorDelta =
        probe("minorDelta", std::min(std::abs(dx), std::abs(dy)));

    const Point stepX{dx < 0 ? -1 : 1, 0};
    const Point stepY{0, dy < 0 ? -1 : 1};
    const bool isSteep = std::abs(dy) > std::abs(dx);
    return {majorDelta, minorDelta, isSteep ? stepY : stepX,
            isSteep ? stepX : stepY};
}

/// Bresenham's line algorithm: start at the first endpoint.
BresenhamState initBresenham(Point start, Probe auto& probe)
{
    PROBE_INPUTS(start);
    // The endpoint is exactly on the ideal line, so the error term is 0.
    const int error = probe("error", 0);
    return {probe("pixel", start), error};
}

/// Bresenham's line algorithm: one step, in integer arithmetic.
BresenhamState stepBresenham(BresenhamState state, const LineSetup& setup,
                             Probe auto& probe)
{
    const auto [prevPixel, prevError] = state;
    const auto [majorDelta, minorDelta, majorStep, minorStep] = setup;
    PROBE_INPUTS(prevPixel, prevError, majorDelta, minorDelta, majorStep);
    PROBE_INPUTS(minorStep);
    // Accumulate the error term. An error of majorDelta equals one pixel.
    const int errorSum = probe("errorSum", prevError + minorDelta);
    // Above half a pixel of error, the diagonal neighbour is closer to the
    // line.
    const bool isDiagonal = probe("isDiagonal", 2 * errorSum > majorDelta);
    // A diagonal step subtracts one pixel of error. The remainder carries over.
    const int error =
        probe("error", isDiagonal ? errorSum - majorDelta : errorSum);
    const Point axialPixel = probe("axialPixel", prevPixel + majorStep);
    return {probe("pixel", isDiagonal ? axialPixel + minorStep : axialPixel),
            error};
}

} // namespace

std::vector<BresenhamState> rasterizeLine(Point start, Point end)
{
    const LineSetup setup = computeLineSetup(start, end, nullProbe);
    std::vector<BresenhamState> states{initBresenham(start, nullProbe)};
    for (int step = 0; step < setup.majorDelta; ++step)
        states.push_back(stepBresenham(states.back(), setup, nullProbe));
    return states;
}

PointList createLinePoints(Point start, Point end, Color drawColor)
{
    const std::vector<BresenhamState> states = rasterizeLine(start, end);
    return {"drawLine", static_cast<int>(states.size()),
            [=](int step, DynamicProbe probe) {
                const LineSetup setup = computeLineSetup(start, end, probe);
                const BresenhamState state =
                    step == 0 ? initBresenham(start, probe)
                              : stepBresenham(states[step - 1], setup, probe);
                return ColoredPoint{state.pixel, drawColor};
            }};
}

PointList createDiagonalPoints(Point start, int diagonalLength, Color drawColor)
{
    return {"drawDiagonal", diagonalLength, [=](int step, DynamicProbe probe) {
                return ColoredPoint{
                    computeDiagonalPixel(start.x, start.y, step, probe),
                    drawColor};
            }};
}

} // namespace rasterlab
