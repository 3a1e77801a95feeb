// Labs in the main window: writing and checking a script, and grading it.

#include "gui/window_driver.h"

#include "deck/deck_file.h"
#include "gui/labs/script_editor.h"
#include "gui/menus/lab_menu.h"
#include "support/test_files.h"

#include <QLabel>
#include <QSignalSpy>

using namespace rasterlab;

namespace {

const QString correctSolution = "function pixel(x, y, dx, dy)\nlocal blue = (x + dx) % 256\n"
                                "return (y + dy) % 256 * 256 + blue\nend";

void typeCode(WindowDriver& driver, const QString& code)
{
    auto& editor = driver.findWidget<ScriptEditor>();
    editor.selectAll();
    for (const QChar character : code) {
        if (character == '\n')
            QTest::keyClick(&editor, Qt::Key_Return);
        else
            QTest::keyClick(&editor, character.toLatin1());
    }
    driver.waitUntilIdle();
}

QString getLabStatus(const WindowDriver& driver)
{
    return driver.findWidget<QLabel>("statusLabel", &driver.findWidget<QWidget>("labPanel")).text();
}

QString runLabCheck(WindowDriver& driver)
{
    driver.pressKey(Qt::Key_Return, Qt::ControlModifier);
    WindowDriver::waitUntil([&] { return getLabStatus(driver) != "Checking…"; });
    driver.waitUntilIdle();
    return getLabStatus(driver);
}

void openFile(const WindowDriver& driver, const QString& path)
{
    const QSignalSpy openedSpy(&driver.window.getFileMenu(), &FileMenu::documentOpened);
    driver.window.getTabs().openFile(path);
    WindowDriver::waitUntil([&] { return !openedSpy.isEmpty(); });
    driver.waitUntilIdle();
}

void saveLabWork(const WindowDriver& driver, const QString& studentName, const QString& path)
{
    const LabWorkStore labWorkStore(driver.window.getTabs().getWorkspace());
    labWorkStore.setStudentName(studentName);
    labWorkStore.getDocument().save(path, true, &labWorkStore.getDocument(),
                                    [](Document::SaveResult, const QString&) {});
    WindowDriver::waitUntil([&] { return !labWorkStore.getDocument().isSaving(); });
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }

    void runsScriptWhileTyping()
    {
        WindowDriver driver("gradient");
        driver.clickButton("labButton");
        typeCode(driver, correctSolution);
        driver.applySettings("x_offset=100 y_offset=37");
        const QImage lastValidImage = driver.captureImage();
        QCOMPARE(lastValidImage.pixel(200, 10), qRgb(0, 47, 44));

        driver.getSession().setSelectedPixel(Point{200, 10});
        driver.waitUntilIdle();
        const QList<ScriptLocal>& locals =
            driver.getSession().getFrame()->scriptReport.localVariables;
        QVERIFY(std::ranges::any_of(locals, [](const ScriptLocal& local) {
            return local.lineNumber == 2 && local.name == "blue" && local.value.startsWith("44");
        }));

        QTest::keyClicks(&driver.findWidget<ScriptEditor>(), " )");
        QCOMPARE(driver.captureImage(), lastValidImage);
        QVERIFY2(getLabStatus(driver).contains("ine 4"), qPrintable(getLabStatus(driver)));

        // Leaving the lab restores the lesson's rendering and preserves the student's code.
        driver.clickButton("labButton");
        QVERIFY(!driver.getSession().getScript());
        driver.clickButton("labButton");
        QVERIFY(driver.findWidget<ScriptEditor>().toPlainText().endsWith("end )"));
    }

    void checksScriptAndShowsFailure()
    {
        WindowDriver driver("gradient");
        driver.clickButton("labButton");
        typeCode(driver,
                 "function pixel(x, y, dx, dy) return (x+dx) % 256 * 256 + (y+dy) % 256 end");
        QVERIFY(runLabCheck(driver).contains("swapped"));
        QVERIFY(driver.getSession().isPanelOpen(Panel::Compare) &&
                driver.getSession().getSelectedPixel());
        typeCode(driver, correctSolution);
        QVERIFY(runLabCheck(driver).startsWith("✓ Passed"));
    }

    void recoversFromScriptError_data()
    {
        QTest::addColumn<QString>("expectedError");
        QTest::newRow("while true do pcall(function() while true do end end) end")
            << "infinite loop";
        QTest::newRow("return pixel(x, y) + 1") << "infinite recursion";
        QTest::newRow("local s = 'x' while true do s = s .. s end") << "64 MB";
        QTest::newRow("os.exit()") << "os";
    }

