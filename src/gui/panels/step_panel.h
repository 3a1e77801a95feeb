#pragma once

#include "gui/session/deck_navigator.h"
#include "gui/session/session.h"

#include <QPointer>
#include <QWidget>

namespace Ui {
class StepPanel;
}

namespace rasterlab {

/// Shows the position in the deck, and the current step's text and question.
class StepPanel : public QWidget {
    Q_OBJECT

public:
    explicit StepPanel(QWidget* parent = nullptr);
    ~StepPanel() override;

    void attachSession(Session& session);
    void setNavigator(DeckNavigator& navigator);
    /// An expanded panel occupies its own column and also shows the step list.
    void setExpanded(bool isExpanded);

private:
    void goToRow(int row);
    void updateContents();
    void showStep(const Step& step);
    void showIntroduction();

    std::unique_ptr<Ui::StepPanel> m_ui;
    QPointer<DeckNavigator> m_navigator;
    bool m_isExpanded = true;
};

} // namespace rasterlab
