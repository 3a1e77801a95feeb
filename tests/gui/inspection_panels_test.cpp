// Stepping through a frame's writes, and the Pixel, Memory and Code panels.

#include "gui/window_driver.h"

#include "gui/panels/code_view.h"
#include "gui/panels/memory_view.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>

using namespace rasterlab;

namespace {

void selectStepUnit(const WindowDriver& driver, const QString& unitLabel)
{
    driver.findWidget<QComboBox>("unitBox").setCurrentText(unitLabel);
}

/// Presses `key` `pressCount` times without waiting in between, as auto-repeat does.
void repeatKey(WindowDriver& driver, Qt::Key key, int pressCount)
{
    for (int i = 0; i < pressCount; ++i)
        QTest::keyClick(driver.window.windowHandle(), key);
    WindowDriver::waitUntil([&] { return !driver.getPage().getPlayer().hasPendingSteps(); });
    driver.waitUntilIdle();
}

void enterWriteLimit(const WindowDriver& driver, WriteIndex writeLimit)
{
    auto& spinBox = driver.findWidget<QDoubleSpinBox>("writeCountBox");
    spinBox.selectAll();
    QTest::keyClicks(&spinBox, QString::number(writeLimit));
    QTest::keyClick(&spinBox, Qt::Key_Return);
    driver.waitUntilIdle();
}

QString joinItemTexts(const QListWidget& list)
{
    QString text;
    for (int row = 0; row < list.count(); ++row)
        text += list.item(row)->text() + "\n";
    return text;
}

void clickRow(const WindowDriver& driver, QListWidget& list, int row)
{
    list.scrollToItem(list.item(row));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(row)).center());
    driver.waitUntilIdle();
}

QString getCurrentSourceLine(const CodeView& codeView)
{
    return getSourceLines(codeView.getFilePath()).value(codeView.getCurrentLine() - 1);
}

} // namespace

class InspectionPanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }

    void rendersSameImageWhenSteppingOrSeeking_data()
    {
        QTest::addColumn<QString>("lessonId");
        for (const Lesson* lesson : getLessons())
            QTest::newRow(qPrintable(lesson->getId())) << lesson->getId();
    }

    void rendersSameImageWhenSteppingOrSeeking()
    {
        QFETCH(QString, lessonId);
        WindowDriver driver(lessonId);
        const QImage completeImage = driver.captureImage();
        enterWriteLimit(driver, 400'000);
        const QImage partialImage = driver.captureImage();
        QVERIFY(partialImage != completeImage);

        // 400,000 writes are 500 rows of 800 pixels. The first draw calls may have shorter rows.
        enterWriteLimit(driver, 0);
        selectStepUnit(driver, "Row");
        while (driver.getSession().getFrame()->drawProgress->nextWrite->rowWrites.end <= 400'000)
            repeatKey(driver, Qt::Key_Period, 1);
        selectStepUnit(driver, "Write");
        while (driver.getSession().getWriteLimit() < 400'000)
            repeatKey(driver, Qt::Key_Period, 1);
        QCOMPARE(driver.captureImage(), partialImage);

        repeatKey(driver, Qt::Key_Period, 9);
        QCOMPARE(driver.getSession().getWriteLimit(), 400'009);
        repeatKey(driver, Qt::Key_Comma, 9);
        QCOMPARE(driver.captureImage(), partialImage);

        enterWriteLimit(driver,
                        driver.getSession().getFrame()->drawProgress->getTotalWriteCount() - 3);
        repeatKey(driver, Qt::Key_Period, 5);
        QCOMPARE(driver.getSession().getWriteLimit(), allWrites);
        QCOMPARE(driver.captureImage(), completeImage);
    }

    void stepsByDrawCallTriangleAndFrame()
    {
        WindowDriver driver("pixels");
        selectStepUnit(driver, "Shape");
        repeatKey(driver, Qt::Key_Comma, 1);
        QCOMPARE(driver.getSession().getWriteLimit(), 800 * 660);

        driver.showLesson("bump");
        driver.applySettings("model=cube yaw=0 pitch=0");
        selectStepUnit(driver, "Triangle");
        repeatKey(driver, Qt::Key_Comma, 2);
        QCOMPARE(driver.getSession().getWriteLimit(), 800 * 600);

        driver.showLesson("gradient");
        selectStepUnit(driver, "Frame");
        repeatKey(driver, Qt::Key_Period, 5);
        repeatKey(driver, Qt::Key_Comma, 2);
        QCOMPARE(driver.getValueText("x_offset"), "3");
    }

    void keepsWriteLimitAfterParameterChange()
    {
        const WindowDriver driver("gradient");
        enterWriteLimit(driver, 8001);
        driver.getSession().getState().setValue(
            driver.getSession().getState().getParameters().findIndex("x_offset"), 9.0);
        QCOMPARE(getPixelColor(driver.captureImage(), 0, 10), Color::fromRgb(0, 10, 9));
        QCOMPARE(getPixelColor(driver.captureImage(), 1, 10), Color::fromGrey(0));
    }

    void pausesSlowPlaybackAtEnd()
    {
        const WindowDriver driver("gradient");
        driver.applySettings("width=40 height=5");
        driver.findWidget<QComboBox>("rateBox").setCurrentText("1k/s");
        QTest::mouseClick(&driver.findWidget<QWidget>("drawButton"), Qt::LeftButton);
        QCOMPARE(driver.getSession().getWriteLimit(), 0);
        WindowDriver::waitUntil(
            [&] { return driver.getPage().getPlayer().getMode() == Player::Mode::Paused; });
        QCOMPARE(driver.captureImage(),
                 LessonFixture("gradient", "width=40 height=5").renderImage());
    }

    void preservesFramebufferUnderOverlays()
    {
        WindowDriver driver("gradient");
        driver.applySettings("width=10 height=8");
        enterWriteLimit(driver, 35);
        driver.getSession().setSelectedPixel(Point{2, 2});
        driver.getPage().getViewportPanel().setChannel(Channel::Green);
        driver.waitUntilIdle();
        const QImage screenshot = driver.getView().grab().toImage();
        const auto getDisplayedColor = [&](Point pixel) {
            return screenshot.pixel(
                driver.getView().getViewGeometry().mapToDevice(Rect::fromPixel(pixel)).topLeft() +
                QPoint(6, 6));
        };
        QCOMPARE(getDisplayedColor({8, 1}), qRgb(1, 1, 1));
        QVERIFY(getDisplayedColor({8, 6}) != qRgb(0, 0, 0));
        QCOMPARE(driver.captureImage(),
                 LessonFixture("gradient", "width=10 height=8").renderImage(35));
    }

    void showsDerivationInPixelPanel()
    {
        WindowDriver driver("gradient", {1600, 1000});
        QTest::mouseClick(&driver.getView(), Qt::LeftButton, {}, driver.mapPixelToView({299, 10}));
        driver.clickButton("pixelButton");
        driver.getView().setFocus();
        driver.pressKey(Qt::Key_Right);
        QCOMPARE(driver.findWidget<QLabel>("colorLabel").text(), "Pixel (300, 10) is (0, 10, 44)");
        QCOMPARE(driver.findWidget<QLabel>("addressLabel").text(),
                 "offset 10 * 3200 + 300 * 4 =\n33200, bytes 2C 0A 00 FF");
        QVERIFY(joinItemTexts(driver.findWidget<QListWidget>("derivationList"))
                    .contains("300 & 255 = 44"));
    }

    void seeksToClickedHistoryEntry()
    {
        const WindowDriver driver("bump", {1600, 1000});
        driver.applySettings("model=cube yaw=0 pitch=0");
        driver.getSession().setSelectedPixel(Point{420, 310});
        driver.clickButton("pixelButton");
        auto& historyList = driver.findWidget<QListWidget>("historyList");
        QCOMPARE(historyList.count(), 3);
        QVERIFY(historyList.item(2)->text().contains("back-facing"));

        clickRow(driver, historyList, 0);
        QCOMPARE(driver.getSession().getWriteLimit(), 310 * 800 + 420 + 1);
        QCOMPARE(getPixelColor(driver.captureImage(), 420, 310), Color::fromRgb(0x1C, 0x21, 0x2B));
        clickRow(driver, historyList, 2);
        QVERIFY(
            joinItemTexts(driver.findWidget<QListWidget>("derivationList")).endsWith("= true\n"));
    }

    void pausesPlaybackAtClickedHistoryEntry()
    {
        const WindowDriver driver("pixels");
        driver.clickButton("pixelButton");
        driver.findWidget<QComboBox>("rateBox").setCurrentText("1/s");
        driver.clickButton("drawButton");
        clickRow(driver, driver.findWidget<QListWidget>("historyList"), 0);
        QCOMPARE(driver.getSession().getWriteLimit(), 330 * 800 + 400 + 1);
        QCOMPARE(driver.getPage().getPlayer().getMode(), Player::Mode::Paused);
    }

    void synchronizesByteAndPixelSelection()
    {
        const WindowDriver driver("pixels");
        driver.applySettings("width=5 height=4 layout=bgr24 row_order=bottom_up");
        driver.getSession().setSelectedPixel(Point{1, 0});
        driver.clickButton("memoryButton");
        auto& memoryView = driver.findWidget<MemoryView>("memoryView");
        QCOMPARE(memoryView.getCurrentOffset(), 3 * 16 + 3);
        QCOMPARE(memoryView.getChannelLabel(0) + memoryView.getChannelLabel(1) +
                     memoryView.getChannelLabel(14) + memoryView.getChannelLabel(15),
                 "BGR");

        QTest::mouseClick(memoryView.viewport(), Qt::LeftButton, {},
                          memoryView.getCellRect(16 + 8).center());
        driver.waitUntilIdle();
        QCOMPARE(driver.getSession().getSelectedPixel().value(), (Point{2, 2}));

        QTest::keyClick(&memoryView, Qt::Key_F);
        auto& editor = driver.findWidget<QLineEdit>({}, &memoryView);
        QTest::keyClicks(&editor, "e");
        QTest::keyClick(&editor, Qt::Key_Return);
        QCOMPARE(getPixelColor(driver.captureImage(), 2, 2), Color::fromRgb(254, 128, 128));
        driver.getSession().getState().getUndoStack().undo();
        QCOMPARE(getPixelColor(driver.captureImage(), 2, 2), Color::fromGrey(128));
    }

    void scrollsMemoryViewToWritePointerIn4kBuffer()
    {
        const WindowDriver driver("gradient");
        driver.applySettings("width=3840 height=2160");
        driver.clickButton("memoryButton");
        auto& memoryView = driver.findWidget<MemoryView>("memoryView");
        enterWriteLimit(driver, 3840 * 2160 - 1);
        QCOMPARE(memoryView.getCurrentOffset(), 4 * (3840 * 2160 - 2));
        QVERIFY(memoryView.viewport()->rect().contains(
            memoryView.getCellRect(memoryView.getCurrentOffset())));
    }

    void keepsCurrentLineVisibleAfterResize()
    {
        const WindowDriver driver("bump", {1600, 900});
        driver.clickButton("codeButton");
        driver.clickButton("pixelButton");
        const auto& codeView = driver.findWidget<CodeView>("codeView");
        const QTextCursor lineCursor(
            codeView.document()->findBlockByNumber(codeView.getCurrentLine() - 1));
        QVERIFY(codeView.viewport()->rect().contains(codeView.cursorRect(lineCursor).center()));
    }

    void stepsCodePanelByLine()
    {
        WindowDriver driver("bump");
        driver.clickButton("codeButton");
        const auto& codeView = driver.findWidget<CodeView>("codeView");
        QVERIFY(getCurrentSourceLine(codeView).contains("ambientTerm"));
        driver.pressKey(Qt::Key_BracketRight);
        QVERIFY(getCurrentSourceLine(codeView).contains("diffuseTerm"));
        QCOMPARE(codeView.getLineValues()[codeView.getCurrentLine()].text,
                 QString::fromStdString(
                     toString(driver.getSession().getTraceCursor().getEvent()->value)));
        QVERIFY(codeView.getLineValues().upperBound(codeView.getCurrentLine())->isPending);
        driver.pressKey(Qt::Key_BracketLeft);
        QVERIFY(getCurrentSourceLine(codeView).contains("ambientTerm"));

        QVERIFY(codeView.toPlainText().contains(
            "const Vec3 ambientTerm = ambientStrength * baseColor;"));
        driver.clickButton("probesButton");
        QVERIFY(codeView.toPlainText().contains(getCurrentSourceLine(codeView)));
    }

    void highlightsParameterUsesOnHover()
    {
        WindowDriver driver("bump");
        driver.clickButton("codeButton");
        const QWidget& control = driver.getControl("strength");
        QTest::mouseMove(driver.window.windowHandle(),
                         control.mapTo(&driver.window, QPoint(10, 10)));
        const auto& codeView = driver.findWidget<CodeView>("codeView");
        QVERIFY(codeView.getFilePath().endsWith("normal_map-inl.h"));
        QVERIFY(!codeView.getMarkedLines().isEmpty());
        for (const int lineNumber : codeView.getMarkedLines())
            QVERIFY(
                getSourceLines(codeView.getFilePath())[lineNumber - 1].contains("bumpStrength"));
    }

    void showsCorrectAndIncorrectCodeForMistake()
    {
        const WindowDriver driver("bump");
        driver.clickButton("codeButton");
        driver.applySettings("mistake=unclamped");
        QVERIFY(driver.findWidget<CodeView>("correctCodeView")
                    .toPlainText()
                    .contains("return max(nDotL, 0.0F);"));
        QVERIFY(driver.findWidget<CodeView>("incorrectCodeView")
                    .toPlainText()
                    .contains("return nDotL;"));
    }

    void closesSafelyDuringRender()
    {
        auto driver = std::make_unique<WindowDriver>("bump");
        driver->clickButton("pixelButton");
        const QPointer<Session> session = &driver->getSession();
        session->getState().setValue(session->getState().getParameters().width.index, 7680);
        session->getFileLoader().loadBuiltInAsset(
            2, session->getState().getParameters().findIndex("model"));
        driver.reset();
        QTest::qWait(50);
        QVERIFY(session.isNull());
    }
};

QTEST_MAIN(InspectionPanelsTest)
#include "inspection_panels_test.moc"
