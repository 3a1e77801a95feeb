#pragma once

#include <QImage>

#include <cstdint>
#include <vector>

namespace rasterlab {

/// The region of a frame that differs from the previous frame, in at most 255 colours.
struct IndexedPatch {
    QRect rect;
    std::vector<QRgb> palette;
    /// Row-major. The index palette.size() is transparent: the pixel is unchanged.
    std::vector<std::uint8_t> indices;
};

/// Lossless if the changed pixels have at most 255 colours, otherwise dithered. `previousFrame` is
/// null for the first frame. Both frames must be Format_RGB32 and equal in size.
IndexedPatch computeIndexedPatch(const QImage& previousFrame, const QImage& frame);

} // namespace rasterlab
