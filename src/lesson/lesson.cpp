#include "lesson/lesson.h"

#include <cmath>

namespace rasterlab {

DrawList Lesson::createDrawList(const ParameterValues& values,
                                bool isTraced) const
{
    DrawList drawList(getParameters().getImageSize(values), isTraced);
    recordDrawCalls(values, drawList);
    return drawList;
}

void Lesson::renderFrame(const ParameterValues& values,
                         RenderTarget& renderTarget) const
{
    createDrawList(values).execute(renderTarget);
}

Explanation Lesson::createExplanation(const ParameterValues& values,
                                      Point pixel) const
{
    const DrawList drawList = createDrawList(values, true);
    return explainPixel(drawList, WriteOrder(drawList), pixel);
}

double advanceByRate(double value, double ratePerSecond)
{
    // Rounding errors accumulate, and floor(0.9999999) would be off by one
    // pixel.
    const double nextValue = value + ratePerSecond / framesPerSecond;
    return std::abs(nextValue - std::round(nextValue)) < 1e-7
               ? std::round(nextValue)
               : nextValue;
}

} // namespace rasterlab
