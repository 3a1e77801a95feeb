#include "gui/panels/figure_panel.h"

#include "gui/theme/labels.h"
#include "gui/theme/theme.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace rasterlab {
namespace {

QString formatNoFigureMessage(const QList<Figure>& figures, const QStringList& requestedIds)
{
    if (figures.isEmpty())
        return FigurePanel::tr("No figures for this pixel. Select another pixel.");
    QStringList availableIds;
    for (const Figure& figure : figures)
        availableIds.append(figure.id);
    return FigurePanel::tr(
               "The step requires “%1”. For these values and this pixel, the available figures "
               "are %2.")
        .arg(requestedIds.join(", "), availableIds.join(", "));
}

} // namespace

FigurePanel::FigurePanel(QWidget* parent)
    : QScrollArea(parent), m_cardLayout(new QHBoxLayout),
      m_emptyLabel(createPlainLabel({}, "muted"))
{
    m_cardLayout->setContentsMargins(0, 0, 0, 0);
    m_cardLayout->setSpacing(0);
    m_emptyLabel->setAlignment(Qt::AlignCenter);
    m_cardLayout->addWidget(m_emptyLabel);
    setWidget(new QWidget);
    widget()->setLayout(m_cardLayout);
    setWidgetResizable(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FigurePanel::attachSession(Session& session)
{
    m_session = &session;
    connect(&session, &Session::frameChanged, this, &FigurePanel::updateContents);
    connect(&session, &Session::panelsChanged, this, &FigurePanel::updateContents);
    connect(&session, &Session::viewStateApplied, this, [this](const ViewState& viewState) {
        m_hasPendingBenchmarks = viewState.shouldAutoplay;
        horizontalScrollBar()->setValue(0);
        updateContents();
    });
}

void FigurePanel::startBenchmarks()
{
    m_hasPendingBenchmarks = true;
    updateContents();
}

void FigurePanel::showEvent(QShowEvent* /*event*/)
{
    updateContents();
}

void FigurePanel::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    updateCardWidths();
}

void FigurePanel::updateCardWidths()
{
    // Fit an integer number of cards in the viewport, so that none is clipped.
    const int availableWidth = viewport()->width();
    const int cardWidth = availableWidth / std::max(1, availableWidth / scaleLength(320));
    for (FigureCard* card : std::as_const(m_cards))
        card->setMinimumWidth(cardWidth);
    horizontalScrollBar()->setSingleStep(cardWidth);
}

void FigurePanel::updateContents()
{
    if (!isVisible() || !m_session->getFrame() || !m_session->getFrame()->request.needsFigures)
        return;
    m_displayedFrame = m_session->getFrame();
    QList<Figure> figures = m_displayedFrame->figures;
    m_emptyLabel->setText(formatNoFigureMessage(figures, m_session->getFigureIds()));
    if (const QStringList& requestedIds = m_session->getFigureIds(); !requestedIds.isEmpty()) {
        figures.removeIf([&](const Figure& figure) { return !requestedIds.contains(figure.id); });
        std::ranges::sort(figures, {},
                          [&](const Figure& figure) { return requestedIds.indexOf(figure.id); });
    }

    while (m_cards.size() > figures.size())
        delete m_cards.takeLast();
    while (m_cards.size() < figures.size())
        m_cardLayout->addWidget(m_cards.emplace_back(new FigureCard), 1);
    for (qsizetype i = 0; i < figures.size(); ++i)
        m_cards[i]->setFigure(figures[i]);
    m_emptyLabel->setVisible(figures.isEmpty());
    updateCardWidths();
    if (m_session->isFrameUpToDate() && std::exchange(m_hasPendingBenchmarks, false)) {
        for (FigureCard* card : std::as_const(m_cards))
            card->startBenchmark();
    }
}

} // namespace rasterlab
