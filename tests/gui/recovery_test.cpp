// Autosave, crash recovery, session restore, and clearing stored data.

#include "gui/saved_file_helpers.h"

#include <QProcess>

using namespace rasterlab;

namespace {

void backdateModificationTime(const QString& path)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append));
    QVERIFY(
        file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
}

/// Simulates a process that exits without closing its window.
void createOrphanedAutosave(const QString& autosaveDirectory, const QString& title)
{
    AuthoringDriver(QString("gradient"), autosaveDirectory).addStep("x_offset=10", title);
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        WindowDriver::isolateSettings();
        QCoreApplication::setOrganizationName("rasterlab-recovery-test");
    }
    void init() { QSettings().clear(); }

    void recoversUnsavedDeckWithModel()
    {
        const TempDirectory directory;
        const QString modelPath =
            directory.writeFile("custom.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        QImage expectedImage;
        {
            AuthoringDriver driver("gradient", directory.getPath("running"));
            driver.addStep("x_offset=10", "A");
            driver.openFile(modelPath);
            driver.addStep("yaw=10", "B");
            driver.addStep("yaw=40", "C");
            expectedImage = driver.captureImage();
            driver.getWorkspace().saveSessionState(driver.window.getTabs().createSnapshot());
            driver.waitForAutosave();
            // Copy the files that are on disk now: only these would remain if the process were
            // killed.
            for (const QString& path : listFilesRecursively(directory.getPath("running"))) {
                if (!path.endsWith(".lock"))
                    directory.writeFile("killed" + path.mid(directory.getPath("running").size()),
                                        readFileContents(path));
            }
        }
        QVERIFY(QFile::remove(modelPath));
        AuthoringDriver driver({}, directory.getPath("killed"));
        driver.resumeSession();
        QVERIFY(!driver.getDocument().isOpen());
        driver.acceptRecovery();
        QCOMPARE(driver.getStepTitles(), QStringList({"A", "B", "C"}));
        QCOMPARE(driver.getPage().getNavigator().getCurrentStep()->title.getString(), "C");
        QCOMPARE(driver.captureImage(), expectedImage);
        QVERIFY(!driver.window.getTabs().hasModifiedStepValues());
        QVERIFY(driver.getMessage().startsWith("“Untitled” was recovered"));

        DialogResponder dialogs;
        dialogs.expectFileDialog(directory.getPath("course.rasterlab"));
        driver.triggerAction("saveAction");
        driver.waitForAutosave();
        QCOMPARE(listAutosaves(directory.getPath("killed")), QStringList());
    }

    void preservesUnrecoveredAutosave()
    {
#ifdef Q_OS_LINUX
        const TempDirectory directory;
        const QString autosaveDirectory = directory.getPath("rasterlab");
        createOrphanedAutosave(autosaveDirectory, "A");
        const QByteArray autosaveContents =
            readFileContents(listAutosaves(autosaveDirectory).value(0));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", directory.getPath());
        environment.insert("XDG_CONFIG_HOME", directory.getPath("config"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(RASTERLAB_PROGRAM, {});
        // The program writes this file when its startup is complete.
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(autosaveDirectory + "/last-screen.rasterlab"),
                                 60'000);
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(readFileContents(listAutosaves(autosaveDirectory).value(0)), autosaveContents);
#else
        QSKIP("Requires XDG_DATA_HOME to isolate the program from the user's directories.");
#endif
    }

    void preservesCommentsAndPathsAfterRecovery()
    {
        const TempDirectory directory;
        directory.writeFile("a.png", readFileContents(":/sprites/tile.png"));
        const QByteArray deckText =
            singleStepDeck + "# comment\n[[step]]\nlesson = 'pixels'\nvalues.image = 'a.png'\n";
        const QString path = directory.writeFile("course.rasterlab", deckText);
        {
            AuthoringDriver driver("gradient", directory.getPath("store"));
            openAndRenameStep(driver, path, "New");
        }
        QCOMPARE(readFileContents(path), deckText);
        AuthoringDriver driver({}, directory.getPath("store"));
        driver.resumeSession();
        driver.acceptRecovery();
        const DialogResponder dialogs;
        driver.triggerAction("saveAction");
        QCOMPARE(readFileContents(path), QByteArray(deckText).replace("'Old'", "\"New\""));
    }

    void storesAssetOnce()
    {
        const TempDirectory directory;
        const QString autosaveDirectory = directory.getPath("store");
        const QByteArray pngBytes = readFileContents(":/textures/brick_color.png");
        const auto listLargeFiles = [&] {
            QMap<QString, QDateTime> modificationTimes;
            for (const QString& path : listFilesRecursively(autosaveDirectory)) {
                if (QFileInfo(path).size() > pngBytes.size() / 2)
                    modificationTimes.insert(path, QFileInfo(path).lastModified());
            }
            return modificationTimes;
        };
        AuthoringDriver driver("pixels", autosaveDirectory);
        driver.openFile(directory.writeFile("brick.png", pngBytes));
        driver.addStep("shade=7", "A");
        driver.getWorkspace().saveSessionState(driver.window.getTabs().createSnapshot());
        driver.waitForAutosave();
        QCOMPARE(listLargeFiles().size(), 1);
        backdateModificationTime(listLargeFiles().firstKey());
        const auto initialFiles = listLargeFiles();

        driver.typeText("titleEdit", "Typed");
        driver.waitForAutosave();
        QVERIFY(readFileContents(listAutosaves(autosaveDirectory).value(0)).contains("Typed"));
        QCOMPARE(listLargeFiles(), initialFiles);

        // The asset is deleted when neither an autosave nor the session state references it.
        driver.getDocument().close();
        driver.waitForAutosave();
        QCOMPARE(listLargeFiles(), initialFiles);
        driver.applySettings("image=balloon");
        driver.getWorkspace().saveSessionState(driver.window.getTabs().createSnapshot());
        driver.waitForAutosave();
        QCOMPARE(listLargeFiles().size(), 0);
    }

    void deletesAutosaveOnDiscard()
    {
        const TempDirectory directory;
        {
            AuthoringDriver driver("gradient", directory.getPath());
            driver.addStep("x_offset=10", "A");
            driver.waitForAutosave();
            DialogResponder dialogs;
            dialogs.expectButtonClick("Discard");
            driver.triggerAction("quitAction");
        }
        QCOMPARE(listFilesRecursively(directory.getPath("unsaved")), QStringList());
    }

    void restoresPreviousSession()
    {
        const TempDirectory directory;
        const QString path =
            directory.writeFile("course.rasterlab", singleStepDeck + singleStepDeck);
        {
            AuthoringDriver driver("pixels", directory.getPath("store"));
            driver.applySettings("shade=7");
            driver.openFile(path);
            driver.pressKey(Qt::Key_PageDown);
            driver.applySettings("x_offset=33");
            QVERIFY(driver.window.close());
        }
        AuthoringDriver driver({}, directory.getPath("store"));
        driver.resumeSession();
        QCOMPARE(driver.getDocument().getBackingFile().path, path);
        QCOMPARE(driver.getPage().getNavigator().getStepIndex(), 1);
        QCOMPARE(driver.getValueText("x_offset"), "33");
        QCOMPARE(driver.getMessage(), "");
        QVERIFY(!driver.window.isWindowModified());
        driver.showLesson("pixels");
        QCOMPARE(driver.getValueText("shade"), "7");
    }

    void preservesSessionWhenStartedWithArguments()
    {
        const TempDirectory directory;
        {
            AuthoringDriver driver("pixels", directory.getPath());
            driver.addStep("shade=7", "A");
            driver.getWorkspace().saveSessionState(driver.window.getTabs().createSnapshot());
        }
        {
            AuthoringDriver driver("gradient", directory.getPath());
            driver.window.getFileMenu().loadLastSession(false);
            driver.waitForAutosave();
            QCOMPARE(driver.getRecoveryButtonText(), "Continue this deck");
            QVERIFY(driver.window.close());
        }
        QCOMPARE(
            readDeck(directory.getPath("last-screen.rasterlab")).steps.front().viewState.values,
            LessonFixture("pixels", "shade=7").values);
        AuthoringDriver driver({}, directory.getPath());
        driver.resumeSession();
        driver.acceptRecovery();
        QCOMPARE(driver.getStepTitles(), QStringList("A"));
    }

    void keepsSeparateAutosavePerInstance()
    {
        const TempDirectory directory;
        {
            AuthoringDriver firstInstance("gradient", directory.getPath());
            firstInstance.addStep("x_offset=10", "First");
            firstInstance.waitForAutosave();
            backdateModificationTime(listFilesRecursively(directory.getPath(), "*.lock").at(0));
            AuthoringDriver secondInstance({}, directory.getPath());
            secondInstance.resumeSession();
            QCOMPARE(secondInstance.getRecoveryButtonText(), "");
            secondInstance.showLesson("gradient");
            secondInstance.addStep("x_offset=20", "Second");
        }
        AuthoringDriver driver({}, directory.getPath());
        driver.resumeSession();
        driver.acceptRecovery();
        QStringList recoveredTitles = driver.getStepTitles();

        // Cancelling the recovery leaves both documents unchanged.
        DialogResponder dialogs;
        for (const char* buttonText : {"Cancel", "Discard"}) {
            QCOMPARE(driver.getStepTitles(), recoveredTitles);
            dialogs.expectRecoveryDialog("untitled deck");
            dialogs.expectButtonClick(buttonText);
            driver.triggerAction("recoverAction");
            driver.waitForAutosave();
            QVERIFY(dialogs.isQueueEmpty());
        }
        recoveredTitles += driver.getStepTitles();
        recoveredTitles.sort();
        QCOMPARE(recoveredTitles, QStringList({"First", "Second"}));
    }

    void startsWithCorruptAutosaves()
    {
        const TempDirectory directory;
        const QByteArray truncatedDeck = "[[step]]\nlesson = 'gradient'\ntext = 'Half a sent";
        createOrphanedAutosave(directory.getPath(), "Intact");
        directory.writeFile("unsaved/labs-1/work.rasterlab", truncatedDeck);
        backdateModificationTime(
            directory.writeFile("unsaved/labs-1.lock", "77\nrasterlab\nanother-computer\n"));
        directory.writeFile("unsaved/deck-2/about.json", "{");
        directory.writeFile("last-screen.rasterlab", QByteArray(500, '\0'));

        AuthoringDriver driver({}, directory.getPath());
        driver.resumeSession();
        const QString quarantinePath = directory.getPath("damaged/labs-1.rasterlab");
        QVERIFY2(driver.getMessage().contains(QDir::toNativeSeparators(quarantinePath)),
                 qPrintable(driver.getMessage()));
        QCOMPARE(readFileContents(quarantinePath), truncatedDeck);
        driver.acceptRecovery();
        QCOMPARE(driver.getStepTitles(), QStringList("Intact"));
    }

    void savesDespiteUnwritableAutosaveDirectory()
    {
        const TempDirectory directory;
        // Creating a directory below a regular file fails even for root.
        AuthoringDriver driver({}, directory.writeFile("file", {}) + "/store");
        driver.resumeSession();
        QCOMPARE(driver.getMessage(), "");
        driver.showLesson("gradient");
        driver.addStep("x_offset=10", "A");
        WindowDriver::waitUntil([&] { return driver.getMessage().startsWith("Autosave failed"); });
        DialogResponder dialogs;
        dialogs.expectFileDialog(directory.getPath("course.rasterlab"));
        driver.triggerAction("saveAction");
        QCOMPARE(readFirstStepTitle(directory.getPath("course.rasterlab")), "A");
    }

    void clearsStoredDataButKeepsUserFiles()
    {
        const TempDirectory directory;
        const QString autosaveDirectory = directory.getPath("store");
        const QString path = directory.writeFile("course.rasterlab", singleStepDeck);
        createOrphanedAutosave(autosaveDirectory, "Orphaned");
        directory.writeFile("store/damaged/deck-1.rasterlab", "?");
        {
            AuthoringDriver driver("gradient", autosaveDirectory);
            openAndRenameStep(driver, path, "New");
            driver.getWorkspace().saveSessionState(driver.window.getTabs().createSnapshot());
            driver.waitForAutosave();
            QVERIFY(!QSettings().allKeys().isEmpty());
            DialogResponder dialogs;
            dialogs.expectButtonClick("Clear and quit");
            dialogs.expectButtonClick("Cancel");
            driver.triggerAction("clearDataAction");
            QCOMPARE(listAutosaves(autosaveDirectory).size(), 2);

            dialogs.expectButtonClick("Clear and quit");
            dialogs.expectButtonClick("Discard");
            driver.window.findChild<QAction*>("clearDataAction")->trigger();
            QTRY_VERIFY(!driver.window.isVisible());
        }
        QCOMPARE(listFilesRecursively(directory.getPath()), QStringList(path));
        QCOMPARE(readFileContents(path), singleStepDeck);
        QVERIFY(!QSettings().contains("recentFiles"));
    }

    void keepsOtherInstanceAutosaveOnClear()
    {
        const TempDirectory directory;
        AuthoringDriver otherInstance("gradient", directory.getPath());
        otherInstance.addStep("x_offset=10", "Other");
        otherInstance.waitForAutosave();
        AuthoringDriver driver("gradient", directory.getPath());
        DialogResponder dialogs;
        dialogs.expectButtonClick("Clear and quit");
        driver.window.findChild<QAction*>("clearDataAction")->trigger();
        QTRY_VERIFY(!driver.window.isVisible());
        QCOMPARE(readFirstStepTitle(listAutosaves(directory.getPath()).value(0)), "Other");
    }
};

QTEST_MAIN(RecoveryTest)
#include "recovery_test.moc"
