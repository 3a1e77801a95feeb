#include "gui/panels/figure_card.h"

#include "gui/session/background_task.h"
#include "gui/theme/theme.h"
#include "painting/figure_painting.h"

#include <QPainter>
#include <QPushButton>

namespace rasterlab {

FigureCard::FigureCard() : m_runButton(new QPushButton(tr("Run"), this))
{

    m_runButton->setFocusPolicy(Qt::TabFocus);
    m_runButton->setProperty("role", "primary");
    connect(m_runButton, &QPushButton::clicked, this, &FigureCard::startBenchmark);
}

void FigureCard::setFigure(const Figure& figure)
{
    const auto* previousBenchmark = std::get_if<BenchmarkFigure>(&m_figure.content);
    const auto* benchmark = std::get_if<BenchmarkFigure>(&figure.content);
    if (!previousBenchmark || !benchmark ||
        previousBenchmark->description != benchmark->description)
        m_benchmarkResult.reset();
    m_figure = figure;
    m_runButton->setVisible(benchmark != nullptr);
    setAccessibleName(figure.title);
    updateAccessibleDescription();
    update();
}

void FigureCard::updateAccessibleDescription()
{
    QStringList descriptionLines;
    if (const auto* table = std::get_if<KeyValueTable>(&m_figure.content)) {
        for (const auto& [name, value] : table->rows)
            descriptionLines.append(name + ": " + value);
    } else if (const BarChart* barChart = m_benchmarkResult
                                              ? &*m_benchmarkResult
                                              : std::get_if<BarChart>(&m_figure.content)) {
        for (const BarChart::Bar& bar : barChart->bars)
            descriptionLines.append(bar.label + ": " + bar.text);
    } else if (const auto* diagram = std::get_if<Diagram>(&m_figure.content)) {
        for (const Diagram::Shape& shape : diagram->shapes)
            descriptionLines.append(shape.text);
        descriptionLines.removeAll(QString());
    }
    if (const QString text = descriptionLines.join('\n'); text != accessibleDescription())
        setAccessibleDescription(text);
}

void FigureCard::startBenchmark()
{
    if (m_runButton->isHidden() || !m_runButton->isEnabled())
        return;
    m_runButton->setEnabled(false);
    const auto finishBenchmark = [this](const std::optional<BarChart>& result,
                                        const QString& errorMessage) {
        m_benchmarkResult = result;
        m_errorMessage = errorMessage;
        m_runButton->setEnabled(true);
        updateAccessibleDescription();
        update();
    };
    runInBackground(
        this, std::get<BenchmarkFigure>(m_figure.content).runBenchmark,
        [finishBenchmark](const BarChart& result) { finishBenchmark(result, {}); },
        [finishBenchmark](const QString& errorMessage) { finishBenchmark({}, errorMessage); });
}

void FigureCard::paintContent(QPainter& painter, QRectF bounds,
                              const BenchmarkFigure& benchmark) const
{
    bounds.adjust(0, 6, 0, 0);
    if (m_benchmarkResult) {
        paintFigure(painter, bounds, *m_benchmarkResult, getTheme());
    } else {
        painter.setPen(getTheme().mutedText);
        painter.drawText(bounds, Qt::TextWordWrap,
                         m_errorMessage.isEmpty() ? benchmark.description : m_errorMessage);
    }
}

void FigureCard::paintContent(QPainter& painter, QRectF bounds, const auto& content) const
{
    paintFigure(painter, bounds, content, getTheme());
}

void FigureCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), getTheme().base);
    painter.setRenderHint(QPainter::Antialiasing);
    // The figure scales uniformly with the text scale, limited by the card's height.
    const double scale =
        std::clamp(height() / 150.0, 1.0, std::max(1.0, getAppearance().textScale));
    painter.scale(scale, scale);
    const QRectF contentRect = QRectF(QPointF(), QSizeF(size()) / scale).adjusted(10, 6, -10, -6);

    QFont titleFont = getUnscaledFont();
    titleFont.setBold(true);
    painter.setFont(titleFont);
    painter.setPen(getTheme().text);
    const int maxTitleWidth =
        qRound(contentRect.width() - (m_runButton->isHidden() ? 0 : m_runButton->width() / scale));
    painter.drawText(contentRect, painter.fontMetrics().elidedText(m_figure.title, Qt::ElideRight,
                                                                   maxTitleWidth));

    painter.setFont(getUnscaledFont());
    const QRectF figureRect = contentRect.adjusted(0, painter.fontMetrics().height() + 6, 0, 0);
    std::visit([&](const auto& content) { paintContent(painter, figureRect, content); },
               m_figure.content);
}

void FigureCard::resizeEvent(QResizeEvent* /*event*/)
{
    m_runButton->adjustSize();
    m_runButton->move(width() - m_runButton->width() - 8, 3);
}

} // namespace rasterlab
