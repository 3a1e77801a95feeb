#include "gui/persistence/document.h"

#include "assets/save_file.h"
#include "deck/deck_file.h"
#include "deck/deck_limits.h"
#include "gui/session/background_task.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QPointer>
#include <QUuid>

namespace rasterlab {

BackingFile BackingFile::fromPath(const QString& path)
{
    const QFileInfo fileInfo(path);
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool isReadable = fileInfo.isFile() && fileInfo.size() <= maxDeckBytes &&
                            file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {fileInfo.absoluteFilePath(), isReadable ? hash.result().toHex() : QByteArray()};
}

DocumentData DocumentData::readFile(const QString& path)
{
    // Compute the digest first, so that an external save between the two reads is detected later.
    const BackingFile backingFile = BackingFile::fromPath(path);
    return {.deck = readDeck(path), .backingFile = backingFile};
}

class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const Change& change)
        : QUndoCommand(change.description), m_document(document),
          m_previousDeck(document.getDeck()), m_change(change)
    {
    }

    void undo() override { m_document.setDeck(m_previousDeck, m_change.oldStepIndex); }
    void redo() override { m_document.setDeck(m_change.deck, m_change.newStepIndex); }
    int id() const override { return m_change.mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const Change& nextChange = static_cast<const EditCommand*>(command)->m_change;
        if (nextChange.mergeKey != m_change.mergeKey ||
            nextChange.oldStepIndex != m_change.newStepIndex)
            return false;
        m_change.deck = nextChange.deck;
        setObsolete(m_change.deck == m_previousDeck);
        return true;
    }

private:
    Document& m_document;
    Deck m_previousDeck;
    Change m_change;
};

QString Document::getDisplayName() const
{
    const QString name = m_backingFile.path.isEmpty() ? m_deck.title.getString()
                                                      : QFileInfo(m_backingFile.path).fileName();
    return name.isEmpty() ? tr("Untitled") : name.simplified().left(80);
}

QString Document::getDeckId() const
{
    return rasterlab::getDeckId(m_deck, m_backingFile.path);
}

QString Document::generateId(const QString& kind)
{
    return kind + '-' + QUuid::createUuid().toString(QUuid::Id128);
}

void Document::open(const DocumentData& documentData)
{
    DocumentData initializedData = documentData;
    if (initializedData.id.isEmpty())
        initializedData.id = generateId(m_kind);
    replaceContents(initializedData);
}

void Document::replaceContents(const DocumentData& documentData)
{
    m_id = documentData.id;
    m_deck = documentData.deck;
    m_savedDeck = documentData.isUnsaved ? std::nullopt : std::optional(m_deck);
    m_backingFile = documentData.backingFile;
    m_undoStack.clear();
    Q_EMIT contentsReplaced();
    Q_EMIT stateChanged();
}

void Document::applyChange(const Change& change)
{
    if (change.deck != m_deck)
        m_undoStack.push(new EditCommand(*this, change));
}

void Document::setDeck(const Deck& deck, int stepIndex)
{
    m_deck = deck;
    Q_EMIT deckEdited(stepIndex);
    Q_EMIT stateChanged();
}

void Document::save(const QString& path, bool shouldOverwrite, QObject* context,
                    const SaveCallback& onFinished)
{
    m_isSaving = true;
    // setClean() stops command merging, so that Undo can return to the saved state.
    m_undoStack.setClean();
    Q_EMIT stateChanged();
    const auto finishSave = [this, onFinished, context = QPointer(context)](
                                SaveResult result, const QString& errorMessage) {
        m_isSaving = false;
        if (context)
            onFinished(result, errorMessage);
        Q_EMIT stateChanged();
    };
    runInBackground(
        this,
        [deck = m_deck, expectedFile = m_backingFile, path,
         shouldOverwrite]() -> std::optional<BackingFile> {
            if (!shouldOverwrite && QFileInfo(path).isFile() &&
                BackingFile::fromPath(path).digest != expectedFile.digest)
                return std::nullopt;
            if (isSameFile(path, expectedFile.path))
                updateDeck(deck, path);
            else
                writeDeck(deck, path);
            return BackingFile::fromPath(path);
        },
        [this, finishSave, deck = m_deck,
         id = m_id](const std::optional<BackingFile>& backingFile) {
            if (backingFile && id == m_id) {
                m_savedDeck = deck;
                m_backingFile = *backingFile;
            }
            finishSave(backingFile ? SaveResult::Saved : SaveResult::ModifiedExternally, {});
        },
        [finishSave](const QString& errorMessage) {
            finishSave(SaveResult::Failed, errorMessage);
        });
}

} // namespace rasterlab
