#pragma once

#include "raster/framebuffer/framebuffer.h"
#include "raster/texture/texture.h"

#include <QImage>

namespace rasterlab {

// The returned QImage shares the argument's memory, so it must not outlive the
// argument.

/// `screen` must have the screen pixel format.
inline QImage wrapAsQImage(const Framebuffer& screen)
{
    return {screen.getBytes().data(), screen.getSize().width,
            screen.getSize().height, screen.getFormat().pitch,
            QImage::Format_RGB32};
}

inline QImage wrapAsQImage(const Texture& texture,
                           QImage::Format format = QImage::Format_ARGB32)
{
    return {reinterpret_cast<const uchar*>(texture.getRow(0)),
            texture.getWidth(), texture.getHeight(),
            qsizetype{4} * texture.getPitch(), format};
}

} // namespace rasterlab
