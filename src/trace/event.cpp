#include "trace/event.h"

#include <algorithm>

namespace rasterlab {

const TraceEvent* findLastEvent(const Trace& trace, std::string_view name)
{
    const auto suffix = std::ranges::find_last(trace, name, &TraceEvent::name);
    return suffix.empty() ? nullptr : &suffix.front();
}

} // namespace rasterlab
