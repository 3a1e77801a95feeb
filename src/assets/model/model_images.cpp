#include "assets/model/model_images.h"

#include "assets/file_reader.h"
#include "assets/image/image_decoder.h"
#include "assets/image/image_header.h"
#include "i18n/error.h"

#include <tbb/parallel_for_each.h>

namespace rasterlab {

namespace {

// A maximum-size texture takes 256 MB when decoded, regardless of its file size.
constexpr int maxFullSizeTextures = 8;

} // namespace

void ModelImages::requestImage(const MapDescription& map)
{
    const auto [entry, isNew] = m_filesByReference.try_emplace(map.fileReference);
    if (!isNew)
        return;
    try {
        entry->second = &resolveImageFile(map);
    } catch (const FileError& error) {
        m_modelSource.addWarning(error.getMessage());
    }
}

void ModelImages::decodeImages()
{
    tbb::parallel_for_each(m_filesByName, [](auto& entry) {
        ImageFile& file = entry.second;
        try {
            file.image = decodeImage(entry.first, file.bytes);
        } catch (const FileError& error) {
            file.errorMessage = error.getMessage();
        }
    });
    for (const auto& [name, file] : m_filesByName) {
        if (!file.image)
            m_modelSource.addWarning(file.errorMessage);
    }
}

std::shared_ptr<const Image> ModelImages::getImage(const MapDescription& map) const
{
    const ImageFile* file = m_filesByReference.at(map.fileReference);
    return file ? file->image : nullptr;
}

ModelImages::ImageFile& ModelImages::resolveImageFile(const MapDescription& map)
{
    if (map.embeddedBytes)
        return addImageFile(map.fileReference, *map.embeddedBytes);
    if (const auto path = m_modelSource.directory.resolveReference(
            map.fileReference, getFileExtensions(AssetKind::Image)))
        return addImageFile(*path, m_modelSource.directory.readFile(*path));

    const QString fileName = ModelDirectory::extractFileName(map.fileReference);
    if (fileName.contains('.') && detectAssetKind(fileName) != AssetKind::Image) {
        throw FileError(tr("The texture “%1” is not in a supported format: use PNG, "
                           "JPEG, BMP or TGA.")
                            .arg(fileName));
    }
    throw FileError(
        tr("The texture “%1” is missing: put it in the model's directory.").arg(fileName));
}

ModelImages::ImageFile& ModelImages::addImageFile(const QString& fileName, const QByteArray& bytes)
{
    if (!m_filesByName.contains(fileName)) {
        FileReader::validateFileSize(fileName, bytes.size(), maxAssetBytes);
        const qint64 texelCount = ImageHeader::parse(fileName, bytes).size.getArea();
        if (m_texelCount + texelCount >
            qint64{maxFullSizeTextures} * maxImageDimension * maxImageDimension) {
            throw FileError(tr("With “%1”, the model's textures total %2 texels, over the limit of "
                               "%3 images of %4x%4: scale them down.")
                                .arg(fileName, QString::number(m_texelCount + texelCount),
                                     QString::number(maxFullSizeTextures),
                                     QString::number(maxImageDimension)));
        }
        m_texelCount += texelCount;
        m_filesByName[fileName].bytes = bytes;
    }
    return m_filesByName[fileName];
}

} // namespace rasterlab
