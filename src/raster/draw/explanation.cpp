#include "raster/draw/explanation.h"

namespace rasterlab {
namespace {

/// Replays the writes to individual pixels in a scratch buffer. Only those
/// pixels' bytes are accessed, so the cost is independent of the buffer size.
class PixelReplay {
public:
    PixelReplay(const DrawList& drawList, const WriteOrder& writeOrder,
                WriteIndex writeLimit)
        : m_drawList(drawList), m_writeOrder(writeOrder),
          m_writeLimit(writeLimit), m_backBuffer(drawList.getBuffer())
    {
        m_scratchBuffer.setFormat(m_backBuffer.format);
    }

    Surface getSourceSurface() const
    {
        return m_scratchBuffer.reinterpretBytes(
            m_backBuffer.presentation.sourceFormat);
    }

    /// Returns the full history, and leaves the pixel with its value at the
    /// write limit.
    std::vector<HistoryEntry> replayHistory(Point sourcePixel)
    {
        const ByteRange byteRange =
            getSourceSurface().format.getByteRange(sourcePixel);
        const std::span bytes = m_scratchBuffer.getBytes().subspan(
            byteRange.begin, byteRange.end - byteRange.begin);
        std::ranges::fill(bytes, 0);
        if (!m_drawList.hasBackBuffer())
            getSourceSurface().setPixel(sourcePixel, Color{}, nullProbe);
        std::vector<std::uint8_t> bytesAtLimit(bytes.begin(), bytes.end());

        std::vector<HistoryEntry> history;
        for (std::size_t callIndex = 0;
             callIndex < m_drawList.getCalls().size(); ++callIndex) {
            for (const FragmentEvent& event :
                 m_drawList.getCalls()[callIndex]->findFragmentEvents(
                     m_backBuffer.writerFormat, byteRange)) {
                history.push_back(replayEvent(callIndex, event, sourcePixel));
                if (history.back().getEndWriteIndex() <= m_writeLimit)
                    bytesAtLimit.assign_range(bytes);
            }
        }
        std::ranges::copy(bytesAtLimit, bytes.begin());
        return history;
    }

private:
    HistoryEntry replayEvent(std::size_t callIndex, const FragmentEvent& event,
                             Point sourcePixel)
    {
        const DrawCall& call = *m_drawList.getCalls()[callIndex];
        const Color colorBefore =
            getSourceSurface().getPixel(sourcePixel, nullProbe);
        TraceRecorder recorder;
        call.replayFragment(
            m_scratchBuffer.reinterpretBytes(m_backBuffer.writerFormat), event,
            recorder);

        HistoryEntry entry{call.getName(), event,
                           getSourceSurface().getPixel(sourcePixel, nullProbe)};
        entry.event.writeIndex += m_writeOrder.getCallOffsets().at(callIndex);
        entry.hasChangedPixel = entry.colorAfter != colorBefore;
        entry.trace = m_drawList.getSetupTrace(callIndex);
        entry.trace.append_range(recorder.getTrace());
        return entry;
    }

    const DrawList& m_drawList;
    const WriteOrder& m_writeOrder;
    WriteIndex m_writeLimit;
    BackBuffer m_backBuffer;
    Framebuffer m_scratchBuffer;
};

/// The index of the last write that affected the pixel. A write that leaves the
/// colour unchanged, such as a transparent sprite texel, is skipped unless it
/// is the first write or a triangle's fragment.
int findVisibleEntry(const std::vector<HistoryEntry>& history,
                     WriteIndex writeLimit)
{
    int visibleIndex = -1;
    for (int i = 0;
         i < std::ssize(history) && history[i].getEndWriteIndex() <= writeLimit;
         ++i) {
        const HistoryEntry& entry = history[i];
        const bool isTriangleFragment = entry.event.triangleIndex >= 0;
        if (entry.event.result == FragmentResult::Written &&
            (entry.hasChangedPixel || isTriangleFragment || visibleIndex < 0))
            visibleIndex = i;
    }
    return visibleIndex;
}

} // namespace

Trace Explanation::getEntryTrace(int entryIndex) const
{
    Trace trace = entryIndex < 0 ? Trace() : history.at(entryIndex).trace;
    if (entryIndex == visibleEntryIndex)
        trace.append_range(presentationTrace);
    return trace;
}

Explanation explainPixel(const DrawList& drawList, const WriteOrder& writeOrder,
                         Point pixel, WriteIndex writeLimit)
{
    Explanation explanation{.pixel = pixel};
    const Presentation presentation = drawList.getBuffer().presentation;
    const Rect sourceRect = presentation.getSourceRect(pixel);
    if (sourceRect.isEmpty())
        return explanation;

    PixelReplay pixelReplay(drawList, writeOrder, writeLimit);
    const Point nearestPixel = presentation.getNearestSourcePixel(pixel);
    const Surface sourceSurface = pixelReplay.getSourceSurface();
    // A misaddressed write can overlap an adjacent pixel, so copy out each
    // pixel's bytes after its replay.
    Framebuffer resultBuffer;
    resultBuffer.setFormat(drawList.getBuffer().format);
    for (int y = sourceRect.top; y < sourceRect.bottom; ++y) {
        for (int x = sourceRect.left; x < sourceRect.right; ++x) {
            std::vector<HistoryEntry> history =
                pixelReplay.replayHistory({x, y});
            const ByteRange byteRange =
                sourceSurface.format.getByteRange({x, y});
            std::copy(sourceSurface.bytes + byteRange.begin,
                      sourceSurface.bytes + byteRange.end,
                      &resultBuffer.getBytes()[byteRange.begin]);
            if (Point{x, y} == nearestPixel) {
                explanation.history = std::move(history);
                explanation.byteRange = byteRange;
                explanation.bytes.assign(sourceSurface.bytes + byteRange.begin,
                                         sourceSurface.bytes + byteRange.end);
            }
        }
    }
    explanation.visibleEntryIndex =
        findVisibleEntry(explanation.history, writeLimit);

    TraceRecorder addressRecorder;
    const DynamicProbe addressProbe(addressRecorder);
    computePixelOffset(sourceSurface.format, nearestPixel, addressProbe);
    explanation.addressTrace = addressRecorder.getTrace();

    Framebuffer screen;
    screen.setFormat(
        BufferFormat::createScreenFormat(drawList.getScreenSize()));
    TraceRecorder presentationRecorder;
    const DynamicProbe presentationProbe =
        drawList.hasBackBuffer() ? DynamicProbe(presentationRecorder)
                                 : nullProbe;
    presentation.presentRegion(
        resultBuffer.reinterpretBytes(sourceSurface.format),
        screen.getSurface(), Rect::fromPixel(pixel), presentationProbe);
    explanation.presentationTrace = presentationRecorder.getTrace();
    explanation.color = screen.getPixel(pixel);
    return explanation;
}

} // namespace rasterlab
