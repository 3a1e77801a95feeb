#include "simd/targets.h"

#include <hwy/targets.h>

#include <stdexcept>

namespace rasterlab::simd {

std::vector<std::string> getAvailableTargets()
{
    std::vector<std::string> names;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        names.emplace_back(hwy::TargetName(target));
    return names;
}

ScopedTargetOverride::ScopedTargetOverride(const std::string& targetName)
{
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        if (targetName == hwy::TargetName(target)) {
            hwy::SetSupportedTargetsForTest(target);
            return;
        }
    }
    throw std::invalid_argument("targetName is not an available SIMD target: " +
                                targetName);
}

ScopedTargetOverride::~ScopedTargetOverride()
{
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace rasterlab::simd
