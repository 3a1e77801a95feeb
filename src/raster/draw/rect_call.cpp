#include "raster/draw/rect_call.h"

#include "core/parallel.h"

namespace rasterlab {

std::array<Rect, 2> RectCall::getWrittenRects(WriteIndex writeLimit) const
{
    if (writeLimit >= getWriteCount())
        return {m_rect, Rect{}};
    const int y = m_rect.top + static_cast<int>(writeLimit / m_rect.getWidth());
    const int x =
        m_rect.left + static_cast<int>(writeLimit % m_rect.getWidth());
    return {Rect{m_rect.left, m_rect.top, m_rect.right, y},
            Rect{m_rect.left, y, x, y + 1}};
}

void RectCall::executeWrites(const Surface& surface,
                             WriteIndex writeLimit) const
{
    for (const Rect region : getWrittenRects(writeLimit)) {
        if (surface.format.hasDisjointRows())
            processBands(region, [&](Rect band) {
                paintRegion(surface, band, nullProbe);
            });
        else if (!region.isEmpty())
            paintRegion(surface, region, nullProbe);
    }
}

WriteLocation RectCall::locateWrite(const BufferFormat& format,
                                    WriteIndex writeIndex) const
{
    const Rect partialRow = getWrittenRects(writeIndex)[1];
    const WriteIndex rowStart = writeIndex - partialRow.getWidth();
    return {.byteRange =
                format.getByteRange({partialRow.right, partialRow.top}),
            .rowWrites = {rowStart, rowStart + m_rect.getWidth()},
            .primitiveWrites = {0, getWriteCount()}};
}

std::vector<FragmentEvent> RectCall::findFragmentEvents(
    const BufferFormat& format, ByteRange byteRange) const
{
    std::vector<FragmentEvent> events;
    for (const Rect span : format.findPixelSpans(byteRange)) {
        for (Point pixel = span.getTopLeft(); pixel.x < span.right; ++pixel.x) {
            const Point localPixel = pixel - m_rect.getTopLeft();
            if (m_rect.contains(pixel))
                events.push_back(
                    {pixel, WriteIndex{localPixel.y} * m_rect.getWidth() +
                                localPixel.x});
        }
    }
    return events;
}

void RectCall::replayFragment(const Surface& surface,
                              const FragmentEvent& event,
                              DynamicProbe probe) const
{
    paintRegion(surface, Rect::fromPixel(event.pixel), probe);
}

void FillCall::paintRegion(const Surface& surface, Rect region,
                           DynamicProbe probe) const
{
    if (probe.isRecording())
        surface.setPixel(region.getTopLeft(), m_color, probe);
    else
        surface.fillRect(region, m_color);
}

} // namespace rasterlab
