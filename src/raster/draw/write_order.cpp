#include "raster/draw/write_order.h"

#include "raster/draw/rect_call.h"

namespace rasterlab {

std::vector<Rect> mapBytesToScreen(const BackBuffer& buffer,
                                   ByteRange byteRange)
{
    std::vector<Rect> rects =
        buffer.presentation.sourceFormat.findPixelSpans(byteRange);
    for (Rect& rect : rects)
        rect = buffer.presentation.mapToScreen(rect);
    return rects;
}

WriteOrder::WriteOrder(const DrawList& drawList)
    : m_drawList(drawList), m_callOffsets{0}
{
    for (const auto& call : drawList.getCalls())
        m_callOffsets.push_back(m_callOffsets.back() + call->getWriteCount());
}

WriteOrder::FrameWriteLocation WriteOrder::locateWrite(
    WriteIndex writeIndex) const
{
    const std::size_t callIndex =
        std::ranges::upper_bound(m_callOffsets, writeIndex) -
        m_callOffsets.begin() - 1;
    const WriteIndex callOffset = m_callOffsets[callIndex];
    const BackBuffer buffer = m_drawList.getBuffer();

    FrameWriteLocation location{
        m_drawList.getCalls().at(callIndex)->locateWrite(
            buffer.writerFormat, writeIndex - callOffset),
        callIndex};
    location.rowWrites = {callOffset + location.rowWrites.begin,
                          callOffset + location.rowWrites.end};
    location.primitiveWrites = {callOffset + location.primitiveWrites.begin,
                                callOffset + location.primitiveWrites.end};
    const std::vector<Rect> rects =
        mapBytesToScreen(buffer, location.byteRange);
    if (!rects.empty())
        location.screenRect = rects.front();
    return location;
}

std::vector<Rect> WriteOrder::getWrittenRects(WriteIndex writeLimit) const
{
    const BackBuffer buffer = m_drawList.getBuffer();
    std::vector<Rect> writtenRects;
    const auto addRect = [&](Rect rect) {
        if (buffer.writerFormat == buffer.presentation.sourceFormat) {
            writtenRects.push_back(buffer.presentation.mapToScreen(rect));
            return;
        }
        for (int y = rect.top; y < rect.bottom; ++y) {
            const ByteRange rowBytes{
                buffer.writerFormat.getByteRange({rect.left, y}).begin,
                buffer.writerFormat.getByteRange({rect.right - 1, y}).end};
            writtenRects.append_range(mapBytesToScreen(buffer, rowBytes));
        }
    };

    // Lines and triangles are always drawn over an earlier RectCall, so only
    // RectCalls need to be considered.
    for (std::size_t i = 0;
         i < m_drawList.getCalls().size() && m_callOffsets[i] < writeLimit;
         ++i) {
        const auto* call =
            dynamic_cast<const RectCall*>(m_drawList.getCalls()[i].get());
        if (!call)
            continue;
        for (const Rect rect :
             call->getWrittenRects(writeLimit - m_callOffsets[i])) {
            if (rect.isEmpty())
                continue;
            addRect(rect);
            if (rect == Rect::fromSize(buffer.writerFormat.size))
                return writtenRects;
        }
    }
    return writtenRects;
}

} // namespace rasterlab
