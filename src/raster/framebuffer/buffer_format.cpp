#include "raster/framebuffer/buffer_format.h"

namespace rasterlab {

ByteRange BufferFormat::getByteRange(Point pixel) const
{
    const int offset = computePixelOffset(*this, pixel, nullProbe);
    return {offset, offset + layout.bytesPerPixel};
}

std::optional<Point> BufferFormat::findPixel(int byteOffset) const
{
    const std::vector<Rect> spans =
        findPixelSpans({byteOffset, byteOffset + 1});
    return spans.empty() ? std::nullopt
                         : std::optional(spans.front().getTopLeft());
}

std::vector<Rect> BufferFormat::findPixelSpans(ByteRange byteRange) const
{
    const int bytesPerPixel = layout.bytesPerPixel;
    const int firstRow = std::max(
        0, floorDiv(byteRange.begin - size.width * bytesPerPixel, pitch) + 1);
    const int lastRow =
        std::min(size.height - 1, floorDiv(byteRange.end - 1, pitch));

    std::vector<Rect> spans;
    for (int row = firstRow; row <= lastRow; ++row) {
        const int y =
            rowOrder == RowOrder::TopDown ? row : size.height - 1 - row;
        const int left = floorDiv(byteRange.begin - row * pitch, bytesPerPixel);
        const int right =
            floorDiv(byteRange.end - 1 - row * pitch, bytesPerPixel) + 1;
        spans.push_back(
            Rect{left, y, right, y + 1}.getIntersection(Rect::fromSize(size)));
    }
    if (rowOrder == RowOrder::BottomUp)
        std::ranges::reverse(spans);
    return spans;
}

} // namespace rasterlab
