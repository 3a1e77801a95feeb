#include "gui/export/export_menu.h"

#include "export/image/image_allocation.h"
#include "export/image/image_file.h"
#include "gui/controls/file_dialogs.h"
#include "gui/navigation/lesson_tabs.h"
#include "gui/view/viewport_panel.h"
#include "labs/lua/scripted_lesson.h"
#include "lesson/qimage_wrapper.h"
#include "lessons/catalog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace rasterlab {
namespace {

/// A copy of the session state that determines the image, for rendering on another thread.
struct ExportSource {
    explicit ExportSource(const Session& session)
        : values(session.getState().getValues()), writeLimit(session.getWriteLimit()),
          baseName(session.getLesson().getId()), m_lesson(&session.getLesson())
    {
        if (const std::optional<Script>& script = session.getScript())
            m_scriptedLesson = createScriptedLesson(*script->step, script->code);
    }

    const Lesson& getLesson() const { return m_scriptedLesson ? *m_scriptedLesson : *m_lesson; }
    FrameSnapshot renderFrame() const
    {
        return FrameSnapshot(getLesson().createDrawList(values), writeLimit);
    }

    ParameterValues values;
    WriteIndex writeLimit;
    QString baseName;

private:
    const Lesson* m_lesson;
    std::shared_ptr<const Lesson> m_scriptedLesson;
};

ExportDialog::ViewportInfo getViewportInfo(LessonPage& page)
{
    const Size imageSize = page.getSession().getState().getImageSize();
    ExportDialog::ViewportInfo viewport{.imageSize = imageSize,
                                        .selectedPixel = page.getSession().getSelectedPixel()};
    const LessonView& view = page.getViewportPanel().getLessonView();
    if (view.getPanZoom().zoom > 0 &&
        view.getImage().size() == QSize(imageSize.width, imageSize.height))
        viewport.visibleRegion =
            ZoomedRegion{view.getViewGeometry().getVisiblePixelRect(), view.getPanZoom().zoom};
    return viewport;
}

QString getExportImageFilter()
{
    return ExportMenu::tr("Images (*.png *.bmp)");
}

} // namespace

ExportMenu::ExportMenu(LessonTabs& tabs, QWidget* window)
    : QMenu(tr("&Export"), window), m_tabs(tabs)
{
    using Kind = ExportDialog::Kind;
    setObjectName("exportMenu");
    addExportAction(tr("&Image…"), "exportImageAction", [this](LessonPage& page) {
        exportImage(page);
    })->setShortcut(Qt::CTRL | Qt::Key_E);
    addExportAction(tr("Image to the &clipboard"), "copyImageAction", [this](LessonPage& page) {
        copyImage(page);
    })->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    addExportAction(tr("&Zoomed image with values…"), "exportZoomedImageAction",
                    [this](LessonPage& page) { exportZoomedImage(page); });
    for (const Lesson* lesson : getLessons()) {
        for (const ExportTarget& target : lesson->getExportTargets()) {
            const auto runTargetExport = [this, target](LessonPage& page) {
                exportLessonTarget(page, target);
            };
            m_targetActions.append(
                {lesson,
                 addExportAction(target.title + "…", target.id + "Action", runTargetExport)});
        }
    }
    addSeparator();
    m_animationAction =
        addExportAction(tr("&Animation as a GIF…"), "exportAnimationAction",
                        [this](LessonPage& page) { exportGif(page, Kind::Animation); });
    addExportAction(tr("&Write sequence as a GIF…"), "exportStepperAction",
                    [this](LessonPage& page) { exportGif(page, Kind::Stepper); });
    addSeparator();
    addExportAction(tr("&Handout as a PDF…"), "exportHandoutAction",
                    [this](LessonPage& page) { exportHandout(page); });
    connect(this, &QMenu::aboutToShow, this, &ExportMenu::updateActions);
}

QAction* ExportMenu::addExportAction(const QString& text, const QString& actionName,
                                     const std::function<void(LessonPage&)>& handler)
{
    QAction* action = addAction(text);
    action->setObjectName(actionName);
    connect(action, &QAction::triggered, this, [this, handler] {
        if (LessonPage* page = m_tabs.getCurrentPage()) {
            // Called for its side effect: it commits a pending spin box edit.
            page->captureViewState();
            handler(*page);
        }
    });
    return action;
}

void ExportMenu::updateActions()
{
    LessonPage* page = m_tabs.getCurrentPage();
    m_animationAction->setEnabled(page && page->getSession().getInteraction().isAnimated);
    for (const auto& [lesson, action] : std::as_const(m_targetActions))
        action->setVisible(page && &page->getSession().getLesson() == lesson);
}

