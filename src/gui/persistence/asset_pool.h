#pragma once

#include "deck/deck.h"

#include <QCoreApplication>
#include <QLockFile>
#include <QSet>

#include <map>

namespace rasterlab {

/// Reads and writes the decks in the autosave directory. Their images and models are stored
/// separately in `assets/`, one file each, named by digest, so an autosave writes only the deck's
/// text. All running instances share the files. Not thread-safe.
class AssetPool {
    Q_DECLARE_TR_FUNCTIONS(AssetPool)

public:
    explicit AssetPool(QString rootDirectory) : m_rootDirectory(std::move(rootDirectory)) {}

    // These throw FileError.

    void writeDeck(const Deck& deck, const QString& path);
    /// Also accepts a deck with embedded assets.
    Deck readDeck(const QString& path);

    /// Deletes each asset that no deck under the root directory uses.
    void deleteUnusedAssets();

private:
    QString getAssetPath(const QString& reference) const
    {
        return m_rootDirectory + "/assets/" + reference;
    }
    /// Hold the lock from storing an asset until a deck refers to it, so that no other instance
    /// deletes it. Returns null on failure.
    std::unique_ptr<QLockFile> tryLock() const;
    QString storeAsset(const AssetPtr& asset);
    AssetPtr loadStoredAsset(const QString& reference);

    QString m_rootDirectory;
    /// Caches each asset's reference, to avoid hashing it again at each autosave.
    std::map<std::weak_ptr<const Asset>, QString, std::owner_less<>> m_referencesByAsset;
    /// The references in each deck when this instance last wrote it.
    QMap<QString, QSet<QString>> m_referencesByDeck;
};

} // namespace rasterlab
