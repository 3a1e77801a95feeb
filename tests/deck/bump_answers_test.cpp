// Verifies the bump deck's answers, and the numbers in their explanations, against the renderer.

#include "deck/built_in_decks.h"
#include "support/deck_answers.h"

#include "lessons/catalog.h"

#include <QSet>

using namespace rasterlab;

namespace {

const Step& getStep(const QString& stepId)
{
    const Deck& deck = getBuiltInDeck(requireLesson("bump"));
    return deck.steps[deck.requireStepIndex(stepId)];
}

LessonFixture createFixture(const ViewState& viewState)
{
    LessonFixture fixture("bump");
    fixture.values = viewState.values;
    return fixture;
}

LessonFixture createInitialFixture(const QString& stepId)
{
    return createFixture(getStep(stepId).viewState);
}

LessonFixture createRevealedFixture(const QString& stepId)
{
    return createFixture(getStep(stepId).question->revealState);
}

QString getCorrectChoice(const QString& stepId)
{
    const auto& multipleChoice =
        std::get<Question::MultipleChoice>(getStep(stepId).question->answer);
    return multipleChoice.choices[multipleChoice.correctIndex].getString();
}

double getSelectedPixelRed(const LessonFixture& fixture, const ViewState& viewState)
{
    return fixture.renderPixel(viewState.selectedPixel->x, viewState.selectedPixel->y).getRed();
}

QSet<int> collectRedLevels(const QImage& image)
{
    QSet<int> redLevels;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            redLevels.insert(qRed(image.pixel(x, y)));
    }
    return redLevels;
}

int countPixels(const QImage& image, const std::function<bool(QRgb)>& predicate)
{
    int pixelCount = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            pixelCount += predicate(image.pixel(x, y)) ? 1 : 0;
    }
    return pixelCount;
}

/// Finds the pixel with UV (0.75, 0.25). The UV view writes u to red and v to green: (191, 64).
Point findPixelWithTargetUv(LessonFixture fixture, const ViewState& /*viewState*/)
{
    const QImage image = fixture.applySettings("view=uv").renderImage();
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == qRgb(191, 64, 0))
                return {x, y};
        }
    }
    return {};
}

double countPixelsAddedByBumpMapping(LessonFixture fixture, const ViewState& /*viewState*/)
{
    const auto isCovered = [](QRgb color) { return color != qRgb(255, 0, 255); };
    const int bumpMappedCount =
        countPixels(fixture.applySettings("background=#ff00ff").renderImage(), isCovered);
    return bumpMappedCount -
           countPixels(fixture.applySettings("strength=0").renderImage(), isCovered);
}

} // namespace

class BumpAnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesNumericAndPixelAnswers()
    {
        verifyAnswers("bump", {{"triangle", getSelectedPixelRed},
                               {"texture", findPixelWithTargetUv},
                               {"dot-product", getSelectedPixelRed},
                               {"too-bright", getSelectedPixelRed},
                               {"height", getSelectedPixelRed},
                               {"outline", countPixelsAddedByBumpMapping}});
    }

    void distortsAffineTextureOnlyWhenOblique()
    {
        const auto countChangedPixels = [](const QString& settings) {
            return countDifferingPixels(
                createInitialFixture("perspective").applySettings(settings).renderImage(),
                createRevealedFixture("perspective").applySettings(settings).renderImage());
        };
        QCOMPARE(getCorrectChoice("perspective"), "Bend it where two triangles meet");
        QVERIFY(countChangedPixels("") > 10000);
        QVERIFY(countChangedPixels("yaw=0 pitch=0") < 100);
    }

    void wrapsNegativeDiffuseTerm()
    {
        const ViewState& viewState = getStep("dark-side").viewState;
        QCOMPARE(getCorrectChoice("dark-side"), "Bright");
        QCOMPARE(getSelectedPixelRed(createInitialFixture("dark-side"), viewState), 26.0);
        QVERIFY(getSelectedPixelRed(createRevealedFixture("dark-side"), viewState) > 190);
    }

    void narrowsSpecularHighlightWithLargerExponent()
    {
        const QImage lowExponentImage = createInitialFixture("highlight").renderImage();
        const QImage highExponentImage = createRevealedFixture("highlight").renderImage();
        const auto isBright = [](QRgb color) { return qRed(color) > 180; };
        QCOMPARE(getCorrectChoice("highlight"), "Smaller, and no brighter");
        QVERIFY(countPixels(highExponentImage, isBright) * 4 <
                countPixels(lowExponentImage, isBright));
        QVERIFY(std::abs(std::ranges::max(collectRedLevels(highExponentImage)) -
                         std::ranges::max(collectRedLevels(lowExponentImage))) <= 2);
    }

    void shadesHeightMapByGradientOnly()
    {
        const LessonFixture fixture = createRevealedFixture("height");
        QCOMPARE(fixture.renderPixel(16, 100), Color::fromGrey(203));
        QCOMPARE(fixture.renderPixel(48, 100), Color::fromGrey(26));
        QCOMPARE(fixture.renderPixel(112, 100), Color::fromGrey(246));
        QCOMPARE(getSelectedPixelRed(createInitialFixture("height"), getStep("height").viewState),
                 255.0);
    }

    void encodesFlatNormalAtAnyHeight()
    {
        QCOMPARE(getCorrectChoice("normal-map"), "Pale blue (128, 128, 255)");
        QCOMPARE(createRevealedFixture("normal-map").renderPixel(192, 192),
                 Color::fromRgb(128, 128, 255));
        QCOMPARE(createRevealedFixture("normal-map").renderPixel(128, 128),
                 Color::fromRgb(128, 128, 255));
    }

    void invertsBumpsWithFlippedGreen()
    {
        QCOMPARE(getCorrectChoice("green"), "Like a pit");
        for (const int y : {44, 84}) {
            const int concaveRegionRed = createInitialFixture("green").renderPixel(192, y).getRed();
            QVERIFY(std::abs(createInitialFixture("green").renderPixel(64, y).getRed() -
                             concaveRegionRed) > 50);
            QVERIFY(std::abs(createRevealedFixture("green").renderPixel(64, y).getRed() -
                             concaveRegionRed) <= 3);
        }
    }

    void shadesFacesEquallyWithoutTangentFrame()
    {
        const auto countRedLevels = [](LessonFixture fixture) {
            return collectRedLevels(
                       fixture.applySettings("color_map=white strength=0").renderImage())
                .size();
        };
        QCOMPARE(getCorrectChoice("tangent-frame"), "Every face is lit alike");
        // Each count includes the background colour.
        QCOMPARE(countRedLevels(createInitialFixture("tangent-frame")), 4);
        QCOMPARE(countRedLevels(createRevealedFixture("tangent-frame")), 2);
    }

    void rendersOnlyDot3BumpsAtNormalIncidence()
    {
        const QImage splitImage = createRevealedFixture("emboss").renderImage();
        const int halfWidth = splitImage.width() / 2;
        QCOMPARE(getCorrectChoice("emboss"), "Only DOT3");
        QCOMPARE(collectRedLevels(splitImage.copy(0, 0, halfWidth, splitImage.height())).size(), 1);
        QVERIFY(
            collectRedLevels(splitImage.copy(halfWidth, 0, halfWidth, splitImage.height())).size() >
            50);
    }

    void quantizesSpecularInFixedPoint()
    {
        const QSet<int> redLevels =
            collectRedLevels(createRevealedFixture("eight-bits")
                                 .applySettings("arithmetic=fixed view=specular")
                                 .renderImage());
        QList<int> sortedLevels(redLevels.begin(), redLevels.end());
        std::ranges::sort(sortedLevels, std::greater());
        QCOMPARE(getCorrectChoice("eight-bits"), "Ringed with bands");
        QCOMPARE(sortedLevels.first(2), QList<int>({255, 152}));
    }
};

QTEST_GUILESS_MAIN(BumpAnswersTest)
#include "bump_answers_test.moc"
