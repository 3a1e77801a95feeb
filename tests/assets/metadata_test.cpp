// Files embedded in a deck contain no metadata or directory names, and decode to the same pixels.

#include "assets/model_samples.h"
#include "support/test_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

using namespace rasterlab;

namespace {

const QByteArray authorName = "AnaSilva";
const QByteArray authorDirectory = "C:\\Users\\" + authorName + "\\maps\\";

/// A 24x16 image in which all texels differ.
QByteArray encodeSampleImage(const char* format)
{
    QImage image(24, 16, QImage::Format_RGB32);
    for (int i = 0; i < 24 * 16; ++i)
        image.setPixel(i % 24, i / 24, qRgb(i % 24 * 10, i / 24 * 15, 90));
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray makeMarkerSegment(int marker, const QByteArray& payload)
{
    return packLittleEndian(quint8{0xFF}, static_cast<quint8>(marker),
                            qToBigEndian<quint16>(payload.size() + 2)) +
           payload;
}

/// A JPEG with EXIF orientation and artist tags, XMP, IPTC, a comment segment and trailing data.
QByteArray makeJpeg(quint16 orientation)
{
    const QByteArray tiffBytes =
        "II" + packLittleEndian(quint16{42}, 8U, quint16{2}) +
        packLittleEndian(quint16{0x112}, quint16{3}, 1U, quint32{orientation}) +
        packLittleEndian(quint16{0x13B}, quint16{2}, 9U, 38U, 0U) + authorName + '\0';
    const QByteArray jpegBytes = encodeSampleImage("jpeg");
    return jpegBytes.first(2) +
           makeMarkerSegment(0xE1, "http://ns.adobe.com/xap/1.0/" + authorName) +
           makeMarkerSegment(0xE1, QByteArray("Exif\0\0", 6) + tiffBytes) +
           makeMarkerSegment(0xED, authorName) + jpegBytes.sliced(2).chopped(2) +
           makeMarkerSegment(0xFE, authorName) + jpegBytes.last(2) + authorName;
}

QByteArray makePng()
{
    QByteArray pngBytes = encodeSampleImage("png");
    for (const char* chunkType : {"tEXt", "eXIf", "prVt"})
        pngBytes.insert(pngBytes.size() - 12,
                        packLittleEndian(qToBigEndian<quint32>(authorName.size())) + chunkType +
                            authorName + "CRC.");
    return pngBytes + authorName;
}

/// A version 5 BMP with a linked colour profile between the header and its two pixels.
QByteArray makeBmp()
{
    const QByteArray profilePath = authorDirectory + "a.icc";
    const auto pixelOffset = static_cast<quint32>(14 + 124 + profilePath.size());
    const QByteArray header =
        packLittleEndian(124U, 2, 1, quint16{1}, quint16{24}).leftJustified(56, '\0') + "KNIL";
    return "BM" + packLittleEndian(pixelOffset + 8, 0U, pixelOffset) +
           header.leftJustified(112, '\0') +
           packLittleEndian(124U, static_cast<quint32>(profilePath.size()), 0U) + profilePath +
           "abcdef.." + authorName;
}

QByteArray makeTga()
{
    const QByteArray header =
        packLittleEndian(static_cast<quint8>(authorName.size()), quint8{0}, quint8{2})
            .leftJustified(12, '\0') +
        packLittleEndian(quint16{2}, quint16{1}, quint8{24}, quint8{0});
    return header + authorName + "abcdef" + packLittleEndian(quint16{495}) +
           authorName.leftJustified(493, '\0') + packLittleEndian(32U, 0U) + "TRUEVISION-XFILE." +
           '\0';
}

/// Searches the file names, the file contents and each decoded data URI.
bool containsAuthorName(const FileSet& files)
{
    QByteArray contents = files.keys().join(' ').toUtf8() + files.values().join();
    for (const QByteArray& token : contents.split('"')) {
        if (token.startsWith("data:"))
            contents += QByteArray::fromBase64(token.sliced(token.indexOf(',')));
    }
    return contents.contains(authorName);
}

} // namespace

class MetadataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stripsImageMetadata_data()
    {
        QTest::addColumn<QString>("fileName");
        QTest::addColumn<QByteArray>("fileBytes");
        QTest::addColumn<int>("expectedWidth");
        for (quint16 orientation = 1; orientation <= 8; ++orientation)
            QTest::addRow("JPEG, orientation %d", orientation)
                << "a.jpg" << makeJpeg(orientation) << (orientation < 5 ? 24 : 16);
        QTest::newRow("PNG") << "a.png" << makePng() << 24;
        QTest::newRow("BMP") << "a.bmp" << makeBmp() << 2;
        // Two pixels of the only colour in the palette, and the end-of-bitmap code.
        const QByteArray header =
            packLittleEndian(40U, 2, 1, quint16{1}, quint16{8}, 1U, 4U, 0, 0, 1U, 0U);
        QTest::newRow("run-length coded BMP")
            << "a.bmp"
            << "BM" + packLittleEndian(62U, 0U, 58U) + header + "abc." +
                   QByteArray::fromHex("02000001") + authorName
            << 2;
        QTest::newRow("TGA") << "a.tga" << makeTga() << 2;
    }

