#pragma once

#include "gui/persistence/asset_pool.h"
#include "gui/persistence/document.h"
#include "gui/persistence/resume_candidate.h"
#include "gui/persistence/window_snapshot.h"
#include "i18n/error.h"

#include <QCoreApplication>
#include <QLockFile>

#include <map>

namespace rasterlab {

/// The directory of autosaves and session state, shared by all running instances. Each instance
/// locks its own autosaves, so an autosave that can be locked is orphaned. Performs blocking disk
/// I/O and is not thread-safe.
class AutosaveStore {
    Q_DECLARE_TR_FUNCTIONS(AutosaveStore)

public:
    explicit AutosaveStore(QString directory)
        : m_directory(std::move(directory)), m_assetPool(m_directory)
    {
    }

    /// Throws FileError.
    void writeAutosave(const DocumentData& documentData);
    /// Does nothing unless this instance holds the lock for `id`.
    void deleteAutosave(const QString& id);
    /// Unlocks the autosaves that are not in `ids`, so that they can be recovered later.
    void releaseLocksExcept(const QStringList& ids);

    /// Returns the orphaned autosaves, newest first. An unreadable autosave is quarantined, and a
    /// message with its new path is appended to `warnings`.
    QList<ResumeCandidate> listOrphanedAutosaves(QStringList& warnings);
    /// Locks and reads an autosave. Returns std::nullopt if another instance claimed it first. If
    /// it is unreadable, quarantines it and throws FileError with its new path.
    std::optional<DocumentData> recoverAutosave(const QString& id);

    /// Throws FileError.
    void writeSessionState(const SessionState& sessionState);
    /// Returns an empty state if the file is missing or unreadable.
    SessionState readSessionState();

    /// Deletes everything except the autosaves of other running instances. Throws FileError.
    void clear();

private:
    QString getAutosaveDirectory(const QString& id) const { return m_directory + "/unsaved/" + id; }
    QString getSessionStatePath() const { return m_directory + "/last-screen.rasterlab"; }
    QStringList listAutosaveIds() const;
    void createDirectory(const QString& path) const;
    bool tryLockAutosave(const QString& id);
    /// Moves the autosave to `damaged/` and returns a message for the user.
    QString quarantineAutosave(const QString& id, const Error& cause);

    QString m_directory;
    AssetPool m_assetPool;
    std::map<QString, std::unique_ptr<QLockFile>> m_locksById;
};

} // namespace rasterlab
