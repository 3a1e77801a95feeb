// Visits every step of every built-in deck in the main window, at a projector's resolution.

#include "deck/built_in_decks.h"
#include "gui/window_driver.h"

#include "gui/panels/figure_card.h"
#include "gui/theme/labels.h"
#include "lesson/source_code.h"

#include <QCheckBox>
#include <QScrollArea>

using namespace rasterlab;

namespace {

/// Controls, as "lesson/step/key", whose step demonstrates that they have no effect.
const QStringList expectedNoOpControls{"pixels/depth/order"};

qsizetype countWords(const LocalizedText& text)
{
    return text.getString().simplified().split(' ').size();
}

/// The rendered image, and a screenshot of each visible panel.
QList<QImage> captureVisibleOutput(const WindowDriver& driver)
{
    QList<QImage> images{driver.captureImage()};
    for (const char* panelName :
         {"pixelPanel", "memoryPanel", "codePanel", "figurePanel", "summaryCell"}) {
        auto* panel = driver.getPage().findChild<QWidget*>(panelName);
        if (panel->isVisible())
            images.append(panel->grab().toImage());
    }
    return images;
}

/// One function for each simulated user input on `control`.
QList<std::function<void()>> listControlActions(const WindowDriver& driver,
                                                ParameterControl& control)
{
    QList<std::function<void()>> actions;
    if (auto* slider = control.findChild<QSlider*>()) {
        for (const int percent : {83, 11, 47})
            actions.append([=] {
                QTest::mouseClick(slider, Qt::LeftButton, {},
                                  {slider->width() * percent / 100, slider->height() / 2});
            });
    } else if (auto* checkBox = control.findChild<QCheckBox*>()) {
        actions.append([=] { checkBox->click(); });
    } else if (auto* comboBox = control.findChild<QComboBox*>()) {
        const ParameterList& parameters = driver.getSession().getState().getParameters();
        for (int choiceIndex = 0;
             choiceIndex <
             parameters.getParameter(parameters.findIndex(control.objectName())).choices.size();
             ++choiceIndex)
            actions.append([=] { WindowDriver::selectItem(*comboBox, choiceIndex); });
    } else {
        // The colour dialog would block, so emit the editor's signal directly.
        actions.append([editor = control.findChild<ValueEditor*>()] {
            Q_EMIT editor->valueEdited(Color::fromRgb(10, 200, 90));
        });
    }
    return actions;
}

} // namespace

class DeckNavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        WindowDriver::isolateSettings();
        QTest::addColumn<QString>("lessonId");
        for (const Lesson* lesson : getLessons())
            QTest::newRow(qPrintable(lesson->getId())) << lesson->getId();
    }

    void keepsStepsWithinContentLimits()
    {
        QFETCH_GLOBAL(QString, lessonId);
        const Deck& deck = getBuiltInDeck(requireLesson(lessonId));
        QVERIFY(deck.steps.size() >= 10 && deck.steps.size() <= 14);
        for (const Step& step : deck.steps) {
            QVERIFY2(countWords(step.text) <= 80, qPrintable(step.id));
            QVERIFY2(!step.controlKeys.isEmpty() && step.controlKeys.size() <= 3,
                     qPrintable(step.id));
            QVERIFY2(step.question && !step.question->reason.getString().isEmpty(),
                     qPrintable(step.id));
            QVERIFY2(!step.notes.getString().isEmpty(), qPrintable(step.id));
        }
    }

    void navigatesForwardAndBackward()
    {
        QFETCH_GLOBAL(QString, lessonId);
        WindowDriver driver(lessonId);
        const QList<Step>& steps = getBuiltInDeck(requireLesson(lessonId)).steps;
        QList<QImage> initialImages;
        for (const Step& step : steps) {
            driver.pressKey(Qt::Key_PageDown);
            QCOMPARE(driver.findWidget<QLabel>("stepTitle").text(), step.title.getString());
            QVERIFY2(!driver.getPage().findChild<QLabel*>("resultLabel")->isVisible(),
                     qPrintable(step.id));
            verifyViewState(driver, step, step.viewState);
            initialImages.append(driver.captureImage());

            driver.clickButton("revealButton");
            QVERIFY(driver.findWidget<QLabel>("resultLabel").text().startsWith("Answer: "));
            verifyViewState(driver, step, step.question->revealState);
        }
        for (qsizetype stepIndex = steps.size() - 2; stepIndex >= 0; --stepIndex) {
            driver.pressKey(Qt::Key_PageUp);
            QCOMPARE(driver.findWidget<QLabel>("stepTitle").text(),
                     steps[stepIndex].title.getString());
            QVERIFY2(driver.captureImage() == initialImages[stepIndex],
                     qPrintable(steps[stepIndex].id));
        }
    }

    void changesOutputWithEveryStepControl()
    {
        QFETCH_GLOBAL(QString, lessonId);
        const WindowDriver driver(lessonId);
        const QList<Step>& steps = getBuiltInDeck(requireLesson(lessonId)).steps;
        QStringList failedControls;
        for (int stepIndex = 0; stepIndex < steps.size(); ++stepIndex) {
            for (const QString& key : steps[stepIndex].controlKeys) {
                const QString controlPath = lessonId + "/" + steps[stepIndex].id + "/" + key;
                const bool hasEffect =
                    doesControlChangeOutput(driver, stepIndex, key, 0) ||
                    doesControlChangeOutput(driver, stepIndex, key, framesPerSecond);
                if (hasEffect == expectedNoOpControls.contains(controlPath))
                    failedControls.append(controlPath);
            }
        }
        QCOMPARE(failedControls, QStringList());
    }

