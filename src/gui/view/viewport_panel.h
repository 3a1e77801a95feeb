#pragma once

#include "gui/view/lesson_view.h"

namespace Ui {
class ViewportPanel;
}

namespace rasterlab {

/// The central area of a tab: the LessonView and, while comparing, the reference image, the
/// difference image and a summary. The three views share their zoom and pan.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(QWidget* parent = nullptr);
    ~ViewportPanel() override;

    void attachSession(Session& session, Player& player);
    LessonView& getLessonView() const;
    void setChannel(Channel channel);
    void setMagnifierEnabled(bool isMagnifierEnabled);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateLayout();
    void layOutCells(bool isSingleRow);
    void showFrame();
    void showDifferenceSummary(const ImageDifference& difference);

    std::unique_ptr<Ui::ViewportPanel> m_ui;
    QList<ImageView*> m_views;
    Session* m_session = nullptr;
    bool m_isSingleRow = false;
};

} // namespace rasterlab
