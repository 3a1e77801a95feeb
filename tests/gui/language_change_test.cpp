// Changing the interface language at run time.

#include "gui/widget_queries.h"

#include "gui/authoring/deck_menu.h"
#include "gui/labs/lab_panel.h"
#include "gui/menus/file_menu.h"
#include "gui/workbench.h"
#include "support/translation_file.h"

#include <QApplication>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTranslator>

#include <mutex>

using namespace rasterlab;

namespace {

/// Records each translation request and returns no translation.
class TranslatorSpy : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* sourceText, const char*, int) const override
    {
        const std::scoped_lock lock(m_mutex);
        requestedStrings.insert({context, sourceText}, {});
        return {};
    }

    mutable Translations requestedStrings;

private:
    mutable std::mutex m_mutex;
};

LessonPage& waitForIdlePage(const Workbench& workbench)
{
    const auto getCurrentPage = [&] { return workbench.getWindow().getTabs().getCurrentPage(); };
    for (int iteration = 0; iteration < 2; ++iteration)
        WindowDriver::waitUntil(
            [&] { return getCurrentPage() && getCurrentPage()->getSession().isFrameUpToDate(); });
    return *getCurrentPage();
}

LessonPage& selectLanguage(const Workbench& workbench, const QString& languageCode)
{
    workbench.getWindow().findChild<QAction*>("language_" + languageCode)->trigger();
    return waitForIdlePage(workbench);
}

} // namespace

class LanguageChangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }
    void cleanup()
    {
        QSettings().clear();
        setLanguage(getLanguages().front());
    }

    void preservesStateOnLanguageChange()
    {
        const Workbench workbench;
        workbench.getWindow().resize(1000, 700);
        workbench.getWindow().show();
        DocumentData loadedDeck = loadSampleDeck();
        loadedDeck.deck.steps[0].title = {{{"en", "First"}, {"pt_BR", "Primeiro"}}};
        loadedDeck.isUnsaved = true;
        workbench.getWindow().getFileMenu().openDocument(loadedDeck);
        LessonPage* page = &waitForIdlePage(workbench);
        page->getNavigator().revealAnswer();
        LessonState& state = page->getSession().getState();
        const ParameterValues revealedValues = state.getValues();
        state.setValue(state.getParameters().findIndex("y_offset"), 55.0);
        page->getSession().setSelectedPixel(Point{12, 34});
        page->getViewportPanel().getLessonView().setPanZoom({20, {12.5, 34.5}});
        workbench.getWindow().getDeckMenu().setEditing(true);
        const ParameterValues editedValues =
            waitForIdlePage(workbench).getSession().getState().getValues();

        page = &selectLanguage(workbench, "pt_BR");
        MainWindow& window = workbench.getWindow();
        QVERIFY(window.isVisible() && window.getDeckMenu().isEditing());
        QCOMPARE(window.size(), QSize(1000, 700));
        QCOMPARE(window.menuBar()->actions().front()->text(), "&Arquivo");
        QVERIFY(collectVisibleText(*page).contains("Primeiro") &&
                collectVisibleText(*page).contains("Count them."));
        QVERIFY(window.getTabs().getWorkspace().getDeckDocument().isModified());
        QVERIFY(page->getSession().getState().getValues() == editedValues);
        QVERIFY(page->getSession().getSelectedPixel() == Point({12, 34}));
        QCOMPARE(page->getViewportPanel().getLessonView().getPanZoom().zoom, 20);
        QVERIFY(page->findChild<QWidget*>("memoryPanel")->isVisible());
        page->getSession().getState().getUndoStack().undo();
        QVERIFY(page->getSession().getState().getValues() == revealedValues);

        page->getNavigator().revealAnswerOrAdvance();
        page->getLabPanel().findChild<QPlainTextEdit*>()->insertPlainText("-- edited\n");
        QVERIFY(selectLanguage(workbench, "zh_TW")
                    .getSession()
                    .getScript()
                    ->code.startsWith("-- edited"));
        QVERIFY(QApplication::font().families().contains("Noto Sans CJK TC"));
        QCOMPARE(QSettings().value("language").toString(), "zh_TW");
    }

    /// lupdate can extract a string under a context that differs from the one used at run time.
    void findsEveryRequestedStringInSourceCatalog()
    {
        TranslatorSpy spy;
        QCoreApplication::installTranslator(&spy);
        for (const Lesson* lesson : getLessons()) {
            WindowDriver driver(lesson->getId());
            visitAllPanels(driver, [] {});
        }
        const Translations sourceStrings = readCatalogs(RASTERLAB_SOURCE_STRINGS, "en");
        QVERIFY(spy.requestedStrings.size() > 500);
        QStringList missingStrings;
        for (const auto& key : spy.requestedStrings.keys()) {
            const bool isQtContext =
                key.first.size() > 1 && key.first[0] == 'Q' && key.first[1].isUpper();
            if (!isQtContext && !sourceStrings.contains(key))
                missingStrings << key.first + ": " + key.second;
        }
        QCOMPARE(missingStrings.join('\n'), "");
    }
};

QTEST_MAIN(LanguageChangeTest)
#include "language_change_test.moc"
