#include "gui/status_strip.h"

#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "gui/view/viewport_panel.h"
#include "lesson/history_text.h"
#include "ui_status_strip.h"

#include <ranges>

namespace rasterlab {

StatusStrip::StatusStrip(const std::array<QAction*, 4>& actions)
    : m_ui(std::make_unique<Ui::StatusStrip>())
{
    m_ui->setupUi(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const std::array buttons{m_ui->zoomOutButton, m_ui->fitButton, m_ui->zoomInButton,
                             m_ui->magnifierButton};
    for (const auto& [button, action] : std::views::zip(buttons, actions))
        setButtonAction(*button, *action);
}

StatusStrip::~StatusStrip() = default;

void StatusStrip::resizeEvent(QResizeEvent* /*event*/)
{
    m_ui->timeLabel->setVisible(width() >= scaleLength(800));
    m_ui->timeLabel->setMinimumWidth(scaleLength(170));
}

void StatusStrip::setPage(LessonPage* page)
{
    while (!m_connections.isEmpty())
        disconnect(m_connections.takeLast());
    m_page = page;
    if (page) {
        const LessonView* view = &page->getViewportPanel().getLessonView();
        m_connections = {
            connect(&page->getSession(), &Session::frameChanged, this, &StatusStrip::updateLabels),
            connect(&page->getSession(), &Session::selectedPixelChanged, this,
                    &StatusStrip::updateLabels),
            connect(&page->getSession().getFileLoader(), &FileLoader::busyChanged, this,
                    &StatusStrip::updateLabels),
            connect(view, &ImageView::pointerMoved, this, &StatusStrip::updateLabels),
            connect(view, &ImageView::scaleChanged, this, &StatusStrip::updateLabels)};
    }
    updateLabels();
}

void StatusStrip::updateLabels()
{
    const bool hasImage = m_page && !m_page->getViewportPanel().getLessonView().getImage().isNull();
    m_ui->pixelLabel->setText(hasImage && !m_page->getSession().getFileLoader().isBusy()
                                  ? formatPixelText()
                                  : tr("Loading…"));
    if (!hasImage)
        return;
    m_ui->scaleLabel->setText(formatScaleText());
    const Session& session = m_page->getSession();
    m_ui->timeLabel->setText(tr("Frame %1 took %2 ms")
                                 .arg(session.getState().getFrameNumber())
                                 .arg(session.getFrame()->renderTimeMs, 0, 'f', 2));
}

QString StatusStrip::formatPixelText() const
{
    const LessonView& view = m_page->getViewportPanel().getLessonView();
    const std::optional<Point> selectedPixel = m_page->getSession().getSelectedPixel();
    const std::optional<Point> pixel =
        view.getHoveredPixel() ? view.getHoveredPixel() : selectedPixel;
    if (!pixel || !view.getImage().valid(pixel->x, pixel->y))
        return m_page->getSession().getInteraction().canPaint
                   ? QString()
                   : tr("Double-click a pixel to see how it was computed.");
    // Hide the colour while a question is unanswered, since it may be the answer.
    if (m_page->getNavigator().isAnswerPending())
        return tr("Pixel %1").arg(formatPoint(*pixel));
    return tr("Pixel %1 is %2")
        .arg(formatPoint(*pixel), formatColor(Color{view.getImage().pixel(pixel->x, pixel->y)}));
}

QString StatusStrip::formatScaleText() const
{
    const LessonView& view = m_page->getViewportPanel().getLessonView();
    const QString sizeText =
        QString("%1 × %2").arg(view.getImage().width()).arg(view.getImage().height());
    const double scale = view.getViewGeometry().getScale();
    if (scale < 1)
        return tr("%1, downscaled to %2% by averaging")
            .arg(sizeText)
            .arg(std::max(1, static_cast<int>(scale * 100)));
    return tr("%1 at zoom %2×").arg(sizeText).arg(scale);
}

} // namespace rasterlab