private:
    static void verifyViewState(const WindowDriver& driver, const Step& step,
                                const ViewState& viewState)
    {
        const QByteArray stepId = step.id.toUtf8();
        LessonFixture fixture(step.lesson->getId());
        fixture.values = viewState.values;
        const bool isPlaying = driver.getPage().getPlayer().getMode() == Player::Mode::Animating;
        QCOMPARE(isPlaying,
                 viewState.shouldAutoplay && driver.getSession().getInteraction().isAnimated);
        if (!driver.getSession().getInteraction().shouldTrackWindowSize && !isPlaying)
            QVERIFY2(driver.captureImage() ==
                         fixture.renderImage(viewState.writeLimit.value_or(allWrites)),
                     stepId);
        QVERIFY2(driver.getSession().getOpenPanels() == viewState.panels, stepId);

        QStringList figureIds;
        for (const FigureCard* card : driver.getPage().findChildren<FigureCard*>())
            figureIds.append(card->getFigure().id);
        if (viewState.panels.contains(Panel::Figures) && !viewState.figureIds.isEmpty())
            QCOMPARE(figureIds, viewState.figureIds);
        if (viewState.shouldAutoplay && !isPlaying)
            WindowDriver::waitUntil(
                [&] { return driver.findWidget<FigureCard>().getBenchmarkResult().has_value(); });
        if (!viewState.functionName.isEmpty())
            QCOMPARE(toQString(driver.getSession().getTraceCursor().getEvent()->functionName),
                     viewState.functionName);

        // The text, the question and the step's controls must fit without scrolling.
        const auto& stepControls = driver.findWidget<QWidget>("featuredControls");
        const QWidget* columnViewport = driver.findWidget<QScrollArea>("rightColumn").viewport();
        const int overflowHeight =
            stepControls.mapTo(columnViewport, stepControls.rect().bottomLeft()).y() -
            columnViewport->height();
        QVERIFY2(overflowHeight <= 0, stepId + " overflows the right column; excess pixels: " +
                                          QByteArray::number(overflowHeight));
    }

    /// True if any input on the control `key` changes the output of step `stepIndex`. The output is
    /// captured with the answer revealed, after `frameCount` frames of animation.
    static bool doesControlChangeOutput(const WindowDriver& driver, int stepIndex,
                                        const QString& key, int frameCount)
    {
        const auto captureAfterAction = [&](int actionIndex) {
            driver.getPage().getNavigator().goToStep(stepIndex);
            driver.getPage().getNavigator().revealAnswer();
            driver.getPage().getPlayer().setMode(Player::Mode::Paused);
            driver.waitUntilIdle();
            auto& control = driver.findWidget<ParameterControl>(
                key, &driver.findWidget<QWidget>("featuredControls"));
            const QList<std::function<void()>> actions = listControlActions(driver, control);
            if (actionIndex >= actions.size() ||
                !control.findChild<ValueEditor*>()->inputWidget->isEnabled())
                return QList<QImage>();
            if (actionIndex >= 0)
                actions[actionIndex]();
            driver.waitUntilIdle();
            // Include keyboard input if the lesson accepts it.
            if (frameCount > 0 && driver.getSession().getInteraction().hasKeyInput)
                driver.getSession().getState().handleEvent(
                    {.kind = InteractionEvent::Kind::Key, .direction = {-1, -1}});
            driver.getSession().getState().advanceFrames(frameCount, {});
            return captureVisibleOutput(driver);
        };
        const QList<QImage> baselineImages = captureAfterAction(-1);
        for (int actionIndex = 0;; ++actionIndex) {
            const QList<QImage> images = captureAfterAction(actionIndex);
            if (images.isEmpty() || images != baselineImages)
                return !images.isEmpty();
        }
    }
};

QTEST_MAIN(DeckNavigationTest)
#include "deck_navigation_test.moc"
