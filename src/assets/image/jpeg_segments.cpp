#include "assets/image/jpeg_segments.h"

#include "assets/file_reader.h"

namespace rasterlab {
namespace {

/// The offset of the first marker after the entropy-coded data that starts at `offset`.
qint64 findScanEnd(const QByteArray& bytes, qint64 offset)
{
    for (; (offset = bytes.indexOf('\xFF', offset)) >= 0; ++offset) {
        // Inside a scan, 0xFF is followed by a stuffed zero, a fill byte or a restart marker.
        const int nextByte = readLittleEndian<quint8>(bytes, offset + 1);
        if (nextByte != 0 && nextByte != 0xFF && (nextByte & 0xF8) != 0xD0)
            return offset;
    }
    return bytes.size();
}

} // namespace

QList<JpegSegment> findJpegSegments(const QByteArray& bytes)
{
    constexpr int startOfScanMarker = 0xDA;
    constexpr int endOfImageMarker = 0xD9;
    QList<JpegSegment> segments;
    for (qint64 offset = 2; (offset = bytes.indexOf('\xFF', offset)) >= 0;) {
        const int marker = readLittleEndian<quint8>(bytes, offset + 1);
        if (marker == endOfImageMarker)
            break;
        if (marker == 0xFF) {
            ++offset;
            continue;
        }
        qint64 endOffset = offset + 2 + readBigEndian<quint16>(bytes, offset + 2);
        if (marker == startOfScanMarker)
            endOffset = findScanEnd(bytes, endOffset);
        segments.append({marker, offset, endOffset - offset});
        offset = endOffset;
    }
    return segments;
}

} // namespace rasterlab
