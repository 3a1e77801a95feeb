#include "lessons/pixels/depth_scene_call.h"

#include "core/parallel.h"

#include <mutex>
#include <tuple>

namespace rasterlab {

DepthSceneCall::DepthSceneCall(const DepthScene& scene) : m_scene(scene)
{
    // Rows are independent, so each band needs only one row of the depth buffer
    // at a time.
    std::mutex spansMutex;
    processBands(Rect::fromSize(scene.imageSize), [&](Rect band) {
        std::vector<double> depthRow(band.getWidth());
        std::vector<PixelSpan> spans;
        for (int y = band.top; y < band.bottom; ++y)
            fillDepthRow(scene, y, std::ssize(scene.triangles), depthRow,
                         [&](int drawIndex, ColumnRange columns) {
                             spans.push_back({drawIndex, y, columns});
                         });
        const std::scoped_lock lock(spansMutex);
        m_spans.append_range(spans);
    });

    std::ranges::sort(m_spans, {}, [](const PixelSpan& span) {
        return std::tuple(span.drawIndex, span.y, span.columns.left);
    });
    for (PixelSpan& span : m_spans) {
        span.firstWriteIndex = m_writeCount;
        m_writeCount += span.columns.right - span.columns.left;
    }
}

void DepthSceneCall::executeWrites(const Surface& surface,
                                   WriteIndex writeLimit) const
{
    processBands(Rect::fromSize(m_scene.imageSize), [&](Rect band) {
        for (const auto& [drawIndex, y, columns, firstWriteIndex] : m_spans) {
            if (y < band.top || y >= band.bottom ||
                firstWriteIndex >= writeLimit)
                continue;
            const WriteIndex pixelCount = std::min<WriteIndex>(
                columns.right - columns.left, writeLimit - firstWriteIndex);
            surface.fillRect(
                Rect::fromTopLeft({columns.left, y},
                                  {static_cast<int>(pixelCount), 1}),
                m_scene.triangles.at(drawIndex).color);
        }
    });
}

WriteIndex DepthSceneCall::countWritesBefore(int drawIndex, Point pixel) const
{
    const auto nextSpan =
        std::ranges::partition_point(m_spans, [&](const PixelSpan& span) {
            return std::tuple(span.drawIndex, span.y, span.columns.right) <=
                   std::tuple(drawIndex, pixel.y, pixel.x);
        });
    if (nextSpan == m_spans.end())
        return m_writeCount;
    const bool isInsideSpan = nextSpan->drawIndex == drawIndex &&
                              nextSpan->y == pixel.y &&
                              nextSpan->columns.contains(pixel.x);
    return nextSpan->firstWriteIndex +
           (isInsideSpan ? pixel.x - nextSpan->columns.left : 0);
}

WriteLocation DepthSceneCall::locateWrite(const BufferFormat& format,
                                          WriteIndex writeIndex) const
{
    const auto& [drawIndex, y, columns, firstWriteIndex] =
        *std::prev(std::ranges::upper_bound(m_spans, writeIndex, {},
                                            &PixelSpan::firstWriteIndex));
    return {
        .byteRange = format.getByteRange(
            {columns.left + static_cast<int>(writeIndex - firstWriteIndex), y}),
        .rowWrites = {countWritesBefore(drawIndex, {0, y}),
                      countWritesBefore(drawIndex, {0, y + 1})},
        .primitiveWrites = {countWritesBefore(drawIndex, {}),
                            countWritesBefore(drawIndex + 1, {})},
        .triangleIndex = m_scene.triangles.at(drawIndex).triangleIndex};
}

std::vector<FragmentEvent> DepthSceneCall::findFragmentEvents(
    const BufferFormat& format, ByteRange byteRange) const
{
    std::vector<FragmentEvent> events;
    for (int drawIndex = 0; drawIndex < std::ssize(m_scene.triangles);
         ++drawIndex) {
        const DepthTriangle& triangle = m_scene.triangles.at(drawIndex);
        for (const Rect pixelRect : format.findPixelSpans(byteRange)) {
            for (Point pixel = pixelRect.getTopLeft();
                 pixel.x < pixelRect.right; ++pixel.x) {
                if (!triangle.computeSpan(pixel.y).contains(pixel.x))
                    continue;
                const WriteIndex writeIndex =
                    countWritesBefore(drawIndex, pixel);
                const bool isOccluded =
                    countWritesBefore(drawIndex, pixel + Point{1, 0}) ==
                    writeIndex;
                events.push_back(
                    {.pixel = pixel,
                     .writeIndex = writeIndex,
                     .result = isOccluded ? FragmentResult::DepthTestFailed
                                          : FragmentResult::Written,
                     .triangleIndex = triangle.triangleIndex,
                     .previousTriangleIndex =
                         isOccluded ? m_scene.triangles.front().triangleIndex
                                    : -1});
            }
        }
    }
    return events;
}

void DepthSceneCall::replayFragment(const Surface& surface,
                                    const FragmentEvent& event,
                                    DynamicProbe probe) const
{
    const int drawIndex =
        event.triangleIndex == m_scene.triangles.front().triangleIndex ? 0 : 1;
    const DepthTriangle& triangle = m_scene.triangles.at(drawIndex);
    const Point pixel = event.pixel;
    std::vector<double> depthRow = computeDepthRow(m_scene, pixel.y, drawIndex);
    if (testAndWriteDepth(interpolateDepth(triangle, pixel, probe),
                          depthRow[pixel.x], m_scene.isDepthTestEnabled, probe))
        surface.setPixel(pixel, triangle.color, probe);
}

} // namespace rasterlab
