#pragma once

#include "gui/export/student_export.h"
#include "gui/navigation/lesson_tabs.h"

#include <QMenu>

namespace rasterlab {

/// Opens, saves, recovers and closes the documents in the workspace. It also updates the window
/// title, confirms closing the window, and restores the previous session.
class FileMenu : public QObject {
    Q_OBJECT

public:
    /// Inserts its actions at the top of `menu` and before the last action of `menu`.
    FileMenu(QWidget& window, QMenu& menu, LessonTabs& tabs);

    SaveController& getSaveController() { return m_saveController; }
    /// Prompts first if this would discard unsaved changes.
    void openDocument(const DocumentData& documentData,
                      const SaveController::Callback& onOpened = {});
    /// Call once at startup. Lists the resume candidates and, if `shouldRestore`, restores the
    /// previous session.
    void loadLastSession(bool shouldRestore);
    void resumeDocument(const ResumeCandidate& candidate);
    StudentExport& getStudentExport() { return m_studentExport; }

Q_SIGNALS:
    /// Emitted when the user opens a document, not when a session is restored. `deck` is the file's
    /// contents before migration.
    void documentOpened(const rasterlab::Document* document, const rasterlab::Deck& deck);
    /// Emitted after the messagePosted() signal of the same save.
    void teacherDeckSaved();
    /// An empty `text` clears the previous message.
    void messagePosted(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace& getWorkspace() const { return m_tabs.getWorkspace(); }
    void createActions(QMenu& menu);
    void updateTitleAndActions();
    void saveCurrentDocument(bool isSaveAs);
    void restoreLastSession(const Workspace::RecoveryResult& result);
    void recoverAutosave();
    void clearUserData();
    void saveSessionState();
    void closeAllDocuments();

    QWidget& m_window;
    LessonTabs& m_tabs;
    SaveController m_saveController;
    StudentExport m_studentExport;
    QAction* m_closeAction = nullptr;
    QAction* m_exportAction = nullptr;
    /// The previous session's deck document id and step index. The index is restored if that
    /// document's autosave is resumed.
    QString m_lastDeckDocumentId;
    int m_lastStepIndex = 0;
    QTimer m_sessionSaveTimer;
};

} // namespace rasterlab
