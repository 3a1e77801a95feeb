// Sends random input to the window, mostly without waiting, and periodically verifies its
// invariants. RASTERLAB_WALKS=FIRST-LAST selects the seeds, and RASTERLAB_WALK_LOG=1 logs each
// action. A seed fixes the random sequence, but the set of available widgets also depends on
// timing.

#include "deck/deck_file.h"
#include "gui/authoring_driver.h"
#include "gui/labs/script_editor.h"
#include "gui/workbench.h"
#include "i18n/error.h"
#include "support/test_files.h"

#include <QClipboard>
#include <QMenuBar>
#include <QPlainTextEdit>

using namespace rasterlab;

namespace {

class GuiFuzzer {
public:
    explicit GuiFuzzer(unsigned seed)
        : m_rng(seed), m_workbench(std::make_shared<Workspace>(m_directory.getPath("store")))
    {
        m_workbench.getWindow().resize(1024, 768);
        m_workbench.getWindow().show();
        createDriver().showLesson(pickItem(getLessons())->getId());
        createDriver().waitForFileOperations();

        QImage image(9, 5, QImage::Format_RGB32);
        image.fill(Qt::darkCyan);
        image.save(m_directory.getPath("image.png"));
        m_filePaths = {
            m_directory.getPath("image.png"),
            m_directory.getPath("saved.rasterlab"),
            m_directory.writeFile("model.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"),
            m_directory.writeFile("corrupt.png", "?"),
            m_directory.writeFile(
                "labs.rasterlab",
                "# labs\n[[step]]\nid = 'a'\nlesson = 'gradient'\nlab.starter = ''\n"
                "[[step]]\nid = 'b'\nlesson = 'scroll'\nlab.answer = 'function draw() end'\n"),
            m_directory.writeFile(
                "work.rasterlab",
                "[[step]]\nid = 'a'\nlesson = 'gradient'\nlab.work = ''\nlab.deck = 'labs'\n"),
            m_directory.writeFile("mixed.rasterlab",
                                  "[[step]]\nlesson = 'scroll'\n[[step]]\nlesson = "
                                  "'bump'\npanels = ['pixel']\nprobe = [3, 4]\n")};
        QObject::connect(&m_dialogTimer, &QTimer::timeout, [this] { respondToDialog(); });
        m_dialogTimer.start(5);
    }

    void runRandomAction()
    {
        using FuzzerAction = void (GuiFuzzer::*)();
        static const QList<FuzzerAction> actions{
            &GuiFuzzer::triggerMenuAction, &GuiFuzzer::triggerMenuAction,
            &GuiFuzzer::clickButton,       &GuiFuzzer::clickButton,
            &GuiFuzzer::clickButton,       &GuiFuzzer::moveSlider,
            &GuiFuzzer::selectItem,        &GuiFuzzer::clickRow,
            &GuiFuzzer::typeText,          &GuiFuzzer::pressKey,
            &GuiFuzzer::pressKey,          &GuiFuzzer::dragInViewport,
            &GuiFuzzer::resizeWindow,      &GuiFuzzer::loadFile,
            &GuiFuzzer::openLab,           &GuiFuzzer::editCode,
            &GuiFuzzer::editCode};
        (this->*(generateIndex(70) == 0 ? &GuiFuzzer::switchLanguage : pickItem(actions)))();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!createDriver().window.isActiveWindow())
            createDriver().window.activateWindow();
    }

