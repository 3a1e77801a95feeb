// Included first: moc cannot parse <concepts> before a Qt header.
#include <QTest>

#include "deck/built_in_decks.h"
#include "lesson/history_text.h"
#include "lessons/catalog.h"
#include "support/deck_answers.h"

using namespace rasterlab;

namespace {

/// The initial and revealed states of a step with a multiple-choice question.
struct ChoiceStep {
    explicit ChoiceStep(const QString& stepId)
    {
        const QList<Step>& steps = getBuiltInDeck(requireLesson("gradient")).steps;
        const auto step = std::ranges::find(steps, stepId, &Step::id);
        if (step == steps.end())
            throw std::runtime_error("The gradient deck has no step with id " +
                                     stepId.toStdString());
        const auto& multipleChoice = std::get<Question::MultipleChoice>(step->question->answer);
        correctChoice = multipleChoice.choices[multipleChoice.correctIndex].getString();
        initialFixture.values = step->viewState.values;
        revealedFixture.values = step->question->revealState.values;
        selectedPixel = step->question->revealState.selectedPixel.value_or(Point{});
    }

    LessonFixture initialFixture{"gradient"};
    LessonFixture revealedFixture{"gradient"};
    QString correctChoice;
    Point selectedPixel;
};

Point findFirstPixel(Color color, const QImage& image)
{
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (getPixelColor(image, x, y) == color)
                return {x, y};
        }
    }
    throw std::runtime_error(QString("The %1x%2 image has no pixel with ARGB value 0x%3.")
                                 .arg(image.width())
                                 .arg(image.height())
                                 .arg(color.argb, 8, 16, QChar('0'))
                                 .toStdString());
}

} // namespace

class GradientAnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesNumericAndPixelAnswers()
    {
        QHash<QString, AnswerFunction> answerFunctions;
        answerFunctions["allocate"] = [](LessonFixture fixture, const ViewState&) {
            return static_cast<double>(
                fixture.renderFrame().getDrawBuffer().getFormat().getByteCount());
        };
        answerFunctions["formula"] = [](LessonFixture fixture, const ViewState&) {
            return findFirstPixel(Color::fromRgb(0, 60, 200), fixture.renderImage());
        };
        answerFunctions["wrap"] = [](LessonFixture fixture, const ViewState&) {
            return static_cast<double>(fixture.renderPixel(300, 10).getBlue());
        };
        answerFunctions["pointers"] = [](LessonFixture fixture, const ViewState& viewState) {
            return static_cast<double>(explainSelectedPixel(fixture, viewState).byteRange.begin);
        };
        answerFunctions["packing"] = [](LessonFixture fixture, const ViewState& viewState) {
            return getTracedNumber(fixture, viewState, "pixel") -
                   getTracedNumber(fixture, viewState, "paddingBits");
        };
        answerFunctions["speed"] = [](LessonFixture fixture, const ViewState&) {
            return fixture.advanceFrames(2 * framesPerSecond).getNumber("x_offset");
        };
        verifyAnswers("gradient", answerFunctions);
    }

    void storesBlueInFirstByte()
    {
        const ChoiceStep step("bytes");
        QCOMPARE(step.correctChoice, "Blue");
        QCOMPARE(step.initialFixture.renderPixel(0, 0), Color::fromGrey(0));
        QCOMPARE(step.revealedFixture.renderPixel(0, 0), Color::fromRgb(0, 0, 255));
    }

    void drawsTopQuarterWithWrongPitch()
    {
        const ChoiceStep step("pitch");
        QVERIFY(step.correctChoice.contains("top quarter"));
        QVERIFY(step.revealedFixture.renderPixel(799, 149) != Color::fromGrey(0));
        // The end of the last row extends into row 150.
        QImage blackImage(800, 449, step.revealedFixture.renderImage().format());
        blackImage.fill(Qt::black);
        QCOMPARE(countDifferingPixels(step.revealedFixture.renderImage().copy(0, 151, 800, 449),
                                      blackImage),
                 0);
    }

    void storesPixelLittleEndian()
    {
        const ChoiceStep step("byte-order");
        QCOMPARE(formatBytes(step.revealedFixture.lesson
                                 .createExplanation(step.revealedFixture.values, step.selectedPixel)
                                 .bytes),
                 step.correctChoice);
    }

    void corruptsPixelsWithoutMask()
    {
        const ChoiceStep step("mask");
        QVERIFY(step.correctChoice.contains("most pixels are wrong"));
        QCOMPARE(countDifferingPixels(step.initialFixture.renderImage(),
                                      step.revealedFixture.renderImage()),
                 346'880);
        QCOMPARE(step.revealedFixture.renderPixel(300, 10), Color::fromRgb(0, 11, 44));
    }

    void shiftsEdgeLeftWithOffset()
    {
        const ChoiceStep step("offset");
        const Color edgeColor = Color::fromRgb(0, step.selectedPixel.y, 0);
        QCOMPARE(step.correctChoice, "Left");
        QCOMPARE(step.initialFixture.renderPixel(step.selectedPixel.x, step.selectedPixel.y),
                 edgeColor);
        QCOMPARE(findFirstPixel(edgeColor, step.revealedFixture.renderImage()).x, 156);
    }

    void interpolatesEdgeWithBilinearFilter()
    {
        const ChoiceStep step("stretch");
        const auto [x, y] = step.selectedPixel;
        QCOMPARE(step.correctChoice, "About 112");
        QCOMPARE(step.initialFixture.renderPixel(x - 1, y).getBlue(), 224);
        QCOMPARE(step.initialFixture.renderPixel(x, y).getBlue(), 0);
        // The edge is between two screen pixels, so their values are averaged.
        QCOMPARE((step.revealedFixture.renderPixel(x - 1, y).getBlue() +
                  step.revealedFixture.renderPixel(x, y).getBlue()) /
                     2,
                 112);
    }

    void leaksBuffersWithoutChangingImage()
    {
        const ChoiceStep step("resize");
        QVERIFY(step.correctChoice.contains("11 buffers"));
        QCOMPARE(countDifferingPixels(step.initialFixture.renderImage(),
                                      step.revealedFixture.renderImage()),
                 0);
        QCOMPARE(
            std::get<BarChart>(step.revealedFixture.getFigure("memory").content).bars.last().length,
            11 * 1'920'000);
    }

    void stopsAnimationInBlockingLoop()
    {
        ChoiceStep step("loop");
        QCOMPARE(step.correctChoice, "It stands still");
        QCOMPARE(step.revealedFixture.advanceFrames(framesPerSecond).getNumber("x_offset"), 0);
    }
};

QTEST_GUILESS_MAIN(GradientAnswersTest)
#include "gradient_answers_test.moc"
