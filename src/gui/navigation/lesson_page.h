#pragma once

#include "gui/session/deck_navigator.h"
#include "gui/session/player.h"

#include <QPointer>
#include <QWidget>

namespace Ui {
class LessonPage;
}

class QSplitter;

namespace rasterlab {

class CodePanel;
class LabWorkStore;
class LabPanel;
class MemoryView;
class ViewportPanel;
class TransportBar;

/// The page of one tab: the step panel, the viewport with its panels, and the controls, all bound
/// to one session.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    /// `session` may outlive the page. Pass `parent` here: reparenting later would polish every
    /// child widget a second time.
    LessonPage(std::shared_ptr<Session> session, const LabWorkStore& labWorkStore, QWidget* parent);
    ~LessonPage() override;

    Session& getSession() { return m_session; }
    Player& getPlayer() { return m_player; }
    ViewportPanel& getViewportPanel() const;
    TransportBar& getTransportBar() const;
    CodePanel& getCodePanel() const;
    LabPanel& getLabPanel() const;
    MemoryView& getMemoryView() const;
    /// The splitter that holds the viewport and the panels. A slide reparents it temporarily.
    QSplitter& getCenterSplitter() const;

    /// Returns the complete view state that the page displays.
    ViewState getViewState() const;
    /// Returns the view state in the form that a step can store, after committing any pending edit.
    ViewState captureViewState();

    DeckNavigator& getNavigator() const { return *m_navigator; }
    void setNavigator(DeckNavigator& navigator);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void onNavigatorChanged();
    void updatePanelVisibility();
    void distributeHeight();
    void arrangeColumns();

    std::shared_ptr<Session> m_sharedSession;
    Session& m_session = *m_sharedSession;
    Player m_player{m_session};
    std::unique_ptr<Ui::LessonPage> m_ui;
    QPointer<DeckNavigator> m_navigator;
    bool m_isHeightUpdatePending = false;
};

} // namespace rasterlab
