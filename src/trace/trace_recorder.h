#pragma once

#include "trace/event.h"

#include <initializer_list>

namespace rasterlab {

/// A value's name and the source location of its probe() call.
struct ProbeLabel {
    constexpr ProbeLabel(const char* text,
                         const char* callerFile = __builtin_FILE(),
                         const char* callerFunction = __builtin_FUNCTION(),
                         int callerLine = __builtin_LINE())
        : name(text), filePath(callerFile), functionName(callerFunction),
          lineNumber(callerLine)
    {
    }

    const char* name;
    const char* filePath;
    const char* functionName;
    int lineNumber;
};

/// Stores the events of a probe. Each event links to its predecessor, so traces
/// that share a prefix store it once.
class TraceRecorder {
public:
    /// `names` holds a comma-separated name for each of `values`.
    void recordEvents(ProbeLabel names,
                      std::initializer_list<TraceValue> values, bool isInput);

    /// Returns the current position in the trace.
    int getCheckpoint() const { return m_lastIndex; }
    /// Continues the trace from `checkpoint`. Later checkpoints remain valid.
    void restoreCheckpoint(int checkpoint) { m_lastIndex = checkpoint; }
    /// Returns the events that precede `checkpoint`, oldest first.
    Trace collectTrace(int checkpoint) const;
    Trace getTrace() const { return collectTrace(m_lastIndex); }

private:
    struct EventNode {
        TraceEvent event;
        int previousIndex;
    };

    std::vector<EventNode> m_nodes;
    int m_lastIndex = -1;
};

} // namespace rasterlab
