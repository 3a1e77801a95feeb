// Loads files written by other programs, from the directory in RASTERLAB_CORPUS.

#include "assets/asset_checks.h"
#include "support/recompute_tangents.h"
#include "support/test_files.h"

#include <QDir>
#include <QDirIterator>
#include <QImage>

using namespace rasterlab;

namespace {

QString getCorpusPath(const QString& relativePath)
{
    return QDir(getCorpusDirectory()).filePath(relativePath);
}

void addRowForEachFile(AssetKind kind)
{
    QTest::addColumn<QString>("relativePath");
    for (QDirIterator fileIterator(getCorpusDirectory(), QDir::Files, QDirIterator::Subdirectories);
         fileIterator.hasNext();) {
        const QString relativePath =
            QDir(getCorpusDirectory()).relativeFilePath(fileIterator.next());
        if (detectAssetKind(relativePath) == kind)
            QTest::newRow(qPrintable(relativePath)) << relativePath;
    }
}

glm::dvec3 toRgbVector(Color color)
{
    return {color.getRed(), color.getGreen(), color.getBlue()};
}

double computeMaxAbsComponent(glm::dvec3 difference)
{
    return std::max({std::abs(difference.r), std::abs(difference.g), std::abs(difference.b)});
}

double computeMaxPixelError(const Texture& texture, const QImage& expectedImage)
{
    double maxError = 0;
    for (int y = 0; y < texture.getHeight(); ++y) {
        for (int x = 0; x < texture.getWidth(); ++x) {
            const Color expectedColor{expectedImage.pixel(x, y)};
            maxError = std::max<double>(
                maxError, std::abs(texture.getTexel(x, y).getAlpha() - expectedColor.getAlpha()));
            if (expectedColor.getAlpha() != 0)
                maxError =
                    std::max(maxError, computeMaxAbsComponent(toRgbVector(texture.getTexel(x, y)) -
                                                              toRgbVector(expectedColor)));
        }
    }
    return maxError;
}

double computeMaxCellMeanError(const Texture& texture, const QImage& expectedCellMeans)
{
    const auto [width, height] = texture.getSize();
    double maxError = 0;
    for (int cellIndex = 0; cellIndex < 16; ++cellIndex) {
        const int column = cellIndex % 4;
        const int row = cellIndex / 4;
        const Rect cellRect{column * width / 4, row * height / 4, (column + 1) * width / 4,
                            (row + 1) * height / 4};
        glm::dvec3 colorSum(0);
        for (int y = cellRect.top; y < cellRect.bottom; ++y) {
            for (int x = cellRect.left; x < cellRect.right; ++x)
                colorSum += toRgbVector(texture.getTexel(x, y));
        }
        const glm::dvec3 meanColor = colorSum / static_cast<double>(cellRect.getArea());
        maxError = std::max(maxError,
                            computeMaxAbsComponent(
                                meanColor - toRgbVector({expectedCellMeans.pixel(column, row)})));
    }
    return maxError;
}

} // namespace

class CorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (getCorpusDirectory().isEmpty())
            QSKIP("RASTERLAB_CORPUS is not set");
    }

    void matchesReferenceImages_data()
    {
        QTest::addColumn<QStringList>("referenceFields");
        const QString tableText = readFileContents(getCorpusPath("images.tsv"));
        for (const QString& line : tableText.split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }
    void matchesReferenceImages()
    {
        QFETCH(QStringList, referenceFields);
        const AssetPtr asset = loadAsset(getCorpusPath(referenceFields[0]), AssetKind::Image);
        const Texture& texture = asset->image->colors;
        QCOMPARE(texture.getWidth(), referenceFields[1].toInt());
        QCOMPARE(texture.getHeight(), referenceFields[2].toInt());
        const QImage expectedImage =
            QImage(getCorpusPath(referenceFields[4])).convertToFormat(QImage::Format_ARGB32);
        const double maxError = referenceFields[3] == "pixels"
                                    ? computeMaxPixelError(texture, expectedImage)
                                    : computeMaxCellMeanError(texture, expectedImage);
        QVERIFY2(maxError <= referenceFields[5].toDouble(),
                 qPrintable(QString("maxError %1 exceeds the tolerance %2")
                                .arg(maxError)
                                .arg(referenceFields[5])));
    }

    void loadsEveryImage_data() { addRowForEachFile(AssetKind::Image); }
    void loadsEveryImage()
    {
        QFETCH(QString, relativePath);
        QCOMPARE(getLoadError(getCorpusPath(relativePath), AssetKind::Image), "loaded");
        QVERIFY(canRebuildIdentically(*loadAsset(getCorpusPath(relativePath), AssetKind::Image)));
    }

    void loadsEveryModel_data() { addRowForEachFile(AssetKind::Model); }
    void loadsEveryModel()
    {
        QFETCH(QString, relativePath);
        const AssetPtr asset = loadAsset(getCorpusPath(relativePath), AssetKind::Model);
        QVERIFY(hasValidTangentFrames(*asset->mesh));
        QVERIFY(canRebuildIdentically(*asset));
    }

    void findsOrReportsTextures_data()
    {
        QTest::addColumn<QStringList>("expectedTextures");
        QTest::addColumn<QStringList>("missingTextures");
        const auto addRow = [](const char* rowName, QStringList expectedTextures,
                               QStringList missingTextures = {}) {
            QTest::newRow(rowName) << expectedTextures << missingTextures;
        };
        addRow("3ds-assimp/cube_with_diffuse_texture.3DS", {"test.png"});
        addRow("3ds-assimp/test1.3ds", {}, {"IMAGE1.JPG", "IMAGE2.JPG", "CWALL02.JPG"});
        addRow("3ds-jeep/jeep1.3ds", {"jeep1.jpg"});
        for (const char* modelName :
             {"Normal.3DS", "OffsetUV0.5.3DS", "ScaleUV2x.3DS", "ScaleUV2x_Rotate45.3DS",
              "ScaleUV1-2_OffsetUV0-0.9_Rotate-72_mirrorU.3ds"})
            addRow(QByteArray("3ds-uvtransform/UVTransform_") + modelName,
                   {"UVTransformTestImg.png"});
        addRow("gltf-box/BoxTextured.gltf", {"CesiumLogoFlat.png"});
        addRow("gltf-box/BoxTextured.glb", {});
        addRow("made/mirror_bump.3ds", {"bump.png", "colour.png"});
        addRow("made/mirror_bump.obj", {"bump.png", "colour.png"});
        addRow("obj-bump/box-complex-material.obj", {"bump.png", "diffuse.png"});
        addRow("obj-spider/spider.obj",
               {"SpiderTex.jpg", "drkwood2.jpg", "engineflare1.jpg", "wal67ar_small.jpg"});
    }
    void findsOrReportsTextures()
    {
        QFETCH(QStringList, expectedTextures);
        QFETCH(QStringList, missingTextures);
        const AssetPtr asset = loadModel(QTest::currentDataTag());
        QStringList actualTextures = asset->files.keys();
        actualTextures.removeIf(
            [](const QString& fileName) { return detectAssetKind(fileName) != AssetKind::Image; });
        QCOMPARE(actualTextures, expectedTextures);
        QVERIFY2(asset->warnings.size() == missingTextures.size(),
                 qPrintable(asset->warnings.join(' ')));
        for (const QString& textureName : missingTextures)
            VERIFY_CONTAINS(asset->warnings.join(' '), textureName);
        const auto hasColorMap = [](const Material& material) { return !!material.colorMap.image; };
        QCOMPARE(std::ranges::any_of(asset->mesh->materials, hasColorMap),
                 missingTextures.isEmpty());
    }

    void orientsJeepWithYUp()
    {
        const AssetPtr jeepAsset = loadModel("3ds-jeep/jeep1.3ds");
        QCOMPARE(jeepAsset->mesh->triangles.size(), 2032u);
        QCOMPARE(std::ranges::count(jeepAsset->mesh->triangles, -1, &Triangle::handedness), 928);
        // The lowest vertices belong to the four wheels, one in each quadrant of the xz plane.
        const auto& positions = jeepAsset->mesh->positions;
        const float minY =
            std::ranges::min(positions, {}, [](glm::vec3 position) { return position.y; }).y;
        QSet<int> quadrants;
        for (const glm::vec3& position : positions) {
            if (position.y < minY + 0.02f && std::abs(position.x) > 0.2f &&
                std::abs(position.z) > 0.2f)
                quadrants.insert((position.x > 0) * 2 + (position.z > 0));
        }
        QCOMPARE(quadrants.size(), 4);
    }

    void computesSameTangentsAsBlender()
    {
        const AssetPtr asset = loadModel("gltf-normaltangent/NormalTangentMirrorTest.glb");
        const Mesh& referenceMesh = *asset->mesh;
        QVERIFY(referenceMesh.materials[0].normalMap.image);
        QVERIFY(std::ranges::count(referenceMesh.triangles, -1, &Triangle::handedness) > 0);
        Mesh actualMesh = referenceMesh;
        recomputeTangents(actualMesh);
        for (std::size_t triangleIndex = 0; triangleIndex < referenceMesh.triangles.size();
             ++triangleIndex) {
            const Triangle& expectedTriangle = referenceMesh.triangles[triangleIndex];
            const Triangle& actualTriangle = actualMesh.triangles[triangleIndex];
            QCOMPARE(actualTriangle.handedness, expectedTriangle.handedness);
            QVERIFY(glm::dot(actualMesh.attributes[actualTriangle.indices[0]].tangent,
                             referenceMesh.attributes[expectedTriangle.indices[0]].tangent) >
                    0.95f);
        }
    }

private:
    static AssetPtr loadModel(const QString& relativePath)
    {
        return loadAsset(getCorpusPath("models/" + relativePath), AssetKind::Model);
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "corpus_test.moc"
