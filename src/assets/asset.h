#pragma once

#include "raster/mesh/mesh.h"
#include "raster/texture/texture.h"

#include <QByteArray>
#include <QMap>
#include <QString>
#include <QStringList>

#include <memory>
#include <optional>

namespace rasterlab {

enum class AssetKind { Image, Model };

/// File contents, keyed by path relative to one directory.
using FileSet = QMap<QString, QByteArray>;

/// A loaded image or model. It is immutable, so parameter values, frames and threads share one
/// instance.
struct Asset {
    /// The file name, without the directory.
    QString name;
    /// The main file, keyed by `name`, and its dependencies: materials, buffers and textures. Decks
    /// embed these files, so they contain no metadata and no directory names.
    FileSet files;
    std::shared_ptr<const Image> image; ///< set for an image
    std::shared_ptr<const Mesh> mesh;   ///< set for a model, scaled to the unit sphere
    /// Non-fatal load errors, such as a missing texture.
    QStringList warnings;
    /// The canonical paths that were read from disk, main file first. Empty for an embedded asset.
    QStringList sourcePaths;
    /// The relative path by which a deck refers to the asset, if any.
    QString deckReference;
};

using AssetPtr = std::shared_ptr<const Asset>;

inline constexpr int bytesPerTexel = 4;

/// The approximate size in bytes of the asset's files, texels and geometry.
qint64 estimateMemoryUsage(const Asset& asset);

/// Detects the kind from the file extension of `path`.
std::optional<AssetKind> detectAssetKind(const QString& path);

/// Lower case and without the dot, for file dialogs and messages.
QStringList getFileExtensions(AssetKind kind);

/// Loads a file, or a Qt resource under ":/". Throws FileError. Thread-safe.
AssetPtr loadAsset(const QString& path, AssetKind kind);

/// Decodes an asset from `fileName` and `files`, without disk access. Throws FileError.
AssetPtr loadAsset(const QString& fileName, const FileSet& files, AssetKind kind);

} // namespace rasterlab
