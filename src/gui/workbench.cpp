#include "gui/workbench.h"

#include <QApplication>

namespace rasterlab {

Workbench::Workbench(std::shared_ptr<Workspace> workspace) : m_workspace(std::move(workspace))
{
    createWindow();
}

void Workbench::createWindow()
{
    m_window = std::make_unique<MainWindow>(m_workspace);
    // Queued, because switching destroys the menu that emits the signal.
    connect(m_window.get(), &MainWindow::languageChangeRequested, this, &Workbench::switchLanguage,
            Qt::QueuedConnection);
}

void Workbench::switchLanguage(const QString& languageCode)
{
    if (languageCode == getCurrentLanguage().code)
        return;
    // Defer until the dialog closes: the caller of its exec() uses the window afterwards.
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        connect(
            dialog, &QObject::destroyed, this,
            [this, languageCode] { switchLanguage(languageCode); }, Qt::QueuedConnection);
        return;
    }
    setLanguage(*findLanguage(languageCode));
    std::unique_ptr<MainWindow> previousWindow = std::move(m_window);
    createWindow();
    m_window->replaceWindow(std::move(previousWindow));
}

} // namespace rasterlab
