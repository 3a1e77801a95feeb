// The bump lesson on 3D models: camera, lights, views, filters and materials.

#include "raster/mesh/shapes.h"
#include "support/bump_fixture.h"
#include "support/test_files.h"

#include <QTransform>

using namespace rasterlab;

namespace {

/// The light direction for the default azimuth (135 degrees) and elevation (45 degrees).
const glm::dvec3 defaultLightDirection(-0.5, 0.5, std::sqrt(0.5));

ExpectedLevels encodeDirection(glm::dvec3 direction)
{
    return (direction + 1.0) / 2.0;
}

/// Returns the first and last x of each span of non-background pixels in row `y`.
QList<std::pair<int, int>> findForegroundSpans(const QImage& image, int y)
{
    QList<std::pair<int, int>> spans;
    for (int x = 0; x < image.width(); ++x) {
        if (getPixelColor(image, x, y) == fixtureBackground)
            continue;
        if (spans.isEmpty() || spans.back().second != x - 1)
            spans.append({x, x});
        spans.back().second = x;
    }
    return spans;
}

/// The Khronos models have five rows of square tiles with one dome each. In each group of
/// `tilesPerGroup` tiles, the first dome is geometry and the rest are normal-mapped. Returns the
/// mean absolute difference between each normal-mapped dome and its group's geometric dome.
QList<double> computeDomeErrors(const QImage& image, int tilesPerGroup)
{
    const auto columnSpans = findForegroundSpans(image, image.height() / 2);
    const auto getMidpoint = [](std::pair<int, int> span) {
        return (span.first + span.second) / 2;
    };
    const int tileSize = columnSpans.at(0).second - columnSpans.at(0).first;
    const int sampleRadius = tileSize / 5;
    const QImage transposedImage = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    QList<double> domeErrors;
    for (const auto& rowSpan :
         findForegroundSpans(transposedImage, getMidpoint(columnSpans.at(0)))) {
        const bool isLabel = rowSpan.second - rowSpan.first < tileSize / 2;
        for (int tileIndex = 0; tileIndex < columnSpans.size() && !isLabel; ++tileIndex) {
            if (tileIndex % tilesPerGroup == 0)
                continue;
            const int referenceX = getMidpoint(columnSpans[tileIndex - tileIndex % tilesPerGroup]);
            double errorSum = 0;
            for (int y = getMidpoint(rowSpan) - sampleRadius;
                 y < getMidpoint(rowSpan) + sampleRadius; ++y) {
                for (int x = -sampleRadius; x < sampleRadius; ++x)
                    errorSum +=
                        std::abs(qRed(image.pixel(referenceX + x, y)) -
                                 qRed(image.pixel(getMidpoint(columnSpans[tileIndex]) + x, y)));
            }
            domeErrors.append(errorSum / (4 * sampleRadius * sampleRadius));
        }
    }
    return domeErrors;
}

} // namespace

class BumpModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void uses45DegreeFieldOfView()
    {
        // The cube's half extent is 0.577. At distance 3, its front face projects to
        // 0.577 / 2.423 / tan 22.5 = 0.575 of the image height.
        const QImage image =
            BumpFixture({300, 200}, "model=cube distance=3 view=depth").renderImage();
        QCOMPARE(findForegroundSpans(image, 100), QList({std::pair{92, 207}}));
        QVERIFY(findForegroundSpans(image, 41).isEmpty() &&
                !findForegroundSpans(image, 42).isEmpty());
        QCOMPARE(getPixelColor(image, 0, 0), fixtureBackground);
    }

    void appliesRightHandedYawBeforePitch()
    {
        // (0, 0, 1) becomes (sin 30, 0, cos 30), and then (0.5, -cos 30 sin 40, cos 30 cos 40).
        BumpFixture fixture({40, 40}, "view=normals yaw=30 pitch=40");
        QCOMPARE(fixture.setMesh(fixture.makeFullScreenQuad()).renderPixel(20, 20),
                 Color::fromRgb(191, 57, 212));
    }

    void advancesYawBySpinPerSecond()
    {
        QCOMPARE(
            LessonFixture("bump", "model=cube yaw=10 spin=45").advanceFrames(120).getNumber("yaw"),
            100.0);
        QCOMPARE(
            LessonFixture("bump", "model=cube yaw=170 spin=30").advanceFrames(60).getNumber("yaw"),
            -160.0);
    }

    void rotatesModelOrMovesLightOnDrag()
    {
        BumpFixture fixture({400, 300}, "model=cube");
        fixture.handleEvent({.position = {150, 80}, .previousPosition = {100, 100}});
        QVERIFY(fixture.getNumber("yaw") > 0 && fixture.getNumber("pitch") < 0);

        const int lightHandleId = fixture.lesson.getInteraction(fixture.values).handles.at(0).id;
        fixture.handleEvent({.position = {200, 50}, .id = lightHandleId});
        QCOMPARE(fixture.getNumber("light_azimuth"), 90.0);
        const QPointF handlePosition =
            fixture.lesson.getInteraction(fixture.values).handles.at(0).position;
        VERIFY_LESS_EQUAL((handlePosition - QPointF(200, 50)).manhattanLength(), 1);
    }

    void matchesRayCastReferenceInEachView()
    {
        const auto computeHalfVector = [](const RayHit& hit, glm::dvec3 lightDirection) {
            return glm::normalize(lightDirection +
                                  glm::normalize(glm::dvec3(0, 0, 3) - hit.position));
        };
        const auto computeDiffuseFactor = [](const RayHit& hit, glm::dvec3 lightDirection) {
            return std::max(glm::dot(hit.normal, lightDirection), 0.0);
        };
        const auto computeSpecularFactor = [&](const RayHit& hit, glm::dvec3 lightDirection) {
            return computeDiffuseFactor(hit, lightDirection) > 0
                       ? std::pow(glm::dot(hit.normal, computeHalfVector(hit, lightDirection)), 16)
                       : 0;
        };
        const auto computeLitColor = [&](const RayHit& hit, glm::dvec3 lightDirection) {
            return glm::dvec3(0.1 + 0.6 * computeDiffuseFactor(hit, lightDirection) +
                              0.5 * computeSpecularFactor(hit, lightDirection));
        };
        const QList<std::pair<QString, std::function<ExpectedLevels(const RayHit&)>>> viewCases{
            {"view=lit",
             [&](const RayHit& hit) { return computeLitColor(hit, defaultLightDirection); }},
            {"light=point light_distance=2",
             [&](const RayHit& hit) {
                 return computeLitColor(hit,
                                        glm::normalize(2.0 * defaultLightDirection - hit.position));
             }},
            {"view=n_dot_l",
             [&](const RayHit& hit) {
                 return glm::dvec3(computeDiffuseFactor(hit, defaultLightDirection));
             }},
            {"view=specular",
             [&](const RayHit& hit) {
                 return glm::dvec3(computeSpecularFactor(hit, defaultLightDirection));
             }},
            {"view=normals", [](const RayHit& hit) { return encodeDirection(hit.normal); }},
            {"view=tangents", [](const RayHit& hit) { return encodeDirection(hit.tangent); }},
            {"view=depth", [](const RayHit& hit) { return glm::dvec3((hit.position.z + 1) / 2); }},
            {"view=uv", [](const RayHit& hit) { return glm::dvec3(glm::fract(hit.uv), 0); }},
            {"view=weights", [](const RayHit& hit) { return hit.barycentricWeights; }}};
        for (const auto& [settings, computeExpectedLevels] : viewCases) {
            BumpFixture fixture(
                {120, 90},
                "distance=3 yaw=-35 pitch=25 ambient=0.1 diffuse=0.6 specular=0.5 exponent=16 " +
                    settings);
            const double maxError =
                fixture.setMesh(makeSphere(8)).computeRayCastError(computeExpectedLevels);
            QVERIFY2(maxError <= 2, qPrintable(QString("%1: maxError %2 exceeds the tolerance 2")
                                                   .arg(settings)
                                                   .arg(maxError)));
        }
    }

    void highlightsOnlyEdgesInWireframe()
    {
        BumpFixture fixture({40, 40}, "view=wireframe");
        const QImage image = fixture.setMesh(fixture.makeFullScreenQuad()).renderImage();
        for (const Point edgePixel : {Point{10, 29}, {0, 20}, {20, 39}})
            QVERIFY(qGreen(image.pixel(edgePixel.x, edgePixel.y)) >
                    qGreen(image.pixel(10, 10)) + 80);
        QCOMPARE(getPixelColor(image, 30, 30), getPixelColor(image, 10, 10));
    }

    void dimsTriangleInteriorWithoutRenormalization()
    {
        // Divergent vertex normals interpolate to (0, 0, 0.4) at the centre.
        BumpFixture fixture({41, 41}, "view=n_dot_l light_elevation=90");
        Mesh mesh = fixture.makeFullScreenQuad();
        for (std::size_t i = 0; i < 4; ++i)
            mesh.attributes[i].normal =
                std::sqrt(0.84F) * glm::normalize(mesh.positions[i]) + glm::vec3(0, 0, 0.4F);
        QCOMPARE(fixture.setMesh(mesh).renderPixel(20, 20), Color::fromGrey(255));
        QCOMPARE(fixture.applySettings("mistake=not_renormalized").renderPixel(20, 20),
                 Color::fromGrey(102));
    }

    void rotatesLightWithModelWithoutTbn()
    {
        BumpFixture fixture({41, 41}, "view=n_dot_l light_azimuth=0 light_elevation=45");
        setAssetValue(fixture.setMesh(fixture.makeFullScreenQuad()), "normal_map",
                      makeSolidImage(Color::fromRgb(218, 128, 218)));
        QCOMPARE(fixture.renderPixel(20, 20), Color::fromGrey(255));
        QCOMPARE(fixture.applySettings("yaw=-45").renderPixel(20, 20), Color::fromGrey(180));
        QCOMPARE(fixture.applySettings("mistake=no_tangent_frame").renderPixel(20, 20),
                 Color::fromGrey(255));
    }

    void magnifiesTextureWithBottomLeftUvOrigin()
    {
        const AssetPtr texture = makeNoiseImage({4, 8}, 1);
        BumpFixture fixture({64, 64}, "view=base filter=nearest");
        setAssetValue(fixture.setMesh(fixture.makeFullScreenQuad()), "color_map", texture);
        QCOMPARE(
            computeMaxError(fixture.renderImage(),
                            [&](int x, int y) { return getRepeatedTexel(texture, x / 16, y / 8); }),
            0.0);

        const auto sampleBilinearReference = [&](int x, int y) {
            const glm::dvec2 texelCoord((x + 0.5) / 16 - 0.5, (y + 0.5) / 8 - 0.5);
            const glm::ivec2 topLeftTexel = glm::floor(texelCoord);
            const auto interpolateRow = [&](int texelY) {
                return glm::mix(getRepeatedTexel(texture, topLeftTexel.x, texelY),
                                getRepeatedTexel(texture, topLeftTexel.x + 1, texelY),
                                texelCoord.x - topLeftTexel.x);
            };
            return glm::mix(interpolateRow(topLeftTexel.y), interpolateRow(topLeftTexel.y + 1),
                            texelCoord.y - topLeftTexel.y);
        };
        // Weights have 8 fractional bits, and both interpolation steps round.
        VERIFY_LESS_EQUAL(computeMaxError(fixture.applySettings("filter=bilinear").renderImage(),
                                          sampleBilinearReference),
                          2.5);
        VERIFY_LESS_EQUAL(computeMaxError(fixture.applySettings("filter=trilinear").renderImage(),
                                          sampleBilinearReference),
                          2.5);
    }

    void averagesFootprintOnlyWithTrilinearFilter()
    {
        const AssetPtr texture = makeNoiseImage({128, 128}, 2);
        BumpFixture fixture({32, 32}, "view=base");
        setAssetValue(fixture.setMesh(fixture.makeFullScreenQuad()), "color_map", texture);
        const auto computeBlockMean = [&](int x, int y) {
            glm::dvec3 colorSum(0);
            for (int i = 0; i < 16; ++i)
                colorSum += getRepeatedTexel(texture, 4 * x + i % 4, 4 * y + i / 4);
            return colorSum / 16.0;
        };
        VERIFY_LESS_EQUAL(computeMaxError(fixture.applySettings("filter=trilinear").renderImage(),
                                          computeBlockMean),
                          2.5);
        QVERIFY(computeMaxError(fixture.applySettings("filter=bilinear").renderImage(),
                                computeBlockMean) > 40);
    }

    void averagesFourSamplesWhenAntialiasing()
    {
        const QImage doubleSizeImage =
            LessonFixture("bump", "model=torus width=202 height=150").renderImage();
        const QImage antialiasedImage =
            LessonFixture("bump", "model=torus width=101 height=75 antialias=on").renderImage();
        VERIFY_LESS_EQUAL(computeMaxError(antialiasedImage,
                                          [&](int x, int y) {
                                              glm::dvec3 colorSum(0);
                                              for (int i = 0; i < 4; ++i)
                                                  colorSum += toChannelLevels(
                                                      getPixelColor(doubleSizeImage, 2 * x + i % 2,
                                                                    2 * y + i / 2));
                                              return colorSum / 4.0;
                                          }),
                          1);
    }

    void overridesMapsOfEveryMaterial()
    {
        BumpFixture fixture({20, 20}, "view=base");
        const auto getMaterialColors = [&] {
            return QList{fixture.renderPixel(15, 15), fixture.renderPixel(4, 4)};
        };
        const Color flatNormal = Color::fromRgb(128, 128, 255);
        const Color tiltedNormal = Color::fromRgb(37, 128, 218);
        Mesh mesh = fixture.makeFullScreenQuad();
        mesh.triangles[1].materialIndex = 1;
        mesh.materials = {{.color = {1, 0.5F, 0},
                           .colorMap = {makeSolidImage(Color::fromGrey(200))->image},
                           .normalMap = {makeSolidImage(tiltedNormal)->image}},
                          {.color = {0, 0, 1}, .heightMap = {makeSolidImage(tiltedNormal)->image}}};
        fixture.setMesh(mesh);
        QCOMPARE(getMaterialColors(),
                 QList({Color::fromRgb(200, 100, 0), Color::fromRgb(0, 0, 255)}));
        setAssetValue(fixture, "color_map", makeSolidImage(Color::fromRgb(10, 20, 30)));
        QCOMPARE(getMaterialColors(), QList<Color>(2, Color::fromRgb(10, 20, 30)));

        fixture.applySettings("view=normal_map");
        QCOMPARE(getMaterialColors(), QList({tiltedNormal, flatNormal}));
        fixture.applySettings("bump_is_normal=on");
        QCOMPARE(getMaterialColors(), QList<Color>(2, tiltedNormal));
        setAssetValue(fixture, "height_map", makeSolidImage(tiltedNormal));
        QCOMPARE(getMaterialColors(), QList<Color>(2, flatNormal));
        setAssetValue(fixture, "normal_map", makeSolidImage(Color::fromRgb(218, 128, 218)));
        QCOMPARE(getMaterialColors(), QList<Color>(2, Color::fromRgb(218, 128, 218)));
    }

    void matchesNormalMappedDomesToGeometry_data()
    {
        QTest::addColumn<QString>("fileName");
        QTest::addColumn<int>("tilesPerGroup");
        QTest::addColumn<int>("mappedDomeCount");
        QTest::newRow("rotated") << "NormalTangentTest.glb" << 2 << 15;
        QTest::newRow("mirrored") << "NormalTangentMirrorTest.glb" << 4 << 30;
    }

    void matchesNormalMappedDomesToGeometry()
    {
        if (getCorpusDirectory().isEmpty())
            QSKIP("RASTERLAB_CORPUS is not set.");
        QFETCH(QString, fileName);
        QFETCH(int, tilesPerGroup);
        QFETCH(int, mappedDomeCount);
        BumpFixture fixture({1600, 1600}, "view=n_dot_l distance=2.5");
        Mesh mesh = *loadAsset(getCorpusDirectory() + "/models/gltf-normaltangent/" + fileName,
                               AssetKind::Model)
                         ->mesh;
        // Flattening z preserves the normals of the geometric domes but removes their parallax.
        for (glm::vec3& position : mesh.positions)
            position.z /= 100;
        fixture.setMesh(mesh);
        // Two perpendicular azimuths, so that an error in either gradient component is detected.
        QList<double> maxFlippedErrors(mappedDomeCount, 0.0);
        for (const QString lightAzimuth : {"30", "120"}) {
            fixture.setValue("light_azimuth", lightAzimuth);
            const QList<double> correctErrors =
                computeDomeErrors(fixture.applySettings("green=up").renderImage(), tilesPerGroup);
            const QList<double> flippedErrors =
                computeDomeErrors(fixture.applySettings("green=down").renderImage(), tilesPerGroup);
            QCOMPARE(correctErrors.size(), mappedDomeCount);
            VERIFY_LESS_EQUAL(std::ranges::max(correctErrors), 5);
            for (int i = 0; i < mappedDomeCount; ++i)
                maxFlippedErrors[i] = std::max(maxFlippedErrors[i], flippedErrors.at(i));
        }
        QVERIFY(std::ranges::min(maxFlippedErrors) > 40);
    }

    void rendersJeepWithTextureAndHeightMap()
    {
        if (getCorpusDirectory().isEmpty())
            QSKIP("RASTERLAB_CORPUS is not set.");
        BumpFixture fixture({400, 300}, "yaw=60 pitch=20 distance=2.7");
        fixture.setValue("model", getCorpusDirectory() + "/models/3ds-jeep/jeep1.3ds");
        const QImage imageWithoutBump = fixture.renderImage();
        int coveredPixelCount = 0;
        int greenPixelCount = 0;
        for (int i = 0; i < 400 * 300; ++i) {
            const Color color = getPixelColor(imageWithoutBump, i % 400, i / 400);
            coveredPixelCount += color != fixtureBackground ? 1 : 0;
            greenPixelCount +=
                color.getGreen() > std::max(color.getRed(), color.getBlue()) + 5 ? 1 : 0;
        }
        // The green comes only from the texture, not from the material colour.
        QVERIFY(coveredPixelCount > 10000 && greenPixelCount > coveredPixelCount / 10);
        QVERIFY(countDifferingPixels(fixture.applySettings("height_map=cobbles").renderImage(),
                                     imageWithoutBump) > coveredPixelCount / 3);
        QCOMPARE(countDifferingPixels(fixture.applySettings("method=none").renderImage(),
                                      imageWithoutBump),
                 0);
    }
};

QTEST_GUILESS_MAIN(BumpModelTest)
#include "bump_model_test.moc"