    void verifyInvariants()
    {
        pauseAndWait();
        const QImage actualImage = createDriver().captureImage();
        const Session& session = createDriver().getSession();
        if (!session.getScript()) {
            LessonFixture fixture(session.getLesson().getId());
            fixture.values = session.getState().getValues();
            if (session.getWriteLimit() == allWrites)
                QVERIFY2(countDifferingPixels(actualImage, fixture.renderImage()) == 0,
                         fixture.describeValues());
        }
        if (const Step* step = createDriver().getPage().getNavigator().getCurrentStep())
            QCOMPARE(step->lesson, &session.getLesson());

        QCOMPARE(createDriver().window.getTabs().hasDeck(), createDriver().getDocument().isOpen());
        if (createDriver().getDocument().isOpen())
            QVERIFY(createDriver().getPage().getNavigator().getDeck() ==
                    createDriver().getDocument().getDeck());
        // Every reachable state must be serializable. These calls throw otherwise.
        writeDeck(encodeSessionState({createDriver().window.getTabs().createSnapshot()}),
                  m_directory.getPath("check.rasterlab"));
        for (const Document* document : createDriver().getWorkspace().getDocuments()) {
            if (!document->isOpen())
                continue;
            writeDeck(document->getDeck(), m_directory.getPath("check.rasterlab"));
            QCOMPARE(readDeck(m_directory.getPath("check.rasterlab")).steps.size(),
                     document->getDeck().steps.size());
        }
    }

    void closeDuringRender()
    {
        pauseAndWait();
        createDriver().getSession().getState().setValue(
            createDriver().getSession().getState().getParameters().width.index,
            1900 + generateIndex(20));
        createDriver().window.close();
    }

private:
    /// Not cached, because each language change creates a new window.
    AuthoringDriver createDriver() const { return AuthoringDriver(m_workbench.getWindow()); }

    void pauseAndWait() const
    {
        // During playback, a slow machine would never become idle.
        WindowDriver::waitUntil(
            [this] { return createDriver().window.getTabs().getCurrentPage() != nullptr; });
        createDriver().getPage().getPlayer().setMode(Player::Mode::Paused);
        createDriver().waitForFileOperations();
    }

    int generateIndex(qsizetype upperBound)
    {
        return static_cast<int>(m_rng() % std::max<qsizetype>(1, upperBound));
    }

    template <class Item>
    Item pickItem(const QList<Item>& items)
    {
        return items.isEmpty() ? Item() : items.at(generateIndex(items.size()));
    }

    static void logAction(const QString& description)
    {
        if (qEnvironmentVariableIsSet("RASTERLAB_WALK_LOG"))
            qInfo().noquote() << description;
    }

