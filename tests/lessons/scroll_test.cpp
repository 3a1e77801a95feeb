#include "support/lesson_fixture.h"

#include "lessons/scroll/reef.h"

#include <QTemporaryDir>

#include <set>

using namespace rasterlab;

namespace {

const QString tileSceneSettings = "scene=tile hud=off ";
constexpr Color backgroundColor = Color::fromRgb(16, 24, 48);

LessonFixture createScrollFixture(const QString& settings = {})
{
    return LessonFixture("scroll", settings);
}

LessonFixture simulateKeyPress(const QString& settings, DirectionInput direction)
{
    return createScrollFixture(tileSceneSettings + settings)
        .handleEvent({.kind = InteractionEvent::Kind::Key, .direction = direction});
}

QString getTableValue(const LessonFixture& fixture, const QString& figureId,
                      const QString& rowLabel)
{
    const KeyValueTable table = std::get<KeyValueTable>(fixture.getFigure(figureId).content);
    for (const auto& [label, value] : table.rows) {
        if (label == rowLabel)
            return value;
    }
    return {};
}

/// Returns the columns of the top row that no tile covers.
QList<int> findUncoveredColumns(const QString& settings)
{
    const QImage image =
        createScrollFixture(tileSceneSettings + "width=240 height=8 " + settings).renderImage();
    QList<int> columns;
    for (int x = 0; x < image.width(); ++x) {
        if (getPixelColor(image, x, 0) == Color::fromRgb(255, 0, 255))
            columns.append(x);
    }
    return columns;
}

/// Formats the last value named `probeName` in the trace of `pixel`.
QString formatTracedValue(const LessonFixture& fixture, Point pixel, std::string_view probeName)
{
    const Explanation explanation = fixture.lesson.createExplanation(fixture.values, pixel);
    const Trace trace = explanation.getVisibleTrace();
    const TraceEvent* event = findLastEvent(trace, probeName);
    return event ? QString::fromStdString(toString(event->value)) : QString();
}

} // namespace

class ScrollTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repeatsTileForPositiveAndNegativeOffsets()
    {
        const QTemporaryDir directory;
        for (const QSize tileImageSize :
             {QSize(1, 1), QSize(3, 2), QSize(37, 21), QSize(300, 200)}) {
            QImage tileImage(tileImageSize, QImage::Format_RGB32);
            for (int i = 0; i < tileImageSize.width() * tileImageSize.height(); ++i)
                tileImage.setPixel(i % tileImageSize.width(), i / tileImageSize.width(),
                                   0xFF000001 + 97 * i);
            QVERIFY(tileImage.save(directory.filePath("tile.png")));
            LessonFixture fixture = createScrollFixture(tileSceneSettings + "width=201 height=99");
            fixture.setValue("tile", directory.filePath("tile.png"));
            for (const double cameraOffset : {0.0, 41.9, -0.5, -77.0, 999999.0, -999999.0}) {
                fixture.applySettings(
                    QString("camera_x=%1 camera_y=%2").arg(cameraOffset).arg(-cameraOffset));
                const QImage image = fixture.renderImage();
                const auto wrapCoordinate = [](double coordinate, int period) {
                    return (int(std::floor(coordinate)) % period + period) % period;
                };
                for (int y = 0; y < 99; ++y) {
                    for (int x = 0; x < 201; ++x)
                        QCOMPARE(image.pixel(x, y),
                                 tileImage.pixel(
                                     wrapCoordinate(x + cameraOffset, tileImageSize.width()),
                                     wrapCoordinate(y - cameraOffset, tileImageSize.height())));
                }
            }
            fixture.applySettings("width=3840 height=2160");
            QVERIFY(fixture.lesson.createDrawList(fixture.values).getCalls().size() < 1000);
        }
    }

    void showsBackgroundThroughTransparentTile()
    {
        // The atlas's last cell is empty.
        QCOMPARE(createScrollFixture(tileSceneSettings + "tile=atlas").renderPixel(250, 190),
                 backgroundColor);
    }

    void tracesPixelFromScreenToTexel()
    {
        const LessonFixture fixture =
            createScrollFixture(tileSceneSettings + "camera_x=100 camera_y=-30");
        QCOMPARE(formatTracedValue(fixture, {5, 7}, "worldPosition"), "(105, -23)");
        QCOMPARE(formatTracedValue(fixture, {5, 7}, "column"), "3");
        QCOMPARE(formatTracedValue(fixture, {5, 7}, "row"), "-1");
        QCOMPARE(formatTracedValue(fixture, {5, 7}, "texelCoord"), "(9, 9)");
    }

    void displacesHudOnlyIfOriginIsRestoredIncorrectly()
    {
        LessonFixture fixture = createScrollFixture("camera_x=100 camera_y=60");
        const auto getScorePosition = [&] {
            return getTableValue(fixture, "coordinates", "Score position");
        };
        QCOMPARE(getScorePosition(), "(5, 5)");
        fixture.applySettings("mistake=restore_by_saved");
        QCOMPARE(getScorePosition(), "(-95, -55)");
        fixture.applySettings("mistake=undo_by_camera");
        QCOMPARE(getScorePosition(), "(-195, -115)");
        // The top of the S glyph, with the camera position negated.
        fixture.applySettings("camera_x=-100 camera_y=-60");
        QCOMPARE(formatTracedValue(fixture, {211, 125}, "localPosition"), "(6, 0)");
        QCOMPARE(fixture.renderPixel(211, 125), Color::fromGrey(255));
    }

    void leavesGapWithTruncatingDivision()
    {
        QVERIFY(findUncoveredColumns("camera_x=-10").isEmpty());
        QCOMPARE(findUncoveredColumns("camera_x=-10 mistake=truncated_index"),
                 (QList{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
    }

    void leavesRightGapWithOneExtraTile()
    {
        for (int cameraX = 0; cameraX < 32; ++cameraX) {
            const QString cameraSetting = QString("camera_x=%1").arg(cameraX);
            QVERIFY(findUncoveredColumns(cameraSetting).isEmpty());
            const QList<int> uncoveredColumns =
                findUncoveredColumns(cameraSetting + " mistake=one_spare_tile");
            QCOMPARE(uncoveredColumns.size(), std::max(0, cameraX - 16));
            QVERIFY(uncoveredColumns.isEmpty() || uncoveredColumns.last() == 239);
        }
    }

    void scrollsByStepAndWrapsByTileSize()
    {
        QCOMPARE(simulateKeyPress("step=5 camera_x=30", {1, 0}).getNumber("camera_x"), 3);
        QCOMPARE(simulateKeyPress("step=5", {-1, 0}).getNumber("camera_x"), 27);
        QCOMPARE(simulateKeyPress("step=5 wrap=off", {0, -1}).getNumber("camera_y"), -5);
        QCOMPARE(
            simulateKeyPress("step=5 wrap=off mistake=up_subtracts", {0, -1}).getNumber("camera_y"),
            5);
    }

    void rendersSameImageAfterOneTileStep()
    {
        QVERIFY(simulateKeyPress("mistake=step_one_tile", {1, 1}).renderImage() ==
                createScrollFixture(tileSceneSettings).renderImage());
        QVERIFY(simulateKeyPress("", {1, 1}).renderImage() !=
                createScrollFixture(tileSceneSettings).renderImage());
    }

    void introducesDiscontinuityWhenWrappingByCanvas()
    {
        const QString initialSettings = "width=240 camera_x=236 step=4 ";
        QCOMPARE(simulateKeyPress(initialSettings, {1, 0}).getNumber("camera_x"), 16);
        QCOMPARE(simulateKeyPress(initialSettings + "mistake=wrap_by_canvas", {1, 0})
                     .getNumber("camera_x"),
                 0);
    }

    void clampsFollowCameraToMap()
    {
        for (const auto& [playerX, cameraX] : {std::pair{50, 0}, {500, 380}, {950, 760}}) {
            LessonFixture fixture =
                createScrollFixture(QString("width=240 map_width=1000 player_x=%1").arg(playerX));
            QCOMPARE(fixture.advanceFrames(120).getNumber("camera_x"), cameraX);
        }
        QCOMPARE(createScrollFixture("map_width=600").advanceFrames(120).getNumber("camera_x"),
                 -100);
        QCOMPARE(createScrollFixture().advanceFrames(60).getValueText("camera_x"), "0");
        QCOMPARE(createScrollFixture().advanceFrames(60).getValueText("camera_y"), "0");
        QCOMPARE(
            createScrollFixture("scene=tile camera_x=50").advanceFrames(9).getNumber("camera_x"),
            50);
    }

    void convergesOnlyWithFractionalEasing()
    {
        QCOMPARE(createScrollFixture("player_x=500").advanceFrames(3).getNumber("camera_x"), 48.8);
        QCOMPARE(createScrollFixture("player_x=500").advanceFrames(200).getNumber("camera_x"), 100);
        QCOMPARE(createScrollFixture("player_x=500 mistake=integer_easing")
                     .advanceFrames(200)
                     .getNumber("camera_x"),
                 96);
    }

    void pansCameraOnDrag()
    {
        const LessonFixture fixture =
            createScrollFixture().handleEvent({.position = {10, 50}, .previousPosition = {40, 30}});
        QCOMPARE(fixture.getNumber("camera_x"), 30);
        QCOMPARE(fixture.getNumber("camera_y"), -20);
    }

    void cullsAtConstantCostWithoutChangingImage()
    {
        const auto countVisitedTiles = [](const QString& settings) {
            return std::get<BarChart>(createScrollFixture(settings).getFigure("tiles").content)
                .bars[0]
                .length;
        };
        QCOMPARE(countVisitedTiles(""), (25 + 2) * (18 + 2));
        QCOMPARE(countVisitedTiles("map_width=24000"), (25 + 2) * (18 + 2));
        QCOMPARE(countVisitedTiles("culling=off"), 75 * 34);
        QVERIFY(createScrollFixture("camera_x=777 culling=off").renderImage() ==
                createScrollFixture("camera_x=777").renderImage());
    }

    void scrollsLayerByParallaxFactor()
    {
        const QString layerSettings = "hud=off far_factor=0.25 near_factor=0.25 ";
        QVERIFY(
            createScrollFixture(layerSettings + "camera_x=40").renderImage().copy(0, 0, 200, 100) ==
            createScrollFixture(layerSettings).renderImage().copy(10, 0, 200, 100));
    }

    void shakesWorldButNotHud()
    {
        LessonFixture fixture =
            createScrollFixture().handleEvent({.kind = InteractionEvent::Kind::Action, .id = 0});
        const QRect healthBarRect(42, 39, 160, 18);
        QVERIFY(fixture.renderImage() != createScrollFixture().renderImage());
        QVERIFY(fixture.renderImage().copy(healthBarRect) ==
                createScrollFixture().renderImage().copy(healthBarRect));
        QVERIFY(fixture.advanceFrames(30).renderImage() ==
                createScrollFixture().advanceFrames(30).renderImage());
    }

    void scoresPearlsOnceAndAppliesEnemyDamage()
    {
        // Four pearls are in a row, to the right of and slightly below the start position.
        LessonFixture fixture = createScrollFixture()
                                    .advanceFrames(8, {0, 1})
                                    .advanceFrames(50, {1, 0})
                                    .advanceFrames(50, {-1, 0});
        QCOMPARE(fixture.getNumber("score"), 40);
        QCOMPARE(fixture.getNumber("health"), 100);
        // An enemy moves along tile row 12.
        fixture.applySettings("player_x=560 player_y=400");
        for (int frameIndex = 0; frameIndex < 600 && fixture.getNumber("shake_left") == 0;
             ++frameIndex)
            fixture.advanceFrames(1);
        QCOMPARE(fixture.getNumber("health"), 80);
    }

    void blocksEnteringButNotLeavingSolidTiles()
    {
        // At x = 480 the solid tiles start at row 15, and the player's bounding box extends 12
        // pixels below its centre.
        QCOMPARE(
            createScrollFixture("player_x=480").advanceFrames(100, {0, 1}).getNumber("player_y"),
            15 * 32 - 12);
        QCOMPARE(
            createScrollFixture("player_y=700").advanceFrames(100, {0, -1}).getNumber("player_y"),
            300);
    }

    void generatesConnectedMap()
    {
        for (int i = 0; i < 40; ++i) {
            const Size mapSize{160 + 131 * i, 160 + i * 977 % 2300};
            const Reef tileMap(mapSize);
            std::set<std::pair<int, int>> unvisitedCells;
            for (int x = 28; x <= mapSize.width - 28; x += 32) {
                for (int y = 12; y <= mapSize.height - 12; y += 32) {
                    if (!tileMap.containsRock({x - 28, y - 12, x + 28, y + 12}))
                        unvisitedCells.insert({x, y});
                }
            }
            for (QList pendingCells{std::pair{28, 12}}; !pendingCells.isEmpty();) {
                const auto [x, y] = pendingCells.takeLast();
                if (unvisitedCells.erase({x, y}) > 0)
                    pendingCells += {{x - 32, y}, {x + 32, y}, {x, y - 32}, {x, y + 32}};
            }
            QVERIFY2(unvisitedCells.empty(),
                     qPrintable(QString("%1 cells of the %2x%3 map are unreachable")
                                    .arg(unvisitedCells.size())
                                    .arg(mapSize.width)
                                    .arg(mapSize.height)));
        }
    }

    void appliesCanvasTranslationAndClipping()
    {
        const LessonFixture fixture =
            createScrollFixture("scene=translate first_x=10 first_y=5 second_x=3 second_y=4");
        QCOMPARE(formatTracedValue(fixture, {80, 45}, "translation"), "(13, 9)");
        const Color waterColor = Color::fromRgb(48, 160, 232);
        const QString clipSettings = "scene=clip clip_x=20 clip_y=20 clip_width=30 clip_height=30 ";
        QCOMPARE(createScrollFixture(clipSettings).renderPixel(30, 30), waterColor);
        QCOMPARE(createScrollFixture(clipSettings + "clip_first=off").renderPixel(30, 30),
                 backgroundColor);
        QCOMPARE(createScrollFixture(clipSettings + "clip_width=0").renderPixel(30, 30),
                 backgroundColor);
    }

    void rendersFractionalOffsetOnlyWithSubpixelScrolling()
    {
        const auto renderHalves = [](double scrollOffset) {
            const QImage image =
                createScrollFixture(QString("scene=subpixel slide=%1").arg(scrollOffset))
                    .renderImage();
            return std::pair{image.copy(0, 40, 800, 256), image.copy(0, 336, 800, 256)};
        };
        const auto [integerImage, subpixelImage] = renderHalves(0.5);
        const QImage imageAtOffset0 = renderHalves(0).first;
        const QImage imageAtOffset1 = renderHalves(1).first;
        QVERIFY(integerImage == imageAtOffset0 && imageAtOffset0 != imageAtOffset1);
        for (int x = 0; x < 800; ++x)
            QCOMPARE(qRed(subpixelImage.pixel(x, 140)),
                     (qRed(imageAtOffset0.pixel(x, 140)) + qRed(imageAtOffset1.pixel(x, 140)) + 1) /
                         2);
    }
};

QTEST_GUILESS_MAIN(ScrollTest)
#include "scroll_test.moc"
