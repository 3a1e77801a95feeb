#pragma once

#include "assets/asset.h"

#include <QCoreApplication>

#include <optional>

namespace rasterlab {

/// Restricts a model's file access to its directory tree, on disk or in memory. It caches each file
/// that is read, so that the model can be rebuilt without the directory.
class ModelDirectory {
    Q_DECLARE_TR_FUNCTIONS(ModelDirectory)

public:
    /// The directory on disk that contains `modelFileName`, whose `bytes` are already read.
    ModelDirectory(const QString& directoryPath, const QString& modelFileName,
                   const QByteArray& bytes);
    /// An in-memory directory. `files` must contain `modelFileName`.
    ModelDirectory(const FileSet& files, const QString& modelFileName);

    /// The path that best matches `reference`, which may differ in case, be truncated to 8.3 format
    /// or be an absolute path on another computer. If `extensions` is not empty, only files with
    /// one of them match.
    std::optional<QString> resolveReference(const QString& reference,
                                            const QStringList& extensions = {});

    /// Reads a path returned by resolveReference(). Throws FileError.
    QByteArray readFile(const QString& path);

    /// The paths that have been read, in read order, starting with the model.
    const QStringList& getReadPaths() const { return m_readPaths; }
    /// getReadPaths() as canonical paths. Empty for an in-memory directory.
    QStringList getDiskPaths() const;
    /// Each reference that resolveReference() has resolved.
    QStringList getReferences() const { return m_pathsByReference.keys(); }
    /// The path that `reference` resolved to, if that file has been read.
    std::optional<QString> findReadPath(const QString& reference) const;

    /// The last component of a DOS or Unix path.
    static QString extractFileName(const QString& reference);

private:
    struct FileEntry {
        QString path;
        QStringList foldedComponents;
    };

    std::optional<QString> findBestMatch(const QString& reference, const QStringList& extensions);
    bool containsFile(const QString& path) const;
    const QList<FileEntry>& getFileEntries();

    QString m_diskPath; ///< canonical, with a trailing slash; empty if in memory
    FileSet m_memoryFiles;
    std::optional<QList<FileEntry>> m_fileEntries;
    FileSet m_fileCache;
    QStringList m_readPaths;
    QMap<QString, QString> m_pathsByReference;
    qint64 m_bytesRead = 0;
};

} // namespace rasterlab
