#include "gui/view/viewport_panel.h"

#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "ui_viewport_panel.h"

namespace rasterlab {

ViewportPanel::ViewportPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ViewportPanel>())
{
    m_ui->setupUi(this);
    m_ui->pinButton->setIcon(createIcon("pin"));
    m_views = {m_ui->lessonView, m_ui->referenceView, m_ui->differenceView};
    for (const ImageView* sourceView : std::as_const(m_views)) {
        for (ImageView* targetView : std::as_const(m_views))
            connect(sourceView, &ImageView::panZoomChanged, targetView, &ImageView::setPanZoom);
    }
}

ViewportPanel::~ViewportPanel() = default;

void ViewportPanel::attachSession(Session& session, Player& player)
{
    m_session = &session;
    m_ui->lessonView->attachSession(session, player);
    for (ImageView* comparisonView : m_views.mid(1)) {
        connect(comparisonView, &ImageView::pixelClicked, &session, &Session::setSelectedPixel);
        connect(&session, &Session::selectedPixelChanged, comparisonView, [this, comparisonView] {
            comparisonView->setSelectedPixel(m_session->getSelectedPixel());
        });
    }
    connect(&session, &Session::frameChanged, this, &ViewportPanel::showFrame);
    connect(&session, &Session::panelsChanged, this, &ViewportPanel::showFrame);
    connect(m_ui->pinButton, &QPushButton::clicked, this, [this] { m_session->setPinned(true); });
    connect(m_ui->unpinButton, &QPushButton::clicked, this,
            [this] { m_session->setPinned(false); });
    showFrame();
}

LessonView& ViewportPanel::getLessonView() const
{
    return *m_ui->lessonView;
}

void ViewportPanel::setChannel(Channel channel)
{
    for (ImageView* view : std::as_const(m_views))
        view->setChannel(channel);
}

void ViewportPanel::setMagnifierEnabled(bool isMagnifierEnabled)
{
    for (ImageView* view : std::as_const(m_views))
        view->setMagnifierEnabled(isMagnifierEnabled);
}

void ViewportPanel::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_session)
        updateLayout();
}

void ViewportPanel::updateLayout()
{
    const bool isComparing = m_session->isPanelOpen(Panel::Compare);
    const bool isSingleRow =
        isComparing && getAppearance().isPresenting && 5 * height() < 3 * width();
    const bool isDifferenceVisible = isSingleRow || (isComparing && height() >= scaleLength(170));
    if (std::exchange(m_isSingleRow, isSingleRow) != isSingleRow)
        layOutCells(isSingleRow);
    m_ui->referenceCell->setVisible(isComparing);
    m_ui->mainTitle->setVisible(isComparing);
    m_ui->differenceCell->setVisible(isDifferenceVisible);
    m_ui->summaryCell->setVisible(isDifferenceVisible && height() >= scaleLength(130));
    // In presentation mode, the step's text states the reason.
    m_ui->reasonLabel->setHidden(getAppearance().isPresenting);
    m_ui->pinButton->setHidden(getAppearance().isPresenting || m_session->getScript());
    m_ui->unpinButton->setVisible(m_session->isPinned() &&
                                  m_session->getState().getActiveMistake());
    m_ui->gridLayout->setSpacing(isComparing ? 3 : 0);
    m_ui->gridLayout->setColumnStretch(0, isComparing ? 1 : 0);
    m_ui->gridLayout->setColumnStretch(2, isSingleRow ? 1 : 0);
    m_ui->gridLayout->setRowStretch(1, isDifferenceVisible && !isSingleRow ? 1 : 0);
}

/// In a wide, short panel, a single row gives the three views more space than a 2x2 grid.
void ViewportPanel::layOutCells(bool isSingleRow)
{
    QGridLayout& grid = *m_ui->gridLayout;
    grid.removeWidget(m_ui->differenceCell);
    grid.removeWidget(m_ui->summaryCell);
    if (isSingleRow) {
        grid.addWidget(m_ui->differenceCell, 0, 2);
        grid.addWidget(m_ui->summaryCell, 1, 0, 1, 3);
    } else {
        grid.addWidget(m_ui->differenceCell, 1, 0);
        grid.addWidget(m_ui->summaryCell, 1, 1);
    }
}

void ViewportPanel::showFrame()
{
    updateLayout();
    const auto comparison = m_session->getFrame() ? m_session->getFrame()->comparison : nullptr;
    m_ui->referenceTitle->setText(
        m_session->isPinned()
            ? tr("Pinned")
            : (m_session->getState().getActiveMistake() ? tr("Correct") : tr("Before")));
    m_ui->mainTitle->setText(m_session->getState().getActiveMistake() ? tr("Incorrect")
                                                                      : tr("Current"));
    if (m_session->getScript()) {
        m_ui->referenceTitle->setText(tr("Expected"));
        m_ui->mainTitle->setText(tr("Actual"));
    }
    if (!comparison) {
        m_ui->referenceView->setFramebuffer(nullptr);
        m_ui->differenceView->setFramebuffer(nullptr);
        m_ui->differenceTitle->setText(tr("Difference × %1").arg(1));
        const bool isReferenceRequested =
            m_session->getFrame() && m_session->getFrame()->request.referenceValues;
        m_ui->countLabel->setText(
            isReferenceRequested ? tr("There is no expected image for these values.") : QString());
        m_ui->reasonLabel->setText(
            isReferenceRequested
                ? tr("Click Check to load the parameter values for which your code fails.")
                : QString());
        return;
    }
    m_ui->referenceView->setFramebuffer({comparison, &comparison->referenceTarget->screen});
    m_ui->differenceView->setFramebuffer({comparison, &comparison->imageDifference.image});
    m_ui->differenceTitle->setText(
        tr("Difference × %1").arg(comparison->imageDifference.displayGain));
    showDifferenceSummary(comparison->imageDifference);
}

void ViewportPanel::showDifferenceSummary(const ImageDifference& difference)
{
    const QString totalPixelsText = formatCount(difference.image.getSize().getArea());
    m_ui->countLabel->setText(
        difference.differingPixelCount == 0
            ? tr("All %1 pixels are identical.").arg(totalPixelsText)
            : tr("%1 of %2 pixels differ, by up to %3 of 255 levels.")
                  .arg(formatCount(difference.differingPixelCount), totalPixelsText)
                  .arg(difference.maxDifference));

    if (difference.differingPixelCount > 0 && difference.maxDifference == 0)
        m_ui->countLabel->setText(
            tr("%1 of %2 pixels exist in only one of the images.")
                .arg(formatCount(difference.differingPixelCount), totalPixelsText));

    const Choice* mistake = m_session->getState().getActiveMistake();
    QString reason = tr("Change a parameter or select a mistake to see the difference.");
    if (mistake) {
        const QString unmetCondition =
            findFailureReason(mistake->preconditions, m_session->getState().getValues());
        reason = unmetCondition.isEmpty() ? mistake->description : unmetCondition;
    }
    m_ui->reasonLabel->setText(m_session->getScript() ? QString() : reason);
}

} // namespace rasterlab
