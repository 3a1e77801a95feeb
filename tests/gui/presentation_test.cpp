// Presentation mode. CTest runs this with each screen configuration in screens/.

#include "gui/widget_queries.h"

#include "deck/built_in_decks.h"
#include "gui/labs/lab_panel.h"
#include "gui/menus/file_menu.h"
#include "gui/panels/code_view.h"
#include "gui/presentation/notes_window.h"
#include "gui/presentation/slide.h"
#include "gui/theme/theme.h"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>
#include <QSpinBox>

using namespace rasterlab;

namespace {

void presentSampleDeck(WindowDriver& driver)
{
    driver.window.getFileMenu().openDocument(loadSampleDeck());
    driver.pressKey(Qt::Key_F5);
}

/// Formats the position in the deck: for example "2" for the second step, "2!" with its answer
/// revealed, and "-" with no current step.
QString formatStepPosition(const WindowDriver& driver)
{
    const DeckNavigator& navigator = driver.getPage().getNavigator();
    return navigator.getCurrentStep()
               ? QString::number(navigator.getStepIndex() + 1) + (navigator.isRevealed() ? "!" : "")
               : "-";
}

/// The first layout error of the current slide, or an empty string.
QString findSlideLayoutError(const WindowDriver& driver)
{
    const int screenHeight = driver.window.screen()->geometry().height();
    QStringList controlKeys;
    for (const QWidget* widget : findVisibleWidgets(driver.findWidget<Slide>())) {
        if (QFontInfo(widget->font()).pixelSize() * 30 < screenHeight)
            return QString("font size %1 px is below 1/30 of screenHeight %2: %3")
                .arg(QFontInfo(widget->font()).pixelSize())
                .arg(screenHeight)
                .arg(describeWidget(*widget));
        if (widget->objectName() == "correctCodeView" ||
            widget->objectName() == "incorrectCodeView") {
            if (static_cast<const CodeView*>(widget)->computeContentHeight() > widget->height())
                return QString("%1 is clipped at height %2")
                    .arg(widget->objectName())
                    .arg(widget->height());
        }
        if (qobject_cast<const ParameterControl*>(widget))
            controlKeys.append(widget->objectName());
        const bool isControl = qobject_cast<const QAbstractButton*>(widget) ||
                               qobject_cast<const ParameterControl*>(widget);
        const bool isInScrollArea = driver.findWidget<QWidget>("slide")
                                        .findChild<QWidget*>("figurePanel")
                                        ->isAncestorOf(widget);
        if (isControl && !isInScrollArea &&
            widget->visibleRegion().boundingRect().height() < widget->height())
            return "clipped control: " + describeWidget(*widget);
    }
    if (controlKeys != driver.getPage().getNavigator().getCurrentStep()->controlKeys)
        return "unexpected controls: " + controlKeys.join(", ");
    if (driver.getView().height() * 6 < screenHeight)
        return QString("viewport height %1 is below 1/6 of screenHeight %2")
            .arg(driver.getView().height())
            .arg(screenHeight);
    return {};
}

} // namespace

class PresentationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }

    void presentsEveryStepWithPageKeys_data()
    {
        QTest::addColumn<QString>("lessonId");
        for (const Lesson* lesson : getLessons())
            QTest::newRow(qPrintable(lesson->getId())) << lesson->getId();
    }
    void presentsEveryStepWithPageKeys()
    {
        QFETCH(QString, lessonId);
        QStringList expectedPositions;
        const QList<Step>& steps = getBuiltInDeck(requireLesson(lessonId)).steps;
        for (int stepNumber = 1; stepNumber <= steps.size(); ++stepNumber) {
            expectedPositions << QString::number(stepNumber);
            if (steps.at(stepNumber - 1).question)
                expectedPositions << QString::number(stepNumber) + "!";
        }

        WindowDriver driver(lessonId);
        driver.pressKey(Qt::Key_F5);
        QVERIFY(driver.window.isFullScreen());
        QCOMPARE(driver.window.palette().window().color(), QColor(Qt::white));
        QVERIFY(QGuiApplication::overrideCursor()->pixmap().height() >= 48);
        QStringList actualPositions;
        QStringList errors;
        for (driver.pressKey(Qt::Key_PageDown); formatStepPosition(driver) != "-";
             driver.pressKey(Qt::Key_PageDown)) {
            QVERIFY(actualPositions.count(formatStepPosition(driver)) < 5);
            actualPositions << formatStepPosition(driver);
            if (const QString error = findSlideLayoutError(driver); !error.isEmpty())
                errors << formatStepPosition(driver) + " " + error;
            // The snapshot that crash recovery would restore must name the current lesson.
            QCOMPARE(driver.window.getTabs().createSnapshot().currentLesson->getId(), lessonId);
        }
        // Each additional figure needs one more key press in the same step.
        actualPositions.erase(std::unique(actualPositions.begin(), actualPositions.end()),
                              actualPositions.end());
        QCOMPARE(actualPositions, expectedPositions);
        QCOMPARE(errors.join('\n'), "");

        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(formatStepPosition(driver), "-");
        driver.pressKey(Qt::Key_PageUp);
        QCOMPARE(formatStepPosition(driver), expectedPositions.back());
    }

    void handlesPageKeysWithAnyFocusWidget()
    {
        WindowDriver driver("gradient");
        presentSampleDeck(driver);
        const qsizetype controlCount = findControls(driver.window).size();
        QVERIFY(controlCount >= 8);
        for (qsizetype i = 0; i < controlCount; ++i) {
            QWidget* control = findControls(driver.window).at(i);
            control->setFocus();
            if (auto* comboBox = qobject_cast<QComboBox*>(control))
                comboBox->showPopup();
            QTest::keyClick(QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                              : control,
                            Qt::Key_PageDown);
            driver.waitUntilIdle();
            QCOMPARE(formatStepPosition(driver), "1!");
            QCOMPARE(driver.getValueText("x_offset"), "9");
            QVERIFY(!QApplication::activePopupWidget());
            driver.pressKey(Qt::Key_PageUp);
            QCOMPARE(formatStepPosition(driver), "1");
        }

        QStringList positions;
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageUp}) {
            for (int pressIndex = 0; pressIndex < 5; ++pressIndex) {
                driver.pressKey(key);
                positions << formatStepPosition(driver);
                if (formatStepPosition(driver) == "2")
                    driver.getPage().getLabPanel().setFocus();
            }
        }
        QCOMPARE(positions.join(' '), "1! 2 3 - - 3 2 1! 1 1");
    }

    void blanksScreenWithoutChangingStep()
    {
        WindowDriver driver("gradient");
        presentSampleDeck(driver);
        const auto isScreenBlack = [&] {
            const QImage screenshot = driver.window.grab().toImage();
            QImage blackImage = screenshot;
            blackImage.fill(Qt::black);
            return screenshot == blackImage;
        };
        for (const Qt::Key unblankKey :
             {Qt::Key_B, Qt::Key_Period, Qt::Key_PageDown, Qt::Key_Escape}) {
            driver.pressKey(unblankKey == Qt::Key_Period ? unblankKey : Qt::Key_B);
            QVERIFY(isScreenBlack());
            driver.pressKey(unblankKey);
            QVERIFY(!isScreenBlack() && driver.window.isFullScreen());
            QCOMPARE(formatStepPosition(driver), "1");
        }

        // Keys from a presentation remote do not reach a lab's editor until the editor has keyboard
        // focus.
        driver.pressKey(Qt::Key_PageDown);
        driver.pressKey(Qt::Key_PageDown);
        const QString initialCode = driver.getSession().getScript()->code;
        driver.pressKey(Qt::Key_B);
        QVERIFY(isScreenBlack());
        driver.pressKey(Qt::Key_B);
        QCOMPARE(driver.getSession().getScript()->code, initialCode);
        driver.getPage().getLabPanel().setFocus();
        driver.pressKey(Qt::Key_B);
        QCOMPARE(driver.getSession().getScript()->code, "b" + initialCode);
    }

    void preservesStateOnEscape()
    {
        WindowDriver driver("gradient", {1000, 700});
        const QFont initialFont = driver.getView().font();
        driver.pressKey(Qt::Key_F5);
        driver.window.getFileMenu().openDocument(loadSampleDeck());
        driver.pressKey(Qt::Key_PageDown);
        driver.getSession().setSelectedPixel(Point{12, 34});
        auto& spinBox =
            driver.findWidget<QDoubleSpinBox>({}, &driver.findWidget<ParameterControl>("x_offset"));
        spinBox.setFocus();
        spinBox.selectAll();
        QTest::keyClicks(&spinBox, "77");
        driver.pressKey(Qt::Key_Escape);

        QVERIFY(!driver.window.isFullScreen() && driver.window.menuBar()->isVisible());
        QVERIFY(!QGuiApplication::overrideCursor());
        QCOMPARE(driver.window.size(), QSize(1000, 700));
        QCOMPARE(driver.getView().font(), initialFont);
        QVERIFY(getAppearance().themeKind == ThemeKind::Dark);
        QCOMPARE(formatStepPosition(driver), "1!");
        QCOMPARE(driver.getValueText("x_offset"), "77");
        QVERIFY(driver.getSession().getSelectedPixel() == Point({12, 34}));
        for (const char* widgetName : {"lessonView", "transportBar", "memoryPanel"})
            QVERIFY(driver.findWidget<QWidget>(widgetName, &driver.getPage()).height() > 30);
        QCOMPARE(
            driver.findWidget<QToolButton>({}, &driver.getControl("x_offset")).accessibleName(),
            "Reset x offset");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getValueText("x_offset"), "9");
    }

    void showsNotesAndAnswerOnlyToPresenter()
    {
        WindowDriver driver("gradient");
        presentSampleDeck(driver);
        const QStringList presenterTexts{"Let them vote.", "4242", "Count them.", "Second"};
        for (const QString& presenterText : presenterTexts)
            QVERIFY2(!collectVisibleText(driver.window).contains(presenterText),
                     qPrintable(presenterText));
        const QWidgetList windows = QApplication::topLevelWidgets();
        QWidget* notesWindow = *std::ranges::find_if(
            windows, [](QWidget* window) { return qobject_cast<NotesWindow*>(window); });
        const QList<QScreen*> screens = QGuiApplication::screens();
        QCOMPARE(notesWindow->isVisible(), screens.size() > 1);
        if (screens.size() == 1)
            return;

        QCOMPARE(notesWindow->geometry(), screens[0]->geometry());
        QCOMPARE(driver.window.geometry(), screens[1]->geometry());
        QCOMPARE(findSlideLayoutError(driver), "");
        QCOMPARE(findUnnamedControls(*notesWindow), QStringList());
        for (const QString& presenterText : presenterTexts)
            QVERIFY2(collectVisibleText(*notesWindow).contains(presenterText),
                     qPrintable(presenterText));
        QTest::keyClick(notesWindow, Qt::Key_PageDown);
        QVERIFY(collectVisibleText(driver.window).contains("4242"));
        QVERIFY(!collectVisibleText(driver.window).contains("Let them vote."));

        driver.findWidget<QAbstractButton>("swapButton", notesWindow).click();
        driver.waitUntilIdle();
        QCOMPARE(notesWindow->geometry(), screens[1]->geometry());
        QCOMPARE(driver.window.geometry(), screens[0]->geometry());
    }
};

QTEST_MAIN(PresentationTest)
#include "presentation_test.moc"