    void recoversFromScriptError()
    {
        QFETCH(QString, expectedError);
        WindowDriver driver("gradient");
        driver.clickButton("labButton");
        auto& editor = driver.findWidget<ScriptEditor>();
        editor.replaceAllText(
            QString("function pixel(x, y)\n%1\nend").arg(QTest::currentDataTag()));
        driver.waitUntilIdle();
        QVERIFY2(getLabStatus(driver).contains("ine 2") &&
                     getLabStatus(driver).contains(expectedError),
                 qPrintable(getLabStatus(driver)));
        editor.replaceAllText("function pixel() return 0x102030 end");
        QCOMPARE(driver.captureImage().pixel(5, 5), qRgb(16, 32, 48));
    }

    void handlesScriptWithNoWrites_data()
    {
        QTest::addColumn<QString>("lessonId");
        QTest::addColumn<QString>("code");
        for (const Lesson* lesson : getLessons())
            QTest::newRow(qPrintable(lesson->getId())) << lesson->getId() << "";
        QTest::newRow("empty function") << "gradient" << "function draw() end";
        QTest::newRow("fully clipped")
            << "scroll" << "draw_image(tile, -9999, 0) fill_rect(0, 0, 0, 0, 1)";
    }

    void handlesScriptWithNoWrites()
    {
        QFETCH(QString, lessonId);
        QFETCH(QString, code);
        WindowDriver driver(lessonId, {1366, 768});
        DeckNavigator& navigator = driver.getPage().getNavigator();
        navigator.goToStep(navigator.getDeck().requireStepIndex(lessonId + "-playground"));
        driver.waitUntilIdle();
        driver.findWidget<ScriptEditor>().replaceAllText(code);
        driver.getSession().requestWriteCount();
        QCOMPARE(driver.captureImage().pixel(5, 5), qRgb(0, 0, 0));
        QCOMPARE(driver.getSession().getFrame()->drawProgress->getTotalWriteCount(), 0);

        for (const Panel panel :
             {Panel::Pixel, Panel::Memory, Panel::Code, Panel::Figures, Panel::Compare}) {
            driver.getSession().setPanelOpen(panel, true);
            driver.waitUntilIdle();
            for (const char* actionName : {"stepBackAction", "stepForwardAction", "nextLineAction",
                                           "previousLineAction", "drawAction"}) {
                driver.window.findChild<QAction*>(actionName)->trigger();
                driver.waitUntilIdle();
            }
            driver.findWidget<QSlider>("scrubber").setValue(7);
            driver.waitUntilIdle();
            driver.window.grab();
        }
        QCOMPARE(driver.captureImage().pixel(5, 5), qRgb(0, 0, 0));
    }

    void showsCoarsePreviewForSlowScript()
    {
        WindowDriver driver("gradient");
        driver.clickButton("labButton");
        driver.findWidget<ScriptEditor>().replaceAllText(
            "function pixel(x, y) for i = 1, 20000 do y = y + 1 end return x end");
        WindowDriver::waitUntil(
            [&] { return driver.getSession().getFrame()->scriptReport.isPreview; });
        const QImage coarseImage = driver.getView().getImage();
        QCOMPARE(coarseImage.pixel(65, 0), coarseImage.pixel(64, 0));
        QVERIFY(coarseImage.pixel(200, 0) != coarseImage.pixel(64, 0));
    }

    void reopensAndGradesSavedLabWork()
    {
        const TempDirectory directory;
        const QString path = directory.writeFile("in/work.rasterlab", {});
        {
            WindowDriver driver("gradient");
            driver.clickButton("labButton");
            typeCode(driver, correctSolution);
            QVERIFY(driver.window.isWindowModified());
            saveLabWork(driver, "李明", path);
            QVERIFY(!driver.window.isWindowModified());
        }
        WindowDriver driver("pixels");
        openFile(driver, path);
        QVERIFY(!driver.window.getTabs().hasDeck());
        QVERIFY(runLabCheck(driver).startsWith("✓ Passed"));

        driver.window.findChild<LabMenu*>()->gradeSubmissions(directory.getPath("in"),
                                                              directory.getPath("grades.csv"));
        WindowDriver::waitUntil([&] { return QFile::exists(directory.getPath("grades.csv")); });
        QVERIFY(readFileContents(directory.getPath("grades.csv"))
                    .contains(R"("李明","gradient-pack",passed)"));
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