    void stripsImageMetadata()
    {
        QFETCH(QString, fileName);
        QFETCH(QByteArray, fileBytes);
        QFETCH(int, expectedWidth);
        const AssetPtr asset = loadAsset(fileName, {{fileName, fileBytes}}, AssetKind::Image);
        QCOMPARE(asset->image->colors.getWidth(), expectedWidth);
        QVERIFY(!containsAuthorName(asset->files));
        QVERIFY(canRebuildIdentically(*asset));
    }

    void rejectsOversizedHuffmanTable()
    {
        // 4,080 symbols, but the decoder's table holds 256.
        const QByteArray huffmanTable = '\0' + QByteArray(16, '\xFF') + QByteArray(16 * 255, 'x');
        const QByteArray jpegBytes =
            encodeSampleImage("jpeg").insert(2, makeMarkerSegment(0xC4, huffmanTable));
        const TempDirectory directory;
        VERIFY_CONTAINS(getLoadError(directory.writeFile("a.jpg", jpegBytes), AssetKind::Image),
                        "is corrupt");
    }

    void stripsModelMetadata_data()
    {
        QTest::addColumn<QString>("fileName");
        QTest::addColumn<FileSet>("files");
        const QByteArray jpegBytes = makeJpeg(6);
        const auto addRow = [](const char* rowName, const QString& fileName,
                               const QByteArray& fileBytes, FileSet files) {
            files.insert(fileName, fileBytes);
            QTest::newRow(rowName) << fileName << files;
        };

        const QByteArray mtlText =
            "# " + authorName + "\nnewmtl " + authorDirectory + "paint\nKd 1 1 1 # " + authorName +
            "\nmap_Kd -s 2 2 " + authorDirectory + "photo.jpg\nmap_Ks " + authorDirectory +
            "unused.png\nbump other/photo.jpg -s 2 2\nnorm " + authorDirectory + "missing.png\n";
        const QByteArray objText =
            "# Blender file: " + authorDirectory + "\nshadow_obj " + authorDirectory + "s.obj\n" +
            makeObjTriangle(authorDirectory + "a.mtl").replace("paint", authorDirectory + "paint");
        addRow("OBJ", "a.obj", objText,
               {{"a.mtl", mtlText},
                {authorName + "/maps/photo.jpg", jpegBytes},
                {"other/photo.jpg", makePng()}});

        addRow("3DS", "a.3ds",
               make3dsTriangle(make3dsMap(0xA200, authorDirectory + "photo.jpg") +
                               make3dsMap(0xA204, authorDirectory + "unused.jpg") +
                               make3dsChunk(0x8000, authorName)) +
                   make3dsChunk(0x7777, authorName),
               {{"photo.jpg", jpegBytes}});

        addRow("3DS, a path as material name", "a.3ds",
               make3dsTriangle(make3dsMap(0xA200, "photo.jpg"), authorDirectory + "a.png"),
               {{"photo.jpg", jpegBytes}});

        const auto makeGltf = [&](const QJsonObject& imageObject, const QString& bufferUri) {
            const GltfTriangle triangle{
                .materialJson = "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}"};
            QJsonObject rootObject = QJsonDocument::fromJson(triangle.toJson()).object();
            const QJsonObject extras{{"author", QString(authorName)}};
            rootObject["asset"] =
                QJsonObject{{"version", "2.0"}, {"copyright", QString(authorName)}};
            rootObject["extensions"] = QJsonObject{{"KHR_xmp_json_ld", extras}};
            rootObject["nodes"] = QJsonArray{QJsonObject{
                {"mesh", 0}, {"name", QString(authorDirectory + "a")}, {"extras", extras}}};
            rootObject["images"] = QJsonArray{imageObject};
            rootObject["bufferViews"] = QJsonArray{
                rootObject["bufferViews"].toArray()[0],
                QJsonObject{{"buffer", 0},
                            {"byteOffset", 144},
                            {"byteLength", imageObject.contains("uri") ? 1 : jpegBytes.size()}}};
            QJsonObject bufferObject{
                {"byteLength", 144 + (imageObject.contains("uri") ? 112 : jpegBytes.size())}};
            if (!bufferUri.isEmpty())
                bufferObject["uri"] = bufferUri;
            rootObject["buffers"] = QJsonArray{bufferObject};
            return QJsonDocument(rootObject).toJson();
        };
        const QByteArray bufferBytes = GltfTriangle::makeBuffer().first(144) + jpegBytes;
        const QJsonObject imageInBuffer{{"bufferView", 1}, {"mimeType", "image/jpeg"}};
        addRow("glTF, files", "a.gltf",
               makeGltf({{"uri", QString("/home/" + authorName + "/my%20photo.jpg")}},
                        authorName + "/a.bin"),
               {{"my photo.jpg", jpegBytes}, {authorName + "/a.bin", GltfTriangle::makeBuffer()}});
        addRow(
            "glTF, image in a data URI", "a.gltf",
            makeGltf({{"uri", QString("data:image/jpeg;base64," + jpegBytes.toBase64())}}, "a.bin"),
            {{"a.bin", GltfTriangle::makeBuffer()}});
        addRow("glTF, image in a buffer file", "a.gltf", makeGltf(imageInBuffer, "a.bin"),
               {{"a.bin", bufferBytes}});
        addRow("glTF, image in a data buffer", "a.gltf",
               makeGltf(imageInBuffer,
                        "data:application/octet-stream;base64," + bufferBytes.toBase64()),
               {});

        const auto makeGlbChunk = [](const char* chunkType, const QByteArray& body) {
            const auto chunkLength = static_cast<quint32>((body.size() + 3) / 4 * 4);
            return packLittleEndian(chunkLength) + QByteArray(chunkType, 4) +
                   body.leftJustified(chunkLength, ' ');
        };
        const QByteArray chunks = makeGlbChunk("JSON", makeGltf(imageInBuffer, {})) +
                                  makeGlbChunk("BIN", bufferBytes) +
                                  makeGlbChunk("PRIV", authorName);
        addRow("GLB", "a.glb",
               "glTF" + packLittleEndian(2U, static_cast<quint32>(12 + chunks.size())) + chunks,
               {});
    }

