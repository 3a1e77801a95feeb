#pragma once

#include <QByteArray>
#include <QList>

namespace rasterlab {

struct JpegSegment {
    int marker = 0;
    qint64 offset = 0;
    /// Includes the marker and, for a scan, the entropy-coded data.
    qint64 byteCount = 0;
};

/// The segments between the start and the end of the file's first image.
QList<JpegSegment> findJpegSegments(const QByteArray& bytes);

} // namespace rasterlab
