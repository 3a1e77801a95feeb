#pragma once

#include "gui/navigation/lesson_tabs.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace Ui {
class MainWindow;
}

namespace rasterlab {

class DeckMenu;
class FileMenu;
class LabMenu;
class Presenter;
class ResumeBar;
class StatusStrip;

/// The menus, the tabs and the status bar. Actions are forwarded to the current page.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `workspace` may outlive the window. The default workspace writes nothing to disk.
    explicit MainWindow(std::shared_ptr<Workspace> workspace = std::make_shared<Workspace>());
    ~MainWindow() override;

    LessonTabs& getTabs() const { return *m_tabs; }
    FileMenu& getFileMenu() const { return *m_fileMenu; }
    DeckMenu& getDeckMenu() const { return *m_deckMenu; }
    /// The presentation runs until Esc is pressed.
    void startPresentation();
    /// Adopts the geometry and state of `previousWindow`, which must share this window's workspace,
    /// and destroys it.
    void replaceWindow(std::unique_ptr<MainWindow> previousWindow);

Q_SIGNALS:
    void languageChangeRequested(const QString& languageCode);

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setUpFileMenu();
    void setUpEditMenu();
    void setUpViewMenu();
    void setUpGoMenu();
    void setUpLabMenu();
    void connectPageAction(QAction* action, const std::function<void(LessonPage&)>& handler);
    void connectCurrentPage();
    void updateActiveUndoStack();
    void updatePanelActions();
    void applyViewOptions();
    void showMessage(const QString& text);
    void showStudentExportPrompt();

    std::unique_ptr<Ui::MainWindow> m_ui;
    LessonTabs* m_tabs = nullptr;
    FileMenu* m_fileMenu = nullptr;
    DeckMenu* m_deckMenu = nullptr;
    LabMenu* m_labMenu = nullptr;
    ResumeBar* m_resumeBar = nullptr;
    StatusStrip* m_statusStrip;
    QPointer<Presenter> m_presenter;
    QUndoGroup m_undoGroup;
    /// Indexed by Panel and by Channel respectively.
    QList<QAction*> m_panelActions;
    QActionGroup* m_channelActions;
};

} // namespace rasterlab
