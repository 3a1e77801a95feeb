#pragma once

#include "trace/event.h"

namespace rasterlab {

/// A position in a trace that steps by source line, as a debugger does.
class TraceCursor {
public:
    const Trace& getTrace() const { return m_trace; }
    /// The index of the current line's last event; -1 if the trace is empty.
    int getEventIndex() const { return m_eventIndex; }
    const TraceEvent* getEvent() const
    {
        return m_eventIndex < 0 ? nullptr : &m_trace[m_eventIndex];
    }

    /// Replaces the trace. Returns true if `trace` contains the current source
    /// line, in which case the cursor stays on it.
    bool setTrace(Trace trace);
    /// Moves to the line of the event at `eventIndex`.
    void moveToEvent(int eventIndex);
    void stepForward();
    void stepBack();

    int getLineCount() const
    {
        return countLinesThrough(static_cast<int>(m_trace.size()) - 1);
    }
    /// The 1-based ordinal of the current line among the trace's executed
    /// lines.
    int getLineOrdinal() const { return countLinesThrough(m_eventIndex); }

    /// Whether the event at `eventIndex` is the last in one execution of its
    /// line.
    bool isLastEventOfLine(int eventIndex) const;

private:
    int countLinesThrough(int eventIndex) const;

    Trace m_trace;
    int m_eventIndex = -1;
};

} // namespace rasterlab
