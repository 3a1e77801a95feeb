#pragma once

#include "gui/navigation/lesson_page.h"

class QScrollArea;
class QScrollBar;

namespace rasterlab {

class FigurePanel;
class SlideHeader;
class PresentationNavigator;

/// The audience's view: the header, and below it the viewport, the step's controls and one panel.
/// The viewport and the panels are reparented from the LessonPage, so their state is preserved on
/// entering and leaving presentation mode.
class Slide : public QWidget {
    Q_OBJECT

public:
    explicit Slide(QAction& magnifierAction);
    ~Slide() override; // NOLINT(bugprone-exception-escape)

    SlideHeader& getHeader() const { return *m_header; }
    /// Restores the previous page's widgets first. `page` may be null.
    void setPage(LessonPage* page);
    void showCurrentStep(const PresentationNavigator& presentation);

    /// Whether the header text or the figures can scroll forward (`direction` = 1) or back (-1).
    bool canScroll(int direction) const { return findScrollableBar(direction) != nullptr; }
    /// Scrolls the header text or the figures by one page in `direction`.
    void scrollByPage(int direction);

Q_SIGNALS:
    void scrollStateChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reparentPageWidgets();
    void restorePageWidgets();
    void buildControls(const Step* step);
    void onPanelsChanged();
    void onViewStateApplied();
    void updateLayout();
    int computeViewportHeight(int availableHeight, int sidebarHeight) const;
    int computeControlsHeight(int width) const;
    QScrollBar* findScrollableBar(int direction) const;

    SlideHeader* m_header;
    QScrollArea* m_controlsArea;
    QPointer<LessonPage> m_page;
    QWidget* m_viewport = nullptr;
    QWidget* m_panelContainer = nullptr;
    FigurePanel* m_figurePanel = nullptr;
    QByteArray m_splitterState;
    /// The parameter keys that the controls were built for; nullopt when no step is active.
    std::optional<QStringList> m_controlKeys;
};

} // namespace rasterlab
