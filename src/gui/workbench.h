#pragma once

#include "gui/main_window.h"

namespace rasterlab {

/// Owns the main window, and recreates it when the language changes. The documents and sessions are
/// transferred to the new window, so no widget needs retranslation code.
class Workbench : public QObject {
public:
    explicit Workbench(std::shared_ptr<Workspace> workspace = std::make_shared<Workspace>());

    MainWindow& getWindow() const { return *m_window; }

private:
    void createWindow();
    void switchLanguage(const QString& languageCode);

    std::shared_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace rasterlab
