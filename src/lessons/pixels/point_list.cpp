#include "lessons/pixels/point_list.h"

namespace rasterlab {
namespace {

/// Clipping: check that the pixel is inside the buffer.
bool checkBounds(int x, int y, Size bufferSize, DynamicProbe probe)
{
    const auto [width, height] = bufferSize;
    PROBE_INPUTS(x, y, width, height);
    // Coordinates are zero-based: the last pixel is (width - 1, height - 1).
    const bool isXInside = probe("isXInside", 0 <= x && x < width);
    const bool isYInside = probe("isYInside", 0 <= y && y < height);
    return isXInside && isYInside;
}

/// Mistake: skip the bounds check.
bool skipBoundsCheck(DynamicProbe probe)
{
    // x and y are assumed to be inside the buffer.
    return probe("isInside", true);
}

/// A write outside the allocation would corrupt memory or crash a real program.
/// Here it is discarded.
bool isWithinAllocation(const BufferFormat& format, Point pixel)
{
    const ByteRange byteRange = format.getByteRange(pixel);
    return byteRange.begin >= 0 && byteRange.end <= format.getByteCount();
}

} // namespace

PointListCall::PointListCall(PointList points, const BufferFormat& format,
                             bool shouldCheckBounds)
    : m_points(std::move(points)), m_shouldCheckBounds(shouldCheckBounds)
{
    for (int pointIndex = 0; pointIndex < m_points.pointCount; ++pointIndex) {
        const Point pixel = m_points.computePoint(pointIndex, nullProbe).pixel;
        if (isPointAccepted(pixel, format.size, nullProbe) &&
            isWithinAllocation(format, pixel))
            m_writes.push_back({pixel, pointIndex});
    }
}

bool PointListCall::isPointAccepted(Point pixel, Size bufferSize,
                                    DynamicProbe probe) const
{
    return m_shouldCheckBounds
               ? checkBounds(pixel.x, pixel.y, bufferSize, probe)
               : skipBoundsCheck(probe);
}

WriteLocation PointListCall::locateWrite(const BufferFormat& format,
                                         WriteIndex writeIndex) const
{
    const Point pixel = m_writes.at(writeIndex).pixel;
    WriteRange rowWrites{writeIndex, writeIndex + 1};
    while (rowWrites.begin > 0 &&
           m_writes[rowWrites.begin - 1].pixel.y == pixel.y)
        --rowWrites.begin;
    while (rowWrites.end < getWriteCount() &&
           m_writes[rowWrites.end].pixel.y == pixel.y)
        ++rowWrites.end;
    return {.byteRange = format.getByteRange(pixel),
            .rowWrites = rowWrites,
            .primitiveWrites = {0, getWriteCount()}};
}

ByteRange PointListCall::getByteRange(const BufferFormat& format,
                                      WriteIndex writeIndex) const
{
    return format.getByteRange(m_writes[writeIndex].pixel);
}

void PointListCall::performWrite(const Surface& surface, WriteIndex writeIndex,
                                 DynamicProbe probe) const
{
    const auto [pixel, color] =
        m_points.computePoint(m_writes[writeIndex].pointIndex, probe);
    if (isPointAccepted(pixel, surface.format.size, probe))
        surface.setPixel(pixel, color, probe);
}

} // namespace rasterlab
