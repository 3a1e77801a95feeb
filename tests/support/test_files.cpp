#include "support/test_files.h"

#include "i18n/error.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace rasterlab {

QString TempDirectory::getPath(const QString& relativePath) const
{
    return relativePath.isEmpty() ? m_directory.path() : m_directory.filePath(relativePath);
}

QString TempDirectory::writeFile(const QString& relativePath, const QByteArray& bytes) const
{
    QFile file(getPath(relativePath));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw FileError(file.fileName() + ": " + file.errorString());
    return file.fileName();
}

QByteArray readFileContents(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path + ": " + file.errorString());
    return file.readAll();
}

QString getCorpusDirectory()
{
    return qEnvironmentVariable("RASTERLAB_CORPUS");
}

} // namespace rasterlab
