// Saving from the window, and the confirmation dialogs that prevent data loss.

#include "gui/saved_file_helpers.h"

#include "gui/workbench.h"

#include <QMenu>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace rasterlab;

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        WindowDriver::isolateSettings();
        QCoreApplication::setOrganizationName("rasterlab-saving-test");
    }
    void init() { QSettings().clear(); }

    void opensSavedDeckFromRecentFiles()
    {
        const TempDirectory directory;
        DialogResponder dialogs;
        {
            AuthoringDriver driver("gradient");
            driver.addStep("x_offset=10", "A");
            dialogs.expectFileDialog(directory.getPath("week3.1"));
            driver.triggerAction("saveAction");
            QVERIFY(!driver.window.isWindowModified());
            QVERIFY(driver.window.windowTitle().startsWith("week3.1.rasterlab"));
            driver.addStep("x_offset=20", "B");
            driver.triggerAction("saveAction");
            driver.typeText("titleEdit", "Other");
            dialogs.expectFileDialog(directory.getPath("other.rasterlab"));
            driver.triggerAction("saveAsAction");
            QVERIFY(driver.window.close());
        }
        AuthoringDriver driver("pixels");
        auto* recentMenu = driver.window.findChild<QMenu*>("recentMenu");
        Q_EMIT recentMenu->aboutToShow();
        QCOMPARE(recentMenu->actions().size(), 2);
        recentMenu->actions().back()->trigger();
        driver.waitForFileOperations();
        QCOMPARE(driver.getStepTitles(), QStringList({"A", "B"}));
        QCOMPARE(driver.getDocument().getDeck().title.getString(), "week3.1");
        QCOMPARE(driver.getValueText("x_offset"), "10");
    }

    void confirmsOverwriteAfterAddingSuffix()
    {
        const TempDirectory directory;
        const QString path = directory.writeFile("week3.rasterlab", singleStepDeck);
        AuthoringDriver driver("gradient");
        DialogResponder dialogs;
        dialogs.expectFileDialog(directory.getPath("week3"));
        // The dialog reopens with the suffix added, so that it confirms the overwrite on every
        // platform.
        dialogs.expectDialog([&](QDialog& dialog) {
            const QStringList selectedPaths = static_cast<QFileDialog&>(dialog).selectedFiles();
            dialog.reject();
            QCOMPARE(selectedPaths, QStringList(path));
        });
        driver.triggerAction("saveAction");
        QVERIFY(dialogs.isQueueEmpty());
        QCOMPARE(readFileContents(path), singleStepDeck);
    }

    void preservesCommentsOnSave()
    {
        const TempDirectory directory;
        const QByteArray deckText =
            "# Not before Friday\n" + singleStepDeck + "# [[step]]\n# id = 'disabled'\n";
        const QString path = directory.writeFile("course.rasterlab", deckText);
        AuthoringDriver driver("gradient");
        driver.openFile(path);
        driver.triggerAction("saveAction");
        QCOMPARE(readFileContents(path), deckText);
    }

    void promptsForStudentCopyAfterSavingNotes()
    {
        const TempDirectory directory;
        const QByteArray deckText = singleStepDeck + "notes = 'NOTE'\n";
        const QString path = directory.writeFile("course.rasterlab", deckText);
        AuthoringDriver driver("gradient");
        driver.openFile(path);
        driver.triggerAction("saveAction");
        DialogResponder dialogs;
        dialogs.expectFileDialog(directory.getPath("students.rasterlab"));
        driver.clickButton("studentExportButton");
        driver.waitForFileOperations();
        const Deck studentCopy = readDeck(directory.getPath("students.rasterlab"));
        QCOMPARE(studentCopy.steps[0].text.getString(), "Text");
        QCOMPARE(studentCopy.steps[0].notes.getString(), "");
        QCOMPARE(driver.getDocument().getBackingFile().path, path);

        dialogs.expectFileDialog(path);
        driver.triggerAction("exportForStudentsAction");
        QCOMPARE(readFileContents(path), deckText);
        QVERIFY(driver.getMessage().contains("your own deck"));
    }

    void savesNewDeckBeforeExport()
    {
        const TempDirectory directory;
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        DialogResponder dialogs;
        dialogs.expectFileDialog(directory.getPath("week5.rasterlab"));
        dialogs.expectFileDialog(directory.getPath("students.rasterlab"));
        driver.triggerAction("exportForStudentsAction");
        QCOMPARE(readFirstStepTitle(directory.getPath("week5.rasterlab")), "A");
        QCOMPARE(readDeck(directory.getPath("students.rasterlab")).id, "week5");
    }

    void updatesStateFileWithCurrentValues()
    {
        const TempDirectory directory;
        const QString path = directory.getPath("state.rasterlab");
        AuthoringDriver driver("gradient");
        DialogResponder dialogs;
        dialogs.expectFileDialog(path);
        driver.triggerAction("saveAction");
        driver.openFile(path);
        driver.applySettings("x_offset=7");
        driver.triggerAction("saveAction");
        QCOMPARE(readDeck(path).steps.front().viewState.values,
                 LessonFixture("gradient", "x_offset=7").values);
    }

    void warnsThatSavedDeckOmitsCurrentValues()
    {
        const TempDirectory directory;
        const QString path = directory.writeFile("course.rasterlab", singleStepDeck);
        AuthoringDriver driver("gradient");
        driver.openFile(path);
        driver.applySettings("x_offset=7");
        driver.triggerAction("saveAction");
        QCOMPARE(readDeck(path).steps.front().viewState.values, LessonFixture("gradient").values);
        QVERIFY(driver.getMessage().contains("without the current parameter values"));
    }

    void promptsBeforeDiscardingChanges_data()
    {
        QTest::addColumn<QString>("actionName");
        QTest::addColumn<QString>("buttonText");
        for (const char* actionName : {"quitAction", "closeDeckAction", "newDeckAction", "open"}) {
            for (const char* buttonText : {"Save", "Discard", "Cancel"})
                QTest::addRow("%s %s", actionName, buttonText) << actionName << buttonText;
        }
    }

    void promptsBeforeDiscardingChanges()
    {
        QFETCH(QString, actionName);
        QFETCH(QString, buttonText);
        const TempDirectory directory;
        const QString path = directory.writeFile("course.rasterlab", singleStepDeck);
        AuthoringDriver driver("gradient");
        openAndRenameStep(driver, path, "New");
        DialogResponder dialogs;
        dialogs.expectButtonClick(buttonText);
        if (actionName == "open")
            driver.openFile(directory.writeFile("next.rasterlab", singleStepDeck));
        else
            driver.triggerAction(actionName);
        QVERIFY(dialogs.isQueueEmpty());
        QCOMPARE(readFirstStepTitle(path), buttonText == "Save" ? "New" : "Old");
        QCOMPARE(driver.getStepTitles().contains("New"), buttonText == "Cancel");
        QTRY_COMPARE(driver.window.isVisible(),
                     actionName != "quitAction" || buttonText == "Cancel");
    }

    void cancelsQuitWhenSaveDialogIsRejected()
    {
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        DialogResponder dialogs;
        dialogs.expectButtonClick("Save");
        dialogs.expectDialog([](QDialog& dialog) { dialog.reject(); });
        driver.triggerAction("quitAction");
        QVERIFY(dialogs.isQueueEmpty());
        QVERIFY(driver.window.isVisible());
        QCOMPARE(driver.getStepTitles(), QStringList("A"));
    }

    void defersLanguageChangeDuringModalDialog()
    {
        const auto languageGuard = qScopeGuard([] { setLanguage(*findLanguage("en")); });
        const Workbench workbench;
        workbench.getWindow().show();
        AuthoringDriver driver(workbench.getWindow());
        driver.showLesson("gradient");
        driver.waitForFileOperations();
        driver.addStep("x_offset=10", "A");
        DialogResponder dialogs;
        dialogs.expectButtonClick("Cancel");
        // An asynchronous deck load can open this confirmation dialog at any time.
        driver.window.findChild<QAction*>("language_pt_BR")->trigger();
        driver.window.findChild<QAction*>("closeDeckAction")->trigger();
        QVERIFY(dialogs.isQueueEmpty());
        QTRY_COMPARE(getCurrentLanguage().code, "pt_BR");
        QCOMPARE(AuthoringDriver(workbench.getWindow()).getStepTitles(), QStringList("A"));
    }

    void closesWithoutPromptAfterFullUndo()
    {
        const TempDirectory directory;
        AuthoringDriver driver("gradient", directory.getPath("store"));
        openAndRenameStep(driver, directory.writeFile("course.rasterlab", singleStepDeck), "New");
        driver.waitForAutosave();
        QCOMPARE(listAutosaves(directory.getPath("store")).size(), 1);
        driver.getDocument().getUndoStack().undo();
        driver.waitForAutosave();
        QCOMPARE(listAutosaves(directory.getPath("store")), QStringList());
        const DialogResponder dialogs;
        QVERIFY(driver.window.close());
    }

    void preservesFileAndDocumentOnFullDisk()
    {
#ifdef Q_OS_UNIX
        const TempDirectory directory;
        const QString path = directory.writeFile("course.rasterlab", singleStepDeck);
        AuthoringDriver driver("gradient");
        openAndRenameStep(driver, path, "New");
        DialogResponder dialogs;
        dialogs.expectButtonClick("Save");
        {
            // RLIMIT_FSIZE makes a write fail in the same way as a full disk.
            rlimit originalLimit{};
            getrlimit(RLIMIT_FSIZE, &originalLimit);
            const rlimit reducedLimit{20, originalLimit.rlim_max};
            const auto limitGuard = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &originalLimit); });
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
            setrlimit(RLIMIT_FSIZE, &reducedLimit);
            driver.triggerAction("quitAction");
        }
        QCOMPARE(readFileContents(path), singleStepDeck);
        QCOMPARE(listFilesRecursively(directory.getPath()).size(), 1);
        QVERIFY(driver.getMessage().contains("could not be written"));
        QVERIFY(driver.window.isVisible() && driver.window.isWindowModified());
        driver.triggerAction("saveAction");
        QCOMPARE(readFirstStepTitle(path), "New");
        QCOMPARE(driver.getMessage(), "");
