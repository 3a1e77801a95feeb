#include "gui/menus/file_menu.h"

#include "deck/deck_file.h"
#include "deck/deck_warnings.h"
#include "gui/controls/file_dialogs.h"
#include "gui/menus/file_commands.h"
#include "gui/menus/recent_menu.h"
#include "gui/persistence/resume_bar.h"
#include "gui/theme/labels.h"
#include "labs/checking/student_deck.h"

#include <QEvent>

namespace rasterlab {
namespace {

constexpr int sessionSaveIntervalMs = 5000;

/// True if `deck` is a saved state of `lesson`: one step with no text or question. Saving such a
/// deck again captures the current view state.
bool isSavedStateDeck(const Deck& deck, const Lesson& lesson)
{
    const Step& step = deck.steps.front();
    return deck.steps.size() == 1 && step.lesson == &lesson &&
           step.id == createSingleStepDeck(lesson, step.viewState).steps.front().id &&
           step.text.getString().isEmpty() && !step.question;
}

} // namespace

FileMenu::FileMenu(QWidget& window, QMenu& menu, LessonTabs& tabs)
    : QObject(&window), m_window(window), m_tabs(tabs), m_saveController(window),
      m_studentExport(window, tabs.getWorkspace().getDeckDocument(), m_saveController)
{
    createActions(menu);
    window.installEventFilter(this);
    connect(&tabs, &LessonTabs::deckLoaded, this, [this](const DocumentData& documentData) {
        // A submission must not replace the open deck, even if the student has added a step to it.
        if (m_tabs.hasDeck() && containsLabWork(documentData.deck) &&
            !isLabWork(documentData.deck)) {
            const Deck labWork = migrateLabWork(documentData.deck).labWork;
            const auto postLabWorkNotice = [this] {
                Q_EMIT messagePosted(
                    tr("The file is a submission, so only its lab work, if any, is opened beside "
                       "the deck. To see its other steps, close the deck first."));
            };
            if (labWork.steps.isEmpty())
                postLabWorkNotice();
            else
                openDocument({labWork}, postLabWorkNotice);
            return;
        }
        openDocument(documentData, [this, documentData] {
            Q_EMIT messagePosted(collectDeckWarnings(documentData.deck).join('\n'));
        });
    });
    connect(&m_studentExport, &StudentExport::messagePosted, this, &FileMenu::messagePosted);
    connect(&m_saveController, &SaveController::saveFailed, this, &FileMenu::messagePosted);
    connect(&m_saveController, &SaveController::documentSaved, this, [this](const QString& path) {
        RecentMenu::addPath(path);
        saveSessionState();
        Q_EMIT messagePosted({});
    });
    connect(&getWorkspace(), &Workspace::errorOccurred, this, &FileMenu::messagePosted);
    connect(&getWorkspace(), &Workspace::documentsChanged, this, &FileMenu::updateTitleAndActions);
    connect(&m_sessionSaveTimer, &QTimer::timeout, this, [this] {
        // Skip during playback, when the state changes every frame, and while an autosave is
        // pending.
        LessonPage* page = m_tabs.getCurrentPage();
        if (page && getWorkspace().isIdle() && page->getPlayer().getMode() == Player::Mode::Paused)
            saveSessionState();
    });
    m_sessionSaveTimer.start(sessionSaveIntervalMs);
    updateTitleAndActions();
}

void FileMenu::createActions(QMenu& menu)
{
    QAction* insertionPoint = menu.actions().front();
    const auto insertAction = [&](const char* actionName, const QString& text,
                                  const QKeySequence& shortcut,
                                  const std::function<void()>& handler) {
        auto* action = new QAction(text, this);
        action->setObjectName(actionName);
        action->setShortcut(shortcut);
        connect(action, &QAction::triggered, this, handler);
        menu.insertAction(insertionPoint, action);
        return action;
    };
    insertAction("openAction", tr("&Open…"), Qt::CTRL | Qt::Key_O,
                 [this] { promptAndOpenFile(m_tabs); });
    auto* recentMenu = new RecentMenu(&menu);
    connect(recentMenu, &RecentMenu::fileSelected, &m_tabs, &LessonTabs::openFile);
    menu.insertMenu(insertionPoint, recentMenu);
    insertAction("recoverAction", tr("Recover &unsaved work…"), {}, [this] { recoverAutosave(); });
    m_closeAction = insertAction("closeDeckAction", {}, Qt::CTRL | Qt::Key_W, [this] {
        if (Document* document = getWorkspace().getCurrentDocument())
            m_saveController.confirmDiscard({document}, [document] { document->close(); });
    });
    menu.insertSeparator(insertionPoint);
    insertAction("saveAction", tr("&Save"), Qt::CTRL | Qt::Key_S,
                 [this] { saveCurrentDocument(false); });
    insertAction("saveAsAction", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                 [this] { saveCurrentDocument(true); });
    insertAction("saveStateAction", tr("Save s&tate as a deck…"), {}, [this] {
        if (LessonPage* page = m_tabs.getCurrentPage())
            promptAndSaveState(*page);
    });
    m_exportAction = insertAction("exportForStudentsAction", tr("Export &for students…"), {},
                                  [this] { m_studentExport.startExport(); });
    insertionPoint = menu.actions().back();
    insertAction("clearDataAction", tr("Clear my &data…"), {}, [this] { clearUserData(); });
}

void FileMenu::updateTitleAndActions()
{
    const Document* document = getWorkspace().getCurrentDocument();
    m_closeAction->setEnabled(document != nullptr);
    m_closeAction->setText(document
                               ? tr("&Close “%1”").arg(escapeMenuText(document->getDisplayName()))
                               : tr("&Close deck"));
    m_exportAction->setEnabled(getWorkspace().getDeckDocument().isOpen());

    // List the other document if it is modified, or the title would imply that everything is saved.
    QList<const Document*> titleDocuments{document};
    for (const Document* otherDocument : getWorkspace().getDocuments()) {
        if (otherDocument != document && otherDocument->isModified())
            titleDocuments.append(otherDocument);
    }
    const bool isModified = titleDocuments.size() > 1 || (document && document->isModified());
    QStringList names;
    for (const Document* titleDocument : document ? titleDocuments : QList<const Document*>()) {
        // Escape "[*]", which Qt treats as the placeholder for the modified indicator.
        names.append(titleDocument->getDisplayName().replace("[*]", "[*][*]") +
                     (titleDocument->isModified() || !isModified ? "[*]" : ""));
    }
    m_window.setWindowTitle(document ? names.join(", ") + " – Rasterlab" : "Rasterlab[*]");
    m_window.setWindowModified(isModified);
}

void FileMenu::openDocument(const DocumentData& documentData,
                            const SaveController::Callback& onOpened)
{
    Document* document = &getWorkspace().getTargetDocument(documentData);
    m_saveController.confirmDiscard({document}, [this, document, documentData, onOpened,
                                                 previousFile = document->getBackingFile()] {
        // The save prompt may have overwritten the file being opened, which makes documentData
        // stale.
        const BackingFile& currentFile = document->getBackingFile();
        if (currentFile != previousFile && currentFile.path == documentData.backingFile.path &&
            !documentData.isUnsaved)
            return;
        DocumentData migratedData = documentData;
        if (document == &getWorkspace().getLabDocument())
            migratedData.deck = migrateLabWork(documentData.deck).labWork;
        document->open(migratedData);
        // Opening a document dismisses the other resume candidates of the same kind.
        QList<ResumeCandidate> candidates = getWorkspace().getResumeCandidates();
        candidates.removeIf([&](const ResumeCandidate& candidate) {
            return Document::getKindFromId(candidate.id) == document->getKind() &&
                   (candidate.isLabWork() || !documentData.id.isEmpty());
        });
        getWorkspace().setResumeCandidates(candidates);
        if (!documentData.backingFile.path.isEmpty())
            RecentMenu::addPath(documentData.backingFile.path);
        if (document == &getWorkspace().getDeckDocument())
            m_tabs.getDeckNavigator()->goToStep(documentData.deck.startStepIndex);
        if (onOpened)
            onOpened();
        Q_EMIT documentOpened(document, documentData.deck);
    });
}

void FileMenu::saveCurrentDocument(bool isSaveAs)
{
    Document* document = getWorkspace().getCurrentDocument();
    LessonPage* page = m_tabs.getCurrentPage();
    if (!document) {
        if (page)
            promptAndSaveState(*page);
        return;
    }
    const bool isDeck = document == &getWorkspace().getDeckDocument();
    if (isDeck && page && isSavedStateDeck(document->getDeck(), page->getSession().getLesson())) {
        Deck deck = document->getDeck();
        deck.steps.front().viewState = page->captureViewState();
        document->applyChange({deck, tr("Save the view state"), 0, 0});
    }
    const SaveController::Callback onSaved = [this, isDeck] {
        if (isDeck && m_tabs.hasModifiedStepValues())
            Q_EMIT messagePosted(
                tr("The deck is saved, but without the current parameter values. To keep them, "
                   "add a step or use this view for the step (Deck ▸ Edit the steps)."));
        if (isDeck && hasTeacherContent(getWorkspace().getDeckDocument().getDeck()))
            Q_EMIT teacherDeckSaved();
    };
    if (isSaveAs)
        m_saveController.saveDocumentAs(*document, onSaved);
    else
        m_saveController.saveDocument(*document, onSaved);
}

void FileMenu::loadLastSession(bool shouldRestore)
{
    getWorkspace().loadLastSession(
        shouldRestore, this, [this, shouldRestore](const Workspace::RecoveryResult& result) {
            m_lastDeckDocumentId = result.snapshot.deckDocumentId;
            m_lastStepIndex = result.snapshot.deckPosition.stepIndex;
            QList<ResumeCandidate> candidates = result.candidates;
            candidates.removeIf([this](const ResumeCandidate& candidate) {
                return !candidate.isUnsaved && getWorkspace().getLabDocument().isOpen();
            });
            getWorkspace().setResumeCandidates(candidates);
            // If shouldRestore is false, as when a file is opened at startup, still keep the other
            // tabs' state, such as painted pixels.
            if (shouldRestore)
                restoreLastSession(result);
            else
                m_tabs.setPendingTabStates(result.snapshot.tabs);
            if (!result.warnings.isEmpty())
                Q_EMIT messagePosted(result.warnings.join('\n'));
        });
}

void FileMenu::restoreLastSession(const Workspace::RecoveryResult& result)
{
    // On a slow disk, the user may already have opened a document or a tab.
    const bool hasUserActivity = getWorkspace().getCurrentDocument() || m_tabs.getCurrentPage();
    if (result.documentData && !getWorkspace().getDeckDocument().isOpen())
        getWorkspace().getDeckDocument().open(*result.documentData);
    if (!hasUserActivity)
        m_tabs.restoreSnapshot(result.snapshot);
}

void FileMenu::resumeDocument(const ResumeCandidate& candidate)
{
    getWorkspace().loadCandidate(
        candidate, this, [this, id = candidate.id](const Workspace::RecoveryResult& result) {
            if (!result.documentData) {
                QList<ResumeCandidate> candidates = getWorkspace().getResumeCandidates();
                candidates.removeIf([&](const ResumeCandidate& listedCandidate) {
                    return listedCandidate.id == id;
                });
                getWorkspace().setResumeCandidates(candidates);
                Q_EMIT messagePosted(result.warnings.join('\n'));
                return;
            }
            openDocument(*result.documentData, [this, documentData = *result.documentData] {
                if (documentData.id == m_lastDeckDocumentId && m_tabs.hasDeck() &&
                    m_lastStepIndex > 0 && m_lastStepIndex < documentData.deck.steps.size())
                    m_tabs.getDeckNavigator()->goToStep(m_lastStepIndex);
                Q_EMIT messagePosted(
                    documentData.isUnsaved
                        ? tr("“%1” was recovered. It is not saved yet.")
                              .arg(getWorkspace().getTargetDocument(documentData).getDisplayName())
                        : QString());
            });
        });
}

void FileMenu::recoverAutosave()
{
    getWorkspace().findOrphanedAutosaves(this, [this](const Workspace::RecoveryResult& result) {
        Q_EMIT messagePosted(result.warnings.isEmpty() && result.candidates.isEmpty()
                                 ? tr("There is no unsaved work to recover.")
                                 : result.warnings.join('\n'));
        if (result.candidates.isEmpty())
            return;
        if (const auto candidate = promptForResumeCandidate(m_window, result.candidates))
            resumeDocument(*candidate);
    });
}

void FileMenu::clearUserData()
{
    const int buttonIndex = m_saveController.showPrompt(
        tr("Clear your data from this computer, and quit?"),
        tr("This deletes Rasterlab's settings, its list of recent files, the last session and "
           "all autosaves. Files that you saved are not deleted."),
        {{tr("C&lear and quit"), QMessageBox::DestructiveRole}});
    if (buttonIndex != 0)
        return;
    m_saveController.confirmDiscard(getWorkspace().getDocuments(), [this] {
        for (Document* document : getWorkspace().getDocuments())
            document->close();
        getWorkspace().clearUserData(this, [this](const QString& errorMessage) {
            if (errorMessage.isEmpty())
                m_window.close();
            else
                Q_EMIT messagePosted(errorMessage);
        });
    });
}

void FileMenu::saveSessionState()
{
    getWorkspace().saveSessionState(m_tabs.createSnapshot());
}

void FileMenu::closeAllDocuments()
{
    saveSessionState();
    m_sessionSaveTimer.stop();
    for (Document* document : getWorkspace().getDocuments())
        document->close();
}

bool FileMenu::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Close)
        return false;
    const QList<Document*>& documents = getWorkspace().getDocuments();
    if (std::ranges::none_of(documents, [](const Document* document) {
            return document->isModified() || document->isSaving();
        })) {
        if (m_sessionSaveTimer.isActive())
            saveSessionState();
        return false;
    }
    event->ignore();
    m_saveController.confirmDiscard(documents, [this] {
        closeAllDocuments();
        QTimer::singleShot(0, &m_window, &QWidget::close);
    });
    return true;
}

} // namespace rasterlab
