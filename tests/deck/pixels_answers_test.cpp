#include "deck/built_in_decks.h"
#include "support/deck_answers.h"

using namespace rasterlab;

namespace {

constexpr Color red = Color::fromRgb(255, 0, 0);
constexpr Color orange = Color::fromRgb(255, 128, 0);

/// Returns a fixture with the revealed parameter values of step `stepId`.
LessonFixture createRevealedFixture(const QString& stepId)
{
    LessonFixture fixture("pixels");
    for (const Step& step : getBuiltInDeck(fixture.lesson).steps) {
        if (step.id == stepId) {
            fixture.values = step.question->revealState.values;
            return fixture;
        }
    }
    throw std::runtime_error("The pixels deck has no step with id " + stepId.toStdString());
}

QList<Point> findPixels(const QImage& image, const std::function<bool(Point)>& predicate)
{
    QList<Point> pixels;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (predicate({x, y}))
                pixels.append({x, y});
        }
    }
    return pixels;
}

QList<Point> findPixelsWithColor(const QImage& image, Color color)
{
    return findPixels(image, [&](Point position) {
        return getPixelColor(image, position.x, position.y) == color;
    });
}

double countPixels(const LessonFixture& fixture, Color color)
{
    return static_cast<double>(findPixelsWithColor(fixture.renderImage(), color).size());
}

Point findOnlyDifferingPixel(const QImage& lhs, const QImage& rhs)
{
    const QList<Point> pixels = findPixels(lhs, [&](Point position) {
        return lhs.pixel(position.x, position.y) != rhs.pixel(position.x, position.y);
    });
    return pixels.size() == 1 ? pixels.first() : Point{-1, -1};
}

Point findLastWrittenPixel(const LessonFixture& fixture, const ViewState& viewState)
{
    return findOnlyDifferingPixel(fixture.renderImage(*viewState.writeLimit),
                                  fixture.renderImage(*viewState.writeLimit - 1));
}

double getSelectedPixelOffset(const LessonFixture& fixture, const ViewState& viewState)
{
    return getTracedNumber(fixture, viewState, "offset");
}

Point findUnclippedPixel(LessonFixture fixture, const ViewState& /*viewState*/)
{
    const QImage unclippedImage = fixture.renderImage();
    return findOnlyDifferingPixel(unclippedImage,
                                  fixture.applySettings("mistake=none").renderImage());
}

/// Tests the arrow glyph's position and its three reflections for an 80-pixel white line, which is
/// longer than any stroke of the text.
Point findArrowGlyphPosition(const LessonFixture& fixture, const ViewState& /*viewState*/)
{
    const QImage image = fixture.renderImage();
    for (const Point position : {Point{290, 85}, {509, 85}, {509, 554}, {290, 554}}) {
        if (findPixelsWithColor(image.copy(position.x - 40, position.y, 80, 1),
                                Color::fromGrey(255))
                .size() == 80)
            return position;
    }
    return {-1, -1};
}

/// The test card contains black, so unwritten pixels are counted in the diagonal scene.
double countUnwrittenPixels(LessonFixture fixture, const ViewState& /*viewState*/)
{
    return countPixels(fixture.applySettings("scene=diagonal"), Color{});
}

/// Counts pixels of the back buffer, independent of the scale at which it is displayed.
double countRedBufferPixels(const LessonFixture& fixture, const ViewState& /*viewState*/)
{
    return countPixels(fixture, red) * fixture.getNumber("columns") * fixture.getNumber("rows") /
           (fixture.getNumber("width") * fixture.getNumber("height"));
}

double getSelectedPixelRed(const LessonFixture& fixture, const ViewState& viewState)
{
    return fixture.renderPixel(viewState.selectedPixel->x, viewState.selectedPixel->y).getRed();
}

} // namespace

class PixelsAnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesNumericAndPixelAnswers()
    {
        verifyAnswers("pixels", {{"writes", findLastWrittenPixel},
                                 {"address", getSelectedPixelOffset},
                                 {"clip", findUnclippedPixel},
                                 {"rows", findArrowGlyphPosition},
                                 {"present", countRedBufferPixels},
                                 {"corner", countUnwrittenPixels},
                                 {"line", countRedBufferPixels},
                                 {"light", getSelectedPixelRed}});
    }

    void drawsEightConnectedDiagonal()
    {
        const QList<Point> redPixels =
            findPixelsWithColor(createRevealedFixture("zoom").renderImage(), red);
        QCOMPARE(redPixels.size(), 100);
        for (qsizetype i = 1; i < redPixels.size(); ++i)
            QCOMPARE(redPixels[i] - redPixels[i - 1], (Point{1, 1}));
    }

    void swapsRedAndBlueWithWrongLayout()
    {
        LessonFixture fixture = createRevealedFixture("layout");
        QCOMPARE(fixture.renderPixel(590, 340), Color::fromRgb(0, 128, 255));
        QCOMPARE(fixture.applySettings("mistake=none").renderPixel(590, 340), orange);
    }

    void shearsRowsWithoutPadding()
    {
        LessonFixture fixture = createRevealedFixture("padding");
        const QImage shearedImage = fixture.renderImage();
        const QImage correctImage = fixture.applySettings("mistake=none").renderImage();
        QCOMPARE(shearedImage.copy(0, 300, 700, 1), correctImage.copy(100, 300, 700, 1));
        QVERIFY(shearedImage.copy(0, 301, 700, 1) != correctImage.copy(100, 301, 700, 1));

        const QImage unpaddedImage = fixture.applySettings("width=800").renderImage();
        QCOMPARE(fixture.applySettings("mistake=no_padding").renderImage(), unpaddedImage);
    }

    void presentsPendingBackBufferWrites()
    {
        LessonFixture fixture = createRevealedFixture("present");
        fixture.handleEvent({.kind = InteractionEvent::Kind::Action, .id = 0});
        QCOMPARE(countPixels(fixture, red), 6 * 40 * 40);
    }

    void lightensColorWithHalvedAlpha()
    {
        LessonFixture fixture = createRevealedFixture("alpha");
        const Color incorrectColor = fixture.renderPixel(200, 600);
        const Color correctColor = fixture.applySettings("mistake=none").renderPixel(200, 600);
        QCOMPARE(correctColor, Color::fromRgb(100, 50, 25));
        QVERIFY(incorrectColor.getRed() > 170 && incorrectColor.getGreen() > 145 &&
                incorrectColor.getBlue() > 135);
    }

    void resolvesOverlapByDepthInEitherOrder()
    {
        constexpr Color blue = Color::fromRgb(24, 90, 220);
        for (const QString orderSetting : {"order=orange_first", "order=blue_first"}) {
            LessonFixture fixture = createRevealedFixture("depth");
            QCOMPARE(fixture.applySettings(orderSetting).renderPixel(300, 350), orange);
            QCOMPARE(fixture.renderPixel(550, 350), blue);
            // Both pixels are in the overlap: without the depth test, one triangle covers both.
            fixture.applySettings("depth_test=off");
            QCOMPARE(fixture.renderPixel(300, 350), fixture.renderPixel(550, 350));
        }
    }
};

QTEST_GUILESS_MAIN(PixelsAnswersTest)
#include "pixels_answers_test.moc"
