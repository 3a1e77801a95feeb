#pragma once

#include "gui/session/session.h"

#include <QWidget>

namespace Ui {
class MemoryPanel;
}

namespace rasterlab {

/// Shows the bytes of the buffer that the lesson draws into. Selecting a pixel selects its bytes
/// and vice versa, and the view scrolls to the write pointer.
class MemoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit MemoryPanel(QWidget* parent = nullptr);
    ~MemoryPanel() override;

    void attachSession(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateContents();
    void selectPixelAtOffset(int offset);
    void updateLabels();

    std::unique_ptr<Ui::MemoryPanel> m_ui;
    Session* m_session = nullptr;
    int m_lastSelectedOffset = -1;
    int m_lastWriteOffset = -1;
};

} // namespace rasterlab
