#pragma once

// Included first: moc cannot parse <concepts> before a Qt header.
#include <QTest>

#include "assets/asset.h"
#include "i18n/error.h"

#include <QDataStream>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cstring>
#include <span>

namespace rasterlab {

/// Serializes `numbers` in order, each at its own width and in little-endian byte order.
template <typename... Numbers>
QByteArray packLittleEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    (stream << ... << numbers);
    return bytes;
}

/// The error message from loading `path`, or "loaded" on success.
inline QString getLoadError(const QString& path, AssetKind kind)
{
    try {
        loadAsset(path, kind);
        return "loaded";
    } catch (const FileError& error) {
        return error.getMessage();
    }
}

#define VERIFY_CONTAINS(text, expectedText)                                                        \
    do {                                                                                           \
        const QString& actualText = (text);                                                        \
        QVERIFY2(actualText.contains(expectedText), qPrintable(actualText));                       \
    } while (false)

/// Whether each vertex has a unit normal and a perpendicular unit tangent. False for NaN.
inline bool hasValidTangentFrames(const Mesh& mesh)
{
    return std::ranges::all_of(mesh.attributes, [](const VertexAttributes& attributes) {
        return std::abs(glm::length(attributes.normal) - 1) < 1e-4f &&
               std::abs(glm::length(attributes.tangent) - 1) < 1e-4f &&
               std::abs(glm::dot(attributes.normal, attributes.tangent)) < 1e-3f;
    });
}

inline bool hasSameTexels(const std::shared_ptr<const Image>& lhs,
                          const std::shared_ptr<const Image>& rhs)
{
    if (!lhs || !rhs)
        return lhs == rhs;
    const auto getTexels = [](const Texture& texture) {
        return std::span(texture.getRow(0), texture.getRow(texture.getHeight()));
    };
    return lhs->colors.getSize() == rhs->colors.getSize() && lhs->luminance16 == rhs->luminance16 &&
           std::ranges::equal(getTexels(lhs->colors), getTexels(rhs->colors));
}

/// Whether reloading from `asset.files` alone gives an identical image or model.
inline bool canRebuildIdentically(const Asset& asset)
{
    const auto hasSameBytes = [](const auto& lhs, const auto& rhs) {
        return lhs.size() == rhs.size() &&
               std::memcmp(lhs.data(), rhs.data(), lhs.size() * sizeof(lhs[0])) == 0;
    };
    const auto isSameMap = [](const MaterialMap& lhs, const MaterialMap& rhs) {
        return hasSameTexels(lhs.image, rhs.image) && lhs.wrapU == rhs.wrapU &&
               lhs.wrapV == rhs.wrapV;
    };
    const auto isSameMaterial = [&](const Material& lhs, const Material& rhs) {
        return lhs.color == rhs.color && isSameMap(lhs.colorMap, rhs.colorMap) &&
               isSameMap(lhs.heightMap, rhs.heightMap) && isSameMap(lhs.normalMap, rhs.normalMap);
    };
    const AssetPtr reloadedAsset =
        loadAsset(asset.name, asset.files, asset.mesh ? AssetKind::Model : AssetKind::Image);
    if (!asset.mesh)
        return reloadedAsset->files == asset.files &&
               hasSameTexels(reloadedAsset->image, asset.image);
    return reloadedAsset->files == asset.files && reloadedAsset->warnings == asset.warnings &&
           hasSameBytes(reloadedAsset->mesh->positions, asset.mesh->positions) &&
           hasSameBytes(reloadedAsset->mesh->attributes, asset.mesh->attributes) &&
           hasSameBytes(reloadedAsset->mesh->triangles, asset.mesh->triangles) &&
           std::ranges::equal(reloadedAsset->mesh->materials, asset.mesh->materials,
                              isSameMaterial);
}

} // namespace rasterlab
