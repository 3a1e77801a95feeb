#include "assets/metadata/image_metadata.h"

#include "assets/file_reader.h"
#include "assets/image/image_header.h"
#include "assets/image/jpeg_segments.h"
#include "assets/image/stb_decoder.h"
#include "i18n/error.h"

#include <algorithm>
#include <array>
#include <utility>

namespace rasterlab {
namespace {

QByteArray stripPng(const QByteArray& bytes)
{
    // CgBI marks Apple's variant of the format.
    static const QByteArrayList requiredChunkTypes{"IHDR", "PLTE", "tRNS", "IDAT", "CgBI"};
    constexpr int signatureLength = 8;
    QByteArray strippedBytes = bytes.left(signatureLength);
    for (qint64 offset = signatureLength; offset + 8 <= bytes.size();) {
        const QByteArray chunkType = bytes.sliced(offset + 4, 4);
        const qint64 chunkLength = 12 + qint64{readBigEndian<quint32>(bytes, offset)};
        if (chunkType == "IEND")
            return strippedBytes + bytes.mid(offset, 12);
        if (requiredChunkTypes.contains(chunkType))
            strippedBytes += bytes.mid(offset, chunkLength);
        offset += chunkLength;
    }
    return strippedBytes;
}

QByteArray makeJpegSegment(int marker, const QByteArray& payload)
{
    QByteArray header{"\xFF...", 4};
    header[1] = static_cast<char>(marker);
    qToBigEndian<quint16>(payload.size() + 2, header.data() + 2);
    return header + payload;
}

/// An EXIF segment whose only tag is the orientation. Empty for the identity transformation.
QByteArray makeOrientationSegment(QImageIOHandler::Transformations transformation)
{
    // Indexed by Qt's flags: 1 mirrors, 2 flips and 4 rotates.
    constexpr std::array<char, 8> exifOrientations{1, 2, 4, 3, 6, 7, 5, 8};
    if (!transformation)
        return {};
    // "Exif", a big-endian TIFF header, and a directory of one entry: tag 0x0112, one 16-bit value.
    return makeJpegSegment(0xE1, QByteArray::fromHex("457869660000 4d4d002a00000008 0001"
                                                     "0112 0003 00000001 00") +
                                     exifOrientations.at(transformation.toInt()) +
                                     QByteArray(6, '\0'));
}

/// Returns `segment` without metadata, or an empty array if it holds nothing else.
QByteArray stripJpegSegment(int marker, const QByteArray& segment)
{
    constexpr int commentMarker = 0xFE;
    // The JFIF and Adobe headers specify the colour space. A thumbnail may follow the JFIF header.
    const QByteArray payload = segment.mid(4);
    if (marker == 0xE0 && payload.startsWith(QByteArrayView("JFIF\0", 5)))
        return makeJpegSegment(
            marker, payload.size() < 14 ? payload : payload.left(12) + QByteArray(2, '\0'));
    if (marker == 0xEE && payload.startsWith("Adobe"))
        return makeJpegSegment(marker, payload.left(12));
    const bool isApplicationData = (marker & 0xF0) == 0xE0;
    return isApplicationData || marker == commentMarker ? QByteArray() : segment;
}

/// Phones append further images and video, each with its own metadata. These are also removed.
QByteArray stripJpeg(const QByteArray& bytes)
{
    QByteArray strippedBytes = bytes.left(2) + makeOrientationSegment(readJpegOrientation(bytes));
    for (const auto& [marker, offset, byteCount] : findJpegSegments(bytes))
        strippedBytes += stripJpegSegment(marker, bytes.mid(offset, byteCount));
    return strippedBytes + "\xFF\xD9";
}

/// A version 5 header can embed a colour profile, or link to one by its path.
QByteArray stripBmp(QByteArray bytes, qint64 pixelDataEnd)
{
    constexpr int version5HeaderSize = 124;
    constexpr int colorSpaceField = bmp::infoHeaderOffset + 56;
    constexpr int profileOffsetField = bmp::infoHeaderOffset + 112;
    constexpr int profileSizeField = bmp::infoHeaderOffset + 116;
    const auto readField = [&](int offset) {
        return qint64{readLittleEndian<quint32>(bytes, offset)};
    };

    // The four-character codes "LINK" and "MBED" are stored little-endian.
    if (readField(bmp::infoHeaderOffset) == version5HeaderSize &&
        QByteArrayList{"KNIL", "DEBM"}.contains(bytes.mid(colorSpaceField, 4))) {
        const qint64 profileOffset = bmp::infoHeaderOffset + readField(profileOffsetField);
        const qint64 profileSize =
            std::min(readField(profileSizeField), bytes.size() - profileOffset);
        if (profileOffset >= bmp::infoHeaderOffset + version5HeaderSize && profileSize > 0)
            std::fill_n(bytes.begin() + profileOffset, profileSize, '\0');
        bytes.replace(colorSpaceField, 4, "BGRs");
        std::fill_n(bytes.begin() + profileOffsetField, 8, '\0');
    }
    if (bytes.size() > pixelDataEnd) {
        bytes.truncate(pixelDataEnd);
        qToLittleEndian<quint32>(bytes.size(), bytes.data() + bmp::fileSizeField);
    }
    return bytes;
}

/// Removes the image ID field after the header, and the extension area (author, comments) after the
/// pixels.
QByteArray stripTga(const QByteArray& bytes, qint64 pixelDataEnd)
{
    constexpr int headerLength = 18;
    QByteArray strippedBytes =
        bytes.left(pixelDataEnd).remove(headerLength, readLittleEndian<quint8>(bytes, 0));
    strippedBytes[0] = 0;
    return strippedBytes;
}

} // namespace

QByteArray stripImageMetadata(const QString& fileName, const QByteArray& bytes)
try {
    const ImageHeader header = ImageHeader::parse(fileName, bytes);
    switch (header.format) {
    case ImageFormat::Bmp:
        return stripBmp(bytes, header.pixelDataEnd);
    case ImageFormat::Png:
        return stripPng(bytes);
    case ImageFormat::Jpeg:
        return stripJpeg(bytes);
    case ImageFormat::Tga:
        return stripTga(bytes, header.pixelDataEnd);
    }
    std::unreachable();
} catch (const FileError&) {
    constexpr int maxSignatureLength = 12;
    return bytes.left(maxSignatureLength);
}

} // namespace rasterlab
