#include "assets/file_reader.h"

#include "i18n/error.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace rasterlab {

QByteArray FileReader::readFile(const QString& path, qint64 maxBytes)
{
    const QFileInfo fileInfo(path);
    const QString nativePath = QDir::toNativeSeparators(path);
    if (!fileInfo.exists())
        throw FileError(tr("“%1” does not exist: check its name and directory.").arg(nativePath));
    if (fileInfo.isDir())
        throw FileError(tr("“%1” is a directory: choose a file inside it.").arg(nativePath));
    // Pipes and devices report a size of 0, so they are rejected here without being opened.
    validateFileSize(nativePath, fileInfo.size(), maxBytes);

    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(fileInfo.size()) : QByteArray();
    if (bytes.size() != fileInfo.size()) {
        throw FileError(tr("“%1” cannot be read (%2): check its permissions.")
                            .arg(nativePath, file.errorString()));
    }
    return bytes;
}

void FileReader::validateFileSize(const QString& fileName, qint64 fileSize, qint64 maxBytes)
{
    if (fileSize == 0)
        throw FileError(tr("“%1” is empty: copy or save it again.").arg(fileName));
    if (fileSize > maxBytes) {
        throw FileError(tr("“%1” is %2 bytes, over the limit of %3 MB: use a smaller file.")
                            .arg(fileName, QString::number(fileSize),
                                 QString::number(maxBytes / bytesPerMegabyte)));
    }
}

QString escapeResourcePath(const QString& path)
{
    return path.startsWith(':') ? "./" + path : path;
}

QByteArray stripByteOrderMark(const QByteArray& fileBytes)
{
    const auto encoding = QStringConverter::encodingForData(fileBytes);
    if (encoding == QStringConverter::Utf8)
        return fileBytes.sliced(3);
    return encoding ? QString(QStringDecoder(*encoding).decode(fileBytes)).toUtf8() : fileBytes;
}

} // namespace rasterlab
