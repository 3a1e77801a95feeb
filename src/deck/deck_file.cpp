#include "deck/deck_file.h"

#include "assets/save_file.h"
#include "deck/deck_error.h"
#include "deck/deck_limits.h"
#include "deck/deck_reader.h"
#include "deck/deck_serialization.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace rasterlab {
namespace {

[[noreturn]] void throwReadError(const QString& path, const DeckError& error)
{
    throw FileError(DeckError::tr("“%1”, line %2: %3")
                        .arg(QDir::toNativeSeparators(path), QString::number(error.getLineNumber()),
                             error.getMessage()));
}

[[noreturn]] void throwSaveError(const QString& path, const QString& reason)
{
    throw FileError(
        DeckError::tr("“%1” was not saved. %2").arg(QDir::toNativeSeparators(path), reason));
}

void validateExistingFile(const QString& path)
try {
    QFile existingFile(path);
    if (QFileInfo(path).isFile() && existingFile.open(QIODevice::ReadOnly))
        validateFormatVersion(
            stripByteOrderMark(existingFile.read(std::min(existingFile.size(), maxDeckBytes))));
} catch (const DeckError& error) {
    throwSaveError(path, error.getMessage() + DeckError::tr(" Save under another name."));
}

void saveDeckText(const QString& path, const std::function<QByteArray()>& serializeText)
{
    validateExistingFile(path);
    QByteArray text;
    try {
        text = serializeText();
    } catch (const Error& error) {
        throwSaveError(path, error.getMessage());
    }
    saveFile(path, text);
}

} // namespace

bool hasDeckExtension(const QString& path)
{
    return path.endsWith(".rasterlab", Qt::CaseInsensitive);
}

Deck readDeck(const QString& path)
{
    DeckAssets assets(path);
    Deck deck = readDeck(path, assets);
    setDefaultTitle(deck, path);
    return deck;
}

Deck readDeck(const QString& path, DeckAssets& assets)
try {
    return parseDeck(FileReader::readFile(path, maxDeckBytes), assets);
} catch (const DeckError& error) {
    throwReadError(path, error);
}

DeckSummary readDeckSummary(const QString& path)
try {
    return parseDeckSummary(FileReader::readFile(path, maxDeckBytes));
} catch (const DeckError& error) {
    throwReadError(path, error);
}

void writeDeck(const Deck& deck, const QString& path, const ReferenceFinder& findReference)
{
    saveDeckText(path, [&] { return serializeDeck(deck, path, findReference); });
}

void updateDeck(const Deck& deck, const QString& path)
{
    saveDeckText(path, [&] {
        std::optional<QByteArray> updatedText;
        // Another program may have deleted the file, or replaced it with a file that is not a deck.
        if (QFileInfo(path).size() > 0)
            updatedText =
                serializeUpdatedDeck(deck, path, FileReader::readFile(path, maxDeckBytes));
        return updatedText ? *updatedText : serializeDeck(deck, path, {});
    });
}

Deck createSingleStepDeck(const Lesson& lesson, const ViewState& viewState)
{
    const LocalizedText title = LocalizedText::fromString(lesson.getTitle());
    return {.title = title,
            .steps = {{.id = "saved", .lesson = &lesson, .title = title, .viewState = viewState}}};
}

} // namespace rasterlab
