#include "deck/built_in_decks.h"
#include "support/deck_answers.h"

#include "lessons/catalog.h"

#include <algorithm>

using namespace rasterlab;

namespace {

constexpr Color uncoveredColor = Color::fromRgb(255, 0, 255);
constexpr int convergenceFrameCount = 300;

enum class StepPhase { Initial, Revealed };

LessonFixture createStepFixture(const QString& stepId, StepPhase phase)
{
    const QList<Step>& steps = getBuiltInDeck(requireLesson("scroll")).steps;
    const Step& step = steps.at(std::ranges::find(steps, stepId, &Step::id) - steps.begin());
    LessonFixture fixture("scroll");
    fixture.values =
        phase == StepPhase::Initial ? step.viewState.values : step.question->revealState.values;
    return fixture;
}

Point getTracedPoint(const LessonFixture& fixture, const ViewState& viewState,
                     std::string_view probeName)
{
    return {static_cast<int>(getTracedNumber(fixture, viewState, probeName, 0)),
            static_cast<int>(getTracedNumber(fixture, viewState, probeName, 1))};
}

/// The columns of the top row that no tile covers.
QList<int> findUncoveredColumns(const LessonFixture& fixture)
{
    const QImage image = fixture.renderImage();
    QList<int> columns;
    for (int x = 0; x < image.width(); ++x) {
        if (getPixelColor(image, x, 0) == uncoveredColor)
            columns.append(x);
    }
    return columns;
}

double countVisitedTiles(const LessonFixture& fixture)
{
    return std::get<BarChart>(fixture.getFigure("tiles").content).bars.first().length;
}

Point getSpriteScreenPosition(LessonFixture fixture, const ViewState& viewState)
{
    return getTracedPoint(fixture, viewState, "position") +
           getTracedPoint(fixture, viewState, "translation");
}

/// Traces a pixel of the sprite, because the axes are drawn over the origin.
Point getTranslatedOrigin(LessonFixture fixture, ViewState viewState)
{
    viewState.selectedPixel = *viewState.selectedPixel + Point{64, 36};
    return getTracedPoint(fixture, viewState, "translation");
}

double getScoreScreenX(LessonFixture fixture, const ViewState& /*viewState*/)
{
    const QString screenPositionText =
        std::get<KeyValueTable>(fixture.getFigure("coordinates").content).rows.last().second;
    return screenPositionText.mid(1).section(',', 0, 0).toDouble();
}

double computeMaxVisibleColumns(LessonFixture fixture, ViewState viewState)
{
    fixture.applySettings("mistake=none");
    viewState.selectedPixel = {static_cast<int>(fixture.getNumber("width")) - 1, 0};
    double lastColumn = 0;
    for (int cameraX = 0; cameraX < 32; ++cameraX) {
        fixture.setValue("camera_x", QString::number(cameraX));
        lastColumn = std::max(lastColumn, getTracedNumber(fixture, viewState, "column"));
    }
    return lastColumn + 1;
}

double findCameraXWithSameImage(LessonFixture fixture, const ViewState& /*viewState*/)
{
    const QImage expectedImage = fixture.renderImage();
    int cameraX = 0;
    while (cameraX < 32 &&
           fixture.setValue("camera_x", QString::number(cameraX)).renderImage() != expectedImage)
        ++cameraX;
    return cameraX;
}

double computeFinalCameraX(LessonFixture fixture, const ViewState& /*viewState*/)
{
    return fixture.applySettings("camera_x=0")
        .advanceFrames(convergenceFrameCount)
        .getNumber("camera_x");
}

} // namespace

class ScrollAnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesNumericAndPixelAnswers()
    {
        verifyAnswers("scroll",
                      {{"camera", getSpriteScreenPosition},
                       {"translate", getTranslatedOrigin},
                       {"score", getScoreScreenX},
                       {"tile-count", computeMaxVisibleColumns},
                       {"wrap", findCameraXWithSameImage},
                       {"culling", [](LessonFixture fixture,
                                      const ViewState&) { return countVisitedTiles(fixture); }},
                       {"follow", computeFinalCameraX},
                       {"easing", computeFinalCameraX}});
    }

    void movesSpritesButNotClipRect()
    {
        const LessonFixture initialFixture = createStepFixture("clip", StepPhase::Initial);
        const LessonFixture revealedFixture = createStepFixture("clip", StepPhase::Revealed);
        for (const Point clipCorner : {Point{199, 159}, Point{520, 360}}) {
            QCOMPARE(initialFixture.renderPixel(clipCorner.x, clipCorner.y), Color::fromGrey(255));
            QCOMPARE(revealedFixture.renderPixel(clipCorner.x, clipCorner.y), Color::fromGrey(255));
        }
        const QRect spriteRect(290, 200, 80, 40);
        QVERIFY(initialFixture.renderImage().copy(spriteRect) ==
                revealedFixture.renderImage().copy(spriteRect.translated(120, 80)));
    }

    void mapsBottomRightTexelToTopLeft()
    {
        // The sprite is 288x192 pixels, centred on (330, 258).
        QCOMPARE(createStepFixture("sprite", StepPhase::Revealed)
                     .renderPixel(330 - 96 + 12, 258 - 144 + 12),
                 createStepFixture("sprite", StepPhase::Initial)
                     .renderPixel(330 + 144 - 12, 258 + 96 - 12));
    }

    void matchesDocumentedGapWidths()
    {
        const QList<int> leftGapColumns =
            findUncoveredColumns(createStepFixture("first-tile", StepPhase::Revealed));
        QCOMPARE(leftGapColumns, (QList{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
        const QList<int> rightGapColumns =
            findUncoveredColumns(createStepFixture("tile-count", StepPhase::Revealed));
        QCOMPARE(rightGapColumns.size(), 12);
        QCOMPARE(rightGapColumns.last(), 239);
    }

    void movesCameraDownWithInvertedUpKey()
    {
        LessonFixture fixture =
            createStepFixture("up-key", StepPhase::Initial).applySettings("mistake=up_subtracts");
        for (int pressIndex = 0; pressIndex < 8; ++pressIndex)
            fixture.handleEvent({.kind = InteractionEvent::Kind::Key, .direction = {0, -1}});
        QCOMPARE(fixture.getNumber("camera_y"), 8 * 12);
        QVERIFY(fixture.renderImage() ==
                createStepFixture("up-key", StepPhase::Revealed).renderImage());
    }

    void matchesNumbersInExplanations()
    {
        QCOMPARE(countVisitedTiles(createStepFixture("culling", StepPhase::Initial)), 22 * 12);
        QCOMPARE(
            countVisitedTiles(
                createStepFixture("culling", StepPhase::Revealed).applySettings("culling=off")),
            25500);
        QCOMPARE(getScoreScreenX(createStepFixture("score", StepPhase::Initial)
                                     .applySettings("mistake=undo_by_camera"),
                                 {}),
                 -195);
        QCOMPARE(computeFinalCameraX(createStepFixture("follow", StepPhase::Initial), {}), 380);
        QCOMPARE(
            computeFinalCameraX(
                createStepFixture("follow", StepPhase::Revealed).applySettings("clamp_to_map=off"),
                {}),
            830);
        QCOMPARE(
            computeFinalCameraX(
                createStepFixture("easing", StepPhase::Revealed).applySettings("ease=0.1"), {}),
            100 - 9);
    }

    void scrollsParallaxLayerAtQuarterSpeed()
    {
        ViewState viewState;
        viewState.selectedPixel = {60, 60};
        QCOMPARE(getTracedNumber(createStepFixture("parallax", StepPhase::Revealed), viewState,
                                 "layerX"),
                 200 / 4);
    }

    void blendsColorsAtSubpixelOffset()
    {
        const auto countColorsInLowerRow = [](StepPhase phase) {
            const QImage image = createStepFixture("subpixel", phase).renderImage();
            QSet<QRgb> colors;
            for (int x = 0; x < image.width(); ++x)
                colors.insert(image.pixel(x, image.height() * 3 / 4));
            return colors.size();
        };
        QVERIFY(countColorsInLowerRow(StepPhase::Revealed) >
                countColorsInLowerRow(StepPhase::Initial));
    }
};

QTEST_GUILESS_MAIN(ScrollAnswersTest)
#include "scroll_answers_test.moc"
