#pragma once

#include <string>
#include <vector>

namespace rasterlab::simd {

/// The compiled instruction sets that the CPU supports, widest first.
std::vector<std::string> getAvailableTargets();

/// Restricts all rendering to one instruction set for its lifetime. For tests
/// and benchmarks.
class ScopedTargetOverride {
public:
    /// Throws std::invalid_argument unless `targetName` is in
    /// getAvailableTargets().
    explicit ScopedTargetOverride(const std::string& targetName);
    ~ScopedTargetOverride();
    ScopedTargetOverride(const ScopedTargetOverride&) = delete;
    ScopedTargetOverride& operator=(const ScopedTargetOverride&) = delete;
};

} // namespace rasterlab::simd
