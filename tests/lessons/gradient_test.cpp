// Included first: moc cannot parse <concepts> before a Qt header.
#include <QTest>

#include "lesson/history_text.h"
#include "support/lesson_fixture.h"

using namespace rasterlab;

namespace {

template <class Content>
Content getFigureContent(const LessonFixture& fixture, const QString& figureId, Point pixel = {})
{
    return std::get<Content>(fixture.getFigure(figureId, pixel).content);
}

/// Returns the text of each rectangle in `diagram`, top to bottom, then left to right.
QStringList getCellTexts(Diagram diagram)
{
    using Shape = Diagram::Shape;
    std::ranges::sort(diagram.shapes, {}, [](const Shape& shape) {
        return std::pair(shape.start.y(), shape.start.x());
    });
    QStringList cellTexts;
    for (const Shape& shape : diagram.shapes) {
        if (shape.kind == Shape::Kind::FilledRect || shape.kind == Shape::Kind::RectOutline)
            cellTexts.append(shape.text);
    }
    return cellTexts;
}

double getAllocatedBytes(const LessonFixture& fixture)
{
    return getFigureContent<BarChart>(fixture, "memory").bars.last().length;
}

InteractionEvent createActionEvent(const LessonFixture& fixture, const QString& labelSubstring)
{
    for (const LessonAction& action : fixture.lesson.getInteraction(fixture.values).actions) {
        if (action.label.contains(labelSubstring))
            return {.kind = InteractionEvent::Kind::Action, .id = action.id};
    }
    throw std::runtime_error("No action label contains " + labelSubstring.toStdString());
}

InteractionEvent createResizeEvent(Size size)
{
    return {.kind = InteractionEvent::Kind::Resize, .size = size};
}

} // namespace

class GradientTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rendersDefaultImage()
    {
        const LessonFixture fixture("gradient");
        QCOMPARE(fixture.renderImage().size(), QSize(800, 600));
        QCOMPARE(fixture.renderPixel(300, 10), Color::fromRgb(0, 10, 44));
        QCOMPARE(fixture.renderPixel(799, 599), Color::fromRgb(0, 87, 31));
        QCOMPARE(formatBytes(fixture.lesson.createExplanation(fixture.values, {300, 10}).bytes),
                 "2C 0A 00 FF");
        QVERIFY(!fixture.renderFrame().hasBackBuffer);
    }

    void floorsAndWrapsOffsetsForBothPointerTypes()
    {
        for (const QString pointerType : {"word", "byte"}) {
            const QImage image =
                LessonFixture("gradient", "width=301 height=290 x_offset=-10.5 y_offset=999999.9")
                    .setValue("pointer", pointerType)
                    .renderImage();
            for (int y = 0; y < 290; ++y) {
                for (int x = 0; x < 301; ++x)
                    QCOMPARE(getPixelColor(image, x, y),
                             Color::fromRgb(0, (y + 999999) % 256, (x - 11 + 256) % 256));
            }
        }
    }

    void derivesChannelsFromXYOrConstant()
    {
        LessonFixture fixture("gradient",
                              "red_from=x green_from=constant green_level=77 blue_from=y");
        QCOMPARE(fixture.renderPixel(300, 10), Color::fromRgb(44, 77, 10));
        QCOMPARE(fixture.applySettings("slope=3").renderPixel(300, 10),
                 Color::fromRgb(900 % 256, 77, 30));
        fixture.applySettings("red_from=constant red_level=5 blue_from=constant blue_level=6");
        QCOMPARE(fixture.renderPixel(300, 10), Color::fromRgb(5, 77, 6));
    }

    void fillsSolidColorFromBytes()
    {
        LessonFixture fixture("gradient", "scene=solid");
        QCOMPARE(formatBytes(fixture.lesson.createExplanation(fixture.values, {5, 5}).bytes),
                 "FF 00 00 FF");
        QCOMPARE(fixture.renderPixel(799, 599), Color::fromRgb(0, 0, 255));
        fixture.applySettings("byte_0=1 byte_1=2 byte_2=3 byte_3=4");
        QCOMPARE(formatBytes(fixture.lesson.createExplanation(fixture.values, {5, 5}).bytes),
                 "01 02 03 04");
        QCOMPARE(fixture.renderPixel(5, 5), Color::fromRgb(3, 2, 1));
    }

    void scrollsOnePixelLeftPerFrame()
    {
        LessonFixture fixture("gradient");
        const QImage initialImage = fixture.renderImage();
        QCOMPARE(fixture.advanceFrames(37).getValueText("x_offset"), "37");
        QCOMPARE(fixture.renderImage().copy(0, 0, 763, 600), initialImage.copy(37, 0, 763, 600));
    }

    void keepsPatternUnderPointerDuringDrag()
    {
        const InteractionEvent dragEvent{.position = {130, 80}, .previousPosition = {100, 100}};
        for (const QString settings : {"", "buffer=fixed buffer_width=400 buffer_height=150"}) {
            LessonFixture fixture("gradient", settings);
            const Color expectedColor = fixture.renderPixel(100, 100);
            QCOMPARE(fixture.handleEvent(dragEvent).renderPixel(130, 80), expectedColor);
        }
    }

    void reportsAllocatedBytesAndPages()
    {
        const auto rows =
            getFigureContent<KeyValueTable>(LessonFixture("gradient"), "allocation").rows;
        QVERIFY(rows.contains(std::pair<QString, QString>("Buffer", "1,920,000 bytes")));
        QVERIFY(rows.contains(std::pair<QString, QString>("Pages", "469, each of 4,096 bytes")));
        const LessonFixture onePageFixture("gradient",
                                           "buffer=fixed buffer_width=32 buffer_height=32");
        QCOMPARE(getFigureContent<KeyValueTable>(onePageFixture, "allocation").rows.last().second,
                 "1, each of 4,096 bytes");
    }

    void wrapsRowPlotAt256()
    {
        const auto plot = getFigureContent<Plot>(LessonFixture("gradient"), "row", {300, 10});
        QCOMPARE(plot.markerX, 300);
        QCOMPARE(plot.series[1].points[500], QPointF(500, 10));
        QCOMPARE(plot.series[2].points[255], QPointF(255, 255));
        QCOMPARE(plot.series[2].points[256], QPointF(256, 0));
    }

    void showsPackedBitsInDiagram()
    {
        LessonFixture fixture("gradient");
        QCOMPARE(getCellTexts(getFigureContent<Diagram>(fixture, "packing", {300, 10}))
                     .mid(16)
                     .join(' '),
                 "11111111 00000000 00001010 00101100");
        QCOMPARE(
            getCellTexts(getFigureContent<Diagram>(fixture, "byte_order", {300, 10})).join(' '),
            "FF 00 0A 2C 2C 0A 00 FF");
        // 300 has a ninth bit, which overflows into green.
        fixture.applySettings("mistake=no_mask");
        QCOMPARE(getCellTexts(getFigureContent<Diagram>(fixture, "packing", {300, 10}))
                     .mid(12)
                     .join(' '),
                 "00000000 00000000 00000001 00101100 11111111 00000000 00001011 00101100");
    }

    void benchmarksBothImplementations()
    {
        const BarChart chart =
            getFigureContent<BenchmarkFigure>(LessonFixture("gradient"), "race").runBenchmark();
        QCOMPARE(chart.bars.size(), 2);
        for (const BarChart::Bar& bar : chart.bars)
            QVERIFY(bar.length > 0 && bar.text.endsWith(" ms"));
    }

    void resizesBufferOnlyIfFollowWindowIsOn()
    {
        LessonFixture fixture("gradient");
        QVERIFY(!fixture.lesson.getInteraction(fixture.values).shouldTrackWindowSize);
        QCOMPARE(fixture.handleEvent(createResizeEvent({500, 400})).renderImage().size(),
                 QSize(800, 600));
        fixture.applySettings("follow_window=on");
        QVERIFY(fixture.lesson.getInteraction(fixture.values).shouldTrackWindowSize);
        QVERIFY(fixture.handleEvent(createResizeEvent({500, 400}))
                    .renderFrame()
                    .getDrawBuffer()
                    .getSize() == (Size{500, 400}));
        QCOMPARE(fixture.handleEvent(createResizeEvent({0, 9000})).renderImage().size(),
                 QSize(1, 4320));

        const RenderTarget target = fixture.applySettings("buffer=fixed")
                                        .handleEvent(createResizeEvent({640, 480}))
                                        .renderFrame();
        QVERIFY(target.screen.getSize() == (Size{640, 480}));
        QVERIFY(target.getDrawBuffer().getSize() == (Size{320, 240}));
    }

    void stretchesFixedBuffer()
    {
        LessonFixture fixture("gradient", "buffer=fixed buffer_width=8 buffer_height=6 slope=20");
        QCOMPARE(fixture.renderPixel(299, 100), Color::fromRgb(0, 20, 40));
        QCOMPARE(fixture.renderPixel(300, 99), Color::fromRgb(0, 0, 60));
        // Halfway between the centres of columns 2 and 3, and of rows 0 and 1.
        QCOMPARE(fixture.applySettings("stretch=bilinear").renderPixel(300, 100),
                 Color::fromRgb(0, 10, 50));
    }

    void advancesBlockingLoopOnlyOnInput()
    {
        LessonFixture fixture("gradient", "loop=blocking");
        const ParameterValues initialValues = fixture.values;
        QVERIFY(fixture.advanceFrames(120).values == initialValues);
        QCOMPARE(fixture.advanceFrames(10, {1, 0}).getNumber("x_offset"), 10);
        QCOMPARE(fixture.handleEvent(createActionEvent(fixture, "input")).getNumber("x_offset"),
                 11);
    }

    void reportsCpuUtilizationPerLoopType()
    {
        const auto getTimelineSummary = [](const QString& settings) {
            return getFigureContent<Diagram>(LessonFixture("gradient", settings), "timeline")
                .shapes.last()
                .text;
        };
        // The timeline spans 100 ms and contains two key presses. Each frame takes 4 ms.
        QCOMPARE(getTimelineSummary("loop=blocking"), "One frame per input, core 8% busy");
        QCOMPARE(getTimelineSummary("loop=polling"), "250 frames per second, core 100% busy");
        QCOMPARE(getTimelineSummary("loop=paced"), "60 frames per second, core 24% busy");
        QCOMPARE(getTimelineSummary("display_rate=30"), "30 frames per second, core 12% busy");
    }

    void usesLargerTimeStepAtLowRefreshRate()
    {
        LessonFixture fixture("gradient", "display_rate=30");
        QCOMPARE(fixture.advanceFrames(1).getNumber("x_offset"), 0);
        QCOMPARE(fixture.advanceFrames(1).getNumber("x_offset"), 2);
    }

    void scalesSpeedWithFrameRateWithoutDeltaTime_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("offsetWithMistake");
        QTest::newRow("30 Hz") << "display_rate=30"
                               << "60";
        QTest::newRow("60 Hz") << "display_rate=60"
                               << "120";
        QTest::newRow("144 Hz") << "display_rate=144"
                                << "288";
        QTest::newRow("polling") << "loop=polling"
                                 << "500";
        QTest::newRow("40 ms frame time") << "frame_time=40"
                                          << "50";
    }

    void scalesSpeedWithFrameRateWithoutDeltaTime()
    {
        QFETCH(QString, settings);
        QFETCH(QString, offsetWithMistake);
        QCOMPARE(LessonFixture("gradient", settings).advanceFrames(120).getValueText("x_offset"),
                 "120");
        LessonFixture mistakeFixture("gradient", settings + " mistake=speed_per_frame");
        QCOMPARE(mistakeFixture.advanceFrames(120).getValueText("x_offset"), offsetWithMistake);

        const auto offsetPlot = getFigureContent<Plot>(mistakeFixture, "travel");
        QCOMPARE(offsetPlot.series[0].points.last(), QPointF(2, offsetWithMistake.toDouble()));
        QCOMPARE(offsetPlot.series[1].points.last(), QPointF(2, 120));
    }

    void corruptsLowBitsWhenPackingWithoutMask()
    {
        const QImage correctImage = LessonFixture("gradient").renderImage();
        const QImage unmaskedImage = LessonFixture("gradient", "mistake=no_mask").renderImage();
        QCOMPARE(countDifferingPixels(correctImage, unmaskedImage), 346'880);
        int maxDifference = 0;
        for (qsizetype i = 0; i < correctImage.sizeInBytes(); ++i)
            maxDifference =
                std::max(maxDifference, std::abs(correctImage.bits()[i] - unmaskedImage.bits()[i]));
        QCOMPARE(maxDifference, 3);
    }

    void fillsTopQuarterWhenWidthIsUsedAsPitch()
    {
        const QImage image = LessonFixture("gradient", "mistake=width_as_pitch").renderImage();
        // The next row overwrites all but the first 200 pixels of each row. The last row is intact.
        for (int pixelIndex = 0; pixelIndex < 800 * 600; ++pixelIndex) {
            const int y = std::min(pixelIndex / 200, 599);
            const int x = pixelIndex - 200 * y;
            QCOMPARE(getPixelColor(image, pixelIndex % 800, pixelIndex / 800),
                     x < 800 ? Color::fromRgb(0, y % 256, x % 256) : Color::fromGrey(0));
        }
    }

    void leaksBufferWhenFreeingPointerAddress()
    {
        LessonFixture correctFixture("gradient");
        LessonFixture mistakeFixture("gradient", "mistake=free_pointer");
        for (int resizeCount = 0; resizeCount < 4; ++resizeCount) {
            QCOMPARE(getAllocatedBytes(correctFixture), 1'920'000);
            QCOMPARE(getAllocatedBytes(mistakeFixture), 1'920'000 * (resizeCount + 1));
            correctFixture.handleEvent(createActionEvent(correctFixture, "resize"));
            mistakeFixture.handleEvent(createActionEvent(mistakeFixture, "resize"));
        }
        QCOMPARE(getFigureContent<BarChart>(mistakeFixture, "memory").bars.first().text, "1.92 MB");
    }

    void leaksPreviousBufferSizeOnWindowResize()
    {
        LessonFixture fixture("gradient", "mistake=free_pointer follow_window=on resizes=1");
        for (const Size size : {Size{100, 100}, Size{100, 100}, Size{10, 10}})
            fixture.handleEvent(createResizeEvent(size));
        QCOMPARE(getAllocatedBytes(fixture), 2 * 1'920'000 + 40'000 + 400);
        QCOMPARE(getAllocatedBytes(fixture.applySettings("mistake=none")), 400);
    }
};

QTEST_GUILESS_MAIN(GradientTest)
#include "gradient_test.moc"
