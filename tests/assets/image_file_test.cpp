#include "assets/asset_checks.h"
#include "support/test_files.h"

#include <QBuffer>
#include <QFile>
#include <QImage>
#include <QImageWriter>
#include <QtEndian>

using namespace rasterlab;

namespace {

using PackedColors = QList<quint32>;
constexpr quint32 red = 0xFFFF0000;
constexpr quint32 blue = 0xFF0000FF;

QByteArray decodeHex(const char* hexDigits)
{
    return QByteArray::fromHex(hexDigits);
}

/// `paletteBytes` holds all bytes between `infoHeader` and `pixelBytes`.
QByteArray makeBmp(const QByteArray& infoHeader, const QByteArray& paletteBytes,
                   const QByteArray& pixelBytes)
{
    const auto pixelOffset = static_cast<quint32>(14 + infoHeader.size() + paletteBytes.size());
    return "BM" +
           packLittleEndian(static_cast<quint32>(pixelOffset + pixelBytes.size()), 0u,
                            pixelOffset) +
           infoHeader + paletteBytes + pixelBytes;
}

struct BmpInfo {
    qint32 width = 2;
    qint32 height = 1;
    quint16 bitsPerPixel = 24;
    quint32 compression = 0;
    quint32 pixelByteCount = 0;
    quint32 colorCount = 0;
    QByteArray channelMasks = {};

    operator QByteArray() const
    {
        return packLittleEndian(static_cast<quint32>(40 + channelMasks.size()), width, height,
                                quint16{1}, bitsPerPixel, compression, pixelByteCount, 0, 0,
                                colorCount, 0) +
               channelMasks;
    }
};

QByteArray makeTga(quint8 imageType, quint16 width, quint16 height, quint8 bitsPerPixel,
                   quint8 imageDescriptor, const QByteArray& pixelBytes)
{
    return packLittleEndian(quint16{0}, imageType) + QByteArray(9, 0) +
           packLittleEndian(width, height, bitsPerPixel, imageDescriptor) + pixelBytes;
}

QByteArray encodeWithQt(const QImage& image, const char* format)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(95);
    writer.write(image);
    return buffer.data();
}

/// A black image with a white top left quadrant.
QImage makeQuadrantImage()
{
    QImage image(32, 16, QImage::Format_RGB32);
    for (int pixelIndex = 0; pixelIndex < 32 * 16; ++pixelIndex)
        image.setPixel(pixelIndex % 32, pixelIndex / 32,
                       pixelIndex % 32 < 16 && pixelIndex / 32 < 8 ? ~0u : 0xFF000000);
    return image;
}

QByteArray makeRedBlueBmp()
{
    return makeBmp(BmpInfo{}, {}, decodeHex("0000ff ff0000 0000"));
}

QByteArray makeRunLengthBmp()
{
    return makeBmp(
        BmpInfo{.bitsPerPixel = 8, .compression = 1, .pixelByteCount = 6, .colorCount = 2},
        decodeHex("0000ff00 ff000000"), decodeHex("0100 0101 0001"));
}

std::shared_ptr<const Image> loadImageFromBytes(const QString& fileName,
                                                const QByteArray& fileBytes)
{
    return loadAsset(fileName, {{fileName, fileBytes}}, AssetKind::Image)->image;
}

} // namespace

class ImageFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void detectsAssetKindFromExtension()
    {
        QCOMPARE(detectAssetKind("a.b/c.JPEG"), AssetKind::Image);
        QCOMPARE(detectAssetKind("jeep.3DS"), AssetKind::Model);
        QVERIFY(!detectAssetKind("a.png/c.gif"));
    }

    void decodesTopRow_data()
    {
        QTest::addColumn<QByteArray>("fileBytes");
        QTest::addColumn<PackedColors>("expectedRow");
        const auto addRow = [](const char* fileName, const QByteArray& fileBytes,
                               PackedColors expectedRow = {red, blue}) {
            QTest::newRow(fileName) << fileBytes << expectedRow;
        };
        addRow("uncompressed.bmp", makeRedBlueBmp());
        addRow("run length.bmp", makeRunLengthBmp());
        addRow("run length with zero size field.bmp",
               makeRunLengthBmp().replace(34, 4, decodeHex("00000000")));
        addRow("os2.bmp",
               makeBmp(packLittleEndian(12u, quint16{2}, quint16{1}, quint16{1}, quint16{1}),
                       decodeHex("0000ff ff0000"), decodeHex("40000000")));
        addRow("24 bits and a palette.bmp",
               makeBmp(BmpInfo{.colorCount = 2}, decodeHex("11111100 22222200"),
                       decodeHex("0000ff ff0000 0000")));
        addRow("56-byte header.bmp",
               makeBmp(BmpInfo{.bitsPerPixel = 32,
                               .compression = 3,
                               .channelMasks =
                                   packLittleEndian(0xFFu, 0xFF00u, 0xFF0000u, 0xFF000000u)},
                       {}, decodeHex("ff0000ff 0000ff80")),
               {red, 0x800000FF});
        addRow("one alpha bit.bmp",
               makeBmp(BmpInfo{.bitsPerPixel = 16,
                               .compression = 3,
                               .channelMasks = packLittleEndian(0x7C00u, 0x3E0u, 0x1Fu, 0x8000u)},
                       {}, decodeHex("00fc 0000")),
               {red, 0});
        addRow("zero alpha.tga", makeTga(2, 2, 1, 32, 8, decodeHex("0000ff00 ff000000")));
        addRow("nonzero alpha.tga", makeTga(2, 2, 1, 32, 8, decodeHex("0000ff00 ff000040")),
               {0x00FF0000, 0x400000FF});
        addRow("right to left.tga", makeTga(2, 2, 1, 24, 0x10, decodeHex("ff0000 0000ff")));
        addRow("bottom up.tga", makeTga(10, 2, 2, 24, 0, decodeHex("81 00ff00 01 0000ff ff0000")));
        QImage transparentImage(1, 1, QImage::Format_ARGB32);
        transparentImage.fill(0);
        addRow("transparent.png", encodeWithQt(transparentImage, "png"), {0});
        addRow("bmp data.png", makeRedBlueBmp());
        addRow("png data.jpg", encodeWithQt(makeQuadrantImage(), "png"), {0xFFFFFFFF});
        addRow("jpeg data.png", encodeWithQt(makeQuadrantImage(), "jpeg"), {0xFFFFFFFF});
    }
    void decodesTopRow()
    {
        QFETCH(QByteArray, fileBytes);
        QFETCH(PackedColors, expectedRow);
        const auto image = loadImageFromBytes(QTest::currentDataTag(), fileBytes);
        const Texture& texture = image->colors;
        QCOMPARE(PackedColors(texture.getRow(0), texture.getRow(0) + expectedRow.size()),
                 expectedRow);
        QCOMPARE(texture.getTexel(texture.getWidth(), texture.getHeight()).argb, expectedRow[0]);
        QVERIFY(image->luminance16.empty());
    }

    void appliesExifOrientation()
    {
        // The expected position of the stored top left corner, for each of the eight EXIF
        // orientations.
        const Point expectedCorners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1},
                                         {0, 0}, {1, 0}, {1, 1}, {0, 1}};
        for (quint16 orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exifSegment =
                decodeHex("ffe1 0022 457869660000 49492a00 08000000 0100") +
                decodeHex("1201 0300 01000000") + packLittleEndian(orientation, quint16{0}, 0);
            const QByteArray xmpSegment =
                orientation % 2 == 0 ? decodeHex("ffe1 0008") + "http:/" : QByteArray();
            const auto image = loadImageFromBytes(
                "a.jpg",
                encodeWithQt(makeQuadrantImage(), "jpeg").insert(2, xmpSegment + exifSegment));
            const Size expectedSize = orientation <= 4 ? Size{32, 16} : Size{16, 32};
            QCOMPARE(image->colors.getSize(), expectedSize);
            const Point whiteCorner = expectedCorners[orientation - 1];
            QVERIFY(image->colors
                        .getTexel(whiteCorner.x * (expectedSize.width - 1),
                                  whiteCorner.y * (expectedSize.height - 1))
                        .getRed() > 240);
        }
    }

    void preservesSixteenBitPrecision()
    {
        QImage rampImage(3072, 1, QImage::Format_Grayscale16);
        std::vector<std::uint16_t> expectedLevels(rampImage.width());
        for (int x = 0; x < rampImage.width(); ++x)
            expectedLevels[x] = static_cast<std::uint16_t>(x * 21);
        std::memcpy(rampImage.bits(), expectedLevels.data(), expectedLevels.size() * 2);
        QCOMPARE(loadImageFromBytes("ramp.png", encodeWithQt(rampImage, "png"))->luminance16,
                 expectedLevels);

        QImage colorImage(1, 1, QImage::Format_RGBX64);
        colorImage.fill(QColor::fromRgba64(10000, 20000, 40000));
        const auto image = loadImageFromBytes("colored.png", encodeWithQt(colorImage, "png"));
        QCOMPARE(image->luminance16.at(0), 2126 + 2 * 7152 + 4 * 722);
        QCOMPARE(image->colors.getTexel(0, 0).argb, Color::fromRgb(39, 78, 156).argb);
    }

    void loadsLargeImage()
    {
        const QByteArray fileBytes =
            makeBmp(BmpInfo{6000, 6000}, {}, QByteArray(6000 * 6000 * 3, 0x40));
        QCOMPARE(loadImageFromBytes("large.bmp", fileBytes)->colors.getTexel(5999, 5999).argb,
                 0xFF404040);
        QCOMPARE(loadImageFromBytes("wide.tga", makeTga(3, 8192, 1, 8, 0, QByteArray(8192, 1)))
                     ->colors.getWidth(),
                 8192);
    }

    void loadsNonAsciiPath()
    {
        const QByteArray fileBytes = makeTga(2, 1, 1, 24, 0, decodeHex("0000ff"));
        const AssetPtr asset =
            loadAsset(m_directory.writeFile("课程/ação 1/砖.TGA", fileBytes), AssetKind::Image);
        QCOMPARE(asset->name, "砖.TGA");
        QCOMPARE(asset->files, (FileSet{{"砖.TGA", fileBytes}}));
        QCOMPARE(asset->image->colors.getTexel(0, 0).argb, red);
    }

    void rejectsInvalidFile_data()
    {
        QTest::addColumn<QByteArray>("fileBytes");
        QTest::addColumn<QString>("expectedError");
        const auto addRow = [](const char* fileName, const QByteArray& fileBytes,
                               const QString& expectedError) {
            QTest::newRow(fileName) << fileBytes << expectedError;
        };
        const QByteArray pngBytes = encodeWithQt(makeQuadrantImage(), "png");
        addRow("empty.png", {}, "is empty");
        addRow("text.png", "Dear class,", "not an image");
        addRow("text.tga", "Dear class, here is the texture", "not an image");
        addRow("gif data.png", "GIF89a....", "GIF format");
        addRow("truncated.bmp", makeRedBlueBmp().chopped(3), "is truncated");
        addRow("truncated run length.bmp", makeRunLengthBmp().chopped(3), "is truncated");
        addRow("truncated run length with zero size field.bmp",
               makeRunLengthBmp().replace(34, 4, decodeHex("00000000")).chopped(3), "is truncated");
        addRow("truncated.tga", makeTga(2, 2, 1, 24, 0, decodeHex("0000ff ff00")), "is truncated");
        addRow("truncated run length.tga", makeTga(10, 2, 2, 24, 0, decodeHex("82 0000ff")),
               "is truncated");
        addRow("truncated.png", pngBytes.chopped(20), "is truncated");
        addRow("truncated.jpg", encodeWithQt(makeQuadrantImage(), "jpeg").chopped(5),
               "is truncated");
        addRow("missing scan data.jpg",
               decodeHex("ffd8 ffc0 000b 08 2000 2000 01 011100 ffda 0002 ffd9"), "is truncated");
        addRow("no pixels.tga", makeTga(2, 0, 1, 24, 0, {}), "no pixels");
        addRow("corrupt.png", QByteArray(pngBytes).replace(pngBytes.indexOf("IDAT") + 4, 2, "??"),
               "is corrupt");
        // qCompress prefixes the zlib stream with a 4-byte length. stb_image verifies no checksum.
        const QByteArray oversizedStream = qCompress(QByteArray(8'000'000, '\0')).sliced(4);
        addRow("decompression bomb.png",
               pngBytes.first(33) +
                   packLittleEndian(qbswap(static_cast<quint32>(oversizedStream.size()))) + "IDAT" +
                   oversizedStream + "...." + pngBytes.last(12),
               "is corrupt");
        const QString limitError = "16000x16000 pixels, over the limit of 8192x8192";
        addRow("oversized.tga", makeTga(2, 16000, 16000, 32, 0, {}), limitError);
        addRow("oversized.bmp", makeBmp(BmpInfo{16000, -16000}, {}, {}), limitError);
        addRow("oversized.png", QByteArray(pngBytes).replace(16, 8, decodeHex("00003e80 00003e80")),
               limitError);
        addRow("oversized.jpg", decodeHex("ffd8 ffc0 000b 08 3e80 3e80 01 011100"), limitError);
        addRow("one row over the limit.tga", makeTga(3, 1, 8193, 8, 0, QByteArray(8193, 1)),
               "8192x8192");
    }
    void rejectsInvalidFile()
    {
        QFETCH(QByteArray, fileBytes);
        QFETCH(QString, expectedError);
        const QString fileName = QTest::currentDataTag();
        const QString errorMessage =
            getLoadError(m_directory.writeFile(fileName, fileBytes), AssetKind::Image);
        VERIFY_CONTAINS(errorMessage, fileName);
        VERIFY_CONTAINS(errorMessage, expectedError);
    }

    void rejectsInvalidPath()
    {
        VERIFY_CONTAINS(getLoadError(m_directory.getPath("no.png"), AssetKind::Image),
                        "no.png” does not exist");
        VERIFY_CONTAINS(getLoadError(m_directory.getPath(), AssetKind::Image), "is a directory");
        const QString path = m_directory.writeFile("oversized file.bmp", makeRedBlueBmp());
        QVERIFY(QFile::resize(path, 512 * 1024 * 1024 + 1));
        VERIFY_CONTAINS(getLoadError(path, AssetKind::Image), "limit of 512 MB");
        QVERIFY_THROWS_EXCEPTION(FileError, loadAsset("a.png", {}, AssetKind::Image));
    }

    void rejectsUnreadableFile()
    {
        QFile file(m_directory.writeFile("unreadable.bmp", makeRedBlueBmp()));
        file.setPermissions({});
        if (file.open(QIODevice::ReadOnly))
            QSKIP("File permissions do not apply to this user");
        VERIFY_CONTAINS(getLoadError(file.fileName(), AssetKind::Image), "cannot be read");
    }

private:
    TempDirectory m_directory;
};

QTEST_GUILESS_MAIN(ImageFileTest)
#include "image_file_test.moc"
