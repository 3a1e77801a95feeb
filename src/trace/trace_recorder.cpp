#include "trace/trace_recorder.h"

#include <algorithm>

namespace rasterlab {

void TraceRecorder::recordEvents(ProbeLabel names,
                                 std::initializer_list<TraceValue> values,
                                 bool isInput)
{
    std::string_view filePath = names.filePath;
    filePath.remove_prefix(filePath.rfind("src/") == std::string_view::npos
                               ? 0
                               : filePath.rfind("src/"));
    // GCC appends the template arguments to the name of an instantiation.
    std::string_view functionName = names.functionName;
    functionName = functionName.substr(0, functionName.find('<'));

    std::string_view remainingNames = names.name;
    for (const TraceValue& value : values) {
        const std::string_view name =
            remainingNames.substr(0, remainingNames.find(", "));
        remainingNames.remove_prefix(
            std::min(remainingNames.size(), name.size() + 2));
        m_nodes.push_back(
            {{name, value, filePath, functionName, names.lineNumber, isInput},
             m_lastIndex});
        m_lastIndex = static_cast<int>(m_nodes.size()) - 1;
    }
}

Trace TraceRecorder::collectTrace(int checkpoint) const
{
    Trace trace;
    for (int nodeIndex = checkpoint; nodeIndex >= 0;
         nodeIndex = m_nodes[nodeIndex].previousIndex)
        trace.push_back(m_nodes[nodeIndex].event);
    std::ranges::reverse(trace);
    return trace;
}

} // namespace rasterlab
