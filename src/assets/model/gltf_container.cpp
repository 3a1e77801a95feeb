#include "assets/model/gltf_container.h"

#include "assets/file_reader.h"

#include <QJsonDocument>

namespace rasterlab {
namespace {

// The GLB header holds the file length, followed by the length of the first chunk, the JSON.
constexpr int glbLengthOffset = 8;
constexpr int glbJsonLengthOffset = 12;
constexpr int glbHeaderLength = 20;

/// Each chunk starts at a multiple of four bytes.
qsizetype alignChunkLength(qsizetype length)
{
    return (length + 3) / 4 * 4;
}

QJsonObject parseGltfJson(const QByteArray& json, const ModelSource& source)
{
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError) {
        source.throwCorruptModel(QCoreApplication::translate("GltfContainer", "line %1: %2")
                                     .arg(json.left(error.offset).count('\n') + 1)
                                     .arg(error.errorString()));
    }
    return root;
}

} // namespace

GltfContainer GltfContainer::parse(const QByteArray& fileBytes, const ModelSource& source)
{
    if (!fileBytes.startsWith("glTF"))
        return {parseGltfJson(stripByteOrderMark(fileBytes), source)};

    if (std::max<qint64>(readLittleEndian<quint32>(fileBytes, glbLengthOffset), glbHeaderLength) >
        fileBytes.size())
        source.throwCorruptModel(
            QCoreApplication::translate("GltfContainer",
                                        "it has %1 bytes, but its GLB header requires %2")
                .arg(fileBytes.size())
                .arg(std::max<qint64>(readLittleEndian<quint32>(fileBytes, glbLengthOffset),
                                      glbHeaderLength)));
    QByteArray json =
        fileBytes.mid(glbHeaderLength, readLittleEndian<quint32>(fileBytes, glbJsonLengthOffset));
    // Some exporters pad the JSON chunk with zeros instead of spaces.
    return {parseGltfJson(json.replace('\0', ' '), source), fileBytes.first(glbHeaderLength),
            fileBytes.mid(glbHeaderLength + alignChunkLength(json.size()))};
}

QByteArray GltfContainer::serialize() const
{
    QByteArray json = QJsonDocument(jsonRoot).toJson(QJsonDocument::Compact);
    if (glbHeader.isEmpty())
        return json;
    json = json.leftJustified(alignChunkLength(json.size()), ' ');
    QByteArray fileBytes = glbHeader + json + binaryChunks;
    qToLittleEndian<quint32>(fileBytes.size(), fileBytes.data() + glbLengthOffset);
    qToLittleEndian<quint32>(json.size(), fileBytes.data() + glbJsonLengthOffset);
    return fileBytes;
}

} // namespace rasterlab
