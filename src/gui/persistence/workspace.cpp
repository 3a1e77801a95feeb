#include "gui/persistence/workspace.h"

#include "gui/session/background_task.h"

#include <QDir>
#include <QFileInfo>
#include <QPointer>
#include <QSettings>

namespace rasterlab {
namespace {

constexpr int autosaveDelayMs = 250;
constexpr int autosaveRetryDelayMs = 15'000;

/// Throws FileError.
DocumentData readPreviousDocument(const QString& id, const QString& path)
{
    DocumentData documentData = DocumentData::readFile(path);
    // Another running instance may still be using the old id.
    documentData.id = Document::generateId(Document::getKindFromId(id));
    return documentData;
}

void reopenDeck(Workspace::RecoveryResult& result, const QString& id, const QString& path)
try {
    result.documentData = readPreviousDocument(id, path);
    if (result.snapshot.deckDocumentId == id)
        result.snapshot.deckDocumentId = result.documentData->id;
    deduplicateAssets(result.snapshot, result.documentData->deck);
} catch (const Error& error) {
    result.warnings.append(Workspace::tr("The previous session's deck could not be reopened. %1")
                               .arg(error.getMessage()));
}

void addLabWorkCandidate(Workspace::RecoveryResult& result, const QString& id, const QString& path)
try {
    result.candidates.append(
        {id, path, false, QFileInfo(path).lastModified(), readDeckSummary(path)});
} catch (const Error&) {
    return; // for example, the file is on a removed USB drive
}

Workspace::RecoveryResult readPreviousSession(AutosaveStore& store, bool shouldReopenDeck)
{
    const SessionState sessionState = store.readSessionState();
    Workspace::RecoveryResult result{sessionState.snapshot};
    result.candidates = store.listOrphanedAutosaves(result.warnings);
    for (const auto& [id, path] : sessionState.pathsByDocumentId.asKeyValueRange()) {
        // The document has an autosave, which is newer than its file.
        if (std::ranges::contains(result.candidates, id, &ResumeCandidate::id))
            continue;
        if (Document::getKindFromId(id) == labDocumentKind)
            addLabWorkCandidate(result, id, path);
        else if (shouldReopenDeck)
            reopenDeck(result, id, path);
    }
    std::ranges::stable_sort(result.candidates, std::greater(), &ResumeCandidate::lastModified);
    return result;
}

void clearSettings()
{
    QSettings settings;
    settings.clear();
    settings.sync();
    if (settings.status() != QSettings::NoError) {
        throw FileError(Workspace::tr("The settings in “%1” could not be deleted.")
                            .arg(QDir::toNativeSeparators(settings.fileName())));
    }
    // QFileDialog stores its history in separate settings.
    QSettings(QSettings::UserScope, "QtProject").remove("FileDialog");
}

} // namespace

Workspace::Workspace(const QString& autosaveDirectory)
    : m_autosaveStore(autosaveDirectory.isEmpty()
                          ? nullptr
                          : std::make_shared<AutosaveStore>(autosaveDirectory))
{
    m_threadPool.setMaxThreadCount(1);
    m_autosaveTimer.setSingleShot(true);
    connect(&m_autosaveTimer, &QTimer::timeout, this, [this] {
        // Wait for pending jobs, so that autosaves do not accumulate on a slow disk.
        if (m_pendingJobCount > 0)
            m_autosaveTimer.start(autosaveDelayMs);
        else
            writeAutosaves();
    });
    for (const QString& kind : {deckDocumentKind, labDocumentKind}) {
        Document* document = m_documents.emplace_back(new Document(kind));
        document->setParent(this);
        connect(document, &Document::contentsReplaced, this,
                [this, document] { m_currentDocument = document; });
        connect(document, &Document::deckEdited, this,
                [this, document] { m_currentDocument = document; });
        connect(document, &Document::stateChanged, this, &Workspace::onDocumentChanged);
    }
}

// NOLINTNEXTLINE(bugprone-exception-escape): the store throws on its own thread.
Workspace::~Workspace()
{
    writeAutosaves();
    m_threadPool.waitForDone();
}

/// `onFinished` receives the job's result and an error message, which is empty on success.
template <class Job, class Callback>
void Workspace::runStoreJob(Job job, Callback onFinished)
{
    using Result = std::invoke_result_t<Job, AutosaveStore&>;
    const auto finishJob = [this, onFinished](const Result& result, const QString& errorMessage) {
        --m_pendingJobCount;
        onFinished(result, errorMessage);
    };
    ++m_pendingJobCount;
    runInBackground(
        this, [job, store = m_autosaveStore] { return store ? job(*store) : Result(); },
        [finishJob](const Result& result) { finishJob(result, {}); },
        [finishJob](const QString& errorMessage) { finishJob({}, errorMessage); }, &m_threadPool);
}

template <class Job>
void Workspace::runStoreJobIgnoringErrors(Job job)
{
    runStoreJob(
        [job](AutosaveStore& store) {
            job(store);
            return true;
        },
        [](bool, const QString&) {});
}

Document& Workspace::getTargetDocument(const DocumentData& documentData) const
{
    return isLabWork(documentData.deck) &&
                   Document::getKindFromId(documentData.id) != deckDocumentKind
               ? getLabDocument()
               : getDeckDocument();
}

Document* Workspace::getCurrentDocument() const
{
    for (Document* document : QList{m_currentDocument} + m_documents) {
        if (document && document->isOpen())
            return document;
    }
    return nullptr;
}

void Workspace::setCurrentDocument(Document& document)
{
    if (std::exchange(m_currentDocument, &document) != &document)
        Q_EMIT documentsChanged();
}

void Workspace::setResumeCandidates(const QList<ResumeCandidate>& candidates)
{
    m_resumeCandidates = candidates;
    Q_EMIT resumeCandidatesChanged();
}

void Workspace::setEditingDeck(bool isEditing)
{
    if (std::exchange(m_isEditingDeck, isEditing) != isEditing)
        Q_EMIT editingDeckChanged();
}

void Workspace::onDocumentChanged()
{
    for (const Document* document : std::as_const(m_documents)) {
        if (!document->isModified())
            continue;
        // A recovered document already has an autosave, which must be deleted when it is closed.
        if (!m_autosavedDocuments.contains(document->getId()))
            m_autosavedDocuments.insert(document->getId(), {});
        if (m_autosaveStore && !m_autosaveTimer.isActive())
            m_autosaveTimer.start(autosaveDelayMs);
    }
    // Delete immediately, or a crash could recover an autosave that is older than the file.
    deleteObsoleteAutosaves();
    Q_EMIT documentsChanged();
}

void Workspace::writeAutosaves()
{
    for (const Document* document : std::as_const(m_documents)) {
        if (!document->isModified())
            continue;
        const DocumentData documentData{document->getDeck(), document->getBackingFile(), true,
                                        document->getId()};
        if (std::exchange(m_autosavedDocuments[documentData.id], documentData) == documentData)
            continue;
        runStoreJob(
            [documentData](AutosaveStore& store) {
                store.writeAutosave(documentData);
                return true;
            },
            [this, id = documentData.id](bool /*isWritten*/, const QString& errorMessage) {
                const bool isNewError =
                    std::exchange(m_lastAutosaveError, errorMessage) != errorMessage;
                if (errorMessage.isEmpty())
                    return;
                m_autosavedDocuments.insert(id, {});
                m_autosaveTimer.start(autosaveRetryDelayMs);
                if (isNewError)
                    Q_EMIT errorOccurred(tr("Autosave failed, so save your work manually.") + '\n' +
                                         errorMessage);
            });
    }
}

void Workspace::deleteObsoleteAutosaves()
{
    QStringList obsoleteIds = m_autosavedDocuments.keys();
    for (const Document* document : std::as_const(m_documents)) {
        if (document->isModified())
            obsoleteIds.removeOne(document->getId());
    }
    for (const QString& id : std::as_const(obsoleteIds)) {
        m_autosavedDocuments.remove(id);
        runStoreJobIgnoringErrors([id](AutosaveStore& store) { store.deleteAutosave(id); });
    }
}

void Workspace::saveSessionState(const WindowSnapshot& snapshot)
{
    SessionState sessionState{snapshot};
    for (const Document* document : std::as_const(m_documents)) {
        if (!document->getBackingFile().path.isEmpty())
            sessionState.pathsByDocumentId.insert(document->getId(),
                                                  document->getBackingFile().path);
    }
    // Saved lab work remains a candidate until the user resumes or dismisses it.
    for (const ResumeCandidate& candidate : std::as_const(m_resumeCandidates)) {
        if (!candidate.isUnsaved)
            sessionState.pathsByDocumentId.insert(candidate.id, candidate.path);
    }
    if (!m_autosaveStore || snapshot.tabs.isEmpty() ||
        std::exchange(m_savedSessionState, sessionState) == sessionState)
        return;
    // The session state is not essential, so a write error is not reported to the user.
    runStoreJobIgnoringErrors(
        [sessionState](AutosaveStore& store) { store.writeSessionState(sessionState); });
}

void Workspace::runRecoveryJob(const std::function<RecoveryResult(AutosaveStore&)>& job,
                               QObject* context, const RecoveryCallback& onFinished)
{
    runStoreJob(job, [onFinished, context = QPointer(context)](const RecoveryResult& result,
                                                               const QString& errorMessage) {
        if (context)
            onFinished(errorMessage.isEmpty() ? result
                                              : RecoveryResult{.warnings = {errorMessage}});
    });
}

void Workspace::loadLastSession(bool shouldReopenDeck, QObject* context,
                                const RecoveryCallback& onFinished)
{
    runRecoveryJob(
        [shouldReopenDeck](AutosaveStore& store) {
            return readPreviousSession(store, shouldReopenDeck);
        },
        context, onFinished);
}

void Workspace::findOrphanedAutosaves(QObject* context, const RecoveryCallback& onFinished)
{
    const auto listCandidates = [activeIds = m_autosavedDocuments.keys()](AutosaveStore& store) {
        // Unlock autosaves that were loaded but not opened, so that they are listed again.
        store.releaseLocksExcept(activeIds);
        RecoveryResult result;
        result.candidates = store.listOrphanedAutosaves(result.warnings);
        return result;
    };
    runRecoveryJob(listCandidates, context, onFinished);
}

void Workspace::loadCandidate(const ResumeCandidate& candidate, QObject* context,
                              const RecoveryCallback& onFinished)
{
    const auto readCandidate = [candidate, activeIds = m_autosavedDocuments.keys()](
                                   AutosaveStore& store) -> RecoveryResult {
        if (!candidate.isUnsaved)
            return {.documentData = readPreviousDocument(candidate.id, candidate.path)};
        store.releaseLocksExcept(activeIds);
        const std::optional<DocumentData> documentData = store.recoverAutosave(candidate.id);
        if (!documentData)
            throw FileError(
                tr("The autosave “%1” was deleted or is locked by another Rasterlab instance.")
                    .arg(candidate.id));
        return {.documentData = documentData};
    };
    runRecoveryJob(readCandidate, context, onFinished);
}

void Workspace::clearUserData(QObject* context,
                              const std::function<void(const QString&)>& onFinished)
{
    runStoreJob(
        [](AutosaveStore& store) {
            store.clear();
            return true;
        },
        [this, onFinished, store = m_autosaveStore,
         context = QPointer(context)](bool, QString errorMessage) {
            try {
                clearSettings();
            } catch (const Error& error) {
                errorMessage = (errorMessage + '\n' + error.getMessage()).trimmed();
            }
            // After a failure the program keeps running, so re-enable autosave.
            if (!errorMessage.isEmpty())
                m_autosaveStore = store;
            if (context)
                onFinished(errorMessage);
        });
    m_autosaveStore.reset();
    m_autosavedDocuments.clear();
}

} // namespace rasterlab
