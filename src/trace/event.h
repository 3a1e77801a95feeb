#pragma once

#include "trace/trace_value.h"

#include <string_view>
#include <vector>

namespace rasterlab {

/// A named value and the source line that recorded it. The string views point
/// to string literals.
struct TraceEvent {
    std::string_view name;
    TraceValue value;
    std::string_view filePath; ///< relative to the repository root
    std::string_view functionName;
    int lineNumber = 0;
    /// True for a function input recorded by PROBE_INPUTS, which has no
    /// formula.
    bool isInput = false;
};

using Trace = std::vector<TraceEvent>;

/// Returns the last event named `name`, or null.
const TraceEvent* findLastEvent(const Trace& trace, std::string_view name);

} // namespace rasterlab
