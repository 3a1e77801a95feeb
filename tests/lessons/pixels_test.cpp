#include "lesson/figure.h"
#include "lesson/history_text.h"
#include "support/lesson_fixture.h"

#include <QTemporaryDir>

#include <cmath>

using namespace rasterlab;

namespace {

constexpr Color grey = Color::fromGrey(128);
constexpr Color red = Color::fromRgb(255, 0, 0);
constexpr Color orange = Color::fromRgb(255, 128, 0);

LessonFixture createPixelsFixture(const QString& settings = {})
{
    return LessonFixture("pixels", settings);
}

int countPixels(const QImage& image, Color color)
{
    QImage solidImage(image.size(), QImage::Format_RGB32);
    solidImage.fill(color.argb);
    return image.width() * image.height() - countDifferingPixels(image, solidImage);
}

QString formatBufferBytes(const LessonFixture& fixture, int byteOffset, int byteCount)
{
    const RenderTarget target = fixture.renderFrame();
    const std::span bytes = target.getDrawBuffer().getBytes().subspan(byteOffset, byteCount);
    return formatBytes({bytes.begin(), bytes.end()});
}

WriteIndex countWrites(const LessonFixture& fixture)
{
    const DrawList drawList = fixture.lesson.createDrawList(fixture.values);
    return WriteOrder(drawList).getWriteCount();
}

/// A line scene whose screen and buffer have the same size.
LessonFixture createLineFixture(Point start, Point end)
{
    return createPixelsFixture(QString("scene=line columns=21 rows=21 width=21 height=21 "
                                       "from_x=%1 from_y=%2 to_x=%3 to_y=%4")
                                   .arg(start.x)
                                   .arg(start.y)
                                   .arg(end.x)
                                   .arg(end.y));
}

QImage findFigureImage(const Figure& figure)
{
    for (const Diagram::Shape& shape : std::get<Diagram>(figure.content).shapes) {
        if (shape.kind == Diagram::Shape::Kind::Image)
            return shape.image;
    }
    return {};
}

} // namespace

class PixelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsRedDiagonalOnGreyByDefault()
    {
        QImage expectedImage(800, 660, QImage::Format_RGB32);
        expectedImage.fill(grey.argb);
        for (int i = 100; i < 200; ++i)
            expectedImage.setPixel(i, i, red.argb);
        QCOMPARE(createPixelsFixture().renderImage(), expectedImage);
        QVERIFY(!createPixelsFixture().renderFrame().hasBackBuffer);

        QCOMPARE(countWrites(createPixelsFixture()), 528'100);
        QCOMPARE(countPixels(createPixelsFixture().renderImage(528'000), red), 0);
        QCOMPARE(countPixels(createPixelsFixture().renderImage(528'001), red), 1);
        QCOMPARE(getPixelColor(createPixelsFixture().renderImage(528'001), 100, 100), red);
    }

    void encodesOrangeInEachPixelFormat_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("byteOffset");
        QTest::addColumn<QString>("expectedBytes");
        QTest::addColumn<int>("expectedGreen");
        QTest::newRow("bgrx32") << "layout=bgrx32" << 320'400 << "00 80 FF FF" << 128;
        QTest::newRow("abgr32") << "layout=abgr32" << 320'400 << "FF 00 80 FF" << 128;
        QTest::newRow("rgba32") << "layout=rgba32" << 320'400 << "FF 80 00 FF" << 128;
        QTest::newRow("bgr24") << "layout=bgr24" << 240'300 << "00 80 FF" << 128;
        // 11111 100000 00000; green's 100000 expands to 10000010.
        QTest::newRow("rgb565") << "layout=rgb565" << 160'200 << "00 FC" << 130;
        QTest::newRow("bottom-up")
            << "row_order=bottom_up" << 559 * 3200 + 400 << "00 80 FF FF" << 128;
    }

    void encodesOrangeInEachPixelFormat()
    {
        QFETCH(QString, settings);
        QFETCH(int, byteOffset);
        QFETCH(QString, expectedBytes);
        QFETCH(int, expectedGreen);
        const LessonFixture fixture = createPixelsFixture("color=#ff8000 " + settings);
        QCOMPARE(
            formatBufferBytes(fixture, byteOffset, static_cast<int>(expectedBytes.count(' ')) + 1),
            expectedBytes);
        QCOMPARE(fixture.lesson.createExplanation(fixture.values, {100, 100}).byteRange.begin,
                 byteOffset);
        QCOMPARE(fixture.renderPixel(100, 100), Color::fromRgb(255, expectedGreen, 0));
    }

    void padsRowsToFourBytes()
    {
        for (const auto& [width, pitch] : {std::pair(5, 16), {800, 2400}, {801, 2404}}) {
            const LessonFixture fixture =
                createPixelsFixture(QString("layout=bgr24 width=%1").arg(width));
            QCOMPARE(fixture.renderFrame().getDrawBuffer().getFormat().pitch, pitch);
        }
        const Figure figure =
            createPixelsFixture("layout=bgr24 width=5 height=2").getFigure("buffer");
        const auto& rows = std::get<KeyValueTable>(figure.content).rows;
        QVERIFY(rows.contains(std::pair<QString, QString>("Row padding", "1 byte")));
        QVERIFY(rows.contains(std::pair<QString, QString>("Total", "32 bytes")));
    }

    void plotsNearestPixelsWithBresenham()
    {
        QCOMPARE(countPixels(createLineFixture({0, 0}, {7, 3}).renderImage(), red), 8);
        for (int dy = -9; dy <= 9; ++dy) {
            for (int dx = -9; dx <= 9; ++dx) {
                const int stepCount = std::max(std::abs(dx), std::abs(dy));
                // With an even stepCount, two pixels can be equidistant from the line.
                if (stepCount % 2 == 0)
                    continue;
                const QImage image = createLineFixture({10, 10}, {10 + dx, 10 + dy}).renderImage();
                QCOMPARE(countPixels(image, red), stepCount + 1);
                for (int i = 0; i <= stepCount; ++i)
                    QCOMPARE(getPixelColor(image, qRound(10 + 1.0 * dx * i / stepCount),
                                           qRound(10 + 1.0 * dy * i / stepCount)),
                             red);
            }
        }
    }

    void tracesBresenhamErrorTerm()
    {
        // Two steps add 6 to the error, and the minor-axis step subtracts 7.
        const LessonFixture fixture = createLineFixture({0, 0}, {7, 3});
        const Explanation explanation = fixture.lesson.createExplanation(fixture.values, {2, 1});
        const Trace trace = explanation.getVisibleTrace();
        QCOMPARE(findLastEvent(trace, "error")->value.components[0], -1);
    }

    void movesLineEndpointWithHandle()
    {
        LessonFixture fixture = createPixelsFixture("scene=line width=160 height=130");
        fixture.handleEvent({.position = {25, 119},
                             .id = fixture.lesson.getInteraction(fixture.values).handles[1].id});
        QCOMPARE(fixture.getValueText("to_x") + " " + fixture.getValueText("to_y"), "2 11");
        QCOMPARE(fixture.lesson.getInteraction(fixture.values).handles[1].position,
                 QPointF(25, 115));
    }

    void movesDiagonalWithHandles()
    {
        LessonFixture fixture = createPixelsFixture();
        const QList<DragHandle> handles = fixture.lesson.getInteraction(fixture.values).handles;
        const DragHandle& endHandle = handles.at(0);
        const DragHandle& startHandle = handles.at(1);
        QCOMPARE(startHandle.position, QPointF(100, 100));
        QCOMPARE(endHandle.position, QPointF(200, 200));

        fixture.handleEvent({.position = {29.8, 50.2}, .id = startHandle.id});
        QCOMPARE(fixture.renderImage(), createPixelsFixture("start_x=30 start_y=50").renderImage());
        // The nearest point of the diagonal is (330, 350).
        fixture.handleEvent({.position = {350, 330}, .id = endHandle.id});
        QCOMPARE(fixture.renderImage(),
                 createPixelsFixture("start_x=30 start_y=50 length=300").renderImage());
        QCOMPARE(fixture.handleEvent({.position = {0, 0}, .id = endHandle.id}).getNumber("length"),
                 0);
    }

    void scalesAndBlendsImageOverBackground()
    {
        const QTemporaryDir directory;
        QImage image(3, 1, QImage::Format_ARGB32);
        image.setPixel(0, 0, qRgba(200, 100, 50, 255));
        image.setPixel(1, 0, qRgba(200, 100, 50, 51));
        image.setPixel(2, 0, qRgba(200, 100, 50, 0));
        QVERIFY(image.save(directory.filePath("three.png")));

        LessonFixture fixture = createPixelsFixture("shade=100 light=0.5");
        fixture.setValue("image", directory.filePath("three.png"));
        const QString fileKey = fixture.lesson.getMainFileKey(AssetKind::Image);
        fixture.lesson.adjustForLoadedFile(fixture.values,
                                           fixture.lesson.getParameters().findIndex(fileKey));
        QCOMPARE(fixture.renderPixel(0, 0), Color::fromRgb(100, 50, 25));
        QCOMPARE(fixture.renderPixel(1, 0), Color::fromRgb(100, 90, 85));
        QCOMPARE(countPixels(fixture.renderImage(), Color::fromGrey(100)), 800 * 660 - 2);
    }

    void rendersAsymmetricTestCard()
    {
        const QImage testCard = createPixelsFixture("scene=testcard").renderImage();
        const int minDifferenceCount = 800 * 660 / 4;
        QVERIFY(countDifferingPixels(testCard, testCard.mirrored(true, false)) >
                minDifferenceCount);
        QVERIFY(countDifferingPixels(testCard, testCard.mirrored(false, true)) >
                minDifferenceCount);
        QVERIFY(countDifferingPixels(testCard, testCard.rgbSwapped()) > minDifferenceCount);
        QCOMPARE(
            createPixelsFixture("scene=testcard layout=bgr24 row_order=bottom_up").renderImage(),
            testCard);
    }

    void defersStrokesUntilPresent()
    {
        LessonFixture fixture = createPixelsFixture("scene=paint cottage=off width=160 height=130");
        fixture.handleEvent({.kind = InteractionEvent::Kind::Press, .position = {5, 5}});
        QCOMPARE(countPixels(fixture.renderImage(), red), 100);

        // The drag ends outside the image, and every pixel on its path is painted.
        fixture.applySettings("auto_present=off")
            .handleEvent({.position = {500, 65}, .previousPosition = {5, 65}});
        QCOMPARE(countPixels(fixture.renderImage(), red), 100);
        const QImage backBufferImage = findFigureImage(fixture.getFigure("present"));
        QCOMPARE(getPixelColor(backBufferImage, backBufferImage.width() / 2,
                               backBufferImage.height() / 2),
                 red);

        const LessonAction presentAction =
            fixture.lesson.getInteraction(fixture.values).actions.at(0);
        fixture.handleEvent({.kind = InteractionEvent::Kind::Action, .id = presentAction.id});
        QCOMPARE(countPixels(fixture.renderImage(), red), 1700);
    }

    void preservesPresentedStrokesWhenTogglingAutoPresent()
    {
        LessonFixture fixture =
            createPixelsFixture("scene=paint cottage=off width=160 height=130 auto_present=off");
        fixture.handleEvent({.kind = InteractionEvent::Kind::Press, .position = {5, 5}});
        const QImage autoPresentImage = fixture.applySettings("auto_present=on").renderImage();
        QCOMPARE(fixture.lesson.getInteraction(fixture.values).actions.size(), 1);
        QCOMPARE(fixture.applySettings("auto_present=off").renderImage(), autoPresentImage);

        // The next stroke presents the entire buffer, including the pending stroke.
        fixture.applySettings("auto_present=on")
            .handleEvent({.kind = InteractionEvent::Kind::Press, .position = {25, 5}});
        QCOMPARE(countPixels(fixture.applySettings("auto_present=off").renderImage(), red), 200);
    }

    void appliesByteEditsLast()
    {
        LessonFixture fixture = createPixelsFixture();
        for (const auto& [byteOffset, byteValue] :
             {std::pair(320'401, 7), {320'401, 128}, {320'403, 0}, {800 * 660 * 4, 1}, {-1, 1}})
            fixture.handleEvent({.kind = InteractionEvent::Kind::EditByte,
                                 .id = byteOffset,
                                 .byteValue = byteValue});
        QCOMPARE(fixture.getValueText("byte_edits"), "320401,128;320403,0");
        QCOMPARE(formatBufferBytes(fixture, 320'400, 4), "00 80 FF 00");
        QCOMPARE(fixture.renderFrame().screen.getBytes()[320'403], 255);
        QCOMPARE(fixture.renderPixel(100, 100), orange);
        QCOMPARE(countWrites(fixture), 528'102);
        QCOMPARE(countWrites(fixture.applySettings("height=1")), 800);

        const LessonFixture paddedFixture =
            createPixelsFixture("layout=bgr24 width=5 height=2 byte_edits=15,255");
        QCOMPARE(formatBufferBytes(paddedFixture, 14, 3), "80 FF 80");
        QCOMPARE(countPixels(paddedFixture.renderImage(), grey), 10);
    }

    void ignoresDrawOrderWithDepthTest()
    {
        for (const QString settings : {"", "blue_depth=0.4", "width=1920 height=1080"}) {
            LessonFixture fixture = createPixelsFixture("scene=depth " + settings);
            const QImage orangeFirstImage = fixture.renderImage();
            QCOMPARE(fixture.applySettings("order=blue_first").renderImage(), orangeFirstImage);
            // The triangles intersect, so neither draw order gives this image without the depth
            // test.
            QVERIFY(countDifferingPixels(fixture.applySettings("depth_test=off").renderImage(),
                                         orangeFirstImage) > 1000);
            QVERIFY(countDifferingPixels(fixture.applySettings("order=orange_first").renderImage(),
                                         orangeFirstImage) > 1000);
        }
    }

    void skipsWriteForOccludedFragment()
    {
        const LessonFixture fixture = createPixelsFixture("scene=depth");
        const std::vector history =
            fixture.lesson.createExplanation(fixture.values, {250, 350}).history;
        QCOMPARE(history.size(), 3U);
        QCOMPARE(formatFragmentResult(history[2]), "failed the depth test against triangle 0");
        QCOMPARE(history[2].colorAfter, orange);

        const LessonFixture noDepthTestFixture = createPixelsFixture("scene=depth depth_test=off");
        QCOMPARE(countWrites(noDepthTestFixture) - countWrites(fixture),
                 countDifferingPixels(noDepthTestFixture.renderImage(), fixture.renderImage()));
        const QImage depthImage = findFigureImage(fixture.getFigure("depth"));
        QCOMPARE(getPixelColor(depthImage, 0, 0), Color::fromGrey(0));
        QVERIFY(std::abs(getPixelColor(depthImage, depthImage.width() / 2, depthImage.height() / 2)
                             .getRed() -
                         127) <= 1);
    }

    void benchmarksThreeImplementations()
    {
        const auto benchmark =
            std::get<BenchmarkFigure>(createPixelsFixture("height=600").getFigure("race").content);
        QVERIFY(benchmark.description.contains("480,000"));
        QCOMPARE(benchmark.runBenchmark().bars.size(), 3);
    }

    void swapsRedAndBlueForRgbInBgrBuffer()
    {
        LessonFixture fixture = createPixelsFixture("color=#ff8000 mistake=rgb_order");
        QCOMPARE(fixture.renderPixel(100, 100), Color::fromRgb(0, 128, 255));
        QCOMPARE(fixture.applySettings("layout=rgba32").renderPixel(100, 100), orange);
    }

    void shearsUnalignedWidthsWithoutPadding()
    {
        LessonFixture fixture = createPixelsFixture("layout=bgr24 mistake=no_padding");
        QCOMPARE(fixture.renderImage(), createPixelsFixture().renderImage());
        // Row y starts y bytes before its padded offset: a shear of one third of a pixel per row.
        const QImage shearedImage = fixture.applySettings("width=801").renderImage();
        QCOMPARE(getPixelColor(shearedImage, 100, 150), red);
        QCOMPARE(getPixelColor(shearedImage, 150, 150), grey);
        QCOMPARE(getPixelColor(shearedImage, 66, 100), Color::fromRgb(0, 128, 128));
        QCOMPARE(getPixelColor(shearedImage, 67, 100), Color::fromRgb(128, 255, 0));
    }

    void overflowsIntoNextRowWithoutBoundsCheck()
    {
        LessonFixture fixture = createPixelsFixture("start_x=800 start_y=0 length=1");
        QCOMPARE(countPixels(fixture.renderImage(), red), 0);
        QCOMPARE(fixture.applySettings("mistake=no_bounds_check").renderPixel(0, 1), red);
        for (const QString outOfBoundsSettings :
             {"start_x=800 start_y=659", "start_x=-1 start_y=0"})
            QCOMPARE(countWrites(fixture.applySettings(outOfBoundsSettings)), 528'000);
    }

    void flipsImageWithWrongHeightSign()
    {
        for (const QString rowOrder : {"top_down", "bottom_up"})
            QCOMPARE(createPixelsFixture("scene=testcard mistake=height_sign row_order=" + rowOrder)
                         .renderImage(),
                     createPixelsFixture("scene=testcard").renderImage().mirrored(false, true));
    }

    void cropsTwoEdgesWhenPresentIsOffByOne()
    {
        QCOMPARE(countPixels(createPixelsFixture("height=600 mistake=present_offset").renderImage(),
                             Color{}),
                 1399);
        QCOMPARE(createPixelsFixture("scene=testcard mistake=present_offset")
                     .renderImage()
                     .copy(0, 0, 799, 659),
                 createPixelsFixture("scene=testcard").renderImage().copy(1, 1, 799, 659));
    }

    void wrapsChannelsWithoutSaturation()
    {
        LessonFixture fixture = createPixelsFixture("scene=image");
        QCOMPARE(fixture.renderPixel(200, 600), Color::fromRgb(200, 100, 50));
        QCOMPARE(fixture.applySettings("light=1.5").renderPixel(200, 600),
                 Color::fromRgb(255, 150, 75));
        QCOMPARE(fixture.applySettings("mistake=light_wraps").renderPixel(200, 600),
                 Color::fromRgb(44, 150, 75));
        QCOMPARE(std::get<Plot>(fixture.getFigure("light").content).series[1].points[200],
                 QPointF(200, 44));
    }

    void halvesOpacityWhenLightScalesAlpha()
    {
        // Halfway between (100, 50, 25) and the background.
        QCOMPARE(createPixelsFixture("scene=image shade=200 light=0.5 mistake=light_scales_alpha")
                     .renderPixel(200, 600),
                 Color::fromRgb(150, 125, 112));
    }
};

QTEST_GUILESS_MAIN(PixelsTest)
#include "pixels_test.moc"
