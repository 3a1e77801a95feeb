#pragma once

#include "gui/export/export_dialog.h"
#include "gui/export/export_job.h"

#include <QMenu>

namespace rasterlab {

class LessonPage;
class LessonTabs;

/// Exports images, animations and handouts. Each export renders again from a copy of the state
/// taken when the action was triggered, so it never uses a stale or low-resolution frame.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(LessonTabs& tabs, QWidget* window);

Q_SIGNALS:
    void exportFinished(const QString& message);
    void errorOccurred(const QString& message);

private:
    QAction* addExportAction(const QString& text, const QString& actionName,
                             const std::function<void(LessonPage&)>& handler);
    void updateActions();

    void exportImage(LessonPage& page);
    void copyImage(LessonPage& page);
    void exportZoomedImage(LessonPage& page);
    void exportGif(LessonPage& page, ExportDialog::Kind kind);
    void exportLessonTarget(LessonPage& page, const ExportTarget& target);
    void exportHandout(LessonPage& page);

    /// Prompts for an output path, then calls `fileWriter` with it on a worker thread.
    void promptAndExport(
        const QString& nameFilter, const QString& suggestedPath,
        const std::function<void(const QString&, const ProgressCallback&)>& fileWriter);
    ExportJob* startJob(const QString& labelText, const ExportJob::Task& task);

    LessonTabs& m_tabs;
    QAction* m_animationAction = nullptr;
    QList<std::pair<const Lesson*, QAction*>> m_targetActions;
};

} // namespace rasterlab
