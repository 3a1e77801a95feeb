#include "painting/figure_painting.h"

#include <QPainter>

#include <cmath>

namespace rasterlab {
namespace {

struct AxisRange {
    double minimum = std::numeric_limits<double>::max();
    double maximum = std::numeric_limits<double>::lowest();

    void includeValue(double value)
    {
        minimum = std::min(minimum, value);
        maximum = std::max(maximum, value);
    }
    /// Expands an empty range, which results from a constant series or from no points.
    AxisRange getNonEmptyRange() const
    {
        return maximum > minimum
                   ? *this
                   : (maximum == minimum ? AxisRange{minimum - 1, maximum + 1} : AxisRange{0, 1});
    }
    double normalizeValue(double value) const { return (value - minimum) / (maximum - minimum); }
};

/// Returns about `targetCount` ticks, at multiples of 2, 5 or 10 times a power of ten.
QList<double> computeTicks(AxisRange range, double targetCount)
{
    const double unroundedStep = (range.maximum - range.minimum) / std::max(1.5, targetCount);
    const double powerOfTen = std::pow(10, std::floor(std::log10(unroundedStep)));
    const double tickStep =
        powerOfTen *
        (unroundedStep > 5 * powerOfTen ? 10 : (unroundedStep > 2 * powerOfTen ? 5 : 2));
    QList<double> ticks;
    const double firstMultiple = std::ceil(range.minimum / tickStep);
    for (int i = 0; i < 20 && (firstMultiple + i) * tickStep <= range.maximum + tickStep / 1000;
         ++i)
        ticks.append((firstMultiple + i) * tickStep + 0.0);
    return ticks;
}

QString formatTick(double value)
{
    return QString::number(value, 'g', 7);
}

/// Series differ in dash pattern as well as in colour.
QPen createSeriesPen(const Plot& plot, qsizetype seriesIndex, const Theme& theme)
{
    const std::array penStyles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {theme.getColor(plot.series[seriesIndex].colorRole), 2,
            penStyles.at((plot.series.size() - 1 - seriesIndex) % penStyles.size())};
}

void paintLegend(QPainter& painter, QRectF legendRect, const Plot& plot, const Theme& theme)
{
    painter.setPen(theme.mutedText);
    painter.drawText(legendRect, Qt::AlignVCenter, plot.yLabel);
    for (qsizetype i = plot.series.size() - 1; i >= 0; --i) {
        const QString label = plot.series[i].label;
        if (label.isEmpty())
            continue;
        painter.setPen(createSeriesPen(plot, i, theme));
        painter.drawText(legendRect, Qt::AlignRight | Qt::AlignVCenter, label);
        const double swatchRight =
            legendRect.right() - painter.fontMetrics().horizontalAdvance(label) - 4;
        painter.drawLine(QPointF(swatchRight - 14, legendRect.center().y()),
                         QPointF(swatchRight, legendRect.center().y()));
        legendRect.setRight(swatchRight - 22);
    }
}

} // namespace

void paintFigure(QPainter& painter, QRectF bounds, const Plot& plot, const Theme& theme)
{
    AxisRange xRange;
    AxisRange yRange;
    for (const Plot::Series& series : plot.series) {
        for (const QPointF& point : series.points) {
            xRange.includeValue(point.x());
            yRange.includeValue(point.y());
        }
    }
    xRange = xRange.getNonEmptyRange();
    yRange = (plot.yRange ? AxisRange{plot.yRange->first, plot.yRange->second} : yRange)
                 .getNonEmptyRange();

    const QFontMetrics metrics = painter.fontMetrics();
    const int lineHeight = metrics.height();
    const QList<double> yTicks = computeTicks(yRange, bounds.height() / 50);
    int labelWidth = 0;
    for (const double yTick : yTicks)
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(formatTick(yTick)));
    const QRectF plotRect = bounds.adjusted(labelWidth + 6, lineHeight + 8, -6, -lineHeight - 4);
    const auto mapToPlot = [&](QPointF point) {
        return QPointF(plotRect.left() + xRange.normalizeValue(point.x()) * plotRect.width(),
                       plotRect.bottom() - yRange.normalizeValue(point.y()) * plotRect.height());
    };

    paintLegend(painter, {bounds.topLeft(), QSizeF(bounds.width(), lineHeight)}, plot, theme);
    for (const double yTick : yTicks) {
        const double y = mapToPlot({0, yTick}).y();
        painter.fillRect(QRectF(plotRect.left(), y, plotRect.width(), 1), theme.border);
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(bounds.left(), y - lineHeight, labelWidth, 2 * lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter, formatTick(yTick));
    }
    const QRectF xAxisRect(bounds.left(), plotRect.bottom() + 4, bounds.width(), lineHeight);
    painter.setPen(theme.mutedText);
    painter.drawText(xAxisRect, Qt::AlignRight, plot.xLabel);
    for (const double xTick : computeTicks(xRange, plotRect.width() / 55)) {
        const double x = mapToPlot({xTick, 0}).x();
        if (x + metrics.horizontalAdvance(formatTick(xTick)) / 2.0 + 8 <
            xAxisRect.right() - metrics.horizontalAdvance(plot.xLabel))
            painter.drawText(QRectF(x - 40, xAxisRect.top(), 80, lineHeight), Qt::AlignHCenter,
                             formatTick(xTick));
    }

    painter.setClipRect(plotRect.adjusted(-2, -2, 2, 2));
    if (plot.markerX)
        painter.fillRect(
            QRectF(mapToPlot({*plot.markerX, 0}).x(), plotRect.top(), 1.5, plotRect.height()),
            theme.text);
    for (qsizetype i = 0; i < plot.series.size(); ++i) {
        QPolygonF curve;
        for (const QPointF& point : plot.series[i].points) {
            // Skip points within one pixel of the previous one: they only slow down stroking.
            if (curve.isEmpty() || (mapToPlot(point) - curve.back()).manhattanLength() >= 1)
                curve.append(mapToPlot(point));
        }
        painter.setPen(createSeriesPen(plot, i, theme));
        painter.drawPolyline(curve);
    }
}

} // namespace rasterlab
