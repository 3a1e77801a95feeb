#pragma once

// A probe records the intermediate values of a computation. The code passes
// each named value through it:
//
//     PROBE_INPUTS(y, pitch);
//     // Consecutive rows are pitch bytes apart.
//     const int rowStart = probe("rowStart", y * pitch);
//
// With nullProbe these lines compile to the arithmetic alone. With a probe that
// refers to a TraceRecorder they also record a trace, which is displayed as
// "rowStart = y * pitch = 100 * 3200 = 320000" below the comment. So a pixel's
// explanation is generated from the code that rendered it.

#include "trace/trace_recorder.h"

#include <type_traits>

/// Records a function's inputs, so that their values can be substituted into
/// its formulas. Keep each invocation on one line, where its values are shown.
#define PROBE_INPUTS(...) probe.recordInputs(#__VA_ARGS__, __VA_ARGS__)

namespace rasterlab {

// The returned reference is consumed within the same full-expression, so it
// cannot dangle.
// NOLINTBEGIN(bugprone-return-const-ref-from-parameter)
struct NullProbe {
    template <class Value>
    const Value& operator()(ProbeLabel /*label*/, const Value& value) const
    {
        return value;
    }
    void recordInputs(ProbeLabel /*names*/, const auto&... /*values*/) const {}
    static constexpr bool isRecording() { return false; }
};

/// The argument that disables tracing, for any function that takes a probe.
inline constexpr NullProbe nullProbe;

/// A probe that is selected at run time, for functions that are not templates.
/// Each call costs a branch, so per-pixel code takes `Probe auto&` instead.
class DynamicProbe {
public:
    DynamicProbe(NullProbe /*probe*/) {}
    DynamicProbe(TraceRecorder& recorder) : m_recorder(&recorder) {}

    template <class Value>
    const Value& operator()(ProbeLabel label, const Value& value) const
    {
        if (m_recorder)
            m_recorder->recordEvents(label, {toTraceValue(value)}, false);
        return value;
    }
    // NOLINTEND(bugprone-return-const-ref-from-parameter)

    void recordInputs(ProbeLabel names, const auto&... values) const
    {
        if (m_recorder)
            m_recorder->recordEvents(names, {toTraceValue(values)...}, true);
    }
    bool isRecording() const { return m_recorder != nullptr; }

private:
    friend class ProbeScope;

    TraceRecorder* m_recorder = nullptr;
};

template <class Type>
concept Probe = std::same_as<std::remove_const_t<Type>, NullProbe> ||
                std::same_as<std::remove_const_t<Type>, DynamicProbe>;

/// Excludes the events recorded during its lifetime from subsequent traces. In
/// the body of a loop over tiles, it excludes the previous tiles from each
/// tile's explanation.
class ProbeScope {
public:
    explicit ProbeScope(DynamicProbe probe)
        : m_recorder(probe.m_recorder),
          m_checkpoint(m_recorder ? m_recorder->getCheckpoint() : 0)
    {
    }
    ~ProbeScope()
    {
        if (m_recorder)
            m_recorder->restoreCheckpoint(m_checkpoint);
    }
    ProbeScope(const ProbeScope&) = delete;
    ProbeScope& operator=(const ProbeScope&) = delete;

private:
    TraceRecorder* m_recorder;
    int m_checkpoint;
};

} // namespace rasterlab
