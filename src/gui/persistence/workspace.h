#pragma once

#include "gui/persistence/autosave_store.h"

#include <QThreadPool>
#include <QTimer>

namespace rasterlab {

/// Owns a window's documents and autosaves those that are modified. It is not a widget, so it can
/// be passed to a replacement window.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// If `autosaveDirectory` is empty, nothing is written to disk.
    explicit Workspace(const QString& autosaveDirectory = {});
    /// Autosaves the modified documents that are still open, so that they can be recovered.
    ~Workspace() override; // NOLINT(bugprone-exception-escape)

    /// The deck that replaces the built-in steps while it is open.
    Document& getDeckDocument() const { return *m_documents.front(); }
    /// The student's code for every lab that they have edited.
    Document& getLabDocument() const { return *m_documents.back(); }
    const QList<Document*>& getDocuments() const { return m_documents; }
    Document& getTargetDocument(const DocumentData& documentData) const;
    /// The target of Save: the open document that was last opened, edited or selected. May be null.
    Document* getCurrentDocument() const;
    void setCurrentDocument(Document& document);

    /// Stores `snapshot` and the paths of the open documents for the next run.
    void saveSessionState(const WindowSnapshot& snapshot);
    /// The state and documents that can be resumed.
    struct RecoveryResult {
        WindowSnapshot snapshot;
        std::optional<DocumentData> documentData;
        /// Newest first.
        QList<ResumeCandidate> candidates;
        QStringList warnings;
    };
    using RecoveryCallback = std::function<void(const RecoveryResult&)>;
    /// Reads the session state and lists the orphaned autosaves and the last open lab work. If
    /// `shouldReopenDeck`, also reads the last open saved deck.
    void loadLastSession(bool shouldReopenDeck, QObject* context,
                         const RecoveryCallback& onFinished);
    void findOrphanedAutosaves(QObject* context, const RecoveryCallback& onFinished);
    /// Reads `candidate` without opening it.
    void loadCandidate(const ResumeCandidate& candidate, QObject* context,
                       const RecoveryCallback& onFinished);

    /// The candidates that the user has neither resumed nor dismissed.
    const QList<ResumeCandidate>& getResumeCandidates() const { return m_resumeCandidates; }
    void setResumeCandidates(const QList<ResumeCandidate>& candidates);

    /// While the deck editor is visible, the lab editor edits the starter code, not the lab work.
    bool isEditingDeck() const { return m_isEditingDeck; }
    void setEditingDeck(bool isEditing);

    /// Deletes the stored data and the settings, and disables storage. `onFinished` receives the
    /// error message, which is empty on success.
    void clearUserData(QObject* context, const std::function<void(const QString&)>& onFinished);
    /// True if no store job or autosave is pending.
    bool isIdle() const { return m_pendingJobCount == 0 && !m_autosaveTimer.isActive(); }

Q_SIGNALS:
    void documentsChanged();
    void resumeCandidatesChanged();
    void editingDeckChanged();
    void errorOccurred(const QString& message);

private:
    template <class Job, class Callback>
    void runStoreJob(Job job, Callback onFinished);
    template <class Job>
    void runStoreJobIgnoringErrors(Job job);
    void runRecoveryJob(const std::function<RecoveryResult(AutosaveStore&)>& job, QObject* context,
                        const RecoveryCallback& onFinished);
    void onDocumentChanged();
    void deleteObsoleteAutosaves();
    void writeAutosaves();

    QList<Document*> m_documents;
    Document* m_currentDocument = nullptr;
    QList<ResumeCandidate> m_resumeCandidates;
    bool m_isEditingDeck = false;

    std::shared_ptr<AutosaveStore> m_autosaveStore;
    /// The last autosaved contents of each document, by id.
    QMap<QString, DocumentData> m_autosavedDocuments;
    SessionState m_savedSessionState;
    QString m_lastAutosaveError;
    int m_pendingJobCount = 0;
    QTimer m_autosaveTimer;
    /// Has a single thread, so that store jobs run in order.
    QThreadPool m_threadPool;
};

} // namespace rasterlab
