#include "painting/image_painter.h"

#include "i18n/language.h"

#include <QGuiApplication>

namespace rasterlab {
namespace {

/// Above this zoom, rounding in QPainter's scaling can produce unequal cell sizes.
constexpr int maxPainterScaledZoom = 8;

int getChannelValue(QRgb color, Channel channel)
{
    return static_cast<int>(color >> 8 * (3 - std::to_underlying(channel)) & 255);
}

/// Returns 1, 2, 5 or 10: the smallest stride that spaces labels at least `minSpacing` apart.
int computeLabelStride(double cellSize, int minSpacing)
{
    for (const int stride : {1, 2, 5}) {
        if (stride * cellSize >= minSpacing)
            return stride;
    }
    return 10;
}

} // namespace

QFont ImagePainter::createFont(double logicalHeight, bool isMonospace) const
{
    QFont font = isMonospace ? getCodeFont() : addFallbackFontFamilies(QGuiApplication::font());
    font.setPixelSize(toDevicePixels(logicalHeight));
    return font;
}

void ImagePainter::drawPixels(const QImage& image) const
{
    const Rect visibleRect = geometry.getVisiblePixelRect();
    if (geometry.getScale() <= maxPainterScaledZoom) {
        painter.drawImage(geometry.mapToDevice(visibleRect), image,
                          QRect(visibleRect.left, visibleRect.top, visibleRect.getWidth(),
                                visibleRect.getHeight()));
        return;
    }
    for (int y = visibleRect.top; y < visibleRect.bottom; ++y) {
        for (int x = visibleRect.left; x < visibleRect.right; ++x)
            painter.fillRect(geometry.mapToDevice(Rect::fromPixel(Point{x, y})),
                             QColor(image.pixel(x, y)));
    }
}

void ImagePainter::drawGrid() const
{
    const Rect visibleRect = geometry.getVisiblePixelRect();
    const QRect deviceRect = geometry.mapToDevice(visibleRect);
    const int cellSize = qRound(geometry.getScale());
    const QColor gridColor(70, 70, 70, 130);
    for (int x = deviceRect.left(); x <= deviceRect.right(); x += cellSize)
        painter.fillRect(x, deviceRect.top(), 1, deviceRect.height(), gridColor);
    for (int y = deviceRect.top(); y <= deviceRect.bottom(); y += cellSize)
        painter.fillRect(deviceRect.left(), y, deviceRect.width(), 1, gridColor);
}

void ImagePainter::drawPixelValues(const QImage& image, Channel channel) const
{
    const double cellSize = geometry.getScale() / devicePixelRatio;
    const bool isAllChannels = channel == Channel::All;
    if (cellSize < (isAllChannels ? 44 : 24))
        return;
    painter.setFont(createFont(std::min(cellSize / (isAllChannels ? 3.66 : 2.0), 20.0), true));
    const Rect visibleRect = geometry.getVisiblePixelRect();
    for (int y = visibleRect.top; y < visibleRect.bottom; ++y) {
        for (int x = visibleRect.left; x < visibleRect.right; ++x) {
            const QRgb color = image.pixel(x, y);
            const QString text = isAllChannels ? QString("R %1\nG %2\nB %3")
                                                     .arg(qRed(color), 3)
                                                     .arg(qGreen(color), 3)
                                                     .arg(qBlue(color), 3)
                                               : QString::number(qRed(color));
            painter.setPen(getContrastingColor(color));
            painter.drawText(geometry.mapToDevice(Rect::fromPixel(Point{x, y})), Qt::AlignCenter,
                             text);
        }
    }
}

void ImagePainter::drawRulers() const
{
    const Rect visibleRect = geometry.getVisiblePixelRect();
    const QRect viewportRect = geometry.getViewportRect();
    const QRect topRulerRect(0, 0, viewportRect.width(), geometry.getContentRect().top());
    const QRect leftRulerRect(0, 0, geometry.getContentRect().left(), viewportRect.height());
    painter.fillRect(topRulerRect, theme.window);
    painter.fillRect(leftRulerRect, theme.window);
    painter.setFont(createFont(12));
    painter.setPen(theme.text);

    const int columnStride = computeLabelStride(geometry.getScale(), toDevicePixels(35));
    for (int x = visibleRect.left; x < visibleRect.right; ++x) {
        const int labelCenter = geometry.mapToDevice(Rect::fromPixel(Point{x, 0})).center().x();
        if (x % columnStride == 0 && labelCenter > leftRulerRect.width() + toDevicePixels(6))
            painter.drawText(QRect(labelCenter - toDevicePixels(20), 0, toDevicePixels(40),
                                   topRulerRect.height()),
                             Qt::AlignCenter, QString::number(x));
    }
    const int rowStride = computeLabelStride(geometry.getScale(), toDevicePixels(15));
    for (int y = visibleRect.top; y < visibleRect.bottom; ++y) {
        const int labelCenter = geometry.mapToDevice(Rect::fromPixel(Point{0, y})).center().y();
        if (y % rowStride == 0 && labelCenter > topRulerRect.height() + toDevicePixels(4))
            painter.drawText(QRect(0, labelCenter - toDevicePixels(10),
                                   leftRulerRect.width() - toDevicePixels(3), toDevicePixels(20)),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(y));
    }
}

void ImagePainter::drawUnwrittenRegion(const std::vector<Rect>& writtenRects) const
{
    QRegion unwrittenRegion(geometry.getImageDeviceRect() & geometry.getViewportRect());
    for (const Rect& rect : writtenRects) {
        if (!rect.getIntersection(geometry.getVisiblePixelRect()).isEmpty())
            unwrittenRegion -= geometry.mapToDevice(rect);
    }
    for (const QRect& rect : unwrittenRegion) {
        painter.fillRect(rect, theme.unwrittenPixel);
        painter.fillRect(rect, QBrush(QColor(84, 90, 104), Qt::BDiagPattern));
    }
}

void ImagePainter::drawMarker(Rect pixelRect, QColor color, bool hasCrosshairs) const
{
    const QRectF deviceRect = geometry.mapToDevice(pixelRect);
    const double padding =
        std::max(0.0, (toDevicePixels(7) - deviceRect.width()) / 2) + toDevicePixels(1);
    const QRectF outlineRect = deviceRect.adjusted(-padding, -padding, padding, padding);
    QList<QLineF> crosshairs;
    if (hasCrosshairs && deviceRect.width() < toDevicePixels(12)) {
        for (const QPointF direction : {QPointF(1, 0), {-1, 0}, {0, 1}, {0, -1}})
            crosshairs.append(
                {outlineRect.center() + direction * (outlineRect.width() / 2 + toDevicePixels(3)),
                 outlineRect.center() +
                     direction * (outlineRect.width() / 2 + toDevicePixels(11))});
    }
    painter.setBrush(Qt::NoBrush);
    // A black outline under the coloured one is visible on any image.
    for (const QPen& pen :
         {QPen(Qt::black, toDevicePixels(2) + 2), QPen(color, toDevicePixels(2))}) {
        painter.setPen(QPen(pen.color(), pen.width(), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawLines(crosshairs);
        // The selected pixel's white marker is square and the write marker is rounded, so shape
        // also distinguishes them. The radius is limited so that the outline does not cross the
        // pixel's values.
        const double cornerRadius =
            color == Qt::white ? 0
                               : std::min<double>(outlineRect.height() / 2 + 1, toDevicePixels(12));
        painter.drawRoundedRect(outlineRect.adjusted(-1, -1, 1, 1), cornerRadius, cornerRadius);
    }
}

void ImagePainter::drawLabel(const QString& text, QPointF anchor, Qt::Alignment alignment) const
{
    painter.setFont(createFont(12));
    const QString elidedText = painter.fontMetrics().elidedText(
        text, Qt::ElideRight, geometry.getViewportRect().width() - toDevicePixels(36));
    QRectF labelRect(
        anchor, QSizeF(painter.fontMetrics().horizontalAdvance(elidedText) + toDevicePixels(16),
                       toDevicePixels(22)));

    if (alignment & Qt::AlignHCenter)
        labelRect.moveLeft(anchor.x() - labelRect.width() / 2);
    if (alignment & Qt::AlignBottom)
        labelRect.moveBottom(anchor.y());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 23, 29, 230));
    painter.drawRoundedRect(labelRect, labelRect.height() / 2, labelRect.height() / 2);
    painter.setPen(Qt::white);
    painter.drawText(labelRect, Qt::AlignCenter, elidedText);
    painter.restore();
}

void ImagePainter::drawCaptions(const QList<Caption>& captions) const
{
    for (const auto& [text, position] : captions)
        drawLabel(text, geometry.mapToDevice(position) + QPointF(0, toDevicePixels(8)),
                  Qt::AlignHCenter);
}

void ImagePainter::drawMagnifier(const QImage& image, QPointF cursorPosition) const
{
    const Point pixel = geometry.mapToPixel(cursorPosition);
    if (!image.valid(pixel.x, pixel.y))
        return;
    constexpr int cellsPerSide = 13;
    const int availableSize = std::min(geometry.getViewportRect().width(),
                                       geometry.getViewportRect().height() - toDevicePixels(34));
    const int cellSize = std::clamp(availableSize / cellsPerSide, 2, toDevicePixels(14));
    QRect magnifierRect(cursorPosition.toPoint() + QPoint(toDevicePixels(20), toDevicePixels(20)),
                        QSize(cellsPerSide * cellSize, cellsPerSide * cellSize));
    if (magnifierRect.right() > geometry.getViewportRect().right())
        magnifierRect.moveRight(qRound(cursorPosition.x()) - toDevicePixels(20));
    if (magnifierRect.bottom() + toDevicePixels(28) > geometry.getViewportRect().bottom())
        magnifierRect.moveBottom(qRound(cursorPosition.y()) - toDevicePixels(44));
    magnifierRect.moveTo(std::max(magnifierRect.left(), toDevicePixels(2)),
                         std::max(magnifierRect.top(), toDevicePixels(2)));

    const ViewGeometry magnifierGeometry({cellsPerSide, cellsPerSide}, magnifierRect.size(),
                                         {cellSize, {}});
    const ImagePainter magnifierPainter{painter, magnifierGeometry, devicePixelRatio, theme};
    painter.fillRect(magnifierRect.adjusted(-toDevicePixels(2), -toDevicePixels(2),
                                            toDevicePixels(2), toDevicePixels(2)),
                     theme.text);
    painter.save();
    painter.translate(magnifierRect.topLeft());
    magnifierPainter.drawPixels(image.copy(pixel.x - cellsPerSide / 2, pixel.y - cellsPerSide / 2,
                                           cellsPerSide, cellsPerSide));
    magnifierPainter.drawGrid();
    magnifierPainter.drawMarker(Rect::fromPixel(Point{cellsPerSide / 2, cellsPerSide / 2}),
                                Qt::white, false);
    painter.restore();

    const QRgb color = image.pixel(pixel.x, pixel.y);
    drawLabel(QString("R %1  G %2  B %3").arg(qRed(color)).arg(qGreen(color)).arg(qBlue(color)),
              QPointF(magnifierRect.center().x(), magnifierRect.bottom() + toDevicePixels(6)),
              Qt::AlignHCenter);
}

QImage extractChannelAsGrayscale(const QImage& image, Channel channel)
{
    QImage grayscaleImage(image.size(), QImage::Format_RGB32);
    const int width = grayscaleImage.width();
    for (int y = 0; y < grayscaleImage.height(); ++y) {
        const auto* sourceRow = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        std::transform(sourceRow, sourceRow + width,
                       reinterpret_cast<QRgb*>(grayscaleImage.scanLine(y)), [channel](QRgb color) {
                           const int channelValue = getChannelValue(color, channel);
                           return qRgb(channelValue, channelValue, channelValue);
                       });
    }
    return grayscaleImage;
}

} // namespace rasterlab
