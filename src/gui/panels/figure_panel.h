#pragma once

#include "gui/panels/figure_card.h"
#include "gui/session/session.h"

#include <QScrollArea>

class QHBoxLayout;
class QLabel;

namespace rasterlab {

/// The lesson's plots and diagrams, side by side.
class FigurePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit FigurePanel(QWidget* parent = nullptr);

    void attachSession(Session& session);
    /// Runs every BenchmarkFigure as soon as the frame is up to date.
    void startBenchmarks();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void updateContents();
    void updateCardWidths();

    Session* m_session = nullptr;
    /// Retained because a figure's images may reference this frame's memory.
    FramePtr m_displayedFrame;
    bool m_hasPendingBenchmarks = false;
    QHBoxLayout* m_cardLayout;
    QLabel* m_emptyLabel;
    QList<FigureCard*> m_cards;
};

} // namespace rasterlab