    void stripsModelMetadata()
    {
        QFETCH(QString, fileName);
        QFETCH(FileSet, files);
        const TempDirectory directory;
        for (const auto& [path, fileBytes] : files.asKeyValueRange())
            directory.writeFile(path, fileBytes);
        const AssetPtr asset = loadAsset(directory.getPath(fileName), AssetKind::Model);
        const auto& colorMap = asset->mesh->materials.front().colorMap.image;
        QVERIFY2(colorMap, qPrintable(asset->warnings.join(' ')));
        QCOMPARE(colorMap->colors.getSize(), (Size{16, 24}));
        QVERIFY(containsAuthorName(files));
        QVERIFY(!containsAuthorName(asset->files));
        QVERIFY(!asset->files.keys().join(' ').contains('/'));
        QVERIFY(canRebuildIdentically(*asset));
    }

    void stripsMetadataFromUnsupportedTexture()
    {
        const FileSet files{{"a.obj", makeObjTriangle()},
                            {"a.mtl", "newmtl paint\nmap_Kd a.png"},
                            {"a.png", "II*.........." + authorName}};
        QVERIFY(!containsAuthorName(loadAsset("a.obj", files, AssetKind::Model)->files));
    }
};

QTEST_GUILESS_MAIN(MetadataTest)
#include "metadata_test.moc"
