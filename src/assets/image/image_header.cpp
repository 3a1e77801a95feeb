#include "assets/image/image_header.h"

#include "assets/file_reader.h"
#include "i18n/error.h"

#include <cstdlib>
#include <optional>

namespace rasterlab {
namespace {

/// Unvalidated header fields, and whether the file contains all the data that they declare.
struct RawImageHeader {
    qint64 width = 0;
    qint64 height = 0;
    bool isComplete = false;
    qint64 pixelDataEnd = 0;
};

quint8 readByte(const QByteArray& bytes, qint64 offset)
{
    return readLittleEndian<quint8>(bytes, offset);
}

RawImageHeader parseBmpHeader(const QByteArray& bytes)
{
    const auto readUint16 = [&](int offset) {
        return qint64{readLittleEndian<quint16>(bytes, offset)};
    };
    const auto readUint32 = [&](int offset) {
        return qint64{readLittleEndian<quint32>(bytes, offset)};
    };
    const bool isOs2Header = readUint32(bmp::infoHeaderOffset) == 12;
    const qint64 width = isOs2Header ? readUint16(18) : readLittleEndian<qint32>(bytes, 18);
    const qint64 height =
        isOs2Header ? readUint16(20) : std::abs(qint64{readLittleEndian<qint32>(bytes, 22)});
    if (width > maxImageDimension || height > maxImageDimension)
        return {width, height};

    const qint64 bitsPerRow =
        std::max<qint64>(width, 0) * readUint16(isOs2Header ? 24 : bmp::bitsPerPixelField);
    const qint64 pitch = (bitsPerRow + 31) / 32 * 4;
    const qint64 compression = isOs2Header ? 0 : readUint32(bmp::compressionField);
    const bool isUncompressed = compression == 0 || compression == bmp::bitfieldsCompression;
    // An RLE image may omit its data size, which is then derived from the file size.
    const qint64 rleDataSize =
        readUint32(bmp::pixelDataSizeField) > 0
            ? readUint32(bmp::pixelDataSizeField)
            : readUint32(bmp::fileSizeField) - readUint32(bmp::pixelOffsetField);
    // Some encoders omit the padding of the last row.
    const qint64 pixelDataSize =
        isUncompressed ? pitch * (height - 1) + (bitsPerRow + 7) / 8 : rleDataSize;
    const qint64 endOffset =
        std::max(readUint32(bmp::pixelOffsetField) + pixelDataSize,
                 bmp::infoHeaderOffset + std::max<qint64>(readUint32(bmp::infoHeaderOffset), 12));
    // RLE data ends with the bytes 0 and 1. If they are missing, the declared size is wrong.
    const qint64 rleEndOffset =
        endOffset <= bytes.size() &&
                QByteArrayView(bytes).first(endOffset).endsWith(QByteArrayView("\0\1", 2))
            ? endOffset
            : bytes.size();
    return {width, height, endOffset <= bytes.size(),
            isUncompressed ? std::max(endOffset, readUint32(bmp::pixelOffsetField) + pitch * height)
                           : rleEndOffset};
}

RawImageHeader parsePngHeader(const QByteArray& bytes)
{
    // The signature is followed by chunks: length, type, data and checksum.
    qint64 chunkOffset = 8;
    while (chunkOffset + 8 <= bytes.size() &&
           QByteArrayView(bytes).sliced(chunkOffset + 4, 4) != "IEND")
        chunkOffset += 12 + qint64{readBigEndian<quint32>(bytes, chunkOffset)};
    return {readBigEndian<quint32>(bytes, 16), readBigEndian<quint32>(bytes, 20),
            chunkOffset + 8 <= bytes.size()};
}

RawImageHeader parseJpegHeader(const QByteArray& bytes)
{
    constexpr int startOfScanMarker = 0xDA;
    RawImageHeader header;
    // Skip each segment entirely, because it may contain a thumbnail with its own markers.
    for (qint64 offset = 2; (offset = bytes.indexOf('\xFF', offset)) >= 0;) {
        const int marker = readByte(bytes, offset + 1);
        if (marker == startOfScanMarker) {
            // Even in a uniform image, each 8x8 block takes at least one bit.
            header.isComplete = bytes.indexOf("\xFF\xD9", offset) >= 0 &&
                                bytes.size() - offset >= header.width * header.height / 64 / 8;
            break;
        }
        const bool isStartOfFrame =
            (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (isStartOfFrame && header.width == 0)
            header = {readBigEndian<quint16>(bytes, offset + 7),
                      readBigEndian<quint16>(bytes, offset + 5)};
        offset += marker == 0xFF ? 1 : 2 + readBigEndian<quint16>(bytes, offset + 2);
    }
    return header;
}

RawImageHeader parseTgaHeader(const QByteArray& bytes)
{
    const auto readUint16 = [&](int offset) {
        return qint64{readLittleEndian<quint16>(bytes, offset)};
    };
    const auto readDepthInBytes = [&](int offset) { return (readByte(bytes, offset) + 7) / 8; };
    const qint64 width = readUint16(12);
    const qint64 height = readUint16(14);
    const int bytesPerPixel = readDepthInBytes(16);
    const qint64 paletteBytes = readByte(bytes, 1) ? readUint16(5) * readDepthInBytes(7) : 0;
    const bool isRunLengthEncoded = readByte(bytes, 2) & 8;

    qint64 endOffset = 18 + readByte(bytes, 0) + paletteBytes;
    if (!isRunLengthEncoded)
        endOffset += width * height * bytesPerPixel;
    for (qint64 remainingPixelCount = isRunLengthEncoded ? width * height : 0;
         remainingPixelCount > 0 && endOffset <= bytes.size();) {
        const int packetHeader = readByte(bytes, endOffset);
        const qint64 pixelCount = std::min<qint64>((packetHeader & 127) + 1, remainingPixelCount);
        endOffset += 1 + bytesPerPixel * (packetHeader & 128 ? 1 : pixelCount);
        remainingPixelCount -= pixelCount;
    }
    // stb_image skips a byte for each palette entry before the first.
    return {width, height, endOffset <= bytes.size(),
            endOffset + (paletteBytes > 0 ? readUint16(3) : 0)};
}

std::optional<ImageFormat> detectImageFormat(const QString& fileName, const QByteArray& bytes)
{
    if (bytes.startsWith("\x89PNG"))
        return ImageFormat::Png;
    if (bytes.startsWith("\xFF\xD8\xFF"))
        return ImageFormat::Jpeg;
    if (bytes.startsWith("BM"))
        return ImageFormat::Bmp;
    // TGA has no signature: check the palette flag and the image type (1 to 3, plus 8 for RLE).
    const int imageType = readByte(bytes, 2) & ~8;
    if (fileName.endsWith(".tga", Qt::CaseInsensitive) && readByte(bytes, 1) <= 1 &&
        imageType >= 1 && imageType <= 3)
        return ImageFormat::Tga;
    return std::nullopt;
}

RawImageHeader parseRawHeader(ImageFormat format, const QByteArray& bytes)
{
    switch (format) {
    case ImageFormat::Bmp:
        return parseBmpHeader(bytes);
    case ImageFormat::Png:
        return parsePngHeader(bytes);
    case ImageFormat::Jpeg:
        return parseJpegHeader(bytes);
    case ImageFormat::Tga:
        break;
    }
    return parseTgaHeader(bytes);
}

/// The name of a recognised but unsupported format, or an empty string.
QString detectUnsupportedFormat(const QByteArray& bytes)
{
    struct FormatSignature {
        const char* formatName;
        int offset;
        const char* magicBytes;
    };
    static constexpr FormatSignature signatures[] = {
        {"GIF", 0, "GIF8"},      {"WebP", 8, "WEBP"},      {"TIFF", 0, "II*"},
        {"TIFF", 0, "MM"},       {"Photoshop", 0, "8BPS"}, {"DDS", 0, "DDS "},
        {"HEIC", 4, "ftypheic"}, {"AVIF", 4, "ftypavif"},  {"KTX", 1, "KTX"}};
    for (const FormatSignature& signature : signatures) {
        if (bytes.mid(signature.offset, 8).startsWith(signature.magicBytes))
            return signature.formatName;
    }
    return {};
}

} // namespace

ImageHeader ImageHeader::parse(const QString& fileName, const QByteArray& bytes)
{
    const std::optional<ImageFormat> format = detectImageFormat(fileName, bytes);
    if (!format) {
        if (const QString formatName = detectUnsupportedFormat(bytes); !formatName.isEmpty()) {
            throw FileError(tr("“%1” is in %2 format, which is not supported: save it as "
                               "PNG, JPEG, BMP or TGA.")
                                .arg(fileName, formatName));
        }
        throw FileError(
            tr("“%1” is not an image in a supported format: choose a PNG, JPEG, BMP or TGA file.")
                .arg(fileName));
    }

    const RawImageHeader header = parseRawHeader(*format, bytes);
    if (header.width > maxImageDimension || header.height > maxImageDimension) {
        throw FileError(tr("“%1” is %2x%3 pixels, over the limit of %4x%4: scale it down.")
                            .arg(fileName, QString::number(header.width),
                                 QString::number(header.height),
                                 QString::number(maxImageDimension)));
    }
    if (!header.isComplete)
        throw FileError(tr("“%1” is truncated: copy or save it again.").arg(fileName));
    if (header.width <= 0 || header.height <= 0)
        throw FileError(
            tr("“%1” has no pixels (its size is %2x%3): save it again from an image editor.")
                .arg(fileName, QString::number(header.width), QString::number(header.height)));
    return {*format,
            {static_cast<int>(header.width), static_cast<int>(header.height)},
            header.pixelDataEnd};
}

} // namespace rasterlab
