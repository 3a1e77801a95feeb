// Accessibility: keyboard navigation, screen readers, font scaling and no automatic animation.

#include "gui/widget_queries.h"

#include "deck/built_in_decks.h"
#include "gui/accessibility/shortcuts_dialog.h"
#include "gui/authoring/deck_menu.h"
#include "gui/menus/file_menu.h"

#include <QMenuBar>
#include <QTabWidget>
#include <QTreeWidget>

using namespace rasterlab;

class AccessibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }
    void cleanup()
    {
        QSettings().clear();
        setLanguage(getLanguages().front());
    }

    void startsEveryStepPaused()
    {
        WindowDriver driver("scroll");
        for (int stepIndex = 0; stepIndex < driver.getPage().getNavigator().getDeck().steps.size();
             ++stepIndex) {
            driver.getPage().getPlayer().setMode(Player::Mode::Animating);
            driver.getPage().getNavigator().goToStep(stepIndex);
            QVERIFY(driver.getPage().getPlayer().getMode() == Player::Mode::Paused);
        }
        for (const Lesson* lesson : getLessons()) {
            for (const Step& step : createBuiltInCourse(*lesson).steps)
                QVERIFY2(!step.viewState.shouldAutoplay, qPrintable(step.id));
        }
    }

    void hasAccessibleNameAndTabStopForEveryControl()
    {
        QStringList errors;
        const auto checkControls = [&](QWidget& window) {
            errors += findUnnamedControls(window);
            QSet<QWidget*> focusedWidgets;
            for (qsizetype remainingPresses = 2 * findControls(window).size(); remainingPresses > 0;
                 --remainingPresses) {
                QWidget* focusWidget = window.focusWidget();
                focusedWidgets.insert(focusWidget);
                QTest::keyClick(window.windowHandle(),
                                focusWidget && focusWidget->inherits("rasterlab::ScriptEditor")
                                    ? Qt::Key_Escape
                                    : Qt::Key_Tab);
            }
            for (QWidget* control : findControls(window)) {
                // A tool button's action is reachable through its menu, and a radio button with the
                // arrow keys.
                const auto* button = qobject_cast<QToolButton*>(control);
                const bool hasKeyboardAlternative =
                    (button && button->defaultAction()) || control->inherits("QRadioButton");
                if (control->isEnabled() && !focusedWidgets.contains(control) &&
                    !hasKeyboardAlternative)
                    errors << "not reachable with Tab: " + describeWidget(*control);
            }
        };
        for (const Lesson* lesson : getLessons()) {
            WindowDriver driver(lesson->getId());
            visitAllPanels(driver, [&] { checkControls(driver.window); });
        }
        WindowDriver driver("pixels");
        driver.pressKey(Qt::Key_F4);
        WindowDriver::waitUntil([&] { return driver.window.getDeckMenu().isEditing(); });
        auto& tabs = driver.findWidget<QTabWidget>("editorTabs");
        for (int tabIndex = 0; tabIndex < tabs.count(); ++tabIndex) {
            tabs.setCurrentIndex(tabIndex);
            driver.waitUntilIdle();
            checkControls(driver.window);
        }
        errors.removeDuplicates();
        for (const QString& error : std::as_const(errors))
            qWarning() << error;
        QCOMPARE(errors.size(), 0);
    }

    void reportsPixelAndStepToScreenReader()
    {
        WindowDriver driver("gradient");
        driver.getSession().setSelectedPixel(Point{299, 10});
        driver.getView().setFocus();
        driver.pressKey(Qt::Key_Right, Qt::ShiftModifier);
        const QAccessibleInterface* viewInterface =
            QAccessible::queryAccessibleInterface(&driver.getView());
        // Green is y, and blue is 300 - 256.
        QCOMPARE(viewInterface->text(QAccessible::Name),
                 "The image. Pixel (300, 10) is (0, 10, 44)");
        QCOMPARE(viewInterface->role(), QAccessible::Graphic);
        driver.window.getFileMenu().openDocument(loadSampleDeck());
        QCOMPARE(viewInterface->text(QAccessible::Description), "First\nHow many?");
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(viewInterface->text(QAccessible::Description), "Answer: 4242\nCount them.");
    }

    void scalesFontAndRestoresScale()
    {
        const auto getTabFontSize = [](WindowDriver& driver) {
            return driver.window.getTabs().font().pointSizeF();
        };
        double defaultFontSize = 0;
        {
            WindowDriver driver("pixels");
            defaultFontSize = getTabFontSize(driver);
            driver.pressKey(Qt::Key_BracketRight, Qt::ControlModifier);
            driver.pressKey(Qt::Key_BracketRight, Qt::ControlModifier);
        }
        WindowDriver driver("pixels");
        QCOMPARE(getTabFontSize(driver), 1.5 * defaultFontSize);
        for (int pressIndex = 0; pressIndex < 3; ++pressIndex)
            driver.pressKey(Qt::Key_BracketRight, Qt::ControlModifier);
        QCOMPARE(getTabFontSize(driver), 2 * defaultFontSize);
        QCOMPARE(driver.window.size(), QSize(1024, 768));
    }

    void listsEveryShortcutOnce()
    {
        QStringList englishShortcuts;
        for (const Language& language : getLanguages()) {
            setLanguage(language);
            const MainWindow window;
            const ShortcutsDialog shortcutsDialog(*window.menuBar(), nullptr);
            QStringList shortcuts;
            for (const QAction* action : window.findChildren<QAction*>()) {
                if (action->shortcut().isEmpty())
                    continue;
                shortcuts << action->shortcut().toString();
                const QString shortcutText = action->shortcut().toString(QKeySequence::NativeText);
                QVERIFY2(!shortcutsDialog.findChild<QTreeWidget*>()
                              ->findItems(shortcutText, Qt::MatchRecursive, 1)
                              .isEmpty(),
                         qPrintable(shortcutText));
            }
            if (englishShortcuts.isEmpty())
                englishShortcuts = shortcuts;
            QCOMPARE(shortcuts, englishShortcuts);
            for (const QAction* menuAction : window.menuBar()->actions())
                shortcuts << QKeySequence::mnemonic(menuAction->text()).toString();
            QVERIFY(shortcuts.size() > 30);
            QVERIFY2(shortcuts.removeDuplicates() == 0, qPrintable(language.code));
        }
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
