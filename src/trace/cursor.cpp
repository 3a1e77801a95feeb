#include "trace/cursor.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace rasterlab {
namespace {

bool isSameSourceLine(const TraceEvent& a, const TraceEvent& b)
{
    return a.lineNumber == b.lineNumber && a.filePath == b.filePath;
}

} // namespace

bool TraceCursor::setTrace(Trace trace)
{
    const Trace previousTrace = std::exchange(m_trace, std::move(trace));
    // A line can execute more than once; select the execution nearest to the
    // previous index.
    int matchIndex = -1;
    for (int i = 0; m_eventIndex >= 0 && i < std::ssize(m_trace); ++i) {
        if (isSameSourceLine(m_trace[i], previousTrace[m_eventIndex]) &&
            (matchIndex < 0 ||
             std::abs(i - m_eventIndex) < std::abs(matchIndex - m_eventIndex)))
            matchIndex = i;
    }
    moveToEvent(matchIndex);
    return matchIndex >= 0;
}

void TraceCursor::moveToEvent(int eventIndex)
{
    m_eventIndex =
        std::min(std::max(eventIndex, 0), static_cast<int>(m_trace.size()) - 1);
    while (m_eventIndex >= 0 && !isLastEventOfLine(m_eventIndex))
        ++m_eventIndex;
}

void TraceCursor::stepForward()
{
    moveToEvent(m_eventIndex + 1);
}

void TraceCursor::stepBack()
{
    int eventIndex = m_eventIndex - 1;
    while (eventIndex >= 0 && !isLastEventOfLine(eventIndex))
        --eventIndex;
    moveToEvent(eventIndex);
}

bool TraceCursor::isLastEventOfLine(int eventIndex) const
{
    if (eventIndex + 1 == std::ssize(m_trace))
        return true;
    // A repeated name on the same line is the next iteration of a loop.
    const TraceEvent& nextEvent = m_trace[eventIndex + 1];
    return !isSameSourceLine(m_trace[eventIndex], nextEvent) ||
           m_trace[eventIndex].name == nextEvent.name;
}

int TraceCursor::countLinesThrough(int eventIndex) const
{
    int lineCount = 0;
    for (int i = 0; i <= eventIndex; ++i)
        lineCount += isLastEventOfLine(i) ? 1 : 0;
    return lineCount;
}

} // namespace rasterlab
