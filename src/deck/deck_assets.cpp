#include "deck/deck_assets.h"

#include "assets/image/image_header.h"
#include "deck/deck_limits.h"
#include "i18n/error.h"
#include "lesson/suggestion.h"
#include "lesson/value_text.h"

#include <QDir>
#include <QFileInfo>

#include <utility>

namespace rasterlab {
namespace {

/// Reads only image headers, so that a deck over the memory limit is rejected before decoding.
qint64 estimateDecodedSize(const FileSet& files)
{
    qint64 byteCount = 0;
    for (const auto& [fileName, bytes] : files.asKeyValueRange()) {
        try {
            byteCount += ImageHeader::parse(fileName, bytes).size.getArea() * bytesPerTexel;
        } catch (const FileError&) {
            continue; // not an image, or an invalid one that is reported on first use
        }
    }
    return byteCount;
}

} // namespace

DeckAssets::DeckAssets(const QString& deckPath, LoadMode loadMode)
    : m_loadMode(loadMode), m_directoryPath(QFileInfo(deckPath).absolutePath()),
      m_directory(m_directoryPath, QFileInfo(deckPath).fileName(), {})
{
}

void DeckAssets::addEmbeddedAsset(const QString& reference, const FileSet& files)
{
    m_embeddedFiles.insert(reference, files);
    recordMemoryUsage(reference, estimateDecodedSize(files));
}

void DeckAssets::addEmbeddedAsset(const QString& reference, const AssetPtr& asset)
{
    m_embeddedFiles.insert(reference, asset->files);
    recordMemoryUsage(reference, estimateMemoryUsage(*asset));
    m_assetCache.insert({reference, asset->mesh ? AssetKind::Model : AssetKind::Image}, asset);
}

void DeckAssets::reserveImageMemory(const QString& reference)
{
    if (m_loadMode == LoadMode::Undecoded || m_embeddedFiles.contains(reference) ||
        detectAssetKind(reference) != AssetKind::Image)
        return;
    const std::optional<QString> path = findDiskPath(reference);
    if (path && !m_memoryUsageByKey.contains(*path))
        recordMemoryUsage(
            *path, estimateDecodedSize({{*path, FileReader::readFile(*path, maxAssetBytes)}}));
}

AssetPtr DeckAssets::loadParameterAsset(const Parameter& parameter, const QString& reference)
{
    if (getChoiceKeys(parameter).contains(reference))
        return std::get<AssetPtr>(parseValue(parameter, reference));
    if (m_loadMode == LoadMode::Undecoded)
        return loadPlaceholder(reference, parameter.fileKind);
    const bool isEmbedded = m_embeddedFiles.contains(reference);
    const QString assetKey = isEmbedded ? reference : requirePath(parameter, reference);
    const AssetKind kind = parameter.fileKind;
    AssetPtr& asset = m_assetCache[{assetKey, kind}];
    if (!asset) {
        asset = isEmbedded
                    ? loadAsset(assetKey.section('/', -1), m_embeddedFiles.value(assetKey), kind)
                    : loadAsset(assetKey, kind);
        if (!isEmbedded) {
            Asset linkedAsset = *asset;
            linkedAsset.deckReference = reference;
            asset = std::make_shared<const Asset>(std::move(linkedAsset));
        }
        recordMemoryUsage(assetKey, estimateMemoryUsage(*asset));
    }
    return asset;
}

void DeckAssets::restoreLink(const Asset& asset)
{
    if (!asset.deckReference.isEmpty() &&
        findDiskPath(asset.deckReference) == asset.sourcePaths.value(0))
        loadPlaceholder(asset.deckReference, asset.mesh ? AssetKind::Model : AssetKind::Image);
}

AssetPtr DeckAssets::loadImage(const QString& reference)
{
    Parameter parameter{.key = "image"};
    parameter.fileKind = AssetKind::Image;
    return loadParameterAsset(parameter, reference);
}

AssetPtr DeckAssets::loadPlaceholder(const QString& reference, AssetKind kind)
{
    const std::optional<QString> path =
        m_embeddedFiles.contains(reference) ? std::nullopt : findDiskPath(reference);
    AssetPtr& asset = m_assetCache[{path.value_or(reference), kind}];
    if (!asset) {
        // An asset with no files would be treated as built-in.
        asset = std::make_shared<const Asset>(
            Asset{.name = reference,
                  .files = m_embeddedFiles.value(reference, {{reference, {}}}),
                  .sourcePaths = path ? QStringList(*path) : QStringList()});
        if (path)
            m_links.insert(*path, reference);
    }
    return asset;
}

void DeckAssets::recordMemoryUsage(const QString& assetKey, qint64 byteCount)
{
    m_totalMemoryUsage += byteCount - std::exchange(m_memoryUsageByKey[assetKey], byteCount);
    if (m_totalMemoryUsage > maxDecodedDeckBytes) {
        throw FileError(tr("With “%1”, the deck's images and models need %2 bytes of memory, over "
                           "the limit of %3 MB: scale them down, or split the deck.")
                            .arg(assetKey.section('/', -1), QString::number(m_totalMemoryUsage),
                                 QString::number(maxDecodedDeckBytes / bytesPerMegabyte)));
    }
}

std::optional<QString> DeckAssets::findDiskPath(const QString& reference)
{
    // ModelDirectory also matches similar names. A deck's path must match exactly, apart from
    // platform differences: separators, case and Unicode normalisation.
    const auto normalizePath = [](QString path) {
        return QDir::cleanPath(path.replace('\\', '/'))
            .normalized(QString::NormalizationForm_C)
            .toCaseFolded();
    };
    const std::optional<QString> matchedPath = m_directory.resolveReference(reference);
    if (matchedPath && normalizePath(*matchedPath) == normalizePath(reference))
        return QFileInfo(m_directoryPath + '/' + *matchedPath).canonicalFilePath();
    return std::nullopt;
}

QString DeckAssets::requirePath(const Parameter& parameter, const QString& reference)
{
    if (const std::optional<QString> path = findDiskPath(reference))
        return *path;
    const std::optional<QString> matchedPath = m_directory.resolveReference(reference);
    const QStringList builtInKeys = getChoiceKeys(parameter);
    throw FileError(
        tr("%1 must be one of %2, an embedded file or a file in the deck's directory, and “%3” is "
           "not. A deck reads nothing outside its own directory.")
            .arg(parameter.key, builtInKeys.join(", "), reference) +
        (matchedPath ? tr(" Did you mean “%1”?").arg(*matchedPath)
                     : formatSuggestion(reference, builtInKeys + m_embeddedFiles.keys())));
}

} // namespace rasterlab
