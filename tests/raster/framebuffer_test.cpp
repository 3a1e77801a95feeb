// Included first: moc cannot parse <concepts> before a Qt header.
#include <QTest>

#include "lesson/history_text.h"
#include "raster/draw/rect_call.h"
#include "simd/targets.h"
#include "support/lesson_fixture.h"

using namespace rasterlab;

namespace {

constexpr Color black = Color::fromGrey(0);
constexpr Color orange = Color::fromRgb(255, 128, 0);
constexpr Color teal = Color::fromRgb(0, 130, 140);

Framebuffer createNoiseBuffer(const BufferFormat& format)
{
    Framebuffer buffer;
    buffer.setFormat(format);
    std::mt19937 rng(7);
    for (std::uint8_t& byte : buffer.getBytes())
        byte = static_cast<std::uint8_t>(rng());
    return buffer;
}

Framebuffer presentToScreen(const Framebuffer& backBuffer, const Presentation& presentation)
{
    Framebuffer screen =
        createNoiseBuffer(BufferFormat::createScreenFormat(presentation.screenSize));
    presentation.presentRegion(backBuffer.getSurface(), screen.getSurface(),
                               Rect::fromSize(screen.getSize()), nullProbe);
    return screen;
}

/// Bilinear interpolation of one channel of a 32-bit pixel, in scalar floating point.
double computeBilinearReference(const Framebuffer& sourceBuffer, Size screenSize, Point pixel,
                                int channelIndex)
{
    const auto [width, height] = sourceBuffer.getSize();
    const double u = std::clamp((pixel.x + 0.5) * width / screenSize.width - 0.5, 0.0, width - 1.0);
    const double v =
        std::clamp((pixel.y + 0.5) * height / screenSize.height - 0.5, 0.0, height - 1.0);
    const auto readChannel = [&](double x, double y) -> double {
        return sourceBuffer
            .getBytes()[static_cast<int>(y * sourceBuffer.getFormat().pitch + x * 4) +
                        channelIndex];
    };
    const auto interpolateRow = [&](double y) {
        return std::lerp(readChannel(std::floor(u), y), readChannel(std::ceil(u), y),
                         u - std::floor(u));
    };
    return std::lerp(interpolateRow(std::floor(v)), interpolateRow(std::ceil(v)),
                     v - std::floor(v));
}

/// Three fills: 24 writes of orange, 0 writes, and 6 writes of teal.
DrawList createFillDrawList(const std::optional<BackBuffer>& backBuffer = {})
{
    DrawList drawList(backBuffer ? backBuffer->presentation.screenSize : Size{6, 4}, true);
    if (backBuffer)
        drawList.setBackBuffer(*backBuffer);
    drawList.addCall<FillCall>("clear", Rect{0, 0, 6, 4}, orange);
    drawList.addCall<FillCall>("empty", Rect{3, 3, 3, 3}, teal);
    drawList.addCall<FillCall>("patch", Rect{2, 1, 5, 3}, teal);
    return drawList;
}

Color getExpectedFillColor(int writeLimit, int x, int y)
{
    if (x >= 2 && x < 5 && y >= 1 && y < 3 && 24 + (y - 1) * 3 + x - 2 < writeLimit)
        return teal;
    return y * 6 + x < writeLimit ? orange : black;
}

const BackBuffer upscaledDib =
    BackBuffer::fromFormat({{6, 4}, bgr24, RowOrder::BottomUp, 20}, {12, 8});

} // namespace

class FramebufferTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void packsColorInEachLayout()
    {
        const std::pair<PixelLayout, QString> encodings[] = {{bgrx32, "00 80 FF FF"},
                                                             {abgr32, "FF 00 80 FF"},
                                                             {rgba32, "FF 80 00 FF"},
                                                             {bgr24, "00 80 FF"},
                                                             {rgb565, "00 FC"}};
        for (const auto& [layout, expectedBytes] : encodings) {
            Framebuffer buffer =
                createNoiseBuffer({{1, 1}, layout, RowOrder::TopDown, layout.bytesPerPixel});
            buffer.getSurface().setPixel({}, orange, nullProbe);
            QCOMPARE(formatBytes({buffer.getBytes().begin(), buffer.getBytes().end()}),
                     expectedBytes);
            // Bit replication expands the 6-bit green 100000 to 10000010.
            QCOMPARE(buffer.getPixel({}), layout == rgb565 ? Color::fromRgb(255, 130, 0) : orange);
        }
    }

    void convertsBetweenOffsetsAndPixels()
    {
        QCOMPARE(BufferFormat::createScreenFormat({800, 600}).getByteRange({100, 100}).begin,
                 320'400);
        const BufferFormat dibFormat{{5, 3}, bgr24, RowOrder::BottomUp, 16};
        QCOMPARE(dibFormat.getByteRange({1, 0}).begin, 35);
        for (int byteOffset = 0; byteOffset < 48; ++byteOffset) {
            if (byteOffset % 16 == 15)
                QVERIFY(!dibFormat.findPixel(byteOffset));
            else
                QCOMPARE(dibFormat.findPixel(byteOffset).value(),
                         (Point{byteOffset % 16 / 3, 2 - byteOffset / 16}));
        }
        QVERIFY(!dibFormat.findPixel(-1) && !dibFormat.findPixel(48));
    }

    void mapsBytesToOverlappingRows()
    {
        const BufferFormat shortPitchFormat{{8, 4}, bgrx32, RowOrder::TopDown, 8};
        const std::vector<Rect> expectedSpans{{4, 0, 5, 1}, {2, 1, 3, 2}, {0, 2, 1, 3}};
        QCOMPARE(shortPitchFormat.findPixelSpans({16, 20}), expectedSpans);
    }

    void matchesPerPixelWritesAndPreservesPadding()
    {
        for (const PixelLayout& layout : {bgrx32, abgr32, rgba32, bgr24, rgb565}) {
            const BufferFormat format{{131, 3}, layout, RowOrder::BottomUp, 540};
            const Framebuffer bulkBuffer = createNoiseBuffer(format);
            const Framebuffer perPixelBuffer = createNoiseBuffer(format);
            std::vector<std::uint32_t> row(130);
            bulkBuffer.getSurface().getRow({1, 0}, row, nullProbe);
            bulkBuffer.getSurface().setRow({0, 1}, row, nullProbe);
            bulkBuffer.getSurface().fillRect({1, 2, 131, 3}, teal);
            for (int x = 0; x < 130; ++x) {
                perPixelBuffer.getSurface().setPixel({x, 1}, perPixelBuffer.getPixel({x + 1, 0}),
                                                     nullProbe);
                perPixelBuffer.getSurface().setPixel({x + 1, 2}, teal, nullProbe);
            }
            QVERIFY(std::ranges::equal(bulkBuffer.getBytes(), perPixelBuffer.getBytes()));
        }
    }

    void presentsWithConversionFlipAndOffset()
    {
        const Framebuffer backBuffer = createNoiseBuffer({{37, 9}, bgr24, RowOrder::BottomUp, 112});
        const Framebuffer screen =
            presentToScreen(backBuffer, {backBuffer.getFormat(), backBuffer.getSize(), {-1, -1}});
        for (int y = 0; y < 9; ++y) {
            for (int x = 0; x < 37; ++x) {
                Color expectedColor = black;
                if (x < 36 && y < 8) {
                    const std::span bytes =
                        backBuffer.getBytes().subspan((7 - y) * 112 + (x + 1) * 3);
                    expectedColor = Color::fromRgb(bytes[2], bytes[1], bytes[0]);
                }
                QCOMPARE(screen.getPixel({x, y}), expectedColor);
            }
        }
    }

    void matchesScalarReferenceWhenStretching_data()
    {
        QTest::addColumn<QSize>("sourceSize");
        for (const QSize size : {QSize(1, 1), QSize(7, 5), QSize(41, 20), QSize(122, 61),
                                 QSize(123, 30), QSize(124, 60), QSize(700, 200)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void matchesScalarReferenceWhenStretching()
    {
        QFETCH(QSize, sourceSize);
        const Size screenSize{123, 60};
        const Framebuffer backBuffer = createNoiseBuffer(
            BufferFormat::createScreenFormat({sourceSize.width(), sourceSize.height()}));
        for (const std::string& simdTarget : simd::getAvailableTargets()) {
            const simd::ScopedTargetOverride targetOverride(simdTarget);
            const Presentation nearestPresentation{
                backBuffer.getFormat(), screenSize, {}, StretchFilter::Nearest};
            const Framebuffer nearestScreen = presentToScreen(backBuffer, nearestPresentation);
            const Framebuffer bilinearScreen = presentToScreen(
                backBuffer, {backBuffer.getFormat(), screenSize, {}, StretchFilter::Bilinear});
            for (int i = 0; i < screenSize.getArea(); ++i) {
                const Point pixel{i % screenSize.width, i / screenSize.width};
                const Point sourcePixel{
                    (2 * pixel.x + 1) * sourceSize.width() / (2 * screenSize.width),
                    (2 * pixel.y + 1) * sourceSize.height() / (2 * screenSize.height)};
                QCOMPARE(nearestScreen.getPixel(pixel), backBuffer.getPixel(sourcePixel));
                QVERIFY(
                    nearestPresentation.mapToScreen(Rect::fromPixel(sourcePixel)).contains(pixel));
                // Each of the two interpolations rounds its weight and its result, with an error of
                // up to 0.5 each.
                for (int channelIndex = 0; channelIndex < 3; ++channelIndex)
                    QVERIFY(std::abs(bilinearScreen.getBytes()[4 * i + channelIndex] -
                                     computeBilinearReference(backBuffer, screenSize, pixel,
                                                              channelIndex)) <= 2);
                QVERIFY(nearestScreen.getBytes()[4 * i + 3] == 255 &&
                        bilinearScreen.getBytes()[4 * i + 3] == 255);
            }
        }
    }

    void executesDrawListUpToWriteLimit()
    {
        for (const int scaleFactor : {1, 2}) {
            const DrawList drawList =
                scaleFactor == 1 ? createFillDrawList() : createFillDrawList(upscaledDib);
            const WriteOrder writeOrder(drawList);
            RenderTarget target;
            // Descending order exposes stale pixels from the previous execution.
            for (int writeLimit = 31; writeLimit >= 0; --writeLimit) {
                drawList.execute(target, writeLimit);
                const std::vector<Rect> writtenRects = writeOrder.getWrittenRects(writeLimit);
                for (int i = 0; i < target.screen.getSize().getArea(); ++i) {
                    const Point pixel{i % (6 * scaleFactor), i / (6 * scaleFactor)};
                    const Color expectedColor = getExpectedFillColor(
                        writeLimit, pixel.x / scaleFactor, pixel.y / scaleFactor);
                    QCOMPARE(target.screen.getPixel(pixel), expectedColor);
                    QCOMPARE(explainPixel(drawList, writeOrder, pixel, writeLimit).color,
                             expectedColor);
                    QCOMPARE(std::ranges::any_of(writtenRects,
                                                 [&](Rect rect) { return rect.contains(pixel); }),
                             expectedColor != black);
                }
            }
        }
    }

    void indexesWritesByCallRowAndColumn()
    {
        const DrawList drawList = createFillDrawList(upscaledDib);
        const WriteOrder writeOrder(drawList);
        QCOMPARE(writeOrder.getWriteCount(), 30);
        QCOMPARE(writeOrder.locateWrite(23).callIndex, 0U);
        QCOMPARE(writeOrder.locateWrite(24).callIndex, 2U);
        // The fifth pixel of the "patch" call is (3, 2). The 4 rows are stored bottom-up, so row 2
        // is the second in memory.
        const WriteOrder::FrameWriteLocation writeLocation = writeOrder.locateWrite(28);
        QCOMPARE(writeLocation.byteRange.begin, 20 + 3 * 3);
        QCOMPARE(writeLocation.screenRect, (Rect{6, 4, 8, 6}));
        QVERIFY(writeLocation.rowWrites.begin == 27 && writeLocation.rowWrites.end == 30);
        QVERIFY(writeLocation.primitiveWrites.begin == 24 &&
                writeLocation.primitiveWrites.end == 30);
    }

    void explainsPixelBytesAndHistory()
    {
        const DrawList drawList = createFillDrawList(upscaledDib);
        const WriteOrder writeOrder(drawList);
        const Explanation explanation = explainPixel(drawList, writeOrder, {7, 5});
        QCOMPARE(formatPixelSummary(explanation),
                 "Pixel (7, 5) is (0, 130, 140): bytes 8C 82 00 at offset 29.");
        QCOMPARE(findLastEvent(explanation.addressTrace, "offset")->value.components[0], 29);
        QCOMPARE(explanation.history.size(), 2U);
        QCOMPARE(explanation.history[0].event.writeIndex, 15);
        QCOMPARE(explanation.history[0].colorAfter, orange);
        QCOMPARE(formatDrawCall(explanation.history[1]), "patch");
        QCOMPARE(explanation.visibleEntryIndex, 1);
        QCOMPARE(explainPixel(drawList, writeOrder, {7, 5}, 28).visibleEntryIndex, 0);
        QCOMPARE(explainPixel(drawList, writeOrder, {7, 5}, 15).visibleEntryIndex, -1);
    }

    void reportsNoBytesForUncoveredPixel()
    {
        BackBuffer offsetBuffer = upscaledDib;
        offsetBuffer.presentation.screenOffset = {-1, -1};
        const DrawList drawList = createFillDrawList(offsetBuffer);
        const Explanation explanation = explainPixel(drawList, WriteOrder(drawList), {11, 3});
        QCOMPARE(explanation.color, black);
        QVERIFY(explanation.bytes.empty() && explanation.history.empty());
    }
};

QTEST_GUILESS_MAIN(FramebufferTest)
#include "framebuffer_test.moc"
