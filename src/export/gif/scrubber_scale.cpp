#include "export/gif/scrubber_scale.h"

#include <algorithm>
#include <cmath>

namespace rasterlab {
namespace {

/// The scrubber position at which each draw call starts, followed by 1.
std::vector<double> computeCallPositions(const std::vector<WriteIndex>& callOffsets)
{
    std::vector<double> positions{0};
    for (std::size_t callIndex = 1; callIndex < callOffsets.size(); ++callIndex)
        positions.push_back(positions.back() + std::sqrt(std::sqrt(callOffsets[callIndex] -
                                                                   callOffsets[callIndex - 1])));
    const double totalLength = std::max(1.0, positions.back());
    for (double& position : positions)
        position /= totalLength;
    return positions;
}

/// Evaluates at `x` the piecewise linear function through the points (xs[i], ys[i]).
template <class X, class Y>
double interpolatePiecewiseLinear(const std::vector<X>& xs, const std::vector<Y>& ys, X x)
{
    const std::size_t upperIndex = std::ranges::upper_bound(xs, x) - xs.begin();
    if (upperIndex == xs.size())
        return static_cast<double>(ys.back());
    const double fraction = static_cast<double>(x - xs[upperIndex - 1]) /
                            static_cast<double>(xs[upperIndex] - xs[upperIndex - 1]);
    return std::lerp(static_cast<double>(ys[upperIndex - 1]), static_cast<double>(ys[upperIndex]),
                     fraction);
}

} // namespace

double mapWritesToScrubber(const std::vector<WriteIndex>& callOffsets, WriteIndex writeCount)
{
    return interpolatePiecewiseLinear(callOffsets, computeCallPositions(callOffsets), writeCount);
}

WriteIndex mapScrubberToWrites(const std::vector<WriteIndex>& callOffsets, double position)
{
    return std::llround(
        interpolatePiecewiseLinear(computeCallPositions(callOffsets), callOffsets, position));
}

} // namespace rasterlab