    /// A random visible and enabled widget, or null.
    template <class Widget>
    Widget* pickWidget()
    {
        // The deck editor has few widgets compared with a lesson page, so with probability 1/2 the
        // search is restricted to the editor.
        const auto* editor = createDriver().window.findChild<QWidget*>("DeckEditor");
        const QWidget* searchRoot =
            editor->isVisible() && generateIndex(2) == 0 ? editor : &createDriver().window;
        QList<Widget*> widgets = searchRoot->findChildren<Widget*>();
        widgets.removeIf(
            [](const QWidget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        Widget* widget = pickItem(widgets);
        if (widget)
            logAction(QString("%1 %2 %3")
                          .arg(widget->metaObject()->className(), widget->objectName(),
                               widget->accessibleName()));
        return widget;
    }

    void triggerMenuAction()
    {
        QAction* action = pickItem(createDriver().window.menuBar()->actions());
        while (action && action->menu()) {
            Q_EMIT action->menu()->aboutToShow();
            action = pickItem(action->menu()->actions());
        }
        if (!action ||
            QStringList({"quitAction", "clearDataAction"}).contains(action->objectName()))
            return;
        logAction("action " + action->text());
        action->trigger();
    }

    void switchLanguage()
    {
        const QString languageCode = pickItem<QString>({"en", "zh_CN", "zh_TW", "pt_BR"});
        logAction("language " + languageCode);
        createDriver().window.findChild<QAction*>("language_" + languageCode)->trigger();
    }

    void clickButton()
    {
        if (auto* button = pickWidget<QAbstractButton>())
            QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
    }

    void moveSlider()
    {
        if (auto* slider = pickWidget<QSlider>())
            QTest::mouseClick(slider, Qt::LeftButton, {},
                              {1 + generateIndex(slider->width()), slider->height() / 2});
    }

    void selectItem()
    {
        if (auto* comboBox = pickWidget<QComboBox>(); comboBox && comboBox->count() > 0)
            WindowDriver::selectItem(*comboBox, generateIndex(comboBox->count()));
        if (auto* tabBar = generateIndex(2) == 0 ? pickWidget<QTabBar>() : nullptr)
            tabBar->setCurrentIndex(generateIndex(tabBar->count()));
    }

    void clickRow()
    {
        if (auto* list = pickWidget<QListWidget>(); list && list->count() > 0)
            AuthoringDriver::clickRow(*list, generateIndex(list->count()));
    }

    void typeText()
    {
        QWidget* field = generateIndex(2) == 0
                             ? pickWidget<QLineEdit>()
                             : static_cast<QWidget*>(pickWidget<QPlainTextEdit>());
        if (!field)
            return;
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(
            field, pickItem<QString>({"1", "0", "-3", "77", "0.5", " ", "<b>'''\"\\", "%1 [*]"}));
    }

    void openLab()
    {
        LessonPage* page = createDriver().window.getTabs().getCurrentPage();
        QList<int> labIndices;
        for (int stepIndex = 0; page && stepIndex < page->getNavigator().getDeck().steps.size();
             ++stepIndex) {
            if (page->getNavigator().getDeck().steps[stepIndex].lab)
                labIndices.append(stepIndex);
        }
        logAction("open a lab");
        if (!labIndices.isEmpty())
            page->getNavigator().goToStep(pickItem(labIndices));
    }

    /// Clears a lab's editor, then optionally types or pastes a script.
    void editCode()
    {
        auto* editor = pickWidget<ScriptEditor>();
        if (!editor)
            return;
        const auto code = pickItem<QString>(
            {"function draw() end", "fill_rect(-50, 0, 9, 9, 255)", "set_pixel(0, 0, 1) poke(9, 9)",
             "function pixel(x, y) return x ~ y end", "function pixel(x, y) return", "-- 注释",
             "error('x')", "for (int x = 0; x < width; ++x) { *pixel++ = 0; } // C++"});
        const int inputMode = generateIndex(3);
        logAction(QString("code %1 %2").arg(inputMode).arg(code));
        editor->setFocus();
        QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(editor, Qt::Key_Delete);
        if (inputMode == 1) {
            QTest::keyClicks(editor, code.toLatin1());
        } else if (inputMode == 2) {
            QGuiApplication::clipboard()->setText(code);
            QTest::keyClick(editor, Qt::Key_V, Qt::ControlModifier);
        }
    }

    void pressKey()
    {
        const auto keySequence = pickItem<QString>(
            {"PgDown", "PgDown", "PgUp", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+K", "F4", "Esc",
             "Esc", "Tab", "Return", "Space", "Right", "Down", ",", "."});
        logAction("key " + keySequence);
        QTest::keySequence(createDriver().window.windowHandle(), QKeySequence(keySequence));
    }

    void dragInViewport()
    {
        auto* view = pickWidget<LessonView>();
        if (!view)
            return;
        const auto generatePosition = [&] {
            return QPoint{1 + generateIndex(view->width()), 1 + generateIndex(view->height())};
        };
        QTest::mousePress(view, Qt::LeftButton, {}, generatePosition());
        const QPoint endPosition = generatePosition();
        QTest::mouseMove(view, endPosition);
        QTest::mouseRelease(view, Qt::LeftButton, {}, endPosition);
    }

    void resizeWindow()
    {
        logAction("resize");
        createDriver().window.resize(QSize{700 + generateIndex(900), 500 + generateIndex(500)});
    }

    void loadFile()
    {
        const QString path = pickItem(m_filePaths);
        logAction("load " + path);
        createDriver().window.getTabs().openFile(path);
    }

    void respondToDialog()
    {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        auto* fileDialog = qobject_cast<QFileDialog*>(dialog);
        if (auto* messageBox = qobject_cast<QMessageBox*>(dialog)) {
            pickItem(messageBox->buttons())->click();
        } else if (fileDialog && fileDialog->acceptMode() == QFileDialog::AcceptSave &&
                   fileDialog->selectedNameFilter().contains("*.rasterlab")) {
            DialogResponder::enterFilePath(*fileDialog, m_directory.getPath("saved.rasterlab"));
        } else if (auto* importButton = dialog->findChild<QAbstractButton*>("importButton")) {
            QThreadPool::globalInstance()->waitForDone();
            dialog->findChild<QAbstractButton*>("selectAllButton")->click();
            importButton->click();
        } else {
            dialog->reject();
        }
    }

    std::mt19937 m_rng;
    TempDirectory m_directory;
    QStringList m_filePaths;
    Workbench m_workbench;
    QTimer m_dialogTimer;
};

void sendInputEvents(QWidget& widget)
{
    if (!widget.isVisible() || qobject_cast<QComboBox*>(&widget))
        return;
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_Down, Qt::Key_End}) {
        QTest::keyClick(&widget, key);
        QTest::keyClick(&widget, key, Qt::AltModifier);
    }
    QTest::mouseClick(&widget, Qt::LeftButton);
    QTest::mouseDClick(&widget, Qt::LeftButton);
}

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }
    void init()
    {
        QSettings().clear();
        setLanguage(*findLanguage("en"));
    }

    /// Random input rarely arrives before the first frame is rendered, but that interval is long on
    /// a slow machine.
    void handlesInputBeforeFirstFrame_data()
    {
        QTest::addColumn<QString>("lessonId");
        QTest::addColumn<QString>("settings");
        for (const Lesson* lesson : getLessons())
            QTest::newRow(qPrintable(lesson->getId())) << lesson->getId() << "";
        QTest::newRow("painting") << "pixels"
                                  << "scene=paint";
    }

    void handlesInputBeforeFirstFrame()
    {
        QFETCH(QString, lessonId);
        QFETCH(QString, settings);
        const WindowDriver driver("");
        bool wasBeforeFirstFrame = false;
        driver.window.getTabs().showLesson(requireLesson(lessonId), [&](LessonPage& page) {
            const auto* centerSplitter = page.findChild<QWidget*>("centerSplitter");
            Session& session = page.getSession();
            session.getState().setAllValues(LessonFixture(lessonId).applySettings(settings).values,
                                            settings);
            for (const Panel panel :
                 {Panel::Pixel, Panel::Memory, Panel::Code, Panel::Figures, Panel::Compare}) {
                session.setPanelOpen(panel, true);
                session.setSelectedPixel(Point{2, 2});
                for (QWidget* widget : centerSplitter->findChildren<QWidget*>())
                    sendInputEvents(*widget);
            }
            wasBeforeFirstFrame = !session.getFrame();
        });
        QVERIFY(!driver.captureImage().isNull());
        QVERIFY(wasBeforeFirstFrame);
    }

    void preservesInvariantsUnderRandomInput_data()
    {
        QTest::addColumn<unsigned>("seed");
        const QStringList seedRange = qEnvironmentVariable("RASTERLAB_WALKS", "1-2").split('-');
        for (unsigned seed = seedRange.front().toUInt(); seed <= seedRange.back().toUInt(); ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void preservesInvariantsUnderRandomInput()
    {
        QFETCH(unsigned, seed);
        try {
            GuiFuzzer fuzzer(seed);
            for (int iteration = 0; iteration < 8 && !QTest::currentTestFailed(); ++iteration) {
                for (int actionIndex = 0; actionIndex < 25; ++actionIndex)
                    fuzzer.runRandomAction();
                fuzzer.verifyInvariants();
            }
            fuzzer.closeDuringRender();
        } catch (const Error& error) {
            QFAIL(qPrintable(error.getMessage()));
        }
    }
};

QTEST_MAIN(RandomWalkTest)
#include "random_walk_test.moc"
