// The main window's parameter controls, file handling and animation.

#include "gui/window_driver.h"
#include "painting/markdown_document.h"

#include "deck/deck_file.h"
#include "gui/menus/file_menu.h"
#include "support/test_files.h"

#include <QApplication>
#include <QColorDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSignalSpy>
#include <QTextBlock>

using namespace rasterlab;

namespace {

const QByteArray squareObj =
    "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

QString writeImage(const TempDirectory& directory, const QString& fileName, QRgb color)
{
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(color);
    image.save(directory.getPath(fileName));
    return directory.getPath(fileName);
}

void enterValue(const WindowDriver& driver, const QString& key, const QString& text)
{
    auto& spinBox = driver.findWidget<QDoubleSpinBox>({}, &driver.getControl(key));
    spinBox.setFocus();
    spinBox.selectAll();
    QTest::keyClicks(&spinBox, text);
    QTest::keyClick(&spinBox, Qt::Key_Return);
    driver.waitUntilIdle();
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }

    void displaysFramebufferWithoutCopy()
    {
        const WindowDriver driver("gradient");
        const Framebuffer& framebuffer = driver.getSession().getFrame()->renderTarget->screen;
        QCOMPARE(driver.getView().getImage().constBits(), framebuffer.getBytes().data());
        QCOMPARE(driver.getView().getImage().format(), QImage::Format_RGB32);
        QCOMPARE(getPixelColor(driver.getView().getImage(), 300, 10), Color::fromRgb(0, 10, 44));
    }

    void keepsMinimumViewSizeOnProjector()
    {
        for (const Lesson* lesson : getLessons()) {
            // 768 pixels minus the title bar.
            const WindowDriver driver(lesson->getId(), {1024, 740});
            QCOMPARE(driver.window.size(), QSize(1024, 740));
            QVERIFY(driver.getView().width() >= 640 && driver.getView().height() >= 480);
        }
    }

    void rendersDuringSliderDragAndMergesUndo_data()
    {
        QTest::addColumn<QString>("lessonId");
        QTest::addColumn<QString>("parameterKey");
        QTest::newRow("pixels") << "pixels"
                                << "shade";
        QTest::newRow("gradient") << "gradient"
                                  << "x_offset";
        QTest::newRow("scroll") << "scroll"
                                << "camera_x";
        QTest::newRow("bump") << "bump"
                              << "light_azimuth";
    }

