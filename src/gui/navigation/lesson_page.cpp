#include "gui/navigation/lesson_page.h"

#include "gui/accessibility/screen_reader.h"
#include "gui/controls/drop_zones.h"
#include "gui/panels/memory_view.h"
#include "gui/theme/theme.h"
#include "ui_lesson_page.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QtMath>

#include <ranges>

namespace rasterlab {
namespace {

/// Below this width, the step panel and the parameter panel share a column, to leave width for the
/// image.
constexpr int minWidthForTwoColumns = 1280;
constexpr int minWidthForTwoPanels = 860;
constexpr int minPanelWidth = 340;
constexpr int minUsablePanelHeight = 240;
constexpr int minUsableLabHeight = 280;

} // namespace

LessonPage::LessonPage(std::shared_ptr<Session> session, const LabWorkStore& labWorkStore,
                       QWidget* parent)
    : QWidget(parent), m_sharedSession(std::move(session)), m_ui(std::make_unique<Ui::LessonPage>())
{
    m_ui->setupUi(this);
    m_ui->centerSplitter->setStretchFactor(0, 1);
    m_ui->viewportPanel->attachSession(m_session, m_player);
    m_ui->transportBar->attachSession(m_session, m_player);
    m_ui->stepPanel->attachSession(m_session);
    m_ui->parameterPanel->attachSession(m_session);
    m_ui->pixelPanel->attachSession(m_session);
    m_ui->memoryPanel->attachSession(m_session);
    m_ui->codePanel->attachSession(m_session);
    m_ui->figurePanel->attachSession(m_session);
    m_ui->labPanel->attachSession(m_session, labWorkStore);

    auto* dropZones = new DropZones(m_session.getLesson().getParameters(), m_ui->viewportPanel);
    connect(dropZones, &DropZones::fileDropped, &m_session.getFileLoader(), &FileLoader::loadFile);
    connect(&m_session, &Session::viewStateUndone, this, [this] { m_navigator->leaveStep(); });
    connect(&m_session, &Session::panelsChanged, this, &LessonPage::updatePanelVisibility);
    connect(&m_session, &Session::labChanged, this, &LessonPage::updatePanelVisibility);
    updatePanelVisibility();
}

LessonPage::~LessonPage()
{
    // The child widgets refer to the session, so delete them first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

ViewportPanel& LessonPage::getViewportPanel() const
{
    return *m_ui->viewportPanel;
}

TransportBar& LessonPage::getTransportBar() const
{
    return *m_ui->transportBar;
}

CodePanel& LessonPage::getCodePanel() const
{
    return *m_ui->codePanel;
}

LabPanel& LessonPage::getLabPanel() const
{
    return *m_ui->labPanel;
}

MemoryView& LessonPage::getMemoryView() const
{
    return *m_ui->memoryPanel->findChild<MemoryView*>();
}

QSplitter& LessonPage::getCenterSplitter() const
{
    return *m_ui->centerSplitter;
}

ViewState LessonPage::getViewState() const
{
    ViewState viewState = m_session.captureViewState();
    if (m_session.isPanelOpen(Panel::Memory))
        viewState.numberBase = getMemoryView().getNumberBase();
    if (const LessonView& view = getViewportPanel().getLessonView();
        view.getPanZoom().zoom > 0 && !view.getImage().isNull()) {
        const Rect visibleRect = view.getViewGeometry().getVisiblePixelRect();
        viewState.zoom = view.getPanZoom().zoom;
        viewState.viewCenter = Point{(visibleRect.left + visibleRect.right) / 2,
                                     (visibleRect.top + visibleRect.bottom) / 2};
    }
    return viewState;
}

ViewState LessonPage::captureViewState()
{
    // Moving the focus commits a spin box's pending edit.
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    ViewState viewState = getViewState();
    // A step stores no pinned image, so its Compare panel is valid only with an active mistake.
    if (!m_session.getState().getActiveMistake())
        viewState.panels.removeAll(Panel::Compare);
    return viewState;
}

void LessonPage::setNavigator(DeckNavigator& navigator)
{
    if (m_navigator)
        m_navigator->disconnect(this);
    m_navigator = &navigator;
    connect(&navigator, &DeckNavigator::positionChanged, this, &LessonPage::onNavigatorChanged);
    m_ui->stepPanel->setNavigator(navigator);
    onNavigatorChanged();
}

void LessonPage::onNavigatorChanged()
{
    const Step* step = m_navigator->getCurrentStep();
    m_ui->labPanel->setStep(step && step->lesson == &m_session.getLesson() ? step : nullptr);
    if (step && step->lesson != &m_session.getLesson())
        return;
    // Each step focuses the image view, not the step's text, so describe the step on the view.
    getViewportPanel().getLessonView().setAccessibleDescription(
        formatAccessibleStepText(*m_navigator));
    if (m_navigator->isRevealed() && step)
        return;
    // A step with no featured controls, such as a saved state, uses the default control layout.
    m_ui->parameterPanel->setFeaturedControls(
        step && !step->controlKeys.isEmpty() ? std::optional(step->controlKeys) : std::nullopt);
    m_ui->leftColumn->verticalScrollBar()->setValue(0);
    m_ui->rightColumn->verticalScrollBar()->setValue(0);
}

void LessonPage::updatePanelVisibility()
{
    const std::array<QWidget*, 4> widgets{m_ui->pixelPanel, m_ui->memoryPanel, m_ui->codePanel,
                                          m_ui->figurePanel};
    QList<Panel> bottomPanels = m_session.getOpenPanels();
    bottomPanels.removeAll(Panel::Compare);
    // In presentation mode, or below minWidthForTwoPanels, display only the last opened panel.
    if ((getAppearance().isPresenting || width() < minWidthForTwoPanels) && !bottomPanels.isEmpty())
        bottomPanels = bottomPanels.last(1);
    // Above maxPanelCount, close the least recently opened panel.
    const bool hasLab = m_session.getScript().has_value();
    const int maxPanelCount =
        std::max(2, m_ui->centerSplitter->width() / minPanelWidth) - (hasLab ? 1 : 0);
    if (isVisible() && bottomPanels.size() > maxPanelCount) {
        m_session.setPanelOpen(bottomPanels.front(), false);
        return;
    }

    bool hasVisibilityChanged = m_ui->labPanel->isHidden() == hasLab;
    m_ui->labPanel->setVisible(hasLab);
    for (const auto& [panelIndex, widget] : std::views::enumerate(widgets)) {
        const bool isOpen = bottomPanels.contains(static_cast<Panel>(panelIndex));
        hasVisibilityChanged = hasVisibilityChanged || widget->isHidden() == isOpen;
        widget->setVisible(isOpen);
    }
    const bool hasVisiblePanel = hasLab || !bottomPanels.isEmpty();
    const bool isOpening = m_ui->panelSplitter->isHidden() && hasVisiblePanel;
    m_ui->panelSplitter->setVisible(hasVisiblePanel);
    // The sizes are relative. The lab and code panels need the most width.
    if (hasVisibilityChanged)
        m_ui->panelSplitter->setSizes({7000, 5000, 4000, 6000, 4000});
    if (isOpening)
        distributeHeight();
}

void LessonPage::distributeHeight()
{
    // The page's height is not final until it is visible.
    m_isHeightUpdatePending = !isVisible();
    const bool hasLab = m_session.getScript().has_value();
    // Reduce the panel height if that avoids downscaling the image.
    const int viewportHeight =
        qCeil(m_session.getState().getImageSize().height / devicePixelRatio()) +
        m_ui->transportBar->height() + 4;
    const int remainingHeight = height() - viewportHeight;
    const int defaultHeight = height() * (hasLab ? 46 : 39) / 100;
    const int panelHeight = remainingHeight >= (hasLab ? minUsableLabHeight : minUsablePanelHeight)
                                ? std::min(remainingHeight, defaultHeight)
                                : defaultHeight;
    m_ui->centerSplitter->setSizes({height() - panelHeight, panelHeight});
}

void LessonPage::arrangeColumns()
{
    const bool hasTwoColumns = width() >= scaleLength(minWidthForTwoColumns);
    QVBoxLayout* targetLayout = hasTwoColumns ? m_ui->leftLayout : m_ui->rightLayout;
    if (targetLayout->indexOf(m_ui->stepPanel) < 0)
        targetLayout->insertWidget(0, m_ui->stepPanel);
    m_ui->stepPanel->setExpanded(hasTwoColumns);
    m_ui->leftColumn->setVisible(hasTwoColumns);
    m_ui->leftSeparator->setVisible(hasTwoColumns);
    m_ui->leftColumn->setFixedWidth(std::clamp(width() / 5, scaleLength(300), scaleLength(360)));
    // Scale the minimum width, or very large text would be clipped.
    const int minColumnWidth = std::max(350, scaleLength(215));
    m_ui->rightColumn->setFixedWidth(
        hasTwoColumns ? std::clamp(width() / 5, scaleLength(300), scaleLength(330))
                      : std::clamp(width() / 2, minColumnWidth, scaleLength(350)));
}

void LessonPage::resizeEvent(QResizeEvent* event)
{
    arrangeColumns();
    if ((event->oldSize().width() < minWidthForTwoPanels) != (width() < minWidthForTwoPanels))
        updatePanelVisibility();
}

void LessonPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && m_navigator) {
        updatePanelVisibility();
        if (isVisible())
            arrangeColumns();
    }
}

void LessonPage::showEvent(QShowEvent* /*event*/)
{
    if (m_isHeightUpdatePending)
        distributeHeight();
}

void LessonPage::hideEvent(QHideEvent* /*event*/)
{
    m_player.setMode(Player::Mode::Paused);
}

void LessonPage::focusInEvent(QFocusEvent* /*event*/)
{
    // Not setFocusProxy(): Tab would then skip the step panel, which precedes the view.
    getViewportPanel().getLessonView().setFocus();
}

void LessonPage::keyPressEvent(QKeyEvent* event)
{
    // Not a QShortcut, because a focused button must receive Space itself.
    if (event->key() == Qt::Key_Space)
        getTransportBar().togglePlayback();
    else
        QWidget::keyPressEvent(event);
}

} // namespace rasterlab
