#include "assets/metadata/model_metadata.h"

#include "assets/file_reader.h"

#include <ranges>

// A 3DS file is a tree of chunks: a 16-bit id, a 32-bit length that includes those six bytes, and
// a body.

namespace rasterlab {
namespace {

constexpr int chunkHeaderLength = 6;
constexpr quint16 mainChunkId = 0x4D4D;
constexpr quint16 projectChunkId = 0xC23D;
constexpr quint16 editorChunkId = 0x3D3D;
constexpr quint16 materialChunkId = 0xAFFF;
constexpr quint16 keyframerChunkId = 0xB000;
constexpr quint16 materialNameChunkId = 0xA000;
constexpr quint16 mapFileChunkId = 0xA300;

/// The texture, specular, opacity, reflection and bump maps, then the range of other maps and
/// masks.
bool isMapChunk(quint16 chunkId)
{
    return chunkId == 0xA200 || chunkId == 0xA204 || chunkId == 0xA210 || chunkId == 0xA220 ||
           chunkId == 0xA230 || (chunkId >= 0xA33A && chunkId <= 0xA34C);
}

/// The background image path, plug-in data, and the keyframer header, which contains the scene's
/// file name.
bool isMetadataChunk(quint16 chunkId)
{
    return chunkId == 0x1100 || chunkId == 0x8000 || chunkId == 0xB00A;
}

QByteArray stripChunks(QByteArrayView chunks, int chunkDepth, ModelSource& source,
                       FlatFileSet& outputFileSet, QByteArrayList& materialNames)
{
    QByteArray strippedBytes;
    while (chunks.size() >= chunkHeaderLength) {
        const auto chunkId = readLittleEndian<quint16>(chunks, 0);
        const qint64 chunkLength = readLittleEndian<quint32>(chunks, 2);
        // Assimp tolerates an invalid chunk length, so copy the remaining bytes unchanged.
        if (chunkLength < chunkHeaderLength || chunkLength > chunks.size())
            return strippedBytes.append(chunks);
        QByteArray body = chunks.first(chunkLength).sliced(chunkHeaderLength).toByteArray();
        chunks = chunks.sliced(chunkLength);

        const bool hasChildren =
            chunkDepth == 0   ? chunkId == mainChunkId || chunkId == projectChunkId
            : chunkDepth == 1 ? chunkId == editorChunkId || chunkId == keyframerChunkId
            : chunkDepth == 2 ? chunkId == materialChunkId
                              : chunkDepth == 3 && isMapChunk(chunkId);
        if (isMetadataChunk(chunkId) || (chunkDepth == 0 && !hasChildren))
            continue;
        if (hasChildren)
            body = stripChunks(body, chunkDepth + 1, source, outputFileSet, materialNames);
        else if (chunkId == materialNameChunkId)
            materialNames.append(body.constData());
        else if (chunkId == mapFileChunkId)
            body = outputFileSet.addImage(source.decodeReference(body.constData())).toUtf8() + '\0';

        QByteArray header(chunkHeaderLength, '\0');
        qToLittleEndian(chunkId, header.data());
        qToLittleEndian<quint32>(chunkHeaderLength + body.size(), header.data() + 2);
        strippedBytes += header + body;
    }
    return strippedBytes;
}

} // namespace

QByteArray strip3dsMetadata(ModelSource& source, FlatFileSet& outputFileSet)
{
    QByteArrayList materialNames;
    QByteArray strippedBytes = stripChunks(source.directory.readFile(source.fileName), 0, source,
                                           outputFileSet, materialNames);
    // Some exporters name a material after the path of its texture. Faces refer to it by that name,
    // so overwrite each occurrence with a name of the same length. Short names are skipped, because
    // they could match vertex data by chance.
    constexpr int minPathLength = 8;
    for (const auto& [index, materialName] : std::views::enumerate(materialNames)) {
        if (materialName.size() >= minPathLength &&
            (materialName.contains('/') || materialName.contains('\\')))
            strippedBytes.replace(
                materialName + '\0',
                QByteArray::number(index).leftJustified(materialName.size(), '_') + '\0');
    }
    // A map inside a chunk of invalid length keeps its reference, which is resolved by file name.
    for (const QString& reference : source.directory.getReferences())
        outputFileSet.addImage(reference);
    return strippedBytes;
}

} // namespace rasterlab
