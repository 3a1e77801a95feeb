// Normal maps and the lighting equation, on the flat model.

#include "support/bump_fixture.h"

#include <QSet>

using namespace rasterlab;

namespace {

/// A flat white surface, lit from azimuth 0 and elevation 45.
LessonFixture createFlatFixture(const QString& settings = {})
{
    return LessonFixture("bump",
                         "model=flat width=18 height=12 color_map=white ambient=0.1 diffuse=0.6 "
                         "specular=0.5 exponent=8 light_azimuth=0 light_elevation=45 " +
                             settings);
}

LessonFixture createHeightMapFixture(const AssetPtr& heightMap, const QString& settings = {})
{
    LessonFixture fixture = createFlatFixture(settings);
    setAssetValue(fixture, "height_map", heightMap);
    return fixture;
}

LessonFixture createNormalMapFixture(const AssetPtr& normalMap, const QString& settings = {})
{
    LessonFixture fixture = createFlatFixture(settings);
    setAssetValue(fixture, "normal_map", normalMap);
    return fixture;
}

double computeLuminance(glm::dvec3 rgb)
{
    return glm::dot(rgb / 255.0, {0.2126, 0.7152, 0.0722});
}

glm::dvec3 computeLightDirection(double azimuthDegrees, double elevationDegrees)
{
    const double azimuthRadians = glm::radians(azimuthDegrees);
    const double elevationRadians = glm::radians(elevationDegrees);
    return {std::cos(elevationRadians) * std::cos(azimuthRadians),
            std::cos(elevationRadians) * std::sin(azimuthRadians), std::sin(elevationRadians)};
}

double quantizeTo8Bits(double value)
{
    return std::floor(std::clamp(value, 0.0, 1.0) * 255 + 0.5) / 255;
}

qsizetype countDistinctColors(const QImage& image)
{
    QSet<QRgb> colors;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            colors.insert(image.pixel(x, y));
    }
    return colors.size();
}

} // namespace

class BumpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluatesLightingEquation_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("expectedGrey");
        QTest::newRow("positive gradient") << "strength=17" << 26;
        QTest::newRow("negative gradient") << "strength=-17" << 246;
        QTest::newRow("flat, no bump") << "method=none" << 201;
        QTest::newRow("flat, with normal map") << "strength=0" << 203;
        QTest::newRow("light behind surface") << "method=none light_elevation=-10 exponent=2" << 26;
        QTest::newRow("unmasked specular")
            << "method=none light_elevation=-10 exponent=2 mistake=highlight_behind" << 78;
        QTest::newRow("306 saturates") << "method=none light_elevation=90" << 255;
        QTest::newRow("306 wraps") << "method=none light_elevation=90 mistake=unsaturated" << 50;
        // 255 (0.1 - 0.6 sin 5) and 256 + 255 (0.1 - 0.6 sin 30)
        QTest::newRow("darker than ambient")
            << "method=none light_elevation=-5 mistake=unclamped" << 12;
        QTest::newRow("negative sum wraps")
            << "method=none light_elevation=-30 mistake=unclamped" << 205;
        // 255 (0.1 + 0.6 (sin 45 -+ 0.2 cos 45)), for a gradient of 3.4 / 17
        QTest::newRow("emboss, azimuth 0") << "method=emboss strength=3.4" << 112;
        QTest::newRow("emboss, azimuth 180")
            << "method=emboss strength=3.4 light_azimuth=180" << 155;
        QTest::newRow("emboss, azimuth 90") << "method=emboss light_azimuth=90" << 134;
    }

    void evaluatesLightingEquation()
    {
        QFETCH(QString, settings);
        QFETCH(int, expectedGrey);
        QCOMPARE(createHeightMapFixture(makeRampImage(), settings).renderPixel(8, 2),
                 Color::fromGrey(expectedGrey));
    }

    void encodesGradientsAsColors()
    {
        QCOMPARE(createHeightMapFixture(makeRampImage(), "view=normal_map strength=17")
                     .renderPixel(8, 2),
                 Color::fromRgb(37, 128, 218));
        QCOMPARE(createHeightMapFixture(makeSolidImage(Color::fromGrey(77)), "view=normal_map")
                     .renderPixel(8, 2),
                 Color::fromRgb(128, 128, 255));
        QCOMPARE(
            createNormalMapFixture(makeSolidImage(Color::fromRgb(37, 128, 218))).renderPixel(0, 0),
            Color::fromGrey(26));
        QCOMPARE(
            createNormalMapFixture(makeSolidImage(Color::fromRgb(128, 128, 255))).renderPixel(0, 0),
            Color::fromGrey(203));
    }

    void matchesReferenceNormalMap_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("defaults: sobel, green up, wrap, strength 8") << "";
        QTest::newRow("prewitt") << "kernel=prewitt";
        QTest::newRow("green down") << "green=down";
        QTest::newRow("clamp") << "edges=clamp";
    }

    void matchesReferenceNormalMap()
    {
        QFETCH(QString, settings);
        const AssetPtr heightMap = makeNoiseImage({18, 12}, 2);
        const auto getHeight = [&](int x, int y) {
            return computeLuminance(
                settings == "edges=clamp"
                    ? getRepeatedTexel(heightMap, std::clamp(x, 0, 17), std::clamp(y, 0, 11))
                    : getRepeatedTexel(heightMap, x, y));
        };
        const glm::dvec3 kernelWeights =
            settings == "kernel=prewitt" ? glm::dvec3(1, 1, 1) / 6.0 : glm::dvec3(1, 2, 1) / 8.0;
        const double greenSign = settings == "green=down" ? -1 : 1;
        const auto computeExpectedLevels = [&](int x, int y) {
            double gx = 0;
            double gy = 0;
            for (int i = -1; i <= 1; ++i) {
                gx += kernelWeights[i + 1] * (getHeight(x + 1, y + i) - getHeight(x - 1, y + i));
                gy += kernelWeights[i + 1] * (getHeight(x + i, y + 1) - getHeight(x + i, y - 1));
            }
            return 127.5 * (glm::normalize(glm::dvec3(-8 * gx, greenSign * 8 * gy, 1)) + 1.0);
        };
        const LessonFixture fixture =
            createHeightMapFixture(heightMap, "view=normal_map " + settings);
        const QImage actualImage = fixture.renderImage();
        VERIFY_LESS_EQUAL(computeMaxError(actualImage, computeExpectedLevels), roundingTolerance);

        const std::shared_ptr<const Texture> exportedTexture =
            fixture.lesson.getExportTargets().at(0).createTexture(fixture.values);
        QVERIFY(exportedTexture->getSize() == Size({18, 12}));
        QCOMPARE(computeMaxError(actualImage,
                                 [&](int x, int y) {
                                     return toChannelLevels(exportedTexture->getTexel(x, y));
                                 }),
                 0.0);
    }

    void usesLuminanceAsHeight()
    {
        const auto renderHeight = [](Color color) {
            return createHeightMapFixture(makeSolidImage(color), "view=height").renderPixel(3, 3);
        };
        QCOMPARE(renderHeight(Color::fromRgb(255, 0, 0)), Color::fromGrey(54));
        QCOMPARE(renderHeight(Color::fromRgb(0, 255, 0)), Color::fromGrey(182));
        QCOMPARE(renderHeight(Color::fromRgb(0, 0, 255)), Color::fromGrey(18));
    }

    void preserves16BitHeightPrecision()
    {
        // The gradient is a quarter of an 8-bit step per texel, so 8-bit quantisation would cause
        // banding.
        std::vector<std::uint16_t> luminance16(18);
        for (int x = 0; x < 18; ++x)
            luminance16[x] = static_cast<std::uint16_t>(64 * x);
        const AssetPtr heightMap = makeProceduralImage(
            {18, 1}, [](int x, int) { return Color::fromGrey(x / 4); }, luminance16);
        const QImage image =
            createHeightMapFixture(heightMap, "view=normal_map strength=1024").renderImage();
        for (int x = 1; x < 17; ++x)
            QCOMPARE(getPixelColor(image, x, 0), Color::fromRgb(37, 128, 218));
    }

    void tilesDifferentlySizedMapsFromTopLeft_data()
    {
        QTest::addColumn<int>("specularExponent");
        QTest::addColumn<QString>("greenConvention");
        for (const int specularExponent : {1, 7, 32, 256})
            QTest::addRow("specular exponent %d", specularExponent)
                << specularExponent << (specularExponent == 7 ? "down" : "up");
    }

    void tilesDifferentlySizedMapsFromTopLeft()
    {
        QFETCH(int, specularExponent);
        QFETCH(QString, greenConvention);
        const AssetPtr colorMap = makeNoiseImage({7, 5}, 3);
        const AssetPtr normalMap = makeNoiseImage({61, 43}, 4);
        LessonFixture fixture = createNormalMapFixture(
            normalMap, "width=801 height=203 light_azimuth=200 light_elevation=35 "
                       "diffuse=0.9 light_color=#ffcc99 specular_color=#66ffcc");
        fixture.setValue("green", greenConvention)
            .setValue("exponent", QString::number(specularExponent));
        setAssetValue(fixture, "color_map", colorMap);

        const glm::dvec3 lightDirection = computeLightDirection(200, 35);
        const glm::dvec3 halfVector = glm::normalize(lightDirection + glm::dvec3(0, 0, 1));
        const auto computeExpectedLevels = [&](int x, int y) {
            glm::dvec3 normal = glm::normalize(getRepeatedTexel(normalMap, x, y) / 127.5 - 1.0);
            normal.y *= greenConvention == "up" ? 1 : -1;
            const double diffuseFactor = std::max(glm::dot(normal, lightDirection), 0.0);
            const double specularFactor =
                diffuseFactor > 0
                    ? std::pow(std::max(glm::dot(normal, halfVector), 0.0), specularExponent)
                    : 0;
            const glm::dvec3 baseColor = getRepeatedTexel(colorMap, x, y);
            const glm::dvec3 reflectedColor =
                0.9 * diffuseFactor * baseColor + 0.5 * specularFactor * glm::dvec3(102, 255, 204);
            return glm::min(0.1 * baseColor + glm::dvec3(1, 0.8, 0.6) * reflectedColor, 255.0);
        };
        VERIFY_LESS_EQUAL(computeMaxError(fixture.renderImage(), computeExpectedLevels),
                          roundingTolerance);
        QCOMPARE(computeMaxError(fixture.applySettings("view=base").renderImage(),
                                 [&](int x, int y) { return getRepeatedTexel(colorMap, x, y); }),
                 0.0);
    }

    void invertsBumpsWhenGreenIsFlipped()
    {
        const AssetPtr domeHeightMap = makeProceduralImage({13, 13}, [](int x, int y) {
            return Color::fromGrey(250 - 3 * ((x - 6) * (x - 6) + (y - 6) * (y - 6)));
        });
        const QString topLightSettings = "light_azimuth=90 specular=0 ";
        const QImage correctImage =
            createHeightMapFixture(domeHeightMap, topLightSettings).renderImage();
        const QImage flippedImage =
            createHeightMapFixture(domeHeightMap, topLightSettings + "mistake=green_flipped")
                .renderImage();
        const QImage invertedImage =
            createHeightMapFixture(domeHeightMap, topLightSettings + "strength=-8").renderImage();
        QVERIFY(qRed(correctImage.pixel(6, 2)) > qRed(correctImage.pixel(6, 10)) + 50);
        VERIFY_LESS_EQUAL(
            computeMaxError(
                flippedImage,
                [&](int x, int y) { return toChannelLevels(getPixelColor(invertedImage, x, y)); }),
            1);
        // Either green convention is correct if encoding and decoding agree.
        VERIFY_LESS_EQUAL(
            computeMaxError(
                createHeightMapFixture(domeHeightMap, topLightSettings + "green=down")
                    .renderImage(),
                [&](int x, int y) { return toChannelLevels(getPixelColor(correctImage, x, y)); }),
            1);
    }

    void omitsEmbossSpecularAndBumpAtNormalIncidence()
    {
        LessonFixture fixture =
            createHeightMapFixture(makeNoiseImage({18, 12}, 5), "method=emboss diffuse=0.7");
        const QImage obliqueLightImage = fixture.renderImage();
        QVERIFY(countDistinctColors(obliqueLightImage) > 20);
        QCOMPARE(countDifferingPixels(fixture.applySettings("specular=4 exponent=1").renderImage(),
                                      obliqueLightImage),
                 0);
        QCOMPARE(computeMaxError(fixture.applySettings("light_elevation=90").renderImage(),
                                 [](int, int) { return glm::dvec3(204); }),
                 0.0);
        QVERIFY(countDistinctColors(fixture.applySettings("method=dot3 specular=0").renderImage()) >
                20);
    }

    void rendersTwoMethodsSideBySide()
    {
        const auto renderImage = [](const QString& settings) {
            return createHeightMapFixture(makeNoiseImage({7, 5}, 6), settings).renderImage();
        };
        for (const auto& [splitSettings, leftSettings] :
             {std::pair{"method=both", "method=emboss"}, {"arithmetic=both", "arithmetic=fixed"}}) {
            const QImage splitImage = renderImage(QString("width=36 ") + splitSettings);
            QCOMPARE(countDifferingPixels(splitImage.copy(0, 0, 18, 12), renderImage(leftSettings)),
                     0);
            QCOMPARE(countDifferingPixels(splitImage.copy(18, 0, 18, 12), renderImage("")), 0);
            QVERIFY(countDifferingPixels(renderImage(leftSettings), renderImage("")) > 0);
        }
    }

    void quantizesEachFixedFunctionPass()
    {
        const AssetPtr normalMap = makeNoiseImage({18, 12}, 7);
        const glm::dvec3 lightDirection = computeLightDirection(30, 50);
        const auto combineDot3 = [&](int x, int y, glm::dvec3 direction) {
            const glm::dvec3 encodedDirection = glm::floor(127.5 * (direction + 1.0) + 0.5);
            return quantizeTo8Bits(glm::dot(getRepeatedTexel(normalMap, x, y) / 127.5 - 1.0,
                                            encodedDirection / 127.5 - 1.0));
        };
        LessonFixture fixture = createNormalMapFixture(
            normalMap, "arithmetic=fixed light_azimuth=30 light_elevation=50");
        VERIFY_LESS_EQUAL(computeMaxError(fixture.applySettings("view=n_dot_l").renderImage(),
                                          [&](int x, int y) {
                                              return glm::dvec3(255 *
                                                                combineDot3(x, y, lightDirection));
                                          }),
                          0.01);
        VERIFY_LESS_EQUAL(
            computeMaxError(fixture.applySettings("view=specular").renderImage(),
                            [&](int x, int y) {
                                double specularPower = combineDot3(
                                    x, y, glm::normalize(lightDirection + glm::dvec3(0, 0, 1)));
                                for (int passIndex = 0; passIndex < 3; ++passIndex)
                                    specularPower = quantizeTo8Bits(specularPower * specularPower);
                                return glm::dvec3(combineDot3(x, y, lightDirection) > 0
                                                      ? 255 * specularPower
                                                      : 0);
                            }),
            0.01);
    }

    void producesBandingWithFixedFunction()
    {
        // Below 230 / 255, the 64th power quantises to 0. That leaves 26 values and the background.
        LessonFixture fixture(
            "bump", "model=sphere height_map=level view=specular exponent=64 width=300 height=300");
        QVERIFY(countDistinctColors(fixture.renderImage()) > 200);
        const qsizetype bandCount =
            countDistinctColors(fixture.applySettings("arithmetic=fixed").renderImage());
        QVERIFY2(bandCount > 10 && bandCount <= 27,
                 qPrintable(QString("bandCount is %1, expected 11 to 27").arg(bandCount)));
    }

    void raisesAndLowersHeightsWithBrush()
    {
        const InteractionEvent pressEvent{.kind = InteractionEvent::Kind::Press,
                                          .position = {20, 30}};
        const AssetPtr flatHeightMap =
            makeProceduralImage({64, 64}, [](int, int) { return Color::fromGrey(100); });
        LessonFixture fixture =
            createHeightMapFixture(flatHeightMap, "width=64 height=64 brush_size=8");
        const LessonFixture unpaintedFixture = fixture;

        const QImage litImage =
            fixture.applySettings("paint=raise").handleEvent(pressEvent).renderImage();
        QVERIFY(qRed(litImage.pixel(24, 30)) > 203 && qRed(litImage.pixel(16, 30)) < 203);
        // One brush stamp adds 12% of 255.
        QCOMPARE(fixture.applySettings("view=height").renderPixel(20, 30), Color::fromGrey(131));
        QCOMPARE(fixture.renderPixel(28, 30), Color::fromGrey(100));
        QCOMPARE(fixture.applySettings("paint=lower")
                     .handleEvent(pressEvent)
                     .handleEvent(pressEvent)
                     .renderPixel(20, 30),
                 Color::fromGrey(69));

        fixture.applySettings("paint=raise")
            .handleEvent({.position = {55, 10}, .previousPosition = {10, 10}});
        const QImage strokeImage = fixture.renderImage();
        for (int x = 10; x <= 55; ++x)
            QVERIFY(qRed(strokeImage.pixel(x, 10)) > 130);
        QCOMPARE(unpaintedFixture.renderPixel(24, 30), Color::fromGrey(203));
    }

    void matchesIncrementalMapsToFullRebuild()
    {
        // A new image has no cache entries.
        const auto createUncachedFixture = [] {
            return createHeightMapFixture(
                makeProceduralImage({64, 64}, [](int x, int y) { return Color::fromGrey(x + y); }),
                "width=64 height=64");
        };
        LessonFixture fixture = createUncachedFixture();
        const QString threeStrokeSettings = "strokes=2,2,8,12;30,9,8,12;33,9,8,-12";
        for (const QString& settings :
             QStringList{"strokes=2,2,8,12", "strokes=2,2,8,12;30,9,8,12", threeStrokeSettings,
                         threeStrokeSettings + " edges=clamp", "strokes=50,50,8,12",
                         "strokes=50,50,8,12 strength=3", threeStrokeSettings + " strength=5"}) {
            const QString fullSettings = "edges=wrap strength=8 " + settings;
            const QImage incrementalImage = fixture.applySettings(fullSettings).renderImage();
            QCOMPARE(countDifferingPixels(
                         incrementalImage,
                         createUncachedFixture().applySettings(fullSettings).renderImage()),
                     0);
        }
    }

    void regeneratesNormalMapOnlyWhenInputsChange()
    {
        LessonFixture fixture("bump");
        const ExportTarget exportTarget = fixture.lesson.getExportTargets().front();
        const std::shared_ptr<const Texture> initialTexture =
            exportTarget.createTexture(fixture.values);
        QVERIFY(exportTarget.createTexture(
                    fixture.applySettings("light_azimuth=10 yaw=70 tiling=2").values) ==
                initialTexture);
        QVERIFY(exportTarget.createTexture(fixture.applySettings("strength=3").values) !=
                initialTexture);
    }

    void showsTracedValuesInFigures()
    {
        const LessonFixture fixture = createFlatFixture("method=none");
        QStringList termTexts;
        for (const Figure figure = fixture.getFigure("terms");
             const BarChart::Bar& bar : std::get<BarChart>(figure.content).bars)
            termTexts.append(bar.text);
        QCOMPARE(termTexts, QStringList({"25.5", "108.2", "67.7", "201.4"}));

        QStringList labelTexts;
        QMap<ColorRole, QString> anglesByRole;
        for (const Figure figure = fixture.getFigure("vectors");
             const Diagram::Shape& shape : std::get<Diagram>(figure.content).shapes) {
            const double angleDegrees = glm::degrees(std::atan2(-shape.end.y(), shape.end.x()));
            if (shape.kind == Diagram::Shape::Kind::Arrow)
                anglesByRole[shape.colorRole] = QString::number(angleDegrees, 'f', 1);
            else if (shape.kind == Diagram::Shape::Kind::Text)
                labelTexts.append(shape.text.size() == 1
                                      ? shape.text + " " + anglesByRole[shape.colorRole]
                                      : shape.text);
        }
        QCOMPARE(labelTexts,
                 QStringList({"N 90.0", "V 90.0", "H 67.5", "L 45.0", "N·L = 0.71", "N·H = 0.92"}));
    }

    void separatesLabelsOfCoincidentVectors()
    {
        const Figure figure =
            createFlatFixture("method=none light_elevation=90").getFigure("vectors");
        QList<double> labelXs;
        for (const Diagram::Shape& shape : std::get<Diagram>(figure.content).shapes) {
            if (shape.text.size() == 1)
                labelXs.append(shape.start.x());
        }
        QCOMPARE(labelXs.size(), 4);
        // A character is about 0.1 units wide, and each vector has unit length.
        for (int index = 1; index < 4; ++index)
            QVERIFY(labelXs[index] - labelXs[index - 1] > 0.1);
    }

    void plotsSelectedRowInCrossSection_data()
    {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"method=dot3", "method=none", "method=emboss", "method=both", "view=height"})
            QTest::newRow(settings) << settings;
    }

    void plotsSelectedRowInCrossSection()
    {
        QFETCH(QString, settings);
        const AssetPtr heightMap = makeNoiseImage({7, 5}, 8);
        const Figure figure =
            createHeightMapFixture(heightMap, settings).getFigure("section", {8, 8});
        QCOMPARE(figure.title, "Row 3 of the height map");
        const Plot& plot = std::get<Plot>(figure.content);
        QCOMPARE(plot.markerX.value(), 1.0);
        QVERIFY(plot.series.at(0).points.size() >= 7);
        for (const QPointF point : plot.series.at(0).points)
            VERIFY_LESS_EQUAL(std::abs(point.y() - 8 * computeLuminance(getRepeatedTexel(
                                                           heightMap, qRound(point.x()), 3))),
                              0.001);
    }
};

QTEST_GUILESS_MAIN(BumpTest)
#include "bump_test.moc"
