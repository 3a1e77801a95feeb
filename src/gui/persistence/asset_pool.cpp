#include "gui/persistence/asset_pool.h"

#include "assets/save_file.h"
#include "deck/deck_file.h"
#include "deck/deck_limits.h"
#include "i18n/error.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>

namespace rasterlab {
namespace {

constexpr QByteArrayView poolReferencePrefix = "asset-";
constexpr int poolDigestByteCount = 16;

QSet<QString> findPoolReferences(const QByteArray& deckText)
{
    QSet<QString> references;
    for (qsizetype offset = 0; (offset = deckText.indexOf(poolReferencePrefix, offset)) >= 0;) {
        offset += poolReferencePrefix.size();
        const QByteArray digest = deckText.mid(offset, 2 * poolDigestByteCount);
        if (QByteArray::fromHex(digest).size() == poolDigestByteCount &&
            QByteArray::fromHex(digest).toHex() == digest)
            references.insert(poolReferencePrefix.toByteArray() + digest);
    }
    return references;
}

/// Includes the source paths, so that a recovered deck can be saved with references to its files.
QByteArray serializeAsset(const Asset& asset)
{
    QCborMap files;
    for (const auto& [name, bytes] : asset.files.asKeyValueRange())
        files.insert(name, bytes);
    return QCborMap{{"name", asset.name},
                    {"model", asset.mesh != nullptr},
                    {"files", files},
                    {"reference", asset.deckReference},
                    {"sources", QCborArray::fromStringList(asset.sourcePaths)}}
        .toCborValue()
        .toCbor();
}

AssetPtr deserializeAsset(const QByteArray& bytes)
{
    const QCborValue record = QCborValue::fromCbor(bytes);
    FileSet files;
    for (const auto [name, contents] : record["files"].toMap())
        files.insert(name.toString(), contents.toByteArray());
    Asset asset = *loadAsset(record["name"].toString(), files,
                             record["model"].toBool() ? AssetKind::Model : AssetKind::Image);
    asset.deckReference = record["reference"].toString();
    for (const QCborValue path : record["sources"].toArray())
        asset.sourcePaths.append(path.toString());
    return std::make_shared<const Asset>(std::move(asset));
}

} // namespace

std::unique_ptr<QLockFile> AssetPool::tryLock() const
{
    constexpr int lockTimeoutMs = 60'000;
    auto lock = std::make_unique<QLockFile>(m_rootDirectory + "/assets.lock");
    return lock->tryLock(lockTimeoutMs) ? std::move(lock) : nullptr;
}

void AssetPool::writeDeck(const Deck& deck, const QString& path)
{
    std::unique_ptr<QLockFile> lock = tryLock();
    if (!lock) {
        throw FileError(
            tr("The assets in “%1” could not be locked. The directory may be full or read-only.")
                .arg(QDir::toNativeSeparators(m_rootDirectory)));
    }
    QSet<QString> references;
    rasterlab::writeDeck(
        deck, path, [&](const AssetPtr& asset) { return *references.insert(storeAsset(asset)); });
    lock.reset();

    const bool isFirstWrite = !m_referencesByDeck.contains(path);
    if (!references.contains(std::exchange(m_referencesByDeck[path], references)) || isFirstWrite)
        deleteUnusedAssets();
}

QString AssetPool::storeAsset(const AssetPtr& asset)
{
    QString& reference = m_referencesByAsset[asset];
    if (!reference.isEmpty() && QFileInfo::exists(getAssetPath(reference)))
        return reference;
    const QByteArray bytes = serializeAsset(*asset);
    reference = poolReferencePrefix.toByteArray() +
                QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256)
                    .first(poolDigestByteCount)
                    .toHex();
    if (QFileInfo(getAssetPath(reference)).size() != bytes.size()) {
        QDir().mkpath(getAssetPath({}));
        saveFile(getAssetPath(reference), bytes);
    }
    return reference;
}

Deck AssetPool::readDeck(const QString& path)
{
    DeckAssets assets(path);
    for (const QString& reference : findPoolReferences(FileReader::readFile(path, maxDeckBytes))) {
        // A match may be ordinary step text. If it is a missing asset, the deck reader reports it.
        if (QFileInfo::exists(getAssetPath(reference)))
            assets.addEmbeddedAsset(reference, loadStoredAsset(reference));
    }
    return rasterlab::readDeck(path, assets);
}

AssetPtr AssetPool::loadStoredAsset(const QString& reference)
{
    for (const auto& [weakAsset, assetReference] : m_referencesByAsset) {
        if (const AssetPtr asset = weakAsset.lock(); asset && assetReference == reference)
            return asset;
    }
    const AssetPtr asset =
        deserializeAsset(FileReader::readFile(getAssetPath(reference), 2 * maxAssetBytes));
    m_referencesByAsset[asset] = reference;
    return asset;
}

void AssetPool::deleteUnusedAssets()
{
    std::erase_if(m_referencesByAsset, [](const auto& entry) { return entry.first.expired(); });
    QDir directory(getAssetPath({}));
    const std::unique_ptr<QLockFile> lock = directory.exists() ? tryLock() : nullptr;
    if (!lock)
        return;
    QSet<QString> usedReferences;
    for (QDirIterator deckIterator(m_rootDirectory, {"*.rasterlab"}, QDir::Files,
                                   QDirIterator::Subdirectories);
         deckIterator.hasNext();) {
        QFile deckFile(deckIterator.next());
        // An unreadable deck may refer to any asset, so delete nothing.
        if (!deckFile.open(QIODevice::ReadOnly))
            return;
        usedReferences += findPoolReferences(deckFile.readAll());
    }
    for (const QString& name : directory.entryList(QDir::Files)) {
        if (!usedReferences.contains(name))
            directory.remove(name);
    }
    QDir().rmdir(directory.path());
}

} // namespace rasterlab
