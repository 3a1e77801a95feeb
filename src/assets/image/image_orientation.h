#pragma once

#include "core/parallel.h"
#include "raster/texture/texture.h"

#include <QImageIOHandler>

#include <span>

namespace rasterlab {

using ImageOrientation = QImageIOHandler::Transformations;

/// Copies the source pixels into a texture and applies `orientation`: mirror and flip first, then a
/// 90-degree clockwise rotation.
template <typename ColorReader>
Texture createOrientedTexture(Size sourceSize, ImageOrientation orientation, ColorReader readColor)
{
    const bool isMirrored = orientation.testFlag(QImageIOHandler::TransformationMirror);
    const bool isFlipped = orientation.testFlag(QImageIOHandler::TransformationFlip);
    const bool isRotated = orientation.testFlag(QImageIOHandler::TransformationRotate90);
    const auto computeSourceIndex = [&](int x, int y) {
        const Point sourcePixel = isRotated ? Point{y, sourceSize.height - 1 - x} : Point{x, y};
        return std::ptrdiff_t{isFlipped ? sourceSize.height - 1 - sourcePixel.y : sourcePixel.y} *
                   sourceSize.width +
               (isMirrored ? sourceSize.width - 1 - sourcePixel.x : sourcePixel.x);
    };
    const std::ptrdiff_t sourceStride = computeSourceIndex(1, 0) - computeSourceIndex(0, 0);

    Texture texture(isRotated ? Size{sourceSize.height, sourceSize.width} : sourceSize);
    runInParallel(texture.getHeight(), [&](int y) {
        std::ptrdiff_t sourceIndex = computeSourceIndex(0, y);
        for (std::uint32_t& texel : std::span(texture.getRow(y), texture.getWidth())) {
            texel = readColor(sourceIndex).argb;
            sourceIndex += sourceStride;
        }
    });
    return texture;
}

} // namespace rasterlab