void ExportMenu::exportImage(LessonPage& page)
{
    const ExportSource source(page.getSession());
    promptAndExport(getExportImageFilter(), source.baseName + ".png",
                    [source](const QString& path, const ProgressCallback& reportProgress) {
                        saveImage(source.renderFrame().getImage(), path, reportProgress);
                    });
}

void ExportMenu::copyImage(LessonPage& page)
{
    const auto image = std::make_shared<QImage>();
    const auto renderImage =
        [image, source = ExportSource(page.getSession())](const ProgressCallback& reportProgress) {
            *image = requireAllocatedImage(source.renderFrame().getImage().copy());
            reportProgress(1, 1);
        };
    connect(startJob(tr("Rendering the image…"), renderImage), &ExportJob::exportSucceeded, this,
            [this, image] {
                QGuiApplication::clipboard()->setImage(*image);
                Q_EMIT exportFinished(tr("The image is on the clipboard."));
            });
}

void ExportMenu::exportZoomedImage(LessonPage& page)
{
    const ExportSource source(page.getSession());
    ExportDialog dialog(ExportDialog::Kind::ZoomedImage, getViewportInfo(page), parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return;
    promptAndExport(getExportImageFilter(), source.baseName + "-zoomed.png",
                    [source, zoomedRegion = dialog.getAnimationOptions().zoomedRegion](
                        const QString& path, const ProgressCallback& reportProgress) {
                        saveImage(zoomedRegion.renderImage(renderSnapshot(
                                      source.getLesson(), source.values, source.writeLimit)),
                                  path, reportProgress);
                    });
}

void ExportMenu::exportGif(LessonPage& page, ExportDialog::Kind kind)
{
    const ExportSource source(page.getSession());
    ExportDialog dialog(kind, getViewportInfo(page), parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto createAnimation =
        kind == ExportDialog::Kind::Stepper ? createStepperAnimation : createLessonAnimation;
    promptAndExport(tr("Animated GIFs (*.gif)"), source.baseName + ".gif",
                    [source, createAnimation, options = dialog.getAnimationOptions()](
                        const QString& path, const ProgressCallback& reportProgress) {
                        saveGif(createAnimation(source.getLesson(), source.values, options), path,
                                reportProgress);
                    });
}

void ExportMenu::exportLessonTarget(LessonPage& page, const ExportTarget& target)
{
    promptAndExport(getExportImageFilter(), target.id + ".png",
                    [target, values = page.getSession().getState().getValues()](
                        const QString& path, const ProgressCallback& reportProgress) {
                        saveImage(wrapAsQImage(*target.createTexture(values), QImage::Format_RGB32),
                                  path, reportProgress);
                    });
}

void ExportMenu::exportHandout(LessonPage& page)
{
    const Deck deck = page.getNavigator().getDeck();
    ExportDialog dialog(ExportDialog::Kind::Handout, getViewportInfo(page), parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const HandoutOptions options = dialog.getHandoutOptions();
    promptAndExport(tr("PDF documents (*.pdf)"),
                    (options.isAnswerKey ? tr("answer-key") : tr("worksheet")) + ".pdf",
                    [deck, options](const QString& path, const ProgressCallback& reportProgress) {
                        saveHandout(deck, options, path, reportProgress);
                    });
}

void ExportMenu::promptAndExport(
    const QString& nameFilter, const QString& suggestedPath,
    const std::function<void(const QString&, const ProgressCallback&)>& fileWriter)
{
    const QString path =
        promptForSavePath(*parentWidget(), tr("Export"), nameFilter, suggestedPath);
    if (path.isEmpty())
        return;
    const QString fileName = QFileInfo(path).fileName();
    const auto writeFile = [fileWriter, path](const ProgressCallback& reportProgress) {
        fileWriter(path, reportProgress);
    };
    connect(startJob(tr("Writing “%1”…").arg(fileName), writeFile), &ExportJob::exportSucceeded,
            this,
            [this, fileName] { Q_EMIT exportFinished(tr("“%1” was written.").arg(fileName)); });
}

ExportJob* ExportMenu::startJob(const QString& labelText, const ExportJob::Task& task)
{
    auto* job = new ExportJob(labelText, task, parentWidget());
    connect(job, &ExportJob::exportFailed, this, [this](const QString& errorMessage) {
        Q_EMIT errorOccurred(tr("Nothing was exported. %1").arg(errorMessage));
    });
    return job;
}

} // namespace rasterlab
