// The File ▸ Export menu and its dialogs.

#include "gui/export/export_job.h"
#include "gui/window_driver.h"
#include "support/pdf_text.h"
#include "support/test_files.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace rasterlab;

class ExportMenuTest : public QObject {
    Q_OBJECT

    TempDirectory m_directory;

    using DialogFiller = std::function<void(QDialog&)>;

    /// Triggers `actionName` and accepts its dialogs. Returns the output path while the export is
    /// still running.
    QString startExport(WindowDriver& driver, const QString& actionName, const QString& fileName,
                        const DialogFiller& fillDialog = {})
    {
        QString path = m_directory.getPath(fileName);
        QTimer dialogTimer;
        connect(&dialogTimer, &QTimer::timeout, this, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            if (qobject_cast<QFileDialog*>(dialog))
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            else if (fillDialog)
                fillDialog(*dialog);
            dialog->accept();
        });
        dialogTimer.start(1);
        driver.window.findChild<QAction*>(actionName)->trigger();
        return path;
    }

    static void waitForExport(WindowDriver& driver)
    {
        WindowDriver::waitUntil([&] { return !driver.window.findChild<ExportJob*>(); });
    }

    QString runExport(WindowDriver& driver, const QString& actionName, const QString& fileName,
                      const DialogFiller& fillDialog = {})
    {
        QString path = startExport(driver, actionName, fileName, fillDialog);
        waitForExport(driver);
        return path;
    }

    static DialogFiller makeSpinBoxFiller(const QMap<QString, int>& valuesByName)
    {
        return [valuesByName](QDialog& dialog) {
            for (const auto& [spinBoxName, value] : valuesByName.asKeyValueRange())
                dialog.findChild<QSpinBox*>(spinBoxName)->setValue(value);
        };
    }

    static void enterLabScript(WindowDriver& driver, const QString& code)
    {
        driver.getPage().getNavigator().goToStep(
            driver.getPage().getNavigator().getDeck().requireStepIndex("gradient-pack"));
        driver.waitUntilIdle();
        driver.findWidget<QPlainTextEdit>("editor").setPlainText(code);
    }

private Q_SLOTS:
    void initTestCase()
    {
        WindowDriver::isolateSettings();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void exportsFramebufferWithoutOverlays()
    {
        WindowDriver driver("gradient");
        driver.applySettings("width=20 height=10 x_offset=7");
        driver.getSession().setSelectedPixel(Point{3, 2});
        driver.getSession().setWriteLimit(50);
        QImage expectedImage(20, 10, QImage::Format_RGB32);
        expectedImage.fill(Qt::black);
        for (int i = 0; i < 50; ++i)
            expectedImage.setPixel(i % 20, i / 20, qRgb(0, i / 20, i % 20 + 7));
        QCOMPARE(QImage(runExport(driver, "exportImageAction", "a.bmp")), expectedImage);
        QCOMPARE(QImage(runExport(driver, "exportImageAction", "week3.1") + ".png"), expectedImage);
        runExport(driver, "copyImageAction", {});
        QCOMPARE(QApplication::clipboard()->image(), expectedImage);
    }

    void appliesDialogOptionsToAnimationAndZoomedImage()
    {
        WindowDriver driver("gradient");
        driver.applySettings("width=20 height=10 speed=60");
        const QImage zoomedImage(runExport(driver, "exportZoomedImageAction", "large.png",
                                           makeSpinBoxFiller({{"zoomBox", 5}})));
        QCOMPARE(zoomedImage.size(), QSize(100, 50));
        QCOMPARE(zoomedImage.pixel(99, 49), qRgb(0, 9, 19));
        for (const char* actionName : {"exportAnimationAction", "exportStepperAction"}) {
            QImageReader gifReader(
                runExport(driver, actionName, actionName + QString(".gif"),
                          makeSpinBoxFiller({{"zoomBox", 2}, {"durationBox", 3}, {"rateBox", 5}})));
            QCOMPARE(gifReader.imageCount(), 15);
            QCOMPARE(gifReader.size(), QSize(40, 20));
        }
    }

    void exportsFlatNormalsForConstantHeightMap()
    {
        WindowDriver driver("bump");
        driver.applySettings("height_map=level");
        const QImage normalMap(runExport(driver, "normalmapAction", "normals.png"));
        QCOMPARE(normalMap.pixel(1, 1), qRgb(128, 128, 255));
    }

    void exportsScriptImageOrReportsError()
    {
        WindowDriver driver("gradient");
        enterLabScript(driver, "function pixel() return 0x123456 end");
        QCOMPARE(QImage(runExport(driver, "exportImageAction", "script.png")).pixel(5, 5),
                 0xFF123456);

        enterLabScript(driver, "function pixel()\nreturn nil + 1 end");
        QVERIFY(!QFile::exists(runExport(driver, "exportImageAction", "invalid.png")));
        const QString message = driver.findWidget<QLabel>("messageLabel").text();
        QVERIFY2(message.contains("line 2", Qt::CaseInsensitive), qPrintable(message));
    }

    void appliesDialogOptionsToHandout()
    {
        WindowDriver driver("scroll");
        const QString path =
            runExport(driver, "exportHandoutAction", "key.pdf", [](QDialog& dialog) {
                dialog.findChild<QComboBox*>("contentsBox")->setCurrentIndex(1);
                dialog.findChild<QComboBox*>("paperBox")->setCurrentText("Letter");
            });
        QVERIFY(extractPdfText(path).contains("The model answer"));
        QVERIFY(runPoppler("pdfinfo", {path}).contains("(letter)"));
    }

    void leavesNoFileAfterCancel()
    {
        WindowDriver driver("gradient");
        driver.applySettings("width=1920 height=1080 speed=60");
        const QStringList initialEntries = QDir(m_directory.getPath()).entryList();
        startExport(driver, "exportAnimationAction", "long.gif",
                    makeSpinBoxFiller({{"durationBox", 60}, {"rateBox", 50}}));
        const auto* job = driver.window.findChild<ExportJob*>();
        WindowDriver::waitUntil([job] { return job->isVisible(); });
        QTest::mouseClick(job->findChild<QPushButton*>(), Qt::LeftButton);
        waitForExport(driver);
        QCOMPARE(QDir(m_directory.getPath()).entryList(), initialEntries);
        QVERIFY(!driver.window.findChild<QLabel*>("messageLabel")->isVisible());
    }
};

QTEST_MAIN(ExportMenuTest)
#include "export_menu_test.moc"
