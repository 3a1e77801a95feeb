#pragma once

#include "gui/session/session.h"
#include "lesson/derivation.h"

#include <QWidget>

namespace Ui {
class PixelPanel;
}

namespace rasterlab {

/// Shows the selected pixel's address, its fragment history and the derivation of its colour.
class PixelPanel : public QWidget {
    Q_OBJECT

public:
    explicit PixelPanel(QWidget* parent = nullptr);
    ~PixelPanel() override;

    void attachSession(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateContents();
    void showSummary(const Explanation& explanation);
    void showHistory(const Explanation& explanation);
    void showDerivation();

    std::unique_ptr<Ui::PixelPanel> m_ui;
    Session* m_session = nullptr;
    QList<DerivationLine> m_derivationLines;
    int m_displayedEventIndex = -1;
};

} // namespace rasterlab
