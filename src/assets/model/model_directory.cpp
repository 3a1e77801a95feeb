#include "assets/model/model_directory.h"

#include "assets/file_reader.h"
#include "i18n/error.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QQueue>

#include <algorithm>
#include <tuple>

namespace rasterlab {
namespace {

// A model may be in a home directory that contains a million files.
constexpr int maxDirectoryEntryCount = 20'000;

QString normalizeReference(const QString& reference)
{
    return QDir::cleanPath(QString(reference).remove('"').trimmed().replace('\\', '/'));
}

/// Normalises to NFC and folds case: macOS stores accented characters decomposed, and other systems
/// store them composed.
QString foldFileName(const QString& fileName)
{
    return fileName.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Whether `shortName` is the DOS 8.3 name or the 12-character truncation of `fullName`.
bool isDosShortName(const QString& shortName, const QString& fullName)
{
    if (shortName.size() > 12 || !fullName.startsWith(QStringView(shortName).left(1)))
        return false;
    if (shortName.size() == 12 && fullName.startsWith(shortName))
        return true;
    const QString shortStem = shortName.section('.', 0, -2);
    const QString fullStem = fullName.section('.', 0, -2);
    if (shortName.section('.', -1) != fullName.section('.', -1).left(3))
        return false;
    if (shortStem.size() == 8 && shortStem[6] == '~')
        return QString(fullStem).remove(' ').startsWith(shortStem.left(6));
    return shortStem == fullStem.left(8);
}

/// Breadth-first, so that maxDirectoryEntryCount excludes only the deepest directories.
QStringList listFilesRecursively(const QString& directoryPath)
{
    QStringList filePaths;
    QQueue<QString> directoryQueue;
    directoryQueue.enqueue({});
    for (int entryCount = 0; !directoryQueue.isEmpty() && entryCount < maxDirectoryEntryCount;) {
        const QString pathPrefix = directoryQueue.dequeue();
        QDirIterator iterator(directoryPath + pathPrefix,
                              QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
        for (; iterator.hasNext() && entryCount < maxDirectoryEntryCount; ++entryCount) {
            const QFileInfo entry = iterator.nextFileInfo();
            if (!entry.isDir())
                filePaths.append(pathPrefix + entry.fileName());
            else if (!entry.isSymLink())
                directoryQueue.enqueue(pathPrefix + entry.fileName() + '/');
        }
    }
    return filePaths;
}

} // namespace

ModelDirectory::ModelDirectory(const QString& directoryPath, const QString& modelFileName,
                               const QByteArray& bytes)
    : m_diskPath(QFileInfo(directoryPath).canonicalFilePath()), m_fileCache{{modelFileName, bytes}},
      m_readPaths{modelFileName}, m_bytesRead(bytes.size())
{
    if (!m_diskPath.endsWith('/'))
        m_diskPath += '/';
}

ModelDirectory::ModelDirectory(const FileSet& files, const QString& modelFileName)
    : m_memoryFiles(files)
{
    readFile(modelFileName);
}

std::optional<QString> ModelDirectory::resolveReference(const QString& reference,
                                                        const QStringList& extensions)
{
    const std::optional<QString> path = findBestMatch(reference, extensions);
    if (path)
        m_pathsByReference.insert(reference, *path);
    return path;
}

std::optional<QString> ModelDirectory::findBestMatch(const QString& reference,
                                                     const QStringList& extensions)
{
    const auto isEligible = [&](const QString& path) {
        return (extensions.isEmpty() || extensions.contains(path.section('.', -1).toLower())) &&
               containsFile(path);
    };
    QString requestedPath = normalizeReference(reference);
    if (isEligible(requestedPath))
        return requestedPath;

    // A file's rank does not depend on the other files, so a directory that contains only the files
    // that were read resolves to the same match.
    const QStringList requestedComponents = foldFileName(requestedPath).split('/');
    std::optional<std::tuple<qsizetype, qsizetype, QString>> bestRank;
    for (const auto& [path, components] : getFileEntries()) {
        const qsizetype commonSuffixLength =
            std::mismatch(components.rbegin(), components.rend(), requestedComponents.rbegin(),
                          requestedComponents.rend())
                .first -
            components.rbegin();
        if (commonSuffixLength == 0 &&
            !isDosShortName(requestedComponents.last(), components.last()))
            continue;
        const std::tuple rank{-commonSuffixLength, components.size(), path};
        if ((!bestRank || rank < *bestRank) && isEligible(path))
            bestRank = rank;
    }
    return bestRank ? std::optional(std::get<QString>(*bestRank)) : std::nullopt;
}

QByteArray ModelDirectory::readFile(const QString& path)
{
    if (m_fileCache.contains(path))
        return m_fileCache.value(path);
    const bool isInMemory = m_diskPath.isEmpty();
    const qint64 fileSize =
        isInMemory ? m_memoryFiles.value(path).size() : QFileInfo(m_diskPath + path).size();
    if (m_bytesRead + fileSize > maxAssetBytes) {
        throw FileError(tr("With “%1”, the model's files total %2 bytes, over the limit of %3 MB: "
                           "use a smaller file.")
                            .arg(path, QString::number(m_bytesRead + fileSize),
                                 QString::number(maxAssetBytes / bytesPerMegabyte)));
    }
    m_bytesRead += fileSize;
    const QByteArray bytes = isInMemory || fileSize == 0
                                 ? m_memoryFiles.value(path)
                                 : FileReader::readFile(m_diskPath + path, maxAssetBytes);
    m_readPaths.append(path);
    return m_fileCache[path] = bytes;
}

QStringList ModelDirectory::getDiskPaths() const
{
    QStringList paths;
    for (const QString& path : m_diskPath.isEmpty() ? QStringList() : m_readPaths)
        paths.append(QFileInfo(m_diskPath + path).canonicalFilePath());
    return paths;
}

std::optional<QString> ModelDirectory::findReadPath(const QString& reference) const
{
    const QString path = m_pathsByReference.value(reference);
    return m_fileCache.contains(path) ? std::optional(path) : std::nullopt;
}

QString ModelDirectory::extractFileName(const QString& reference)
{
    return normalizeReference(reference).section('/', -1);
}

bool ModelDirectory::containsFile(const QString& path) const
{
    if (QDir::isAbsolutePath(path) || path.startsWith("../"))
        return false;
    if (m_diskPath.isEmpty())
        return m_memoryFiles.contains(path);
    const QFileInfo fileInfo(m_diskPath + path);
    return fileInfo.isFile() && fileInfo.canonicalFilePath().startsWith(m_diskPath);
}

const QList<ModelDirectory::FileEntry>& ModelDirectory::getFileEntries()
{
    if (!m_fileEntries) {
        m_fileEntries.emplace();
        for (const QString& path :
             m_diskPath.isEmpty() ? m_memoryFiles.keys() : listFilesRecursively(m_diskPath))
            m_fileEntries->append({path, foldFileName(path).split('/')});
    }
    return *m_fileEntries;
}

} // namespace rasterlab
