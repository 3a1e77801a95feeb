#include "gui/view/image_view.h"

#include "gui/theme/theme.h"
#include "lesson/qimage_wrapper.h"

#include <QtMath>

namespace rasterlab {

ImageView::ImageView(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImageView::setFramebuffer(std::shared_ptr<const Framebuffer> framebuffer)
{
    if (framebuffer == m_framebuffer)
        return;
    const QSize oldSize = m_image.size();
    m_image = framebuffer ? wrapAsQImage(*framebuffer) : QImage();
    m_displayImage = m_downscaledImage = QImage();
    m_framebuffer = std::move(framebuffer);
    update();
    if (m_image.size() != oldSize)
        Q_EMIT scaleChanged();
}

QRect ImageView::getDeviceRect() const
{
    // At a fractional scale factor such as 1.25, a widget can start between two device pixels. Qt
    // may deliver a click outside its first and last logical pixels to another widget, so exclude
    // that border.
    const QPointF topLeft = QPointF(mapTo(window(), rect().topLeft())) * devicePixelRatio();
    const QPointF bottomRight = QPointF(mapTo(window(), rect().bottomRight())) * devicePixelRatio();
    return {QPoint(qCeil(topLeft.x()), qCeil(topLeft.y())),
            QPoint(qFloor(bottomRight.x()), qFloor(bottomRight.y()))};
}

QPointF ImageView::getDevicePosition(const QSinglePointEvent& event) const
{
    // Qt 6.4 rounds the widget-local position to integers. scenePosition() retains the fraction.
    const QPointF fraction = event.scenePosition() - event.scenePosition().toPoint();
    const QPointF windowPosition = mapTo(window(), event.position().toPoint()) + fraction;
    return windowPosition * devicePixelRatio() - getDeviceRect().topLeft();
}

double ImageView::getOverlayScale() const
{
    return devicePixelRatio() * getAppearance().textScale;
}

ViewGeometry ImageView::getViewGeometry() const
{
    return {m_framebuffer->getSize(), getDeviceRect().size(), m_panZoom,
            defaultRulerMargins * getOverlayScale()};
}

std::optional<Point> ImageView::getHoveredPixel() const
{
    if (!m_framebuffer || !m_pointerPosition)
        return std::nullopt;
    const Point pixel = getViewGeometry().mapToPixel(*m_pointerPosition);
    return getViewGeometry().getVisiblePixelRect().contains(pixel) ? std::optional(pixel)
                                                                   : std::nullopt;
}

void ImageView::setPanZoom(const PanZoom& panZoom)
{
    if (std::exchange(m_panZoom, panZoom) == panZoom)
        return;
    update();
    Q_EMIT panZoomChanged(panZoom);
    Q_EMIT scaleChanged();
}

void ImageView::stepZoom(int direction)
{
    if (!m_framebuffer)
        return;
    const ViewGeometry geometry = getViewGeometry();
    const bool isSelectionVisible =
        m_selectedPixel && geometry.getVisiblePixelRect().contains(*m_selectedPixel);
    setPanZoom(geometry.computeZoomStep(
        direction, isSelectionVisible ? geometry.mapToDevice(getPixelCenterPoint(*m_selectedPixel))
                                      : QRectF(geometry.getViewportRect()).center()));
}

void ImageView::ensurePixelVisible(Point pixel)
{
    if (!m_framebuffer || m_panZoom.zoom == 0)
        return;
    const ViewGeometry geometry = getViewGeometry();

    const QRect pixelRect = geometry.mapToDevice(Rect::fromPixel(pixel));
    const QRect unobscuredRect = geometry.getContentRect();
    PanZoom panZoom = geometry.getPanZoom();
    if (pixelRect.left() < unobscuredRect.left() || pixelRect.right() > unobscuredRect.right())
        panZoom.center.setX(pixel.x + 0.5);
    if (pixelRect.top() < unobscuredRect.top() || pixelRect.bottom() > unobscuredRect.bottom())
        panZoom.center.setY(pixel.y + 0.5);
    if (!unobscuredRect.contains(pixelRect))
        setPanZoom(panZoom);
}

void ImageView::setChannel(Channel channel)
{
    m_visibleChannel = channel;
    m_displayImage = m_downscaledImage = QImage();
    update();
}

void ImageView::setMagnifierEnabled(bool isMagnifierEnabled)
{
    m_isMagnifierEnabled = isMagnifierEnabled;
    update();
}

void ImageView::setSelectedPixel(std::optional<Point> pixel)
{
    m_selectedPixel = pixel;
    update();
}

void ImageView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_framebuffer) {
        painter.fillRect(rect(), getTheme().viewport);
        return;
    }
    const double pixelRatio = devicePixelRatio();
    const QPointF subpixelOffset =
        getDeviceRect().topLeft() - QPointF(mapTo(window(), QPoint())) * pixelRatio;
    painter.scale(1 / pixelRatio, 1 / pixelRatio);
    painter.translate(subpixelOffset);

