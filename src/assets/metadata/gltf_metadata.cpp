#include "assets/metadata/model_metadata.h"

#include "assets/file_reader.h"
#include "assets/metadata/image_metadata.h"
#include "assets/model/gltf_container.h"

#include <QJsonArray>
#include <QUrl>

#include <algorithm>

namespace rasterlab {
namespace {

constexpr int glbChunkHeaderLength = 8;

/// XMP and vendor extensions contain author names and paths. Other KHR and EXT extensions describe
/// materials and geometry.
bool isMetadataExtension(const QString& extensionName)
{
    return extensionName.startsWith("KHR_xmp") || extensionName.contains("metadata") ||
           !(extensionName.startsWith("KHR_") || extensionName.startsWith("EXT_"));
}

/// Recursively removes `extras`, metadata extensions and the directories in each `name`.
QJsonValue stripJson(const QJsonValue& value, const QString& key)
{
    if (value.isArray()) {
        QJsonArray items;
        const bool isExtensionList = key == "extensionsUsed" || key == "extensionsRequired";
        for (const QJsonValue item : value.toArray()) {
            if (!isExtensionList || !isMetadataExtension(item.toString()))
                items.append(stripJson(item, {}));
        }
        return items;
    }
    if (value.isObject()) {
        QJsonObject object;
        for (const QString& memberKey : value.toObject().keys()) {
            if (memberKey != "extras" && (key != "extensions" || !isMetadataExtension(memberKey)))
                object[memberKey] = stripJson(value[memberKey], memberKey);
        }
        return object;
    }
    return key == "name" && value.isString() ? ModelDirectory::extractFileName(value.toString())
                                             : value;
}

QByteArray decodeDataUri(const QString& uri)
{
    const QByteArray payload = uri.section(',', 1).toLatin1();
    return uri.section(',', 0, 0).endsWith(";base64") ? QByteArray::fromBase64(payload) : payload;
}

QString encodeDataUri(const QString& oldUri, const QByteArray& bytes)
{
    return oldUri.section(',', 0, 0).section(';', 0, 0) + ";base64," + bytes.toBase64();
}

class GltfStripper {
public:
    GltfStripper(ModelSource& source, FlatFileSet& outputFileSet)
        : m_modelSource(source), m_outputFileSet(outputFileSet),
          m_container(GltfContainer::parse(source.directory.readFile(source.fileName), source))
    {
    }

    QByteArray stripMetadata()
    {
        QJsonObject& root = m_container.jsonRoot;
        root = stripJson(root, {}).toObject();
        root["asset"] = QJsonObject{{"version", root.value("asset")["version"]}};
        transformObjects("images", [this](QJsonObject& image, int) { stripImage(image); });
        transformObjects("buffers", [this](QJsonObject& buffer, int bufferIndex) {
            stripBuffer(buffer, bufferIndex);
        });
        transformObjects("bufferViews", [this](QJsonObject& bufferView, int viewIndex) {
            if (const qint64 strippedLength = m_imageViewLengths.value(viewIndex);
                strippedLength > 0)
                bufferView["byteLength"] = strippedLength;
        });
        return m_container.serialize();
    }

private:
    void transformObjects(const QString& key,
                          const std::function<void(QJsonObject&, int)>& transform)
    {
        QJsonArray objects;
        for (const QJsonValue item : m_container.jsonRoot.value(key).toArray()) {
            QJsonObject object = item.toObject();
            transform(object, static_cast<int>(objects.size()));
            objects.append(object);
        }
        if (!objects.isEmpty())
            m_container.jsonRoot[key] = objects;
    }

    void stripImage(QJsonObject& image)
    {
        const QString uri = image.value("uri").toString();
        if (uri.startsWith("data:"))
            image["uri"] = encodeDataUri(uri, stripImageMetadata({}, decodeDataUri(uri)));
        else if (!uri.isEmpty())
            image["uri"] = encodeFileName(
                m_outputFileSet.addImage(m_modelSource.decodeReference(uri.toUtf8())));
        if (image.contains("bufferView"))
            m_imageViewLengths.insert(image.value("bufferView").toInt(-1), 0);
    }

    void stripBuffer(QJsonObject& buffer, int bufferIndex)
    {
        const QString uri = buffer.value("uri").toString();
        const QString reference = m_modelSource.decodeReference(uri.left(4096).toUtf8());
        if (uri.isEmpty() && bufferIndex == 0) {
            // The first chunk is the buffer. Any others hold application-specific data.
            QByteArray& chunks = m_container.binaryChunks;
            chunks = chunks.left(glbChunkHeaderLength) +
                     stripImageViews(
                         chunks.mid(glbChunkHeaderLength, readLittleEndian<quint32>(chunks, 0)),
                         bufferIndex);
        } else if (uri.startsWith("data:")) {
            buffer["uri"] = encodeDataUri(uri, stripImageViews(decodeDataUri(uri), bufferIndex));
        } else if (const std::optional<QString> path =
                       m_modelSource.directory.findReadPath(reference)) {
            const QString flatName = m_outputFileSet.getFlatName(*path);
            // Two buffers may share a file.
            m_outputFileSet.files[flatName] = stripImageViews(
                m_outputFileSet.files.value(flatName, m_modelSource.directory.readFile(*path)),
                bufferIndex);
            buffer["uri"] = encodeFileName(flatName);
        } else if (!uri.isEmpty()) {
            buffer["uri"] = encodeFileName(ModelDirectory::extractFileName(reference));
        }
    }

    /// Each image is overwritten in place and zero-padded, so that all buffer view offsets stay
    /// valid.
    QByteArray stripImageViews(QByteArray bytes, int bufferIndex)
    {
        const QJsonArray bufferViews = m_container.jsonRoot.value("bufferViews").toArray();
        for (auto&& [viewIndex, strippedLength] : m_imageViewLengths.asKeyValueRange()) {
            const QJsonValue bufferView = bufferViews.at(viewIndex);
            const qint64 offset = bufferView["byteOffset"].toInteger();
            if (bufferView["buffer"].toInt(-1) != bufferIndex || offset < 0 ||
                offset >= bytes.size())
                continue;
            const QByteArray imageBytes = bytes.mid(offset, bufferView["byteLength"].toInteger());
            const QByteArray strippedImage =
                stripImageMetadata({}, imageBytes).left(imageBytes.size());
            std::ranges::copy(strippedImage.leftJustified(imageBytes.size(), '\0'),
                              bytes.begin() + offset);
            strippedLength = strippedImage.size();
        }
        return bytes;
    }

    static QString encodeFileName(const QString& fileName)
    {
        return QUrl::toPercentEncoding(fileName);
    }

    ModelSource& m_modelSource;
    FlatFileSet& m_outputFileSet;
    GltfContainer m_container;
    /// Maps the index of each image's buffer view to its stripped length, or 0 until it is
    /// stripped.
    QMap<int, qint64> m_imageViewLengths;
};

} // namespace

QByteArray stripGltfMetadata(ModelSource& source, FlatFileSet& outputFileSet)
{
    return GltfStripper(source, outputFileSet).stripMetadata();
}

} // namespace rasterlab
