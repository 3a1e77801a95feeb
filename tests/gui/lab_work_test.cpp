// Lab work on a shared PC, with several decks, and during grading.

#include "gui/saved_file_helpers.h"

#include "gui/labs/script_editor.h"
#include "gui/menus/lab_menu.h"

#include <QInputDialog>

using namespace rasterlab;

namespace {

const QByteArray whiteScript = "function pixel() return 0xFFFFFF end";
const QByteArray blackScript = "function pixel() return 0 end";

QByteArray makeLabStep(const QByteArray& starterCode, const QByteArray& solutionCode = whiteScript)
{
    return "[[step]]\nid = 'lab1'\nlesson = 'gradient'\nsize = '20x10'\ntext = 'TASK'\nnotes = "
           "'NOTE'\n"
           "[step.lab]\nstarter = '" +
           starterCode + "'\nanswer = '" + solutionCode + "'\nhints = ['HINT']\n";
}

class LabDriver : public AuthoringDriver {
public:
    using AuthoringDriver::AuthoringDriver;

    ScriptEditor& getEditor() const { return findWidget<ScriptEditor>("editor"); }
    QString getCode() const { return getEditor().toPlainText(); }

    void typeCode(const QString& code) const
    {
        getEditor().selectAll();
        QTest::keyClicks(&getEditor(), code);
        waitUntilIdle();
    }

    void saveLabWork(const QString& studentName, const QString& path)
    {
        DialogResponder dialogs;
        dialogs.expectDialog([studentName](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue(studentName);
            dialog.accept();
        });
        dialogs.expectFileDialog(path);
        triggerAction("saveAction");
        QVERIFY(dialogs.isQueueEmpty());
    }

    QString runLabCheck()
    {
        const auto& statusLabel =
            findWidget<QLabel>("statusLabel", &findWidget<QWidget>("labPanel"));
        clickButton("checkButton");
        waitUntil([&] { return statusLabel.text() != "Checking…"; });
        return statusLabel.text();
    }

    QByteArray gradeSubmissions(const QString& submissionDirectory)
    {
        window.findChild<LabMenu*>()->gradeSubmissions(submissionDirectory,
                                                       submissionDirectory + ".csv");
        waitForFileOperations();
        return readFileContents(submissionDirectory + ".csv");
    }
};

} // namespace

class LabWorkTest : public QObject {
    Q_OBJECT

    std::optional<TempDirectory> m_homeDirectory;

    QString getAutosaveDirectory() const { return m_homeDirectory->getPath("store"); }

    /// Copies the fixture of a home directory as it was after a process of release 0.1.0 was
    /// killed.
    void copyFormat1Home() const
    {
        const QString fixtureDirectory = QFINDTESTDATA("../deck/fixtures/format1-home");
        for (const QString& path : listFilesRecursively(fixtureDirectory))
            m_homeDirectory->writeFile(
                path.sliced(fixtureDirectory.size() + 1),
                readFileContents(path).replace("@HOME@", m_homeDirectory->getPath().toUtf8()));
    }

private Q_SLOTS:
    void initTestCase()
    {
        WindowDriver::isolateSettings();
        QCoreApplication::setOrganizationName("rasterlab-lab-work-test");
    }

    void init()
    {
        QSettings().clear();
        m_homeDirectory.emplace();
    }

    void resumesLabWorkOnlyOnRequest()
    {
        const QString path = m_homeDirectory->getPath("ana.rasterlab");
        {
            LabDriver anaDriver("gradient", getAutosaveDirectory());
            anaDriver.clickButton("labButton");
            anaDriver.typeCode("-- Ana");
            anaDriver.saveLabWork("Ana", path);
            QVERIFY(anaDriver.window.close());
        }
        const QByteArray savedContents = readFileContents(path);
        {
            // If a session ignores the recovery prompt, the next session shows the prompt again.
            LabDriver otherUserDriver({}, getAutosaveDirectory());
            otherUserDriver.resumeSession();
            QVERIFY(!otherUserDriver.getCode().contains("Ana"));
            QVERIFY(otherUserDriver.window.close());
        }
        {
            LabDriver anaDriver({}, getAutosaveDirectory());
            anaDriver.resumeSession();
            QCOMPARE(anaDriver.getRecoveryButtonText(), "Continue as Ana");
            anaDriver.acceptRecovery();
            QCOMPARE(anaDriver.getCode(), "-- Ana");
            QCOMPARE(anaDriver.getRecoveryButtonText(), "");
            QVERIFY(anaDriver.window.close());
        }
        LabDriver boDriver({}, getAutosaveDirectory());
        boDriver.resumeSession();
        boDriver.typeCode("-- Bo");
        boDriver.saveLabWork("Bo", m_homeDirectory->getPath("bo.rasterlab"));
        QCOMPARE(readFileContents(path), savedContents);
    }

