// A raw buffer has no format metadata. The writer and the presenter must use
// the same pixel layout, pitch and row order. Each mistake here is a mismatch.

#include "lessons/pixels/back_buffer.h"

#include "lessons/pixels/pixels_parameters.h"

#include <utility>

namespace rasterlab {
namespace {

/// Pitch: the size of one row in bytes, including padding.
int computePaddedPitch(int width, int bytesPerPixel, Probe auto& probe)
{
    PROBE_INPUTS(width, bytesPerPixel);
    const int rowBytes = probe("rowBytes", width * bytesPerPixel);
    // Row alignment: round rowBytes up to a multiple of 4.
    return probe("pitch", (rowBytes + 3) / 4 * 4);
}

/// Mistake: compute the pitch without row alignment.
int computeUnpaddedPitch(int width, int bytesPerPixel, Probe auto& probe)
{
    PROBE_INPUTS(width, bytesPerPixel);
    // The padding after each row is omitted.
    return probe("pitch", width * bytesPerPixel);
}

/// Write the channels in the order of the buffer's pixel layout.
PixelLayout getWriteLayout(PixelLayout pixelLayout)
{
    return pixelLayout;
}

/// Mistake: assume RGB order, so red is written before blue.
PixelLayout getRedFirstLayout(PixelLayout pixelLayout)
{
    if (pixelLayout.blue.shift < pixelLayout.red.shift)
        std::swap(pixelLayout.red, pixelLayout.blue);
    return pixelLayout;
}

/// Mistake: assume that a positive height means top-down.
int getHeaderHeightWrongSign(const BufferFormat& format)
{
    if (format.rowOrder == RowOrder::TopDown)
        return format.size.height;
    return -format.size.height;
}

/// Present buffer pixel (0, 0) at screen pixel (0, 0).
Point getPresentOffset()
{
    return {0, 0};
}

/// Mistake: present the buffer one pixel up and to the left.
Point getPresentOffsetOffByOne()
{
    return {-1, -1};
}

} // namespace

/// In a bitmap header, a negative height means top-down row order.
int getHeaderHeight(const BufferFormat& format)
{
    if (format.rowOrder == RowOrder::TopDown)
        return -format.size.height;
    return format.size.height;
}

BufferFormat PixelsParameters::getBufferFormat(
    const ParameterValues& values) const
{
    constexpr std::array layouts{bgrx32, abgr32, rgba32, bgr24, rgb565};
    const PixelLayout& selectedLayout =
        layouts.at(std::to_underlying(values[pixelLayout]));
    const Size bufferSize = isGridScene.predicate(values)
                                ? Size{values[columnCount], values[rowCount]}
                                : getImageSize(values);
    return {bufferSize, selectedLayout, values[rowOrder],
            computePaddedPitch(bufferSize.width, selectedLayout.bytesPerPixel,
                               nullProbe)};
}

BackBuffer configureBackBuffer(const BufferFormat& format, Size screenSize,
                               PixelsMistake mistake, DynamicProbe probe)
{
    using enum PixelsMistake;
    BackBuffer buffer = BackBuffer::fromFormat(format, screenSize);

    const int width = format.size.width;
    const int bytesPerPixel = format.layout.bytesPerPixel;
    buffer.writerFormat.pitch =
        mistake == NoPadding ? computeUnpaddedPitch(width, bytesPerPixel, probe)
                             : computePaddedPitch(width, bytesPerPixel, probe);
    buffer.writerFormat.layout = mistake == RgbOrder
                                     ? getRedFirstLayout(format.layout)
                                     : getWriteLayout(format.layout);

    const int headerHeight = mistake == HeightSign
                                 ? getHeaderHeightWrongSign(format)
                                 : getHeaderHeight(format);
    buffer.presentation.sourceFormat.rowOrder =
        headerHeight < 0 ? RowOrder::TopDown : RowOrder::BottomUp;
    buffer.presentation.screenOffset = mistake == PresentOffset
                                           ? getPresentOffsetOffByOne()
                                           : getPresentOffset();
    return buffer;
}

bool canDrawDirectlyToScreen(const BackBuffer& buffer)
{
    const BufferFormat screenFormat =
        BufferFormat::createScreenFormat(buffer.presentation.screenSize);
    return buffer.format == screenFormat &&
           buffer.writerFormat == screenFormat &&
           buffer.presentation.sourceFormat == screenFormat &&
           buffer.presentation.screenOffset == Point{};
}

} // namespace rasterlab
