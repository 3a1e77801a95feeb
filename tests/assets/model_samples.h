#pragma once

// One triangle in each model format: (0,0,0), (1,0,0) and (0,1,0), with u along x and v along y.

#include "assets/asset_checks.h"

#include <QBuffer>
#include <QImage>

namespace rasterlab {

inline QByteArray makeSolidPng(QRgb color)
{
    QImage image(1, 1, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

inline QByteArray makeObjTriangle(const QByteArray& libraryName = "a.mtl")
{
    return "mtllib " + libraryName + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n" +
           "usemtl paint\nf 1/1 2/2 3/3\n";
}

inline QByteArray make3dsChunk(quint16 chunkId, const QByteArray& chunkData)
{
    return packLittleEndian(chunkId, static_cast<quint32>(chunkData.size() + 6)) + chunkData;
}

inline QByteArray make3dsMap(quint16 chunkId, const QByteArray& fileName,
                             const QByteArray& optionChunks = {})
{
    return make3dsChunk(chunkId, make3dsChunk(0xA300, fileName + '\0') + optionChunks);
}

/// The material is dark red. 3DS is z-up, so the third vertex is stored as (0,0,1).
inline QByteArray make3dsTriangle(const QByteArray& mapChunks,
                                  const QByteArray& materialName = "paint")
{
    using U16 = quint16;
    const QByteArray terminatedName = materialName + '\0';
    const QByteArray colorChunk =
        make3dsChunk(0xA020, make3dsChunk(0x0010, packLittleEndian(0.5f, 0.f, 0.f)));
    const QByteArray meshChunks =
        make3dsChunk(0x4110,
                     packLittleEndian(U16{3}, 0.f, 0.f, 0.f, 1.f, 0.f, 0.f, 0.f, 0.f, 1.f)) +
        make3dsChunk(0x4140, packLittleEndian(U16{3}, 0.f, 0.f, 1.f, 0.f, 0.f, 1.f)) +
        make3dsChunk(0x4120,
                     packLittleEndian(U16{1}, U16{0}, U16{1}, U16{2}, U16{0}) +
                         make3dsChunk(0x4130, terminatedName + packLittleEndian(U16{1}, U16{0})));
    return make3dsChunk(
        0x4D4D,
        make3dsChunk(
            0x3D3D,
            make3dsChunk(0xAFFF, make3dsChunk(0xA000, terminatedName) + colorChunk + mapChunks) +
                make3dsChunk(0x4000, terminatedName + make3dsChunk(0x4100, meshChunks))));
}

/// Each member is a JSON fragment, with ' substituted for ".
struct GltfTriangle {
    QString nodesJson = "{'mesh':0}";
    QString rootNodeIndices = "0";
    QString materialJson = "";
    QString samplerJson = "";
    QString extraAttributes = ""; ///< accessor 3: left-handed tangents along y
    QString bufferUri = "";       ///< empty in a GLB
    QString indexAccessor = "";   ///< empty for a non-indexed primitive
    QString extraAccessors = "";
    QString extraPrimitives = "";

    static QByteArray makeBuffer()
    {
        const QByteArray normal = packLittleEndian(0.f, 0.f, 1.f);
        const QByteArray tangent = packLittleEndian(0.f, 1.f, 0.f, -1.f);
        // In glTF, v = 0 is the top row of the image.
        return packLittleEndian(0.f, 0.f, 0.f, 1.f, 0.f, 0.f, 0.f, 1.f, 0.f) + normal.repeated(3) +
               packLittleEndian(0.f, 1.f, 1.f, 1.f, 0.f, 0.f) + tangent.repeated(3) +
               makeSolidPng(0xFF00FF00).leftJustified(112, '\0');
    }

    QByteArray toJson() const
    {
        const auto makeAccessor = [](int byteOffset, int componentCount) {
            return QString("{'bufferView':0,'byteOffset':%1,'componentType':5126,'count':3,"
                           "'type':'VEC%2'}")
                .arg(byteOffset)
                .arg(componentCount);
        };
        QStringList accessors{makeAccessor(0, 3), makeAccessor(36, 3), makeAccessor(72, 2),
                              makeAccessor(96, 4)};
        if (!indexAccessor.isEmpty())
            accessors << indexAccessor;
        const QString json =
            "{'asset':{'version':'2.0'},'extensionsUsed':['KHR_texture_transform'],'scene':0,"
            "'scenes':[{'nodes':[" +
            rootNodeIndices + "]}],'nodes':[" + nodesJson +
            "],'meshes':[{'primitives':[{'material':0," +
            (indexAccessor.isEmpty() ? "" : "'indices':4,") +
            "'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2" + extraAttributes + "}}" +
            extraPrimitives + "]}],'materials':[{" + materialJson + "}],'samplers':[{" +
            samplerJson +
            "}],'textures':[{'source':0,'sampler':0}],"
            "'images':[{'bufferView':1,'mimeType':'image/png'}],'accessors':[" +
            accessors.join(',') + extraAccessors +
            "],'bufferViews':[{'buffer':0,'byteLength':144},"
            "{'buffer':0,'byteOffset':144,'byteLength':112}],'buffers':[{'byteLength':256" +
            (bufferUri.isEmpty() ? "" : ",'uri':'" + bufferUri + "'") + "}]}";
        return json.toUtf8().replace('\'', '"');
    }

    QByteArray toGlb() const
    {
        const QByteArray json = toJson().leftJustified((toJson().size() + 3) / 4 * 4, ' ');
        const auto jsonLength = static_cast<quint32>(json.size());
        return "glTF" + packLittleEndian(2u, 28 + jsonLength + 256, jsonLength) + "JSON" + json +
               packLittleEndian(256u) + QByteArray("BIN", 4) + makeBuffer();
    }
};

} // namespace rasterlab