    void preservesAutosaveOfEachStudent()
    {
        // Destroying a window without closing it leaves its autosave, as a crash does.
        {
            LabDriver anaDriver("gradient", getAutosaveDirectory());
            anaDriver.clickButton("labButton");
            anaDriver.typeCode("-- Ana");
            LabWorkStore(anaDriver.getWorkspace()).setStudentName("Ana");
            anaDriver.getWorkspace().saveSessionState(anaDriver.window.getTabs().createSnapshot());
        }
        {
            LabDriver boDriver({}, getAutosaveDirectory());
            boDriver.resumeSession();
            QVERIFY(!boDriver.getCode().contains("Ana"));
            boDriver.clickButton("newDocumentButton");
            QCOMPARE(boDriver.getRecoveryButtonText(), "");
            boDriver.typeCode("-- Bo");
        }
        LabDriver anaDriver({}, getAutosaveDirectory());
        anaDriver.resumeSession();
        DialogResponder dialogs;
        dialogs.expectRecoveryDialog("Ana");
        anaDriver.triggerAction("recoverAction");
        anaDriver.waitForAutosave();
        QCOMPARE(anaDriver.getCode(), "-- Ana");
        QCOMPARE(listAutosaves(getAutosaveDirectory()).size(), 2);
    }

    void promptsForNewFileAfterStudentChange()
    {
        const QString path = m_homeDirectory->getPath("ana.rasterlab");
        LabDriver driver("gradient");
        driver.clickButton("labButton");
        driver.typeCode("-- Ana");
        driver.saveLabWork("Ana", path);
        const QByteArray savedContents = readFileContents(path);
        LabWorkStore(driver.getWorkspace()).setStudentName("Bo");
        driver.saveLabWork("Bo", m_homeDirectory->getPath("bo.rasterlab"));
        QCOMPARE(readFileContents(path), savedContents);
    }

    void storesLabWorkPerDeck_data()
    {
        QTest::addColumn<QString>("week4Name");
        QTest::addColumn<QByteArray>("week4Text");
        QTest::newRow("different file name") << "week4.rasterlab" << makeLabStep("-- week 4");
        QTest::newRow("identical copy") << "week4.rasterlab" << makeLabStep("-- week 3");
        QTest::newRow("same file name, different lab")
            << "next/week3.rasterlab"
            << makeLabStep("-- week 3").replace("text = 'TASK'", "title = 'Next'\ntext = 'NEXT'");
        QTest::newRow("different deck title")
            << "next/week3.rasterlab" << "title = 'Next'\n" + makeLabStep("-- week 4");
    }

    void storesLabWorkPerDeck()
    {
        QFETCH(QString, week4Name);
        QFETCH(QByteArray, week4Text);
        const QString week3Path =
            m_homeDirectory->writeFile("week3.rasterlab", makeLabStep("-- week 3"));
        const QString week4Path = m_homeDirectory->writeFile(week4Name, week4Text);
        const QString path = m_homeDirectory->getPath("ana.rasterlab");
        {
            LabDriver driver("gradient");
            driver.openFile(week3Path);
            driver.typeCode("-- three");
            driver.saveLabWork("Ana", path);
        }
        {
            LabDriver driver("gradient");
            driver.openFile(path);
            driver.openFile(week4Path);
            QCOMPARE(driver.getCode(), driver.getStep(0).lab->starterCode);
            driver.typeCode("-- four");
            driver.triggerAction("saveAction");
        }
        // The lab work's deck is looked up in the recent files.
        LabDriver driver("pixels");
        driver.openFile(path);
        QCOMPARE(driver.getCode(), "-- four");
        QCOMPARE(driver.getWorkspace().getCurrentDocument()->getDisplayName(), "ana.rasterlab");
        driver.openFile(week3Path);
        QCOMPARE(driver.getCode(), "-- three");
    }

    void restoresLabWorkInCorrectedDeck()
    {
        LabDriver driver("gradient");
        driver.openFile(m_homeDirectory->writeFile("week3.rasterlab", makeLabStep("-- first")));
        driver.typeCode("-- student code");
        driver.openFile(m_homeDirectory->writeFile("week3.rasterlab", makeLabStep("-- corrected")));
        QCOMPARE(driver.getCode(), "-- student code");
    }

