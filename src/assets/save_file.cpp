#include "assets/save_file.h"

#include "i18n/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace rasterlab {
namespace {

/// On a full disk, Qt does a short write and sets no error, and its PDF writer ignores the returned
/// count. Retrying the remainder sets the error.
class CheckedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* bytes, qint64 byteCount) override
    {
        for (qint64 offset = 0; offset < byteCount;) {
            const qint64 writtenCount = QSaveFile::writeData(bytes + offset, byteCount - offset);
            if (writtenCount <= 0)
                return -1;
            offset += writtenCount;
        }
        return byteCount;
    }
};

} // namespace

void saveFile(const QString& path, const std::function<bool(QIODevice&)>& writeContents)
{
    CheckedSaveFile file(path);
    // If buffered, Qt 6.4 replaces the old file even when the final flush fails on a full disk.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeContents(file) &&
        file.error() == QFileDevice::NoError && file.commit())
        return;
    throw FileError(
        QCoreApplication::translate(
            "SaveFile", "“%1” could not be written: %2. Choose another name or directory.")
            .arg(QDir::toNativeSeparators(path), file.errorString()));
}

void saveFile(const QString& path, const QByteArray& bytes)
{
    saveFile(path, [&](QIODevice& file) { return file.write(bytes) == bytes.size(); });
}

bool isSameFile(const QString& firstPath, const QString& secondPath)
{
    std::error_code error;
    return std::filesystem::equivalent(QFileInfo(firstPath).filesystemFilePath(),
                                       QFileInfo(secondPath).filesystemFilePath(), error);
}

} // namespace rasterlab
