#pragma once

#include "gui/menus/file_menu.h"
#include "gui/menus/lab_work_navigator.h"

#include <QMenu>

namespace rasterlab {

/// The Labs menu: opens labs, saves lab work for submission, and grades submissions.
class LabMenu : public QMenu {
    Q_OBJECT

public:
    LabMenu(QWidget& window, LessonTabs& tabs, FileMenu& fileMenu);

    /// The action is checked while a lab is open. It toggles between the tab's labs and free
    /// exploration.
    QAction* getLabAction() const { return m_labAction; }
    /// Grades against the open deck's labs if it has any, and otherwise against the built-in labs.
    void gradeSubmissions(const QString& directory, const QString& gradesPath);

Q_SIGNALS:
    void messagePosted(const QString& text);

private:
    void connectCurrentPage();
    void updateActions();
    void populateLabList();
    void toggleLab();
    bool promptForStudentName();
    void promptAndGrade();

    QWidget& m_window;
    LessonTabs& m_tabs;
    FileMenu& m_fileMenu;
    LabWorkStore m_labWorkStore;
    LabWorkNavigator m_labWorkNavigator;
    QAction* m_labAction;
    QAction* m_checkAction;
    /// Enabled while lab work is open.
    QList<QAction*> m_labWorkActions;
    QAction* m_listEndSeparator;
    QList<QAction*> m_labListActions;
};

} // namespace rasterlab
