#pragma once

#include "core/geometry.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

namespace rasterlab {

constexpr int maxImageDimension = 8192;

enum class ImageFormat { Bmp, Png, Jpeg, Tga };

/// The properties of an image file that are available without decoding it.
struct ImageHeader {
    ImageFormat format{};
    Size size; ///< as stored, before any EXIF rotation
    /// For BMP and TGA, the offset just past the last byte that the decoder reads.
    qint64 pixelDataEnd = 0;

    /// Throws FileError if the format is unsupported, or the image is too large or truncated. The
    /// decoders do not detect the last two, so call this before decoding.
    static ImageHeader parse(const QString& fileName, const QByteArray& bytes);

    Q_DECLARE_TR_FUNCTIONS(ImageHeader)
};

/// Byte offsets in a BMP file with a Windows header.
namespace bmp {
constexpr int fileSizeField = 2;
constexpr int pixelOffsetField = 10;
constexpr int infoHeaderOffset = 14; ///< its first field is its size
constexpr int bitsPerPixelField = 28;
constexpr int compressionField = 30;
constexpr int pixelDataSizeField = 34;
constexpr int channelMasksField = 54;       ///< red, green, blue and alpha
constexpr quint32 bitfieldsCompression = 3; ///< BI_BITFIELDS, a value of compressionField
} // namespace bmp

} // namespace rasterlab