#else
        QSKIP("Requires RLIMIT_FSIZE.");
#endif
    }

    void preservesFileOfNewerFormat()
    {
        const TempDirectory directory;
        const QByteArray newerFormatDeck = "format = 3\n" + singleStepDeck;
        const QString path = directory.writeFile("newer.rasterlab", newerFormatDeck);
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        driver.openFile(path);
        QVERIFY(driver.getMessage().contains("format"));
        DialogResponder dialogs;
        dialogs.expectFileDialog(path);
        driver.triggerAction("saveAction");
        QVERIFY(driver.getMessage().contains("was not saved"));
        QCOMPARE(readFileContents(path), newerFormatDeck);
        QCOMPARE(driver.getStepTitles(), QStringList("A"));
        QVERIFY(driver.window.isWindowModified());
    }

    void detectsSaveByAnotherInstance()
    {
        const TempDirectory directory;
        const QString path = directory.writeFile("course.rasterlab", singleStepDeck);
        AuthoringDriver firstInstance("gradient");
        openAndRenameStep(firstInstance, path, "First");
        AuthoringDriver secondInstance("gradient");
        openAndRenameStep(secondInstance, path, "Second");
        firstInstance.triggerAction("saveAction");

        DialogResponder dialogs;
        dialogs.expectButtonClick("Cancel");
        secondInstance.triggerAction("saveAction");
        QVERIFY(dialogs.isQueueEmpty());
        QCOMPARE(readFirstStepTitle(path), "First");
        dialogs.expectButtonClick("Replace");
        secondInstance.triggerAction("saveAction");
        QCOMPARE(readFirstStepTitle(path), "Second");
    }
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
