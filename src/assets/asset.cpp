#include "assets/asset.h"

#include "assets/file_reader.h"
#include "assets/image/image_decoder.h"
#include "assets/metadata/image_metadata.h"
#include "assets/metadata/model_metadata.h"
#include "assets/model/model_decoder.h"
#include "i18n/error.h"

#include <QFileInfo>

#include <new>
#include <set>
#include <span>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace rasterlab {
namespace {

QString getLowerCaseExtension(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

ModelFormat detectModelFormat(const QString& fileName)
{
    if (detectAssetKind(fileName) != AssetKind::Model) {
        throw FileError(
            QCoreApplication::translate(
                "Asset", "“%1” is not in a supported model format: choose a 3DS, OBJ or glTF file.")
                .arg(fileName));
    }
    const QString extension = getLowerCaseExtension(fileName);
    if (extension == "3ds")
        return ModelFormat::Autodesk3ds;
    return extension == "obj" ? ModelFormat::Obj : ModelFormat::Gltf;
}

AssetPtr decodeAsset(const QString& fileName, ModelDirectory directory, AssetKind kind)
{
    Asset asset{.name = fileName};
    if (kind == AssetKind::Image) {
        const QByteArray bytes = directory.readFile(fileName);
        asset.image = decodeImage(fileName, bytes);
        asset.files = {{fileName, stripImageMetadata(fileName, bytes)}};
        asset.sourcePaths = directory.getDiskPaths();
    } else {
        ModelSource source{fileName, detectModelFormat(fileName), std::move(directory)};
        asset.mesh = decodeModel(source);
        asset.files = stripModelMetadata(source);
        asset.sourcePaths = source.directory.getDiskPaths();
        asset.warnings = source.warnings;
#ifdef __GLIBC__
        // Assimp has freed millions of small blocks, which glibc would never return to the OS.
        malloc_trim(0);
#endif
    }
    return std::make_shared<const Asset>(std::move(asset));
}

[[noreturn]] void throwOutOfMemory(const QString& fileName)
{
    throw FileError(
        QCoreApplication::translate(
            "Asset", "Not enough memory to load “%1”: close other programs or use a smaller file.")
            .arg(fileName));
}

} // namespace

qint64 estimateMemoryUsage(const Asset& asset)
{
    const auto getByteSize = [](const auto& container) {
        return qint64(std::span(container).size_bytes());
    };
    qint64 byteCount = 0;
    for (const QByteArray& fileBytes : asset.files)
        byteCount += fileBytes.size();
    std::set images{asset.image};
    if (const auto& mesh = asset.mesh) {
        byteCount += getByteSize(mesh->positions) + getByteSize(mesh->attributes) +
                     getByteSize(mesh->triangles);
        for (const Material& material : mesh->materials)
            images.insert(
                {material.colorMap.image, material.heightMap.image, material.normalMap.image});
    }
    images.erase(nullptr);
    for (const std::shared_ptr<const Image>& image : images)
        byteCount +=
            image->colors.getSize().getArea() * bytesPerTexel + getByteSize(image->luminance16);
    return byteCount;
}

std::optional<AssetKind> detectAssetKind(const QString& path)
{
    for (const AssetKind kind : {AssetKind::Image, AssetKind::Model}) {
        if (getFileExtensions(kind).contains(getLowerCaseExtension(path)))
            return kind;
    }
    return std::nullopt;
}

QStringList getFileExtensions(AssetKind kind)
{
    if (kind == AssetKind::Image)
        return {"bmp", "png", "jpg", "jpeg", "tga"};
    return {"3ds", "obj", "gltf", "glb"};
}

AssetPtr loadAsset(const QString& path, AssetKind kind)
try {
    const QFileInfo fileInfo(path);
    const QByteArray bytes = FileReader::readFile(path, maxAssetBytes);
    return decodeAsset(fileInfo.fileName(), {fileInfo.absolutePath(), fileInfo.fileName(), bytes},
                       kind);
} catch (const std::bad_alloc&) {
    throwOutOfMemory(path);
}

AssetPtr loadAsset(const QString& fileName, const FileSet& files, AssetKind kind)
try {
    if (!files.contains(fileName)) {
        throw FileError(
            QCoreApplication::translate(
                "Asset", "“%1” is not among the embedded files: load it again from disk.")
                .arg(fileName));
    }
    FileReader::validateFileSize(fileName, files.value(fileName).size(), maxAssetBytes);
    return decodeAsset(fileName, {files, fileName}, kind);
} catch (const std::bad_alloc&) {
    throwOutOfMemory(fileName);
}

} // namespace rasterlab
