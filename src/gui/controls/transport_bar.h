#pragma once

#include "gui/session/player.h"

#include <QWidget>

namespace Ui {
class TransportBar;
}

namespace rasterlab {

/// The bar below the image: status text, the lesson's action buttons, playback and step buttons,
/// and the scrubber.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(QWidget* parent = nullptr);
    ~TransportBar() override;

    void attachSession(Session& session, Player& player);

    void togglePlayback();
    void toggleDrawing();
    /// Steps by the unit selected in the combo box. `direction` is 1 (forward) or -1 (back).
    void stepBySelectedUnit(int direction);
    /// True if only Play and the action buttons are visible: in presentation mode, until a write
    /// limit is set.
    bool isCompact() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateLayout();
    void populateComboBoxes();
    void updateModeButtons();
    void onFrameChanged();
    void updateActionButtons();
    QString formatStatusText() const;

    std::unique_ptr<Ui::TransportBar> m_ui;
    Session* m_session = nullptr;
    Player* m_player = nullptr;
    /// The first write index of each draw call, from the last frame that had write counts.
    std::vector<WriteIndex> m_callOffsets{0};
    QStringList m_actionLabels;
    /// True once a write limit has been set in the current step. Until then, presentation mode
    /// hides the stepping controls.
    bool m_hasStepped = false;
};

} // namespace rasterlab
