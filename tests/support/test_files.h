#pragma once

#include <QByteArray>
#include <QString>
#include <QTemporaryDir>

namespace rasterlab {

/// A temporary directory for one test. The destructor removes it recursively.
class TempDirectory {
public:
    /// The absolute path of `relativePath`, or of the directory itself if `relativePath` is empty.
    QString getPath(const QString& relativePath = {}) const;
    /// Writes a file, creating its parent directories, and returns its absolute path.
    QString writeFile(const QString& relativePath, const QByteArray& bytes) const;

private:
    QTemporaryDir m_directory;
};

/// Throws FileError when the file cannot be read.
QByteArray readFileContents(const QString& path);

/// The directory of public test files, from RASTERLAB_CORPUS. Empty if that variable is not set.
QString getCorpusDirectory();

} // namespace rasterlab
