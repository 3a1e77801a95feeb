#pragma once

#include <QImage>

#include <new>

namespace rasterlab {

/// Throws std::bad_alloc if `image` is null, which is how Qt reports a failed allocation.
inline QImage requireAllocatedImage(QImage image)
{
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

} // namespace rasterlab
