#include "support/extreme_values.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rasterlab {
namespace {

double generateExtremeNumber(Range range, std::mt19937& rng)
{
    const double uniformValue = std::uniform_real_distribution(range.min, range.max)(rng);
    const double integerValue = std::round(std::ldexp(uniformValue, -static_cast<int>(rng() % 20)));
    const std::array candidates{
        range.min,          range.max, uniformValue, integerValue, integerValue - 1e-9,
        integerValue + 0.5, 0.0,       -1e-30,       1e-30};
    return std::clamp(candidates.at(rng() % candidates.size()), range.min, range.max);
}

Size generateExtremeSize(std::mt19937& rng)
{
    const auto generateLength = [&](int maxLength) {
        return 1 + static_cast<int>(rng() % maxLength);
    };
    const std::array candidates{Size{generateLength(7680), generateLength(3)},
                                Size{generateLength(3), generateLength(4320)},
                                Size{generateLength(9), generateLength(9)},
                                Size{generateLength(200), generateLength(150)},
                                Size{generateLength(200), generateLength(150)}};
    return candidates.at(rng() % candidates.size());
}

} // namespace

void randomizeExtremeValues(LessonFixture& fixture, std::mt19937& rng)
{
    randomizeValues(fixture, rng);
    const ParameterList& parameters = fixture.lesson.getParameters();
    for (int i = 0; i < fixture.values.getValueCount(); ++i) {
        const Parameter& parameter = parameters.getParameter(i);
        if (rng() % 3 != 0)
            continue;
        if (parameter.type == ParameterType::Float)
            fixture.values.setValue(i, generateExtremeNumber(parameter.range, rng));
        else if (parameter.type == ParameterType::Int)
            fixture.values.setValue(i,
                                    static_cast<int>(generateExtremeNumber(parameter.range, rng)));
    }
    const Size size = generateExtremeSize(rng);
    fixture.values.set(parameters.width, size.width);
    fixture.values.set(parameters.height, size.height);
}

std::vector<unsigned> generateSeeds(int seedCount)
{
    std::vector<unsigned> seeds(seedCount *
                                std::max(1, qEnvironmentVariableIntValue("RASTERLAB_THOROUGH")));
    std::iota(seeds.begin(), seeds.end(), 0U);
    return seeds;
}

} // namespace rasterlab
