#include "gui/presentation/slide.h"

#include "gui/controls/parameter_control.h"
#include "gui/controls/parameter_panel.h"
#include "gui/controls/transport_bar.h"
#include "gui/panels/code_panel.h"
#include "gui/panels/figure_panel.h"
#include "gui/presentation/slide_header.h"
#include "gui/theme/theme.h"
#include "gui/view/viewport_panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSplitter>

namespace rasterlab {

Slide::Slide(QAction& magnifierAction)
    : m_header(new SlideHeader(magnifierAction, this)), m_controlsArea(new QScrollArea(this))
{
    setObjectName("slide");
    m_controlsArea->setObjectName("slideControls");
    m_controlsArea->setWidgetResizable(true);
    m_controlsArea->setFocusPolicy(Qt::NoFocus);
    m_controlsArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&m_header->getScrollBar(), &QScrollBar::rangeChanged, this, &Slide::scrollStateChanged);
    connect(&m_header->getScrollBar(), &QScrollBar::valueChanged, this, &Slide::scrollStateChanged);
}

Slide::~Slide() // NOLINT(bugprone-exception-escape): it only pauses and moves widgets
{
    if (m_page)
        restorePageWidgets();
}

void Slide::setPage(LessonPage* page)
{
    if (page == m_page)
        return;
    if (m_page)
        restorePageWidgets();
    m_page = page;
    if (m_page)
        reparentPageWidgets();
}

void Slide::reparentPageWidgets()
{
    QSplitter& splitter = m_page->getCenterSplitter();
    m_splitterState = splitter.saveState();
    m_viewport = splitter.widget(0);
    m_panelContainer = splitter.widget(1);
    for (QWidget* widget :
         QList<QWidget*>{m_viewport, &m_page->getTransportBar(), m_panelContainer}) {
        const bool isHidden = widget == m_panelContainer && widget->isHidden();
        widget->setParent(this);
        widget->setHidden(isHidden);
    }
    m_figurePanel = m_panelContainer->findChild<FigurePanel*>();
    connect(m_figurePanel->horizontalScrollBar(), &QScrollBar::rangeChanged, this,
            &Slide::scrollStateChanged);
    connect(m_figurePanel->horizontalScrollBar(), &QScrollBar::valueChanged, this,
            &Slide::scrollStateChanged);
    connect(&m_page->getSession(), &Session::panelsChanged, this, &Slide::onPanelsChanged);
    connect(&m_page->getSession(), &Session::viewStateApplied, this, &Slide::onViewStateApplied);
    connect(&m_page->getCodePanel(), &CodePanel::diffHeightChanged, this, &Slide::updateLayout,
            Qt::QueuedConnection);
    onPanelsChanged();
    m_page->getViewportPanel().getLessonView().setFocus();
}

void Slide::restorePageWidgets()
{
    m_page->getPlayer().setMode(Player::Mode::Paused);
    m_page->getSession().disconnect(this);
    m_page->getCodePanel().disconnect(this);
    std::exchange(m_figurePanel, nullptr)->horizontalScrollBar()->disconnect(this);
    delete m_controlsArea->takeWidget();
    QSplitter& splitter = m_page->getCenterSplitter();
    m_viewport->layout()->addWidget(&m_page->getTransportBar());
    splitter.insertWidget(0, std::exchange(m_viewport, nullptr));
    splitter.insertWidget(1, std::exchange(m_panelContainer, nullptr));
    splitter.restoreState(m_splitterState);
    if (splitter.sizes().at(1) == 0)
        splitter.setSizes({600, 400});
}

void Slide::showCurrentStep(const PresentationNavigator& presentation)
{
    m_header->showCurrentStep(presentation);
    const DeckNavigator& navigator = presentation.getDeckNavigator();
    if (m_page && (!navigator.getCurrentStep() ||
                   navigator.getCurrentStep()->lesson == &m_page->getSession().getLesson()))
        buildControls(navigator.getCurrentStep());
    // Move focus out of the script editor, which would otherwise consume the remote's B key.
    if (m_page && navigator.getCurrentStep() && navigator.getCurrentStep()->lab)
        m_page->getViewportPanel().getLessonView().setFocus();
    updateLayout();
}

void Slide::buildControls(const Step* step)
{
    const auto controlKeys = step ? std::optional(step->controlKeys) : std::nullopt;
    if (std::exchange(m_controlKeys, controlKeys) == controlKeys && m_controlsArea->widget())
        return;
    Session& session = m_page->getSession();
    auto* controlsWidget = new QWidget;
    controlsWidget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* columnLayout = new QVBoxLayout(controlsWidget);
    columnLayout->setContentsMargins(0, 0, 0, 0);
    columnLayout->setSpacing(0);
    if (controlKeys) {
        for (const QString& key : *controlKeys)
            columnLayout->addWidget(new ParameterControl(
                session, session.getState().getParameters().findIndex(key), true));
    } else {
        auto* parameterPanel = new ParameterPanel;
        parameterPanel->attachSession(session, true);
        columnLayout->addWidget(parameterPanel);
    }
    columnLayout->addStretch();
    m_controlsArea->setWidget(controlsWidget);
    controlsWidget->show();
}

void Slide::onViewStateApplied()
{
    // A presentation remote cannot click Run, so start benchmarks automatically.
    if (!m_page->getNavigator().isAnswerPending())
        m_figurePanel->startBenchmarks();
    updateLayout();
}

