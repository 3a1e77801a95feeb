#pragma once

#include "assets/model/model_directory.h"
#include "lesson/parameter.h"

namespace rasterlab {

/// Loads a deck's assets from its embedded files and its directory tree. Each asset is decoded
/// once, on first use.
class DeckAssets {
    Q_DECLARE_TR_FUNCTIONS(DeckAssets)

public:
    /// Undecoded mode is for comparing two versions of a deck's text, which needs only the file
    /// that each reference resolves to. Its assets are placeholders that are named after their
    /// references and have no pixels or triangles.
    enum class LoadMode { Decoded, Undecoded };

    explicit DeckAssets(const QString& deckPath, LoadMode loadMode = LoadMode::Decoded);

    // These functions throw FileError if the deck's assets would exceed maxDecodedDeckBytes.

    /// The last component of `reference` is the name of the main file in `files`.
    void addEmbeddedAsset(const QString& reference, const FileSet& files);
    /// The overload for an asset that is already decoded.
    void addEmbeddedAsset(const QString& reference, const AssetPtr& asset);

    /// Records the decoded size of an image in the deck's directory, from its header. Ignores any
    /// other reference.
    void reserveImageMemory(const QString& reference);
    /// Resolves `reference` as a built-in choice, an embedded file or a path, in that order. Throws
    /// FileError.
    AssetPtr loadParameterAsset(const Parameter& parameter, const QString& reference);
    /// Like loadParameterAsset(), for an image that is not a parameter value.
    AssetPtr loadImage(const QString& reference);

    /// Adds the deck reference of `asset` to getLinks(), if it resolves to the same file from this
    /// deck's directory.
    void restoreLink(const Asset& asset);

    const QMap<QString, FileSet>& getEmbeddedFiles() const { return m_embeddedFiles; }
    /// Maps the canonical path of each file loaded from the deck's directory to its reference.
    const QMap<QString, QString>& getLinks() const { return m_links; }

private:
    AssetPtr loadPlaceholder(const QString& reference, AssetKind kind);
    /// Returns the canonical path, or nullopt if the deck's directory has no such file.
    std::optional<QString> findDiskPath(const QString& reference);
    QString requirePath(const Parameter& parameter, const QString& reference);
    /// Replaces any previous byte count for `assetKey`: an embedded reference or a canonical path.
    void recordMemoryUsage(const QString& assetKey, qint64 byteCount);

    LoadMode m_loadMode;
    QString m_directoryPath;
    ModelDirectory m_directory;
    QMap<QString, FileSet> m_embeddedFiles;
    QMap<QString, QString> m_links;
    QMap<std::pair<QString, AssetKind>, AssetPtr> m_assetCache;
    QMap<QString, qint64> m_memoryUsageByKey;
    qint64 m_totalMemoryUsage = 0;
};

} // namespace rasterlab
