#include "deck/deck_serialization.h"

#include "deck/deck_error.h"
#include "deck/deck_limits.h"
#include "deck/deck_reader.h"
#include "deck/deck_text_editor.h"

#include <QFileInfo>
#include <QStringEncoder>

#include <map>

namespace rasterlab {
namespace {

void validateSavedSize(qint64 byteCount)
{
    if (byteCount > maxDeckBytes) {
        throw Error(DeckError::tr("With its embedded files, the deck would be at least %1 bytes, "
                                  "over the limit of %2 MB: use smaller files, or split the deck.")
                        .arg(byteCount)
                        .arg(maxDeckBytes / bytesPerMegabyte));
    }
}

/// Throws Error unless parseDeck() accepts `stepsText`, which `writer` has formatted.
void validateRoundTrip(const QByteArray& stepsText, const DeckWriter& writer, const QString& path)
{
    DeckAssets assets(path);
    for (const auto& [reference, asset] : writer.getAssets().asKeyValueRange())
        assets.addEmbeddedAsset(reference, asset);
    qint64 embeddedByteCount = 0;
    for (const FileSet& files : writer.getFilesToEmbed()) {
        for (const QByteArray& bytes : files)
            embeddedByteCount += bytes.size();
    }
    validateSavedSize(embeddedByteCount / 3 * 4); // the base64 size, checked before it is allocated
    parseDeck(stepsText, assets);
}

void validateDeckLimits(const QByteArray& text)
{
    validateSavedSize(text.size());
    validateDeckComplexity(text);
}

/// Returns a function that looks an asset up in the links and embedded files of `assets`.
ReferenceFinder makeReferenceFinder(const DeckAssets& assets)
{
    using ReferenceCache = std::map<AssetPtr, std::optional<QString>>;
    return [&assets, cache = std::make_shared<ReferenceCache>()](const AssetPtr& asset) {
        const auto [entry, isNew] = cache->try_emplace(asset);
        if (const QString path = asset->sourcePaths.value(0); assets.getLinks().contains(path)) {
            entry->second = assets.getLinks().value(path);
        } else if (isNew) {
            for (const auto& [reference, files] : assets.getEmbeddedFiles().asKeyValueRange()) {
                if (!entry->second && reference.section('/', -1) == asset->name.section('/', -1) &&
                    files == asset->files)
                    entry->second = reference;
            }
        }
        return entry->second;
    };
}

/// The references that `findReference` returns for the deck's assets.
QStringList findReferences(const Deck& deck, const ReferenceFinder& findReference)
{
    QStringList references;
    for (const AssetPtr& asset : deck.collectAssets()) {
        if (const auto reference = isBuiltIn(asset) ? std::nullopt : findReference(asset))
            references.append(*reference);
    }
    return references;
}

/// Throws Error unless `editedText` and `expectedText` describe the same deck. This guards against
/// TOML syntax that DeckTextEditor edits incorrectly.
void validateEditedText(const QByteArray& editedText, const QByteArray& expectedText,
                        const QMap<QString, FileSet>& embeddedFiles, const QString& path)
{
    DeckAssets assets(path, DeckAssets::LoadMode::Undecoded);
    for (const auto& [reference, files] : embeddedFiles.asKeyValueRange())
        assets.addEmbeddedAsset(reference, files);
    const auto normalizeDeckText = [&](const QByteArray& text) {
        Deck deck = parseDeck(text, assets);
        setDefaultTitle(deck, path);
        // A default id depends on the step's index, and one file may be embedded under two names.
        for (Step& step : deck.steps)
            step.id = step.lab ? step.id : QString();
        return DeckWriter(makeReferenceFinder(assets)).formatDeck(deck);
    };
    if (normalizeDeckText(editedText) != normalizeDeckText(expectedText))
        throw Error(DeckError::tr("The changes could not be merged into the file's text."));
}

} // namespace

void setDefaultTitle(Deck& deck, const QString& path)
{
    if (deck.title.translations.isEmpty())
        deck.title = LocalizedText::fromString(QFileInfo(path).completeBaseName());
}

QByteArray serializeDeck(const Deck& deck, const QString& path,
                         const ReferenceFinder& findReference)
{
    DeckWriter writer(findReference);
    QByteArray text = writer.formatDeck(deck);
    validateRoundTrip(text, writer, path);
    for (const auto& [reference, files] : writer.getFilesToEmbed().asKeyValueRange())
        text += DeckWriter::formatFiles(reference, files);
    validateDeckLimits(text);
    return text;
}

std::optional<QByteArray> serializeUpdatedDeck(const Deck& deck, const QString& path,
                                               const QByteArray& oldFileBytes)
{
    DeckAssets oldAssets(path, DeckAssets::LoadMode::Undecoded);
    Deck oldDeck;
    try {
        oldDeck = parseDeck(oldFileBytes, oldAssets);
    } catch (const DeckError&) {
        return std::nullopt;
    }
    setDefaultTitle(oldDeck, path);
    // Undo may have restored a step whose asset path a previous save removed.
    for (const AssetPtr& asset : deck.collectAssets())
        oldAssets.restoreLink(*asset);

    // An embedded file is removed with the last step that uses it. A file that was already unused
    // is kept, since a commented-out step may refer to it.
    const ReferenceFinder findReference = makeReferenceFinder(oldAssets);
    QMap<QString, FileSet> embeddedFiles = oldAssets.getEmbeddedFiles();
    const QStringList usedReferences = findReferences(deck, findReference);
    for (const QString& reference : findReferences(oldDeck, findReference)) {
        if (!usedReferences.contains(reference))
            embeddedFiles.remove(reference);
    }

    DeckWriter writer(findReference, embeddedFiles.keys() + oldAssets.getLinks().values());
    const QByteArray expectedText = writer.formatDeck(deck);
    validateRoundTrip(expectedText, writer, path);
    embeddedFiles.insert(writer.getFilesToEmbed());

    DeckTextEditor editor(stripByteOrderMark(oldFileBytes), oldDeck, DeckWriter(findReference));
    const QByteArray oldText = editor.getText();
    editor.setDeck(deck, writer);
    editor.setFiles(oldAssets.getEmbeddedFiles(), embeddedFiles);
    validateEditedText(editor.getTextWithoutFiles(), expectedText, embeddedFiles, path);

    QByteArray text = editor.getText();
    if (text == oldText)
        return oldFileBytes;
    validateDeckLimits(text);
    if (const auto encoding = QStringConverter::encodingForData(oldFileBytes))
        text = QStringEncoder(*encoding, QStringConverter::Flag::WriteBom)
                   .encode(QString::fromUtf8(text));
    validateSavedSize(text.size());
    return text;
}

} // namespace rasterlab
