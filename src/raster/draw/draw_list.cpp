#include "raster/draw/draw_list.h"

#include "core/parallel.h"
#include "raster/draw/rect_call.h"

namespace rasterlab {
namespace {

/// Batches consecutive RectCalls for cache locality: each thread runs all of
/// them, in order, on one band of rows.
class RectBatch {
public:
    explicit RectBatch(const Surface& surface) : m_surface(surface) {}

    void addCall(const RectCall& call)
    {
        m_entries.push_back({call.getRect(), &call});
    }

    void flush()
    {
        if (m_entries.empty())
            return;
        processBands(Rect::fromSize(m_surface.format.size), [this](Rect band) {
            for (const auto& [rect, call] : m_entries) {
                const Rect region = rect.getIntersection(band);
                if (!region.isEmpty())
                    call->paintRegion(m_surface, region, nullProbe);
            }
        });
        m_entries.clear();
    }

private:
    struct BatchEntry {
        Rect rect;
        const RectCall* call;
    };

    Surface m_surface;
    std::vector<BatchEntry> m_entries;
};

/// Whether the first `writeLimit` writes are guaranteed to overwrite every byte
/// of the buffer.
bool isFullyOverwritten(const DrawList& drawList, WriteIndex writeLimit)
{
    if (!drawList.hasBackBuffer() && writeLimit == allWrites)
        return true;
    const BackBuffer backBuffer = drawList.getBuffer();
    const BufferFormat& format = backBuffer.format;
    const auto* firstCall =
        drawList.getCalls().empty()
            ? nullptr
            : dynamic_cast<const RectCall*>(drawList.getCalls()[0].get());
    return firstCall && firstCall->getRect() == Rect::fromSize(format.size) &&
           writeLimit >= firstCall->getWriteCount() &&
           backBuffer.writerFormat == format && format.getRowPadding() == 0;
}

void executeCalls(const DrawList& drawList, const Surface& surface,
                  WriteIndex writeLimit)
{
    RectBatch batch(surface);
    for (const auto& call : drawList.getCalls()) {
        if (writeLimit <= 0)
            break;
        const auto* rectCall = dynamic_cast<const RectCall*>(call.get());
        if (rectCall && writeLimit >= rectCall->getWriteCount() &&
            surface.format.hasDisjointRows()) {
            batch.addCall(*rectCall);
        } else {
            batch.flush();
            call->executeWrites(surface, writeLimit);
        }
        // getWriteCount() can be expensive, so skip it when there is no limit.
        if (writeLimit != allWrites)
            writeLimit -= call->getWriteCount();
    }
    batch.flush();
}

} // namespace

void DrawList::execute(RenderTarget& target, WriteIndex writeLimit) const
{
    target.screen.setFormat(BufferFormat::createScreenFormat(m_screenSize));
    target.hasBackBuffer = hasBackBuffer();
    const Surface screen = target.screen.getSurface();
    const Rect screenRect = Rect::fromSize(m_screenSize);

    if (!m_backBuffer) {
        if (!isFullyOverwritten(*this, writeLimit))
            processBands(screenRect,
                         [&](Rect band) { screen.fillRect(band, Color{}); });
        executeCalls(*this, screen, writeLimit);
        return;
    }

    target.backBuffer.setFormat(m_backBuffer->format);
    if (!isFullyOverwritten(*this, writeLimit))
        std::ranges::fill(target.backBuffer.getBytes(), std::uint8_t{0});
    executeCalls(*this,
                 target.backBuffer.reinterpretBytes(m_backBuffer->writerFormat),
                 writeLimit);

    const Presentation& presentation = m_backBuffer->presentation;
    const Surface backSurface =
        target.backBuffer.reinterpretBytes(presentation.sourceFormat);
    // Stretching recomputes its column table for each band, so it uses larger
    // bands.
    const int pixelsPerBand =
        (presentation.sourceFormat.size == m_screenSize ? 1 : 4) *
        defaultPixelsPerBand;
    processBands(
        screenRect,
        [&](Rect band) {
            presentation.presentRegion(backSurface, screen, band, nullProbe);
        },
        pixelsPerBand);
}

} // namespace rasterlab
