#pragma once

#include "deck/deck_writer.h"
#include "deck/toml/toml_statements.h"

namespace rasterlab {

/// Edits the text of a deck so that it describes another deck. All comments are preserved, and
/// unchanged steps and keys are preserved byte for byte.
class DeckTextEditor {
public:
    /// `text` is the UTF-8 source of `oldDeck`. `oldWriter` must produce the same asset references
    /// as `text`.
    DeckTextEditor(QByteArray text, Deck oldDeck, DeckWriter oldWriter);

    /// Call once, before setFiles().
    void setDeck(const Deck& deck, DeckWriter& writer);
    /// Replaces the embedded `oldFiles` with `newFiles`.
    void setFiles(const QMap<QString, FileSet>& oldFiles, const QMap<QString, FileSet>& newFiles);

    QByteArray getText() const
    {
        return m_leadingLines + joinStatements(m_statements) + m_trailingLines;
    }
    QByteArray getTextWithoutFiles() const;

private:
    QList<qsizetype> matchSteps(const Deck& deck, DeckWriter& writer);
    void setSteps(const Deck& deck, DeckWriter& writer, const QList<qsizetype>& oldIndices);
    void editStep(TomlStatements& statements, const QByteArray& oldText,
                  const QByteArray& newText) const;
    void setHeader(const Deck& deck, DeckWriter& writer, bool isReordered);
    bool hasStepKey(qsizetype oldIndex, const QString& key) const;
    TomlStatements parseNewText(QByteArray text) const;

    Deck m_oldDeck;
    DeckWriter m_oldWriter;
    QByteArray m_lineEnding;
    /// The file's leading and trailing comments, which do not move when steps are reordered.
    QByteArray m_leadingLines;
    QByteArray m_trailingLines;
    TomlStatements m_statements;
    /// The index in m_statements of each [[step]] header, followed by the end index of the last
    /// step.
    QList<qsizetype> m_stepStartIndices;
};

} // namespace rasterlab