    void excludesTeacherContentFromSubmission()
    {
        LabDriver driver("gradient");
        driver.openFile(m_homeDirectory->writeFile("week3.rasterlab", makeLabStep("-- STARTER")));
        driver.typeCode("-- student code");
        driver.saveLabWork("Ana", m_homeDirectory->getPath("ana.rasterlab"));
        const QByteArray submissionText =
            readFileContents(m_homeDirectory->getPath("ana.rasterlab"));
        QVERIFY(submissionText.contains("-- student code"));
        for (const char* teacherText : {"NOTE", "0xFFFFFF", "TASK", "STARTER", "HINT"})
            QVERIFY2(!submissionText.contains(teacherText), teacherText);
    }

    void showsLabWorkWithoutItsDeck()
    {
        LabDriver driver("gradient");
        driver.window.getTabs().openFile(QFINDTESTDATA("../deck/fixtures/format2-work.rasterlab"));
        WindowDriver::waitUntil([&] { return driver.window.findChild<QDialog*>() != nullptr; });
        const auto* viewerDialog = driver.window.findChild<QDialog*>();
        QCOMPARE(driver.findWidget<ScriptEditor>({}, viewerDialog).toPlainText(), "-- week 4");
        QVERIFY(driver.findWidget<QLabel>({}, viewerDialog).text().contains("“week4”"));
        QVERIFY(!driver.window.getTabs().hasDeck());
    }

    void keepsTeacherDeckWhenOpeningSubmission()
    {
        const QString teacherDeckPath =
            m_homeDirectory->writeFile("week3.rasterlab", makeLabStep("-- starter"));
        m_homeDirectory->writeFile("in/a.rasterlab", "student = 'A'\n" + makeLabStep("-- starter") +
                                                         "work = '" + whiteScript + "'\n");
        // Student B has edited the reference solution, and also has code for a lab that is not in
        // the deck.
        const QString editedSubmissionPath = m_homeDirectory->writeFile(
            "in/b.rasterlab",
            "student = 'B'\n" + makeLabStep("-- starter", blackScript) + "work = '" + blackScript +
                "'\n[[step]]\nid = 'gradient-pack'\nlesson = 'gradient'\nlab.work = 'x = 1'\n");
        LabDriver driver("gradient");
        driver.openFile(teacherDeckPath);
        driver.openFile(editedSubmissionPath);
        const QByteArray gradesCsv = driver.gradeSubmissions(m_homeDirectory->getPath("in"));
        QVERIFY2(gradesCsv.contains(R"("A","lab1",passed)") &&
                     gradesCsv.contains(R"("B","lab1",failed)"),
                 gradesCsv);
        QCOMPARE(driver.getDocument().getBackingFile().path, teacherDeckPath);
        QCOMPARE(driver.getCode(), blackScript);
        QVERIFY(driver.runLabCheck().startsWith("✕"));

        // A submission with an extra step does not replace the deck. Its path is cleared, so that
        // saving cannot drop that step.
        driver.openFile(m_homeDirectory->writeFile(
            "extra-step.rasterlab", readFileContents(editedSubmissionPath) + singleStepDeck));
        QCOMPARE(driver.getDocument().getBackingFile().path, teacherDeckPath);
        QCOMPARE(driver.getWorkspace().getLabDocument().getDeck().studentName, "B");
        QCOMPARE(driver.getWorkspace().getLabDocument().getBackingFile().path, "");

        // A submission without any student code does not replace the deck either.
        const QByteArray tamperedDeck = makeLabStep("-- starter", blackScript);
        driver.openFile(
            m_homeDirectory->writeFile("named.rasterlab", "student = 'C'\n" + tamperedDeck));
        QCOMPARE(driver.getDocument().getBackingFile().path, teacherDeckPath);
        driver.openFile(m_homeDirectory->writeFile("in/c.rasterlab", tamperedDeck));
        QCOMPARE(driver.gradeSubmissions(m_homeDirectory->getPath("in")), gradesCsv);
        QVERIFY(driver.getMessage().contains("not used as the answer key"));

        // With no deck open, the submission's own reference solution is not used for grading.
        driver.getDocument().close();
        driver.openFile(editedSubmissionPath);
        QCOMPARE(driver.getCode(), blackScript);
        QVERIFY(
            !driver.gradeSubmissions(m_homeDirectory->getPath("in")).contains(R"("lab1",passed)"));
    }