void Slide::onPanelsChanged()
{
    updateLayout();
    Q_EMIT scrollStateChanged();
}

int Slide::computeControlsHeight(int width) const
{
    const QLayout* columnLayout =
        m_controlsArea->widget() ? m_controlsArea->widget()->layout() : nullptr;
    if (!columnLayout)
        return 0;
    return columnLayout->hasHeightForWidth() ? columnLayout->totalHeightForWidth(width)
                                             : columnLayout->totalSizeHint().height();
}

void Slide::updateLayout()
{
    const int spacing = scaleLength(4);
    const QRect contentRect = rect().adjusted(spacing, spacing / 2, -spacing, -spacing / 2);
    const int headerHeight =
        std::min(m_header->fitToWidth(contentRect.width()), contentRect.height() * 3 / 5);
    m_header->setGeometry(contentRect.left(), contentRect.top(), contentRect.width(), headerHeight);
    if (!m_page)
        return;

    const QRect bodyRect = contentRect.adjusted(0, headerHeight + spacing, 0, 0);
    const int sidebarWidth =
        m_controlKeys && m_controlKeys->isEmpty()
            ? 0
            : std::max(scaleLength(m_controlKeys ? 150 : 170), bodyRect.width() * 3 / 10);
    QRect viewportRect = bodyRect.adjusted(0, 0, sidebarWidth > 0 ? -sidebarWidth - spacing : 0, 0);
    QRect controlsRect(bodyRect.right() + 1 - sidebarWidth, bodyRect.top(), sidebarWidth,
                       bodyRect.height());
    TransportBar& transportBar = m_page->getTransportBar();
    const int barHeight = transportBar.sizeHint().height();
    // Height limits the viewport's scale, so a compact transport bar is laid out in the sidebar,
    // below the controls.
    bool isBarInSidebar = sidebarWidth > 0 && transportBar.isCompact();
    if (!m_panelContainer->isHidden() && !m_figurePanel->isHidden() && sidebarWidth > 0) {
        // Figures need the full height, so they use viewportRect and the viewport moves to the top
        // of the sidebar.
        m_panelContainer->setGeometry(viewportRect);
        viewportRect = controlsRect;
        viewportRect.setHeight(
            std::max(bodyRect.height() / 4 + barHeight,
                     bodyRect.height() - computeControlsHeight(sidebarWidth) - spacing));
        controlsRect.setTop(viewportRect.bottom() + 1 + spacing);
        isBarInSidebar = false;
    } else if (!m_panelContainer->isHidden()) {
        // The Code and Memory panels need the full width.
        viewportRect.setHeight(computeViewportHeight(bodyRect.height() - spacing,
                                                     computeControlsHeight(sidebarWidth) +
                                                         (isBarInSidebar ? barHeight : 0)));
        controlsRect.setHeight(viewportRect.height());
        isBarInSidebar = isBarInSidebar &&
                         (!m_controlKeys ||
                          computeControlsHeight(sidebarWidth) + barHeight <= controlsRect.height());
        m_panelContainer->setGeometry(bodyRect.adjusted(0, viewportRect.height() + spacing, 0, 0));
    }
    QRect& rectAboveBar = isBarInSidebar ? controlsRect : viewportRect;
    rectAboveBar.setHeight(rectAboveBar.height() - barHeight);
    transportBar.setGeometry(rectAboveBar.left(), rectAboveBar.bottom() + 1, rectAboveBar.width(),
                             barHeight);
    m_viewport->setGeometry(viewportRect);
    m_controlsArea->setGeometry(controlsRect);
    m_controlsArea->setVisible(sidebarWidth > 0);
}

int Slide::computeViewportHeight(int availableHeight, int sidebarHeight) const
{
    const int defaultHeight =
        std::clamp(sidebarHeight, availableHeight * 45 / 100, availableHeight * 58 / 100);
    const CodePanel& codePanel = m_page->getCodePanel();
    const bool isCodePanelOnly = !codePanel.isHidden() && !m_page->getSession().getScript();
    return std::max(defaultHeight,
                    isCodePanelOnly
                        ? availableHeight - codePanel.computeDiffHeight().value_or(availableHeight)
                        : 0);
}

QScrollBar* Slide::findScrollableBar(int direction) const
{
    QList<QScrollBar*> scrollBars{&m_header->getScrollBar()};
    if (m_controlKeys && m_figurePanel && m_figurePanel->isVisible())
        scrollBars.insert(direction > 0 ? 1 : 0, m_figurePanel->horizontalScrollBar());
    for (QScrollBar* scrollBar : std::as_const(scrollBars)) {
        if (scrollBar->value() != (direction > 0 ? scrollBar->maximum() : scrollBar->minimum()))
            return scrollBar;
    }
    return nullptr;
}

void Slide::scrollByPage(int direction)
{
    if (QScrollBar* scrollBar = findScrollableBar(direction)) {
        // Overlap by one text line, since a line may be clipped at the edge.
        const int overlap = scrollBar->orientation() == Qt::Vertical ? fontMetrics().height() : 0;
        scrollBar->setValue(scrollBar->value() +
                            direction * std::max(1, scrollBar->pageStep() - overlap));
    }
}

bool Slide::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        updateLayout();
    return QWidget::event(event);
}

void Slide::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && m_page)
        m_page->getTransportBar().togglePlayback();
    else
        QWidget::keyPressEvent(event);
}

} // namespace rasterlab