    void rendersDuringSliderDragAndMergesUndo()
    {
        QFETCH(QString, lessonId);
        QFETCH(QString, parameterKey);
        WindowDriver driver(lessonId);
        auto& slider = driver.findWidget<QSlider>({}, &driver.getControl(parameterKey));
        const QImage initialImage = driver.captureImage();

        QImage previousImage = initialImage;
        QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() * 6 / 10, 8});
        for (const int positionTenths : {7, 8, 9}) {
            QTest::mouseMove(&slider, {slider.width() * positionTenths / 10, 8});
            const QImage currentImage = driver.captureImage();
            QVERIFY(currentImage != previousImage);
            previousImage = currentImage;
        }
        QTest::mouseRelease(&slider, Qt::LeftButton);
        QCOMPARE(previousImage,
                 LessonFixture(lessonId, parameterKey + "=" + driver.getValueText(parameterKey))
                     .renderImage());

        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.captureImage(), initialImage);
        driver.pressKey(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(driver.captureImage(), previousImage);
    }

    void entersAndResetsValues()
    {
        const WindowDriver driver("bump");
        enterValue(driver, "ambient", "0,125");
        QCOMPARE(driver.getValueText("ambient"), "0.125");
        // 300 is outside the slider's range, but within the parameter's range.
        enterValue(driver, "strength", "300");
        QCOMPARE(driver.getValueText("strength"), "300");

        QTest::mouseClick(&driver.findWidget<QToolButton>({}, &driver.getControl("strength")),
                          Qt::LeftButton);
        QCOMPARE(driver.getValueText("strength"), "8");
        QCOMPARE(driver.getValueText("ambient"), "0.125");
        driver.clickButton("resetAllButton");
        QCOMPARE(driver.captureImage(), LessonFixture("bump").renderImage());
    }

    void parsesAndClampsTypedNumbers()
    {
        WindowDriver driver("gradient");
        enterValue(driver, "x_offset", "1,000");
        QCOMPARE(driver.getValueText("x_offset"), "1000");
        enterValue(driver, "red_level", "300");
        QCOMPARE(driver.getValueText("red_level"), "255");
        enterValue(driver, "red_level", "lots");
        QCOMPARE(driver.getValueText("red_level"), "255");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getValueText("red_level"), "0");

        // Animation must not overwrite text that the user is editing.
        auto& spinBox = driver.findWidget<QDoubleSpinBox>({}, &driver.getControl("x_offset"));
        spinBox.setFocus();
        spinBox.selectAll();
        QTest::keyClicks(&spinBox, "5");
        driver.getSession().getState().advanceFrames(3, {});
        QTest::keyClicks(&spinBox, "00\r");
        QCOMPARE(driver.getValueText("x_offset"), "500");
        driver.getSession().getState().rewindFrame();
        QCOMPARE(driver.getValueText("x_offset"), "500");
    }

    void restoresViewStateOnStepUndo()
    {
        WindowDriver driver("pixels");
        driver.applySettings("shade=200");
        driver.clickButton("pixelButton");
        const ViewState initialState = driver.getSession().captureViewState();
        driver.getPage().getNavigator().goToStep(
            driver.getPage().getNavigator().getDeck().requireStepIndex("writes"));
        QVERIFY(driver.getSession().getWriteLimit() != allWrites);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.getSession().captureViewState() == initialState);
        QVERIFY(!driver.getPage().getNavigator().getCurrentStep());
    }

    void commitsPendingEditBeforeStepChange()
    {
        const TempDirectory directory;
        WindowDriver driver("gradient");
        driver.window.getFileMenu().openDocument(DocumentData::readFile(directory.writeFile(
            "a.rasterlab",
            "[[step]]\nlesson = 'gradient'\ncontrols = ['x_offset']\nvalues.x_offset = 5\n"
            "[[step]]\nlesson = 'gradient'\nvalues.x_offset = 6\n")));
        driver.waitUntilIdle();
        auto& spinBox = driver.findWidget<QDoubleSpinBox>({}, &driver.getControl("x_offset"));
        spinBox.setFocus();
        spinBox.selectAll();
        QTest::keyClicks(&spinBox, "77");
        driver.getPage().getNavigator().revealAnswerOrAdvance();
        driver.waitUntilIdle();
        for (const char* expectedValue : {"6", "77", "5"}) {
            QCOMPARE(driver.getValueText("x_offset"), expectedValue);
            driver.getSession().getState().getUndoStack().undo();
        }
    }

    void mergesColorDialogEditsIntoOneUndo()
    {
        WindowDriver driver("pixels");
        const auto chooseColor = [&](QColor color, QDialog::DialogCode result) {
            driver.findWidget<QAbstractButton>({}, &driver.getControl("color")).click();
            auto& dialog = driver.findWidget<QColorDialog>();
            dialog.setCurrentColor(Qt::blue);
            QCOMPARE(driver.getValueText("color"), "#0000ff");
            dialog.setCurrentColor(color);
            static_cast<QDialog&>(dialog).done(result);
            driver.waitUntilIdle();
        };
        chooseColor(Qt::white, QDialog::Accepted);
        QCOMPARE(driver.getValueText("color"), "#ffffff");
        chooseColor(Qt::black, QDialog::Rejected);
        QCOMPARE(driver.getValueText("color"), "#ffffff");
        QCOMPARE(driver.getSession().getState().getUndoStack().count(), 1);
    }

    void handlesStepChangeWithColorDialogOpen()
    {
        const TempDirectory directory;
        WindowDriver driver("pixels");
        driver.window.getFileMenu().openDocument(DocumentData::readFile(directory.writeFile(
            "a.rasterlab",
            "[[step]]\nlesson = 'pixels'\ncontrols = ['color']\n[[step]]\nlesson = 'pixels'\n")));
        driver.waitUntilIdle();
        QTimer::singleShot(0, &driver.window,
                           [&] { driver.getPage().getNavigator().revealAnswerOrAdvance(); });
        driver.findWidget<QAbstractButton>({}, &driver.getControl("color")).click();
        WindowDriver::waitUntil([] { return !QApplication::activeModalWidget(); });

        const int undoCount = driver.getSession().getState().getUndoStack().count();
        for (const int shade : {1, 2})
            driver.getSession().getState().setValue(
                driver.getSession().getState().getParameters().findIndex("shade"), shade);
        QCOMPARE(driver.getSession().getState().getUndoStack().count(), undoCount + 2);
    }

    void showsReasonForDisabledControl()
    {
        const WindowDriver driver("bump");
        WindowDriver::selectItem(driver.findWidget<QComboBox>({}, &driver.getControl("method")), 1);
        driver.waitUntilIdle();
        const ParameterControl& control = driver.getControl("specular");
        QVERIFY(!control.findChild<QDoubleSpinBox*>()->isEnabled());
        QCOMPARE(control.findChildren<QLabel*>().back()->text(), "Emboss has no specular term.");
    }

    void mergesViewportDragIntoOneUndo()
    {
        const WindowDriver driver("gradient");
        driver.applySettings("width=400 height=300");
        QTest::mousePress(&driver.getView(), Qt::LeftButton, {}, driver.mapPixelToView({100, 100}));
        QTest::mouseMove(&driver.getView(), driver.mapPixelToView({80, 100}));
        QTest::mouseMove(&driver.getView(), driver.mapPixelToView({60, 130}));
        QTest::mouseRelease(&driver.getView(), Qt::LeftButton, {},
                            driver.mapPixelToView({60, 130}));
        QCOMPARE(driver.getValueText("x_offset") + " " + driver.getValueText("y_offset"), "40 -30");
        driver.getSession().getState().getUndoStack().undo();
        QCOMPARE(driver.getValueText("x_offset") + " " + driver.getValueText("y_offset"), "0 0");
    }

    void addsNoUndoWhilePlayingAndNoFramesWhileIdle()
    {
        WindowDriver driver("gradient");
        driver.getView().setFocus();
        QTest::keyClick(&driver.getView(), Qt::Key_Space);
        WindowDriver::waitUntil(
            [&] { return driver.getSession().getState().getFrameNumber() >= 5; });
        driver.pressKey(Qt::Key_Space);
        QCOMPARE(driver.getValueText("x_offset").toInt(),
                 driver.getSession().getState().getFrameNumber());
        QCOMPARE(driver.getSession().getState().getUndoStack().count(), 0);

        WindowDriver::waitUntil(
            [&] { return driver.getSession().getFrame()->drawProgress.has_value(); });
        const QSignalSpy frameSpy(&driver.getSession(), &Session::frameChanged);
        QTest::qWait(400);
        QCOMPARE(frameSpy.count(), 0);
    }

    void movesPlayerWithHeldKeyWhilePaused()
    {
        const WindowDriver driver("scroll");
        const double initialX = driver.getValueText("player_x").toDouble();
        QTest::keyPress(&driver.getView(), Qt::Key_Right);
        WindowDriver::waitUntil(
            [&] { return driver.getValueText("player_x").toDouble() > initialX + 10; });
        QTest::keyRelease(&driver.getView(), Qt::Key_Right);
        const int frameNumber = driver.getSession().getState().getFrameNumber();
        QTest::qWait(100);
        QCOMPARE(driver.getSession().getState().getFrameNumber(), frameNumber);
    }

    void assignsDroppedFilesToParameters()
    {
        const TempDirectory directory;
        WindowDriver driver("gradient");
        driver.dropFile(writeImage(directory, "ação 砖.png", qRgb(10, 20, 30)), driver.getView(),
                        {50, 50});
        QCOMPARE(driver.getSession().getLesson().getId(), "pixels");
        QCOMPARE(getPixelColor(driver.captureImage(), 3, 3), Color::fromRgb(10, 20, 30));

        driver.dropFile(directory.writeFile("square.obj", squareObj), driver.getView(), {50, 50});
        QCOMPARE(driver.getValueText("model"), "square.obj");
        const int viewWidth = driver.getView().width();
        driver.dropFile(writeImage(directory, "middle.png", qRgb(9, 9, 9)), driver.getView(),
                        {viewWidth / 2, 50});
        driver.dropFile(writeImage(directory, "left.png", qRgb(200, 0, 0)), driver.getView(),
                        {10, 50});
        QCOMPARE(driver.getValueText("height_map") + " " + driver.getValueText("color_map"),
                 "middle.png left.png");
        driver.applySettings("view=base");
        QCOMPARE(getPixelColor(driver.captureImage(), 400, 300), Color::fromRgb(200, 0, 0));
    }

    void reportsInvalidFileAndKeepsImage_data()
    {
        QTest::addColumn<QString>("fileName");
        for (const char* fileName :
             {"<b>corrupt.png", "corrupt.3ds", "corrupt.rasterlab", "corrupt.docx"})
            QTest::newRow(fileName) << fileName;
    }

    void reportsInvalidFileAndKeepsImage()
    {
        QFETCH(QString, fileName);
        const TempDirectory directory;
        WindowDriver driver("bump");
        const QImage initialImage = driver.captureImage();
        driver.dropFile(directory.writeFile(fileName, "invalid contents"), driver.getView(),
                        driver.getView().rect().center());
        const auto* messageLabel = driver.window.findChild<QLabel*>("messageLabel");
        WindowDriver::waitUntil([&] { return messageLabel->isVisible(); });
        QVERIFY2(messageLabel->text().contains(fileName), qPrintable(messageLabel->text()));
        QCOMPARE(messageLabel->textFormat(), Qt::PlainText);
        QCOMPARE(driver.captureImage(), initialImage);
    }

    void switchesLessonWithDeckStep()
    {
        const TempDirectory directory;
        const QString path = directory.writeFile(
            "mixed.rasterlab", "[[step]]\nlesson = 'gradient'\nvalues = { x_offset = 7 }\n"
                               "[[step]]\nlesson = 'pixels'\nvalues = { shade = 9 }\n");
        WindowDriver driver("bump");
        driver.window.getTabs().openFile(path);
        WindowDriver::waitUntil([&] { return driver.window.getTabs().hasDeck(); });
        QCOMPARE(getPixelColor(driver.captureImage(), 0, 0), Color::fromRgb(0, 0, 7));
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(getPixelColor(driver.captureImage(), 0, 0), Color::fromGrey(9));

        // Leave the deck, change a parameter, and return to the step.
        WindowDriver::selectItem(driver.findWidget<QComboBox>("stepBox"), 0);
        driver.applySettings("shade=200");
        driver.clickButton("nextButton");
        QCOMPARE(driver.getValueText("shade"), "9");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getValueText("shade"), "200");
    }

    void checksNumericPrediction_data()
    {
        QTest::addColumn<QString>("inputText");
        QTest::addColumn<bool>("isCorrect");
        for (const char* correctInput :
             {"1920000", "1,920,000", "1 920 000", "0x1D4C00", "1920000,0"})
            QTest::newRow(correctInput) << correctInput << true;
        QTest::newRow("incorrect value") << "480000" << false;
    }

    void checksNumericPrediction()
    {
        QFETCH(QString, inputText);
        QFETCH(bool, isCorrect);
        const TempDirectory directory;
        WindowDriver driver("gradient");
        driver.window.getTabs().getWorkspace().getDeckDocument().open(DocumentData::readFile(
            directory.writeFile("question.rasterlab",
                                "[[step]]\nlesson = 'gradient'\n[step.question]\ntext = "
                                "'Bytes?'\nanswer = 1920000\n")));
        driver.pressKey(Qt::Key_PageDown);
        QTest::keyClicks(&driver.findWidget<QWidget>("numberEdit"), inputText);
        driver.clickButton("revealButton");
        QCOMPARE(driver.findWidget<QLabel>("resultLabel").text(),
                 isCorrect ? "✓ Correct: 1920000" : "✗ Incorrect. Answer: 1920000");
    }

    void loadsNoFileFromMarkdown()
    {
        const TempDirectory directory;
        const QByteArray imagePath =
            writeImage(directory, "secret.png", qRgb(255, 0, 255)).toUtf8();
        const QByteArray text = "Look ![x](" + imagePath + ") ![y](file://" + imagePath +
                                ") <img src=\"" + imagePath + "\">";
        WindowDriver driver("gradient");
        driver.window.getTabs().getWorkspace().getDeckDocument().open(
            DocumentData::readFile(directory.writeFile("image-links.rasterlab",
                                                       "[[step]]\nlesson = 'gradient'\ntitle = '" +
                                                           text + "'\ntext = '" + text + "'\n")));
        driver.pressKey(Qt::Key_PageDown);
        const QImage screenshot = driver.findWidget<QWidget>("stepPanel")
                                      .grab()
                                      .toImage()
                                      .convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(screenshot.constBits());
        QCOMPARE(std::count(pixels, pixels + screenshot.sizeInBytes() / 4, qRgb(255, 0, 255)), 0);
    }

    void stripsMarkdownPathsAndUsesGitHubEmphasis()
    {
        MarkdownDocument document;
        document.setDeckText("_one_ ![x](/private/a.png) [two](/private/b.txt)");
        QVERIFY2(!document.toHtml().contains("private"), qPrintable(document.toHtml()));
        const QTextCharFormat firstFormat = document.begin().begin().fragment().charFormat();
        QVERIFY(firstFormat.fontItalic() && !firstFormat.fontUnderline());
    }

    void rejectsMoveOnlyDrop()
    {
        QMimeData mimeData;
        mimeData.setUrls({QUrl::fromLocalFile("/a.png")});
        WindowDriver driver("pixels");
        for (const Qt::DropAction dropAction : {Qt::CopyAction, Qt::MoveAction}) {
            QDragEnterEvent enterEvent(QPoint{9, 9}, dropAction, &mimeData, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&driver.window, &enterEvent);
            QCOMPARE(enterEvent.isAccepted(), dropAction == Qt::CopyAction);
        }
    }

    void advancesReferenceStateWithAnimation()
    {
        const WindowDriver driver("gradient");
        driver.applySettings("mistake=no_mask");
        driver.clickButton("compareButton");
        QCOMPARE(driver.findWidget<QLabel>("countLabel").text(),
                 "346,880 of 480,000 pixels differ, by up to 3 of 255 levels.");

        // At 30 Hz, the per-frame update moves half as far in two seconds.
        driver.applySettings("mistake=speed_per_frame display_rate=30");
        driver.getSession().getState().advanceFrames(120, {});
        driver.waitUntilIdle();
        QCOMPARE(getPixelColor(driver.captureImage(), 0, 0).getBlue(), 60);
        QCOMPARE(
            getPixelColor(driver.findWidget<ImageView>("referenceView").getImage(), 0, 0).getBlue(),
            120);
    }

    void comparesAtWriteLimitAndAfterMistakeIsCleared()
    {
        const WindowDriver driver("pixels");
        driver.applySettings("mistake=rgb_order");
        driver.clickButton("compareButton");
        driver.getSession().setWriteLimit(528'030);
        driver.waitUntilIdle();
        QVERIFY(driver.findWidget<QLabel>("countLabel").text().startsWith("30 of 528,000"));
        driver.getSession().setWriteLimit(allWrites);
        driver.applySettings("mistake=none");
        driver.applySettings("length=95");
        QVERIFY(driver.findWidget<QLabel>("countLabel").text().startsWith("5 of 528,000"));
    }

    void comparesAgainstPinnedState()
    {
        const WindowDriver driver("pixels");
        driver.clickButton("compareButton");
        QCOMPARE(driver.findWidget<QLabel>("countLabel").text(),
                 "All 528,000 pixels are identical.");
        driver.applySettings("length=90");
        QVERIFY(driver.findWidget<QLabel>("countLabel").text().startsWith("10 of 528,000"));
        driver.clickButton("pinButton");
        driver.applySettings("width=801");
        QVERIFY(driver.findWidget<QLabel>("countLabel").text().startsWith("660 of 528,660"));
    }
};

QTEST_MAIN(WorkbenchTest)
#include "workbench_test.moc"
