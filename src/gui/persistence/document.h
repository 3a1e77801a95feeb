#pragma once

#include "deck/deck.h"

#include <QObject>
#include <QUndoStack>

namespace rasterlab {

/// The document kinds. A document's id, which also names its autosave, starts with its kind.
inline const QString deckDocumentKind = "deck";
inline const QString labDocumentKind = "labs";

/// The file that a deck was loaded from or last saved to.
struct BackingFile {
    /// Absolute; empty if there is no file yet.
    QString path;
    /// The file's digest at that time, used to detect external modification.
    QByteArray digest;

    /// Computes the file's current digest, which is empty if the file is unreadable. Thread-safe.
    static BackingFile fromPath(const QString& path);

    bool operator==(const BackingFile&) const = default;
};

/// The data from which a Document is opened.
struct DocumentData {
    Deck deck;
    BackingFile backingFile;
    /// True if `deck` has changes that are not in any saved file.
    bool isUnsaved = false;
    /// The id of the document being resumed; empty for a new document.
    QString id;

    /// Throws FileError. Thread-safe.
    static DocumentData readFile(const QString& path);

    bool operator==(const DocumentData&) const = default;
};

/// A deck with its backing file and undo history. It is not a widget, so it can outlive a window.
/// All documents in a Workspace share the same save, prompt and recovery logic.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QString kind) : m_kind(std::move(kind)) { m_undoStack.setUndoLimit(1000); }

    const QString& getKind() const { return m_kind; }
    bool isOpen() const { return !m_id.isEmpty(); }
    /// The id is generated each time a deck is opened, and preserved by recovery.
    const QString& getId() const { return m_id; }
    static QString generateId(const QString& kind);
    static QString getKindFromId(const QString& id) { return id.section('-', 0, 0); }
    const Deck& getDeck() const { return m_deck; }
    const BackingFile& getBackingFile() const { return m_backingFile; }
    /// Returns the file name, or the deck's title if there is no file.
    QString getDisplayName() const;
    /// Returns the key that associates lab work with this deck's labs.
    QString getDeckId() const;
    bool isModified() const { return isOpen() && m_savedDeck != m_deck; }
    bool isSaving() const { return m_isSaving; }
    QUndoStack& getUndoStack() { return m_undoStack; }

    /// open() and close() discard the current contents without prompting.
    void open(const DocumentData& documentData);
    void close() { replaceContents({}); }

    struct Change {
        Deck deck;
        QString description;
        /// The index of the affected step before and after the change; -1 for none.
        int oldStepIndex = -1;
        int newStepIndex = -1;
        /// Consecutive changes with the same non-empty key merge into one undo command.
        QString mergeKey;
    };
    void applyChange(const Change& change);
    /// Bypasses the undo stack, for a document whose editor has its own.
    void setDeck(const Deck& deck, int stepIndex = -1);

    /// The next save prompts for a path, so the current file is not modified.
    void clearBackingFile() { m_backingFile = {}; }

    enum class SaveResult { Saved, Failed, ModifiedExternally };
    using SaveCallback = std::function<void(SaveResult, const QString& errorMessage)>;
    /// Saves on a worker thread; requires !isSaving(). Unless `shouldOverwrite`, an externally
    /// modified file is not replaced. `onFinished` is not called if `context` has been destroyed.
    void save(const QString& path, bool shouldOverwrite, QObject* context,
              const SaveCallback& onFinished);

Q_SIGNALS:
    /// Emitted by open() and close().
    void contentsReplaced();
    void deckEdited(int stepIndex);
    /// Emitted after either signal above, and when a save starts or finishes.
    void stateChanged();

private:
    class EditCommand;
    void replaceContents(const DocumentData& documentData);

    QString m_kind;
    QString m_id;
    Deck m_deck;
    std::optional<Deck> m_savedDeck;
    BackingFile m_backingFile;
    bool m_isSaving = false;
    QUndoStack m_undoStack;
};

} // namespace rasterlab
