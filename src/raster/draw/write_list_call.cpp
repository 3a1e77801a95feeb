#include "raster/draw/write_list_call.h"

#include <algorithm>

namespace rasterlab {

void WriteListCall::executeWrites(const Surface& surface,
                                  WriteIndex writeLimit) const
{
    const WriteIndex endIndex = std::min(writeLimit, getWriteCount());
    for (WriteIndex writeIndex = 0; writeIndex < endIndex; ++writeIndex)
        performWrite(surface, writeIndex, nullProbe);
}

WriteLocation WriteListCall::locateWrite(const BufferFormat& format,
                                         WriteIndex writeIndex) const
{
    return {.byteRange = getByteRange(format, writeIndex),
            .rowWrites = {writeIndex, writeIndex + 1},
            .primitiveWrites = {0, getWriteCount()}};
}

std::vector<FragmentEvent> WriteListCall::findFragmentEvents(
    const BufferFormat& format, ByteRange byteRange) const
{
    // A loop can write one address a million times, so keep only the last
    // writes to each byte.
    constexpr int maxEventsPerByte = 50;
    std::vector<int> eventCounts(byteRange.end - byteRange.begin);
    std::vector<FragmentEvent> events;
    for (WriteIndex writeIndex = getWriteCount() - 1; writeIndex >= 0;
         --writeIndex) {
        const ByteRange writtenRange = getByteRange(format, writeIndex);
        if (writtenRange.overlaps(byteRange) &&
            ++eventCounts[std::max(0, writtenRange.begin - byteRange.begin)] <=
                maxEventsPerByte)
            events.push_back(
                {format.findPixel(writtenRange.begin).value_or(Point{}),
                 writeIndex});
    }
    std::ranges::reverse(events);
    return events;
}

void WriteListCall::replayFragment(const Surface& surface,
                                   const FragmentEvent& event,
                                   DynamicProbe probe) const
{
    performWrite(surface, event.writeIndex, probe);
}

} // namespace rasterlab
