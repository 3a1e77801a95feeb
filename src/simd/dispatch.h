#pragma once

// Dynamic dispatch: compiles a kernel file once per instruction set. Use it
// from a file named *_simd.cpp, after the headers that the kernel needs:
//
//     #include "lessons/gradient/gradient_fill_call.h"
//
//     #define RASTERLAB_KERNEL_FILE "lessons/gradient/gradient-inl.h"
//     #include "simd/dispatch.h"
//
//     void GradientFillCall::paintRegion(const Surface& surface, Rect region,
//                                        DynamicProbe probe) const
//     {
//         RASTERLAB_RUN(renderGradient, probe, m_gradient, surface, region);
//     }
//
// The kernel file is included inside a namespace, after the SIMD vector types,
// so it has no include guard and includes only other *-inl.h files. Its lambdas
// must not use SIMD types: Clang compiles a lambda for the baseline instruction
// set.

#include "core/color.h"
#include "trace/probe.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

/// Marks a kernel entry point. All of its callees are inlined.
#define RASTERLAB_ENTRY HWY_FLATTEN inline

/// Marks a stage that is not inlined into its caller, which reduces register
/// pressure.
#define RASTERLAB_STAGE HWY_FLATTEN HWY_NOINLINE

#define HWY_TARGET_INCLUDE "simd/per_target-inl.h"
#include <hwy/foreach_target.h>
// The baseline target comes last.
#include "simd/per_target-inl.h"

namespace rasterlab::simd {

inline hwy::ChosenTarget& getDispatchTarget()
{
    hwy::ChosenTarget& target = hwy::GetChosenTarget();
    if (!target.IsInitialized())
        target.Update(hwy::SupportedTargets());
    return target;
}

} // namespace rasterlab::simd

/// The version of `entry` for the widest vectors that the CPU supports.
#define RASTERLAB_DISPATCH(entry)                                              \
    (std::array<decltype(&HWY_STATIC_DISPATCH(entry)),                         \
                HWY_MAX_DYNAMIC_TARGETS + 2>{                                  \
        nullptr, HWY_CHOOSE_TARGET_LIST(entry),                                \
        HWY_CHOOSE_FALLBACK(entry)}[simd::getDispatchTarget().GetIndex()])

/// The version of `entry` for the baseline instruction set. Its results are
/// identical, so explanations use it.
#define RASTERLAB_BASELINE(entry) HWY_STATIC_DISPATCH(entry)

/// Calls `entry` with a probe as its last argument: the baseline version if
/// `probe` is recording, otherwise the widest version with nullProbe.
#define RASTERLAB_RUN(entry, probe, ...)                                       \
    ((probe).isRecording()                                                     \
         ? RASTERLAB_BASELINE(entry)(__VA_ARGS__, (probe))                     \
         : RASTERLAB_DISPATCH(entry<const NullProbe>)(__VA_ARGS__, nullProbe))
