#include "painting/view_geometry.h"

#include <QtMath>

#include <array>

namespace rasterlab {
namespace {

constexpr std::array zoomLevels{1,  2,  3,  4,  6,  8,  12,
                                16, 24, 32, 48, 64, 96, ViewGeometry::maxZoom};

int computeAxisOrigin(double imageLength, int contentLength, double center)
{
    const int freeSpace = contentLength - qRound(imageLength);
    return freeSpace >= 0 ? freeSpace / 2
                          : std::clamp(qRound(contentLength / 2.0 - center), freeSpace, 0);
}

} // namespace

ViewGeometry::ViewGeometry(Size imageSize, QSize viewportSize, const PanZoom& panZoom,
                           QPoint rulerMargins)
    : m_imageSize(imageSize), m_viewportSize(viewportSize.expandedTo({1, 1})),
      m_rulerMargins(rulerMargins), m_zoom(panZoom.zoom),
      m_scale(panZoom.zoom > 0 ? panZoom.zoom : computeFitScale()),
      m_origin(getContentRect().left() + computeAxisOrigin(imageSize.width * m_scale,
                                                           getContentRect().width(),
                                                           panZoom.center.x() * m_scale),
               getContentRect().top() + computeAxisOrigin(imageSize.height * m_scale,
                                                          getContentRect().height(),
                                                          panZoom.center.y() * m_scale))
{
}

QRect ViewGeometry::computeContentRect(double scale) const
{
    return {scale >= minGridZoom ? m_rulerMargins : QPoint(), getViewportRect().bottomRight()};
}

double ViewGeometry::computeFitScale() const
{
    const auto computeScaleToFit = [this](QRect availableRect) {
        return std::min(1.0 * availableRect.width() / m_imageSize.width,
                        1.0 * availableRect.height() / m_imageSize.height);
    };
    const double scale = computeScaleToFit(getViewportRect());
    if (scale < minGridZoom)
        return scale < 1 ? scale : std::floor(scale);
    return std::clamp<double>(std::floor(computeScaleToFit(computeContentRect(scale))),
                              minGridZoom - 1, maxZoom);
}

QRect ViewGeometry::mapToDevice(Rect imageRect) const
{
    const QPoint topLeft = mapToDevice(QPointF(imageRect.left, imageRect.top)).toPoint();
    const QPoint bottomRight = mapToDevice(QPointF(imageRect.right, imageRect.bottom)).toPoint();
    return {topLeft,
            QSize(bottomRight.x() - topLeft.x(), bottomRight.y() - topLeft.y()).expandedTo({1, 1})};
}

Point ViewGeometry::mapToPixel(QPointF devicePoint) const
{
    // The epsilon compensates for rounding error in an integer device position that was divided by
    // the device pixel ratio.
    const QPointF imagePoint = mapToImage(devicePoint + QPointF(0.01, 0.01));
    return {qFloor(imagePoint.x()), qFloor(imagePoint.y())};
}

Rect ViewGeometry::getVisiblePixelRect() const
{
    const Point firstPixel = mapToPixel(getContentRect().topLeft());
    const Point lastPixel = mapToPixel(getViewportRect().bottomRight());
    return Rect{firstPixel.x, firstPixel.y, lastPixel.x + 1, lastPixel.y + 1}.getIntersection(
        Rect::fromSize(m_imageSize));
}

PanZoom ViewGeometry::computeZoomStep(int direction, QPointF anchor) const
{
    const auto* upperBound = std::ranges::upper_bound(zoomLevels, m_scale);
    const auto* lowerBound = std::ranges::lower_bound(zoomLevels, m_scale);
    int zoom = upperBound == zoomLevels.end() ? std::max(maxZoom, m_zoom) : *upperBound;
    if (direction < 0)
        zoom = lowerBound == zoomLevels.begin() ? 0 : *(lowerBound - 1);
    if (zoom == 0 || zoom == computeFitScale())
        return {};
    const QPointF contentCenter = QRectF(computeContentRect(zoom)).center();
    return {zoom, mapToImage(anchor) + (contentCenter - anchor) / zoom};
}

} // namespace rasterlab
