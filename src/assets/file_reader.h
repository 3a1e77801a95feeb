#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>
#include <QtEndian>

namespace rasterlab {

constexpr qint64 bytesPerMegabyte = 1024 * 1024;
/// The maximum size on disk of an image, or of a model with all of its files.
constexpr qint64 maxAssetBytes = 512 * bytesPerMegabyte;

class FileReader {
    Q_DECLARE_TR_FUNCTIONS(FileReader)

public:
    /// Reads the entire file. Throws FileError, without reading, if it is larger than `maxBytes`.
    static QByteArray readFile(const QString& path, qint64 maxBytes);

    /// Throws FileError if `fileSize` is 0 or exceeds `maxBytes`.
    static void validateFileSize(const QString& fileName, qint64 fileSize, qint64 maxBytes);
};

/// Prefixes a user-supplied `path` with "./" if it starts with a colon, which Qt would interpret as
/// a resource path.
QString escapeResourcePath(const QString& path);

/// Removes the byte order mark, and converts UTF-16 text to UTF-8.
QByteArray stripByteOrderMark(const QByteArray& fileBytes);

/// The little-endian integer at `offset`, or 0 if it extends past the end of `bytes`.
template <typename Integer>
Integer readLittleEndian(QByteArrayView bytes, qint64 offset)
{
    const bool isInBounds = offset + qint64{sizeof(Integer)} <= bytes.size();
    return isInBounds ? qFromLittleEndian<Integer>(bytes.constData() + offset) : 0;
}

/// The big-endian counterpart of readLittleEndian().
template <typename Integer>
Integer readBigEndian(QByteArrayView bytes, qint64 offset)
{
    return qbswap(readLittleEndian<Integer>(bytes, offset));
}

} // namespace rasterlab