    const ViewGeometry geometry = getViewGeometry();
    const ImagePainter imagePainter{painter, geometry, getOverlayScale(), getTheme()};
    const int borderWidth = imagePainter.toDevicePixels(2);
    const QRegion paintRegion =
        geometry.getViewportRect().adjusted(-borderWidth, -borderWidth, borderWidth, borderWidth);
    for (const QRect& marginRect :
         paintRegion - (geometry.getImageDeviceRect() & geometry.getViewportRect()))
        painter.fillRect(marginRect, getTheme().viewport);
    painter.setClipRect(geometry.getViewportRect());
    paintImage(imagePainter);
    paintImageMask(imagePainter);
    if (geometry.hasGrid())
        imagePainter.drawGrid();
    paintOverlays(imagePainter);
    if (m_selectedPixel)
        imagePainter.drawMarker(Rect::fromPixel(*m_selectedPixel), Qt::white, true);
    if (geometry.hasGrid())
        imagePainter.drawRulers();
    if (m_visibleChannel != Channel::All)
        paintChannelName(imagePainter);
    if (m_isMagnifierEnabled && m_pointerPosition)
        imagePainter.drawMagnifier(m_displayImage, *m_pointerPosition);
    else if (m_isMagnifierEnabled && m_selectedPixel)
        imagePainter.drawMagnifier(m_displayImage,
                                   geometry.mapToDevice(getPixelCenterPoint(*m_selectedPixel)));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(getTheme().accent, 2 * borderWidth));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(geometry.getViewportRect());
    }
}

void ImageView::paintImage(const ImagePainter& imagePainter)
{
    if (m_displayImage.isNull())
        m_displayImage = m_visibleChannel == Channel::All
                             ? m_image
                             : extractChannelAsGrayscale(m_image, m_visibleChannel);
    if (imagePainter.geometry.isMinified()) {
        const QRect imageRect = imagePainter.geometry.getImageDeviceRect();
        if (m_downscaledImage.size() != imageRect.size())
            m_downscaledImage = m_displayImage.scaled(imageRect.size(), Qt::IgnoreAspectRatio,
                                                      Qt::SmoothTransformation);
        imagePainter.painter.drawImage(imageRect, m_downscaledImage);
        return;
    }
    imagePainter.drawPixels(m_displayImage);
    if (imagePainter.geometry.hasGrid())
        imagePainter.drawPixelValues(m_displayImage, m_visibleChannel);
}

void ImageView::paintChannelName(const ImagePainter& imagePainter) const
{
    const QStringList channelNames{tr("Red channel"), tr("Green channel"), tr("Blue channel")};
    const QPoint labelPosition = imagePainter.geometry.getContentRect().bottomLeft() +
                                 imagePainter.toDevicePixels(6) * QPoint(1, -1);
    imagePainter.drawLabel(channelNames.at(std::to_underlying(m_visibleChannel) - 1), labelPosition,
                           Qt::AlignBottom);
}

void ImageView::resizeEvent(QResizeEvent* /*event*/)
{
    Q_EMIT scaleChanged();
}

void ImageView::mousePressEvent(QMouseEvent* event)
{
    if (!m_framebuffer || m_pressState)
        return;
    m_pointerPosition = getDevicePosition(*event);
    const bool canStartDrag =
        event->button() == Qt::LeftButton && event->modifiers() != Qt::ShiftModifier;
    m_pressState =
        PressState{*m_pointerPosition,
                   canStartDrag && beginDrag(getViewGeometry().mapToImage(*m_pointerPosition)),
                   event->type() == QEvent::MouseButtonDblClick};
}

void ImageView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = getDevicePosition(*event);
    m_pointerPosition = position;
    if (m_isMagnifierEnabled)
        update();
    Q_EMIT pointerMoved();
    if (!m_pressState || !m_framebuffer)
        return;
    // Drag threshold: a movement of less than 4 logical pixels counts as a click.
    if (!m_pressState->hasMoved &&
        (position - m_pressState->lastPosition).manhattanLength() < 4 * devicePixelRatio())
        return;
    m_pressState->hasMoved = true;

    const ViewGeometry geometry = getViewGeometry();
    const QPointF startPosition =
        geometry.mapToImage(std::exchange(m_pressState->lastPosition, position));
    const QPointF endPosition = geometry.mapToImage(position);
    if (m_pressState->isDragAccepted)
        continueDrag(startPosition, endPosition);
    else if (m_panZoom.zoom > 0)
        setPanZoom({m_panZoom.zoom, geometry.getPanZoom().center - (endPosition - startPosition)});
}

void ImageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_pressState || event->buttons() != Qt::NoButton)
        return;
    const PressState pressState = *std::exchange(m_pressState, std::nullopt);
    if (pressState.isDragAccepted)
        endDrag();
    if (pressState.hasMoved || event->button() != Qt::LeftButton)
        return;
    m_pointerPosition = pressState.lastPosition;
    const std::optional<Point> pixel = getHoveredPixel();
    if (pixel)
        Q_EMIT pixelClicked(*pixel);
    if (pixel && pressState.isDoubleClick)
        Q_EMIT pixelDoubleClicked();
}

void ImageView::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends many small deltas, so accumulate them to one wheel step.
    m_accumulatedWheelDelta += event->angleDelta().y();
    if (!m_framebuffer || std::abs(m_accumulatedWheelDelta) < QWheelEvent::DefaultDeltasPerStep)
        return;
    const QPointF anchor = m_pointerPosition.value_or(event->position() * devicePixelRatio());
    setPanZoom(getViewGeometry().computeZoomStep(
        std::exchange(m_accumulatedWheelDelta, 0) > 0 ? 1 : -1, anchor));
}

void ImageView::leaveEvent(QEvent* /*event*/)
{
    m_pointerPosition.reset();
    if (m_isMagnifierEnabled)
        update();
    Q_EMIT pointerMoved();
}

} // namespace rasterlab
