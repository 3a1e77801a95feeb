#pragma once

#include "core/geometry.h"
#include "raster/framebuffer/pixel_layout.h"

#include <optional>
#include <vector>

namespace rasterlab {

/// Whether the first row in memory is the image's top row or its bottom row.
enum class RowOrder { TopDown, BottomUp };

/// The byte offsets in [begin, end).
struct ByteRange {
    int begin = 0;
    int end = 0;

    bool overlaps(ByteRange otherRange) const
    {
        return begin < otherRange.end && otherRange.begin < end;
    }
};

/// The memory layout of a framebuffer: size, pixel layout, row order and pitch.
struct BufferFormat {
    Size size;
    PixelLayout layout = bgrx32;
    RowOrder rowOrder = RowOrder::TopDown;
    /// Bytes from the start of one row to the start of the next.
    int pitch = 0;

    /// Top-down B, G, R, 255: the format that a window displays without
    /// conversion.
    static BufferFormat createScreenFormat(Size size)
    {
        return {size, bgrx32, RowOrder::TopDown, 4 * size.width};
    }

    bool operator==(const BufferFormat&) const = default;
    int getByteCount() const { return pitch * size.height; }
    /// The unused bytes at the end of each row.
    int getRowPadding() const
    {
        return pitch - size.width * layout.bytesPerPixel;
    }
    /// Rows that share no bytes can be written concurrently.
    bool hasDisjointRows() const { return getRowPadding() >= 0; }
    ByteRange getByteRange(Point pixel) const;
    /// The pixel that contains `byteOffset`, or std::nullopt for padding.
    std::optional<Point> findPixel(int byteOffset) const;
    /// The pixels that overlap `byteRange`, as one span per row, top row first.
    /// If `pitch` is less than the row size, rows overlap and one byte can
    /// belong to several pixels.
    std::vector<Rect> findPixelSpans(ByteRange byteRange) const;
};

/// Pixel addressing: convert (x, y) to a byte offset.
int computePixelOffset(const BufferFormat& format, Point pixel,
                       Probe auto& probe)
{
    const auto [x, y] = pixel;
    const int height = format.size.height;
    const int pitch = format.pitch;
    const int bytesPerPixel = format.layout.bytesPerPixel;
    PROBE_INPUTS(x, y, pitch, bytesPerPixel);
    if (format.rowOrder == RowOrder::BottomUp) {
        PROBE_INPUTS(height);
        // A bottom-up buffer stores its bottom row first.
        const int row = probe("row", height - 1 - y);
        // Skip the preceding rows, of pitch bytes each, then the pixels to the
        // left.
        return probe("offset", row * pitch + x * bytesPerPixel);
    }
    // Row-major order: skip y rows of pitch bytes each, then x pixels.
    return probe("offset", y * pitch + x * bytesPerPixel);
}

} // namespace rasterlab
