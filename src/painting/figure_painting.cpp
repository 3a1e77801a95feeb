#include "painting/figure_painting.h"

#include <QPainter>

namespace rasterlab {
namespace {

void paintArrow(QPainter& painter, QLineF line, const QString& label)
{
    painter.drawLine(line);
    const QPointF direction =
        line.length() > 0 ? (line.p2() - line.p1()) / line.length() : QPointF();
    const QPointF perpendicular(-direction.y(), direction.x());
    const QPointF endPoint = line.p2();
    painter.setBrush(painter.pen().color());
    painter.drawPolygon(QPolygonF({endPoint, endPoint - 7 * direction + 3 * perpendicular,
                                   endPoint - 7 * direction - 3 * perpendicular}));
    const double labelOffset = painter.fontMetrics().horizontalAdvance(label) / 2.0 + 6;
    painter.drawText(
        QRectF(endPoint + QPointF(direction.x() * labelOffset, direction.y() * 11), QSizeF()),
        Qt::AlignCenter | Qt::TextDontClip, label);
}

void paintShape(QPainter& painter, const Diagram::Shape& shape, const QTransform& diagramToBounds,
                const Theme& theme)
{
    using Kind = Diagram::Shape::Kind;
    const QPointF startPoint = diagramToBounds.map(shape.start);
    const QPointF endPoint = diagramToBounds.map(shape.end);
    const QRectF shapeRect = QRectF(startPoint, endPoint).normalized();
    const QColor color = theme.getColor(shape.colorRole);
    painter.setPen(QPen(color, shape.kind == Kind::Arrow ? 2 : 1.4));
    painter.setBrush(Qt::NoBrush);
    switch (shape.kind) {
    case Kind::Line:
        painter.drawLine(startPoint, endPoint);
        break;
    case Kind::Arrow:
        paintArrow(painter, {startPoint, endPoint}, shape.text);
        break;
    case Kind::FilledRect:
        painter.fillRect(shapeRect, color);
        painter.setPen(getContrastingColor(color));
        painter.drawText(shapeRect, Qt::AlignCenter | Qt::TextDontClip, shape.text);
        break;
    case Kind::RectOutline:
        painter.drawRect(shapeRect);
        painter.drawText(shapeRect, Qt::AlignCenter | Qt::TextDontClip, shape.text);
        break;
    case Kind::Ellipse:
        painter.drawEllipse(shapeRect);
        break;
    case Kind::Dot:
        painter.setBrush(color);
        painter.drawEllipse(startPoint, 3, 3);
        painter.drawText(QRectF(startPoint + QPointF(7, 0), QSizeF()),
                         Qt::AlignVCenter | Qt::TextDontClip, shape.text);
        break;
    case Kind::Text:
        painter.drawText(QRectF(startPoint, QSizeF()), Qt::AlignVCenter | Qt::TextDontClip,
                         shape.text);
        break;
    case Kind::Image:
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              shapeRect.width() < shape.image.width());
        painter.drawImage(shapeRect, shape.image);
        break;
    }
}

} // namespace

void paintFigure(QPainter& painter, QRectF bounds, const BarChart& barChart, const Theme& theme)
{
    double maxLength = 0;
    // Chinese text uses a fallback font with a greater line height.
    double lineHeight = 0;
    for (const BarChart::Bar& bar : barChart.bars) {
        maxLength = std::max(maxLength, bar.length);
        lineHeight =
            std::max(lineHeight, painter.boundingRect(bounds, 0, bar.label + bar.text).height());
    }
    const double rowHeight = std::min(
        lineHeight + 26.0,
        bounds.height() / static_cast<double>(std::max<qsizetype>(1, barChart.bars.size())));
    QRectF rowRect(bounds.topLeft(), QSizeF(bounds.width(), lineHeight));
    for (const BarChart::Bar& bar : barChart.bars) {
        painter.setPen(theme.text);
        painter.drawText(rowRect, Qt::AlignLeft, bar.label);
        painter.drawText(rowRect, Qt::AlignRight, bar.text);
        QRectF barRect(rowRect.left(), rowRect.bottom() + 1, rowRect.width(),
                       std::max(3.0, rowHeight - lineHeight - 9));
        painter.fillRect(barRect, applyAlpha(theme.mutedText, 34));
        barRect.setWidth(bar.length > 0 ? std::max(1.5, barRect.width() * bar.length / maxLength)
                                        : 0);
        painter.fillRect(barRect, theme.getColor(bar.colorRole));
        rowRect.translate(0, rowHeight);
    }
}

void paintFigure(QPainter& painter, QRectF bounds, const KeyValueTable& table, const Theme& theme)
{
    const double rowHeight =
        std::min(painter.fontMetrics().height() + 10.0,
                 bounds.height() / static_cast<double>(std::max<qsizetype>(1, table.rows.size())));
    QRectF rowRect(bounds.topLeft(), QSizeF(bounds.width(), rowHeight));
    for (const auto& [name, value] : table.rows) {
        painter.setPen(theme.mutedText);
        painter.drawText(rowRect, Qt::AlignVCenter, name);
        painter.setPen(theme.text);
        painter.drawText(rowRect, Qt::AlignRight | Qt::AlignVCenter, value);
        painter.fillRect(QRectF(rowRect.left(), std::floor(rowRect.bottom()), rowRect.width(), 1),
                         applyAlpha(theme.mutedText, 50));
        rowRect.translate(0, rowHeight);
    }
}

void paintFigure(QPainter& painter, QRectF bounds, const Diagram& diagram, const Theme& theme)
{
    const double scale = std::min(bounds.width() / diagram.bounds.width(),
                                  bounds.height() / diagram.bounds.height());
    const QPointF translation = bounds.center() - scale * diagram.bounds.center();
    const QTransform diagramToBounds(scale, 0, 0, scale, translation.x(), translation.y());
    for (const Diagram::Shape& shape : diagram.shapes)
        paintShape(painter, shape, diagramToBounds, theme);
}

} // namespace rasterlab
