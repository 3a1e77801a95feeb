#include "assets/image/bmp_decoder.h"

#include "assets/file_reader.h"
#include "assets/image/image_header.h"
#include "assets/image/image_orientation.h"

#include <QImage>
#include <QImageReader>

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>

namespace rasterlab {

namespace {

/// Qt supports the 108-byte header, but not the 52- and 56-byte headers, which are prefixes of it.
QByteArray padBmpHeader(QByteArray bytes)
{
    const quint32 headerSize = readLittleEndian<quint32>(bytes, bmp::infoHeaderOffset);
    if (headerSize != 52 && headerSize != 56)
        return bytes;
    const quint32 paddingSize = 108 - headerSize;
    bytes.insert(bmp::infoHeaderOffset + headerSize, paddingSize, '\0');
    for (const int fieldOffset : {bmp::fileSizeField, bmp::pixelOffsetField, bmp::infoHeaderOffset})
        qToLittleEndian(readLittleEndian<quint32>(bytes, fieldOffset) + paddingSize,
                        bytes.data() + fieldOffset);
    return bytes;
}

/// The bit depths of the red, green, blue and alpha channels.
std::array<int, 4> readBmpChannelDepths(const QByteArray& bytes, bool hasAlpha)
{
    if (readLittleEndian<quint32>(bytes, bmp::infoHeaderOffset) < 40)
        return {8, 8, 8, 8};
    const auto countMaskBits = [&](int channel) {
        return std::popcount(
            readLittleEndian<quint32>(bytes, bmp::channelMasksField + 4 * channel));
    };
    if (readLittleEndian<quint32>(bytes, bmp::compressionField) == bmp::bitfieldsCompression)
        return {countMaskBits(0), countMaskBits(1), countMaskBits(2),
                hasAlpha ? countMaskBits(3) : 8};
    const int bitDepth = readLittleEndian<quint16>(bytes, bmp::bitsPerPixelField) == 16 ? 5 : 8;
    return {bitDepth, bitDepth, bitDepth, 8};
}

/// Qt zero-pads a channel of fewer than 8 bits, so white decodes as 248 and 1-bit alpha as 128.
int expandChannel(int value, int bitDepth)
{
    if (bitDepth == 0 || bitDepth >= 8)
        return value;
    const int maxValue = (1 << bitDepth) - 1;
    return ((value >> (8 - bitDepth)) * 255 + maxValue / 2) / maxValue;
}

} // namespace

std::optional<Image> decodeBmp(const QByteArray& bytes)
{
    // Qt's default allocation limit is lower than maxAssetBytes. The image size is already
    // validated.
    static std::once_flag allocationLimitFlag;
    std::call_once(allocationLimitFlag, QImageReader::setAllocationLimit,
                   static_cast<int>(maxAssetBytes / bytesPerMegabyte));

    QImage image = QImage::fromData(padBmpHeader(bytes), "bmp");
    if (image.isNull())
        return std::nullopt;
    const std::array<int, 4> bitDepths = readBmpChannelDepths(bytes, image.hasAlphaChannel());
    image.convertTo(QImage::Format_ARGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    const bool isFullRange = std::ranges::min(bitDepths) >= 8;
    return Image{
        createOrientedTexture({image.width(), image.height()}, {}, [=](std::ptrdiff_t index) {
            const Color color{pixels[index]};
            return isFullRange ? color
                               : Color::fromRgb(expandChannel(color.getRed(), bitDepths[0]),
                                                expandChannel(color.getGreen(), bitDepths[1]),
                                                expandChannel(color.getBlue(), bitDepths[2]),
                                                expandChannel(color.getAlpha(), bitDepths[3]));
        })};
}

} // namespace rasterlab
