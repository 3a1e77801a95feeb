#pragma once

#include "gui/menus/file_menu.h"
#include "gui/window_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QTabWidget>

namespace rasterlab {

/// Responds to modal dialogs from a queue, in order. An unexpected dialog fails the test.
class DialogResponder {
public:
    using DialogHandler = std::function<void(QDialog&)>;

    DialogResponder()
    {
        QObject::connect(&m_pollTimer, &QTimer::timeout, [this] { respondToActiveDialog(); });
        m_pollTimer.start(5);
    }

    void expectDialog(const DialogHandler& handler) { m_handlers.append(handler); }
    bool isQueueEmpty() const { return m_handlers.isEmpty(); }

    /// Queues a click on the message box button labelled `buttonText`, ignoring the "&" mnemonic.
    void expectButtonClick(const QString& buttonText)
    {
        expectDialog([buttonText](QDialog& dialog) {
            for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
                if (button->text().remove('&') == buttonText)
                    return button->click();
            }
            dialog.reject();
            QFAIL(qPrintable("The dialog has no button with text " + buttonText));
        });
    }

    /// Queues the selection of the first row of the recovery list that contains `rowText`.
    void expectRecoveryDialog(const QString& rowText)
    {
        expectDialog([rowText](QDialog& dialog) {
            auto* candidateList = dialog.findChild<QListWidget*>("resumeCandidateList");
            QListWidgetItem* item =
                candidateList ? candidateList->findItems(rowText, Qt::MatchContains).value(0)
                              : nullptr;
            if (!item) {
                dialog.reject();
                QFAIL(qPrintable("No row of the recovery list contains " + rowText));
            }
            candidateList->setCurrentItem(item);
            dialog.accept();
        });
    }

    void expectFileDialog(const QString& path)
    {
        expectDialog([path](QDialog& dialog) {
            auto* fileDialog = qobject_cast<QFileDialog*>(&dialog);
            if (!fileDialog) {
                dialog.reject();
                QFAIL(qPrintable(QString("Expected a QFileDialog for %1, but the dialog is a %2")
                                     .arg(path, dialog.metaObject()->className())));
            }
            enterFilePath(*fileDialog, path);
        });
    }

    static void enterFilePath(QFileDialog& fileDialog, const QString& path)
    {
        fileDialog.setOption(QFileDialog::DontConfirmOverwrite);
        fileDialog.findChild<QListView*>("listView")->clearSelection();
        fileDialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(fileDialog).accept();
    }

private:
    void respondToActiveDialog()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (m_handlers.isEmpty()) {
            dialog->reject();
            QFAIL(qPrintable("Unexpected dialog: " + dialog->property("text").toString()));
        }
        m_handlers.takeFirst()(*dialog);
    }

    QList<DialogHandler> m_handlers;
    QTimer m_pollTimer;
};

/// Drives the main window through its File and Deck menus and its deck editor.
class AuthoringDriver : public WindowDriver {
public:
    /// An empty `autosaveDirectory` disables autosave.
    explicit AuthoringDriver(const QString& lessonId, const QString& autosaveDirectory = {})
        : WindowDriver(lessonId, {1024, 768}, std::make_shared<Workspace>(autosaveDirectory))
    {
    }

    explicit AuthoringDriver(MainWindow& existingWindow) : WindowDriver(existingWindow) {}

    Workspace& getWorkspace() const { return window.getTabs().getWorkspace(); }
    Document& getDocument() const { return getWorkspace().getDeckDocument(); }
    const Step& getStep(int stepIndex) const { return getDocument().getDeck().steps.at(stepIndex); }
    QStringList getStepTitles() const
    {
        QStringList titles;
        for (const Step& step : getDocument().getDeck().steps)
            titles.append(step.title.getString());
        return titles;
    }
    QString getMessage() const
    {
        const auto* label = window.findChild<QLabel*>("messageLabel");
        return label->isVisibleTo(&window) ? label->text() : QString();
    }

    /// Waits for all pending loads and saves, except the autosave.
    void waitForFileOperations()
    {
        for (int iteration = 0; iteration < 3; ++iteration) {
            QThreadPool::globalInstance()->waitForDone();
            waitUntil([this] {
                return std::ranges::none_of(getWorkspace().getDocuments(), &Document::isSaving);
            });
        }
        if (!window.isVisible())
            return;
        waitUntilIdle();
        // On the offscreen platform, closing a dialog does not return keyboard focus to the window.
        window.activateWindow();
        waitUntil([this] { return window.isActiveWindow(); });
    }

    void waitForAutosave() const
    {
        waitUntil([this] { return getWorkspace().isIdle(); });
    }

    /// Runs the startup sequence of the program without command-line arguments.
    void resumeSession()
    {
        window.getFileMenu().loadLastSession(true);
        waitForAutosave();
        waitForFileOperations();
    }

    /// The text of the button that recovers a previous session's document, or an empty string if
    /// that button is not visible.
    QString getRecoveryButtonText() const
    {
        const auto* button = window.findChild<QAbstractButton*>("resumeDocumentButton");
        return button && button->isVisible() ? button->text() : QString();
    }

    void acceptRecovery()
    {
        clickButton("resumeDocumentButton");
        waitForAutosave();
        waitForFileOperations();
    }

    void triggerAction(const QString& actionName)
    {
        auto* action = window.findChild<QAction*>(actionName);
        if (!action || !action->isEnabled())
            throw std::runtime_error("Action " + actionName.toStdString() +
                                     " is missing or disabled");
        action->trigger();
        waitForFileOperations();
    }

    void openFile(const QString& path)
    {
        window.getTabs().openFile(path);
        waitForFileOperations();
    }

    /// Replaces the contents of the editor field `fieldName` with `text`.
    void typeText(const QString& fieldName, const QString& text) const
    {
        auto* field = window.findChild<QWidget*>(fieldName);
        showTabContaining(*field);
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }

    void showTabContaining(const QWidget& widget) const
    {
        auto& tabs = findWidget<QTabWidget>("editorTabs");
        for (int tabIndex = 0; tabIndex < tabs.count(); ++tabIndex) {
            if (tabs.widget(tabIndex)->isAncestorOf(&widget))
                tabs.setCurrentIndex(tabIndex);
        }
        QCoreApplication::processEvents();
    }

    /// Applies `settings` and appends a step named `title`. Creates a deck if none is open.
    void addStep(const QString& settings, const QString& title)
    {
        applySettings(settings);
        pressKey(Qt::Key_K, Qt::ControlModifier);
        typeText("titleEdit", title);
    }

    static void clickRow(QListWidget& list, int row)
    {
        list.scrollToItem(list.item(row));
        const QRect itemRect = list.visualItemRect(list.item(row));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {60, itemRect.center().y()});
    }
};

} // namespace rasterlab