    void storesCodeAsStarterInEditMode()
    {
        const QByteArray deckText = makeLabStep("-- old");
        const QString path = m_homeDirectory->writeFile("week3.rasterlab", deckText);
        LabDriver driver("gradient");
        driver.openFile(path);
        driver.triggerAction("editDeckAction");
        driver.typeCode("-- new");
        QVERIFY(driver.getDocument().isModified() && driver.window.isWindowModified());
        driver.triggerAction("saveAction");
        QCOMPARE(readFileContents(path), QByteArray(deckText).replace("'-- old'", "\"-- new\""));
        QVERIFY(!driver.window.isWindowModified());
        driver.getDocument().getUndoStack().undo();
        QCOMPARE(driver.getCode(), "-- old");

        // With the deck editor closed, typed code is lab work again. Each mode keeps its own code.
        driver.triggerAction("editDeckAction");
        driver.typeCode("-- trial");
        driver.triggerAction("editDeckAction");
        QCOMPARE(driver.getCode(), "-- old");
        driver.triggerAction("editDeckAction");
        QCOMPARE(driver.getCode(), "-- trial");
    }

    void showsUnsavedLabWorkInWindowTitle()
    {
        LabDriver driver("gradient");
        driver.openFile(m_homeDirectory->writeFile("week3.rasterlab", makeLabStep("-- starter")));
        driver.typeCode("-- trial");
        driver.triggerAction("editDeckAction");
        driver.typeText("titleEdit", "New");
        driver.triggerAction("saveAction");
        QVERIFY(driver.window.isWindowModified());
        QCOMPARE(driver.window.windowHandle()->title(), "week3.rasterlab, Lab work* – Rasterlab");
    }

    void checksAndComparesInStudentCopy()
    {
        LabDriver driver("gradient");
        driver.openFile(QFINDTESTDATA("../deck/fixtures/format2-students.rasterlab"));
        QVERIFY(driver.runLabCheck().contains("Mismatched pixels: 200 of 400"));
        driver.waitUntilIdle();
        QCOMPARE(driver.getSession().getFrame()->comparison->imageDifference.differingPixelCount,
                 200);
        driver.applySettings("slope=3");
        QCOMPARE(driver.findWidget<QLabel>("countLabel").text(),
                 "There is no expected image for these values.");
        driver.triggerAction("editDeckAction");
        driver.typeCode("function pixel(x, y, s) return x % (2 * s) < s and 0 or -1 end");
        QVERIFY(!driver.getDocument().isModified());
        QVERIFY(driver.runLabCheck().startsWith("✓ Passed"));
        QVERIFY(!driver.getPage().findChild<QWidget*>("solutionButton")->isVisible());
    }

    void opensAndMigratesFormat1LabWork()
    {
        copyFormat1Home();
        const QString path = m_homeDirectory->getPath("ana.rasterlab");
        LabDriver driver("pixels");
        driver.openFile(path);
        QVERIFY(driver.getCode().contains("x % (2 * s)"));
        QVERIFY(driver.getStep(0).text.getString().startsWith("Draw columns"));
        QCOMPARE(driver.captureImage().pixel(4, 0), qRgb(255, 255, 255));
        QVERIFY(!driver.getStep(0).isGradedLab() && driver.getStep(0).notes.getString().isEmpty());

        driver.triggerAction("saveAction");
        const QByteArray savedText = readFileContents(path);
        QVERIFY2(savedText.startsWith("format = 2") && !savedText.contains("teacher") &&
                     !savedText.contains("0xFFFFFF"),
                 savedText);
        driver.openFile(m_homeDirectory->getPath("week3.rasterlab"));
        driver.openFile(path);
        QVERIFY(driver.runLabCheck().startsWith("✓ Passed"));
        driver.openFile(m_homeDirectory->writeFile("week4.rasterlab", makeLabStep("-- week 4")));
        QCOMPARE(driver.getCode(), "-- week 4");
        driver.getDocument().close();
        driver.clickButton("labButton");
        QVERIFY(driver.runLabCheck().startsWith("✓ Passed"));
    }

    void recoversFormat1Autosaves()
    {
        copyFormat1Home();
        LabDriver driver({}, getAutosaveDirectory());
        driver.resumeSession();
        QCOMPARE(driver.captureImage().pixel(1, 1), qRgb(255, 128, 0));
        DialogResponder dialogs;
        dialogs.expectRecoveryDialog("week3.rasterlab");
        driver.clickButton("selectCandidateButton");
        driver.waitForAutosave();
        driver.waitForFileOperations();
        QCOMPARE(driver.getStepTitles(), (QStringList{"Stripes", "Orange"}));
        QCOMPARE(driver.captureImage().pixel(1, 1), qRgb(255, 128, 0));
        QCOMPARE(driver.getRecoveryButtonText(), "Continue as Ana");
        driver.acceptRecovery();
        QVERIFY(driver.getCode().endsWith("-- unsaved"));
        driver.triggerAction("saveAction");
        QVERIFY(readFileContents(m_homeDirectory->getPath("ana.rasterlab")).contains("-- unsaved"));
    }
};

QTEST_MAIN(LabWorkTest)
#include "lab_work_test.moc"
