#include "gui/persistence/autosave_store.h"

#include "assets/save_file.h"
#include "deck/deck_file.h"
#include "i18n/error.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace rasterlab {
namespace {

const QString autosaveFileName = "/work.rasterlab";
const QString metadataFileName = "/about.json";

/// If the metadata file is missing, the autosave is intact and only its file path is lost.
BackingFile readBackingFileMetadata(const QString& metadataPath)
{
    QFile file(metadataPath);
    const auto metadata =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    return {metadata["path"].toString(), metadata["digest"].toString().toUtf8()};
}

void writeBackingFileMetadata(const BackingFile& backingFile, const QString& metadataPath)
{
    const QJsonObject metadata{{"path", backingFile.path},
                               {"digest", QString::fromUtf8(backingFile.digest)}};
    if (readBackingFileMetadata(metadataPath) != backingFile)
        saveFile(metadataPath, QJsonDocument(metadata).toJson());
}

} // namespace

void AutosaveStore::createDirectory(const QString& path) const
{
    if (!QDir().mkpath(path)) {
        throw FileError(
            tr("The directory “%1” could not be created.").arg(QDir::toNativeSeparators(path)));
    }
    // Owner-only permissions: on a shared PC, other students must not read the autosaves.
    QFile::setPermissions(m_directory, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

bool AutosaveStore::tryLockAutosave(const QString& id)
{
    auto lockFile = std::make_unique<QLockFile>(getAutosaveDirectory(id) + ".lock");
    // QLockFile also removes a stale lock from another host, as in a network home directory, but
    // never one that its owner process still has open.
    return lockFile->tryLock(0) && m_locksById.emplace(id, std::move(lockFile)).second;
}

void AutosaveStore::writeAutosave(const DocumentData& documentData)
{
    const QString directory = getAutosaveDirectory(documentData.id);
    createDirectory(QFileInfo(directory).path());
    if (!m_locksById.contains(documentData.id) && !tryLockAutosave(documentData.id)) {
        throw FileError(
            tr("The autosave in “%1” could not be locked. The directory may be full or read-only.")
                .arg(QDir::toNativeSeparators(m_directory)));
    }
    createDirectory(directory);
    // Write the metadata first, so that a crash never pairs one student's code with another's path.
    writeBackingFileMetadata(documentData.backingFile, directory + metadataFileName);
    m_assetPool.writeDeck(documentData.deck, directory + autosaveFileName);
}

void AutosaveStore::deleteAutosave(const QString& id)
{
    if (!m_locksById.contains(id))
        return;
    QDir(getAutosaveDirectory(id)).removeRecursively();
    m_locksById.erase(id);
    m_assetPool.deleteUnusedAssets();
}

void AutosaveStore::releaseLocksExcept(const QStringList& ids)
{
    std::erase_if(m_locksById, [&](const auto& entry) { return !ids.contains(entry.first); });
}

QStringList AutosaveStore::listAutosaveIds() const
{
    return QDir(getAutosaveDirectory({}))
        .entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time);
}

QList<ResumeCandidate> AutosaveStore::listOrphanedAutosaves(QStringList& warnings)
{
    QList<ResumeCandidate> candidates;
    for (const QString& id : listAutosaveIds()) {
        if (m_locksById.contains(id) || !tryLockAutosave(id))
            continue;
        const QFileInfo autosaveFileInfo(getAutosaveDirectory(id) + autosaveFileName);
        try {
            if (autosaveFileInfo.exists()) {
                candidates.append(
                    {id, readBackingFileMetadata(getAutosaveDirectory(id) + metadataFileName).path,
                     true, autosaveFileInfo.lastModified(),
                     readDeckSummary(autosaveFileInfo.filePath())});
            } else {
                deleteAutosave(id); // the process ended before its first autosave completed
            }
        } catch (const Error& error) {
            warnings.append(quarantineAutosave(id, error));
        }
        m_locksById.erase(id);
    }
    return candidates;
}

std::optional<DocumentData> AutosaveStore::recoverAutosave(const QString& id)
{
    const QString path = getAutosaveDirectory(id) + autosaveFileName;
    if (!QFileInfo::exists(path) || !tryLockAutosave(id))
        return std::nullopt;
    try {
        return DocumentData{m_assetPool.readDeck(path),
                            readBackingFileMetadata(getAutosaveDirectory(id) + metadataFileName),
                            true, id};
    } catch (const Error& error) {
        throw FileError(quarantineAutosave(id, error));
    }
}

QString AutosaveStore::quarantineAutosave(const QString& id, const Error& cause)
{
    const QString path = getAutosaveDirectory(id) + autosaveFileName;
    const QString quarantinePath = m_directory + "/damaged/" + id + ".rasterlab";
    const bool isMoved =
        QDir().mkpath(QFileInfo(quarantinePath).path()) && QFile::rename(path, quarantinePath);
    if (isMoved)
        deleteAutosave(id);
    m_locksById.erase(id);
    return tr("An autosave could not be recovered. It is kept as “%1”.")
               .arg(QDir::toNativeSeparators(isMoved ? quarantinePath : path)) +
           '\n' + cause.getMessage();
}

void AutosaveStore::writeSessionState(const SessionState& sessionState)
{
    createDirectory(m_directory);
    m_assetPool.writeDeck(encodeSessionState(sessionState), getSessionStatePath());
}

SessionState AutosaveStore::readSessionState()
try {
    return decodeSessionState(m_assetPool.readDeck(getSessionStatePath()));
} catch (const Error&) {
    return {};
}

void AutosaveStore::clear()
{
    bool isAllDeleted = QDir(m_directory + "/damaged").removeRecursively();
    for (const QString& id : listAutosaveIds()) {
        if (m_locksById.contains(id) || tryLockAutosave(id))
            isAllDeleted = QDir(getAutosaveDirectory(id)).removeRecursively() && isAllDeleted;
    }
    m_locksById.clear();
    // The pattern also matches temporary files from an interrupted save.
    QDir directory(m_directory);
    for (const QString& name : directory.entryList({"last-screen.*"}, QDir::Files))
        isAllDeleted = directory.remove(name) && isAllDeleted;
    m_assetPool.deleteUnusedAssets();
    directory.rmdir("unsaved");
    QDir().rmdir(m_directory);
    if (!isAllDeleted) {
        throw FileError(tr("Some files in “%1” could not be deleted.")
                            .arg(QDir::toNativeSeparators(m_directory)));
    }
}

} // namespace rasterlab
