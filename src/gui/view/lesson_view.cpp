#include "gui/view/lesson_view.h"

#include "export/image/frame_snapshot.h"
#include "gui/controls/focus.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "lesson/history_text.h"

#include <QKeyEvent>
#include <QtMath>

namespace rasterlab {
namespace {

constexpr double handleRadius = 9;

DirectionInput convertKeyToDirection(int key)
{
    const auto computeAxisValue = [key](Qt::Key negativeKey, Qt::Key positiveKey) {
        return (key == positiveKey ? 1 : 0) - (key == negativeKey ? 1 : 0);
    };
    return {computeAxisValue(Qt::Key_Left, Qt::Key_Right),
            computeAxisValue(Qt::Key_Up, Qt::Key_Down)};
}

/// Adapts a step's `zoom`, which is specified for a text scale of 1 and a view of about 670x600.
int scaleStepZoom(int zoom, Size imageSize)
{
    if (getAppearance().isPresenting && imageSize.width * zoom <= 670 &&
        imageSize.height * zoom <= 600)
        return 0;
    // At grid zoom levels the cells contain numbers, so they scale with the text.
    if (zoom >= ViewGeometry::minGridZoom)
        return qCeil(zoom * getAppearance().textScale);
    return zoom * std::max(1, qFloor(getAppearance().textScale / 2));
}

} // namespace

LessonView::LessonView(QWidget* parent) : ImageView(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    connect(this, &ImageView::pointerMoved, this, [this] {
        if (getAppearance().isPresenting)
            update();
    });
}

void LessonView::attachSession(Session& session, Player& player)
{
    m_session = &session;
    m_player = &player;
    connect(&session, &Session::frameChanged, this, &LessonView::showFrame);
    connect(&session, &Session::selectedPixelChanged, this, [this] {
        setSelectedPixel(m_session->getSelectedPixel());
        updateAccessibleName();
        if (m_session->getSelectedPixel() && m_session->getSelectedPixel() != getHoveredPixel())
            ensurePixelVisible(*m_session->getSelectedPixel());
    });
    connect(&session, &Session::viewStateApplied, this, [this](const ViewState& viewState) {
        const Size imageSize = m_session->getState().getImageSize();
        m_lastWriteLimit = m_session->getWriteLimit();
        setPanZoom({scaleStepZoom(viewState.zoom, imageSize),
                    getPixelCenterPoint(getViewCenterPixel(viewState, imageSize))});
        requestFocus(*this);
    });
    connect(this, &ImageView::pixelClicked, &session, &Session::setSelectedPixel);
    connect(this, &ImageView::pixelDoubleClicked, &session, [this] {
        if (!m_session->getInteraction().canPaint)
            m_session->setPanelOpen(Panel::Pixel, true);
    });
}

void LessonView::showFrame()
{
    const Frame& frame = *m_session->getFrame();
    setFramebuffer({frame.renderTarget, &frame.renderTarget->screen});
    // Skip the update during playback, or a screen reader would announce every frame.
    if (m_player->getMode() == Player::Mode::Paused)
        updateAccessibleName();

    const WriteIndex writeLimit = frame.request.writeLimit;
    if (m_session->isFrameUpToDate() || m_player->getMode() == Player::Mode::Drawing) {
        const bool hasStepped = std::exchange(m_lastWriteLimit, writeLimit) != writeLimit;
        if (hasStepped && writeLimit != allWrites && frame.drawProgress->lastWrite &&
            !frame.drawProgress->lastWrite->screenRect.isEmpty())
            ensurePixelVisible(frame.drawProgress->lastWrite->screenRect.getTopLeft());
    }
    if (std::exchange(m_wasTrackingWindowSize, m_session->getInteraction().shouldTrackWindowSize) !=
        m_session->getInteraction().shouldTrackWindowSize)
        syncImageSizeToWindow();
}

void LessonView::updateAccessibleName()
{
    // Screen readers announce changes to the accessible name.
    const std::optional<Point> pixel = m_session->getSelectedPixel();
    const QString name = pixel && getImage().valid(pixel->x, pixel->y)
                             ? tr("The image. Pixel %1 is %2")
                                   .arg(formatPoint(*pixel),
                                        formatColor(Color{getImage().pixel(pixel->x, pixel->y)}))
                             : tr("The image. The arrow keys select a pixel.");
    if (name != accessibleName())
        setAccessibleName(name);
}

void LessonView::activateSelectedPixel()
{
    const std::optional<Point> pixel = m_session->getSelectedPixel();
    if (!pixel || !m_session->getInteraction().canPaint) {
        m_session->setPanelOpen(Panel::Pixel, true);
    } else if (!getImage().isNull() && beginDrag(getPixelCenterPoint(*pixel))) {
        endDrag();
    }
}

void LessonView::dragByKey(DirectionInput direction)
{
    if (getImage().isNull())
        return;
    const Point pixel = m_session->getSelectedPixel().value_or(
        Point{getImage().width() / 2, getImage().height() / 2});
    const int stepSize = std::max(1, qRound(8 / getViewGeometry().getScale()));
    const Point delta{direction.x * stepSize, direction.y * stepSize};
    const QPointF startPosition = getPixelCenterPoint(pixel);
    if (!beginDrag(startPosition))
        return;
    continueDrag(startPosition, startPosition + QPointF(delta.x, delta.y));
    endDrag();
    m_session->setSelectedPixel(pixel + delta);
}

void LessonView::syncImageSizeToWindow()
{
    if (m_session && m_session->getInteraction().shouldTrackWindowSize) {
        const QSize availableSize = getDeviceRect().size();
        m_session->resizeView({availableSize.width(), availableSize.height()});
    }
}

void LessonView::resizeEvent(QResizeEvent* event)
{
    ImageView::resizeEvent(event);
    syncImageSizeToWindow();
}

void LessonView::paintImageMask(const ImagePainter& imagePainter) const
{
    const std::optional<DrawProgress>& progress = m_session->getFrame()->drawProgress;
    if (progress && progress->nextWrite)
        imagePainter.drawUnwrittenRegion(progress->writtenRects);
}

void LessonView::paintOverlays(const ImagePainter& imagePainter) const
{
    const std::optional<DrawProgress>& progress = m_session->getFrame()->drawProgress;
    if (progress && progress->nextWrite && progress->lastWrite &&
        !progress->lastWrite->screenRect.isEmpty())
        imagePainter.drawMarker(progress->lastWrite->screenRect, writeMarkerColor, true);
    imagePainter.drawCaptions(m_session->getInteraction().captions);
    for (const DragHandle& handle : m_session->getInteraction().handles)
        paintHandle(imagePainter, handle);
}

void LessonView::paintHandle(const ImagePainter& imagePainter, const DragHandle& handle) const
{
    const QPointF handleCenter = imagePainter.geometry.mapToDevice(handle.position);
    const double radius = imagePainter.toDevicePixels(handleRadius);
    QPainter& devicePainter = imagePainter.painter;
    devicePainter.save();
    devicePainter.setRenderHint(QPainter::Antialiasing);
    if (handle.id == m_draggedHandleId) {
        devicePainter.setPen(
            QPen(QColor(255, 255, 255, 190), imagePainter.toDevicePixels(1), Qt::DashLine));
        devicePainter.drawLine(imagePainter.geometry.mapToDevice(handle.anchor), handleCenter);
    }
    // Draw an unfilled ring, so that the pixels under the handle remain visible.
    devicePainter.setPen(QPen(QColor(0, 0, 0, 170), imagePainter.toDevicePixels(5)));
    devicePainter.drawEllipse(handleCenter, radius, radius);
    devicePainter.setPen(QPen(QColor(255, 236, 150), imagePainter.toDevicePixels(3)));
    devicePainter.drawEllipse(handleCenter, radius, radius);
    devicePainter.restore();
    // In presentation mode the large label would obscure the image, so draw it only for the hovered
    // or dragged handle.
    const std::optional<Point> hoveredPixel = getHoveredPixel();
    const bool isActive =
        handle.id == m_draggedHandleId ||
        (hoveredPixel && hitTestHandles(getPixelCenterPoint(*hoveredPixel)) == &handle);
    if (handle.label.isEmpty() || (getAppearance().isPresenting && !isActive))
        return;
    const QPointF labelOffset(0, radius + imagePainter.toDevicePixels(5));
    if (handleCenter.y() - labelOffset.y() - imagePainter.toDevicePixels(22) >=
        imagePainter.geometry.getContentRect().top())
        imagePainter.drawLabel(handle.label, handleCenter - labelOffset,
                               Qt::AlignHCenter | Qt::AlignBottom);
    else
        imagePainter.drawLabel(handle.label, handleCenter + labelOffset, Qt::AlignHCenter);
}

const DragHandle* LessonView::hitTestHandles(QPointF position) const
{
    const double hitRadius = (handleRadius + 5) * getOverlayScale() / getViewGeometry().getScale();
    for (const DragHandle& handle : m_session->getInteraction().handles) {
        if (QLineF(handle.position, position).length() <= hitRadius)
            return &handle;
    }
    return nullptr;
}

bool LessonView::beginDrag(QPointF position)
{
    const Interaction& interaction = m_session->getInteraction();
    const DragHandle* handle = hitTestHandles(position);
    if (!handle && !interaction.canDrag && !interaction.canPaint)
        return false;
    m_draggedHandleId = handle ? handle->id : -1;
    m_session->getState().beginGesture();
    if (!handle && interaction.canPaint)
        m_session->getState().handleEvent({.kind = InteractionEvent::Kind::Press,
                                           .position = position,
                                           .previousPosition = position});
    return true;
}

void LessonView::continueDrag(QPointF startPosition, QPointF endPosition)
{
    m_session->getState().handleEvent({.kind = InteractionEvent::Kind::Drag,
                                       .position = endPosition,
                                       .previousPosition = startPosition,
                                       .id = m_draggedHandleId});
}

void LessonView::endDrag()
{
    m_draggedHandleId = -1;
    m_session->getState().endGesture();
    update();
}

void LessonView::keyPressEvent(QKeyEvent* event)
{
    const DirectionInput direction = convertKeyToDirection(event->key());
    if (event->key() == Qt::Key_Escape) {
        m_session->setSelectedPixel(std::nullopt);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activateSelectedPixel();
    } else if (direction == DirectionInput()) {
        ImageView::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::AltModifier)) {
        dragByKey(direction);
    } else if (m_session->getInteraction().hasKeyInput &&
               !event->modifiers().testFlag(Qt::ShiftModifier)) {
        if (m_heldKeys.isEmpty())
            m_session->getState().beginGesture();
        m_heldKeys.insert(event->key());
        m_session->getState().handleEvent(
            {.kind = InteractionEvent::Kind::Key, .direction = direction});
        sendHeldDirection();
    } else if (const std::optional<Point> selectedPixel = m_session->getSelectedPixel()) {
        const int stepSize = event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1;
        m_session->setSelectedPixel(*selectedPixel +
                                    Point{direction.x * stepSize, direction.y * stepSize});
    } else if (!getImage().isNull()) {
        m_session->setSelectedPixel(
            getViewGeometry().mapToPixel(getViewGeometry().getViewportRect().center()));
    }
}

void LessonView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && m_heldKeys.remove(event->key()))
        sendHeldDirection();
}

void LessonView::focusOutEvent(QFocusEvent* /*event*/)
{
    update();
    // The key release events will be sent to another widget.
    if (!std::exchange(m_heldKeys, {}).isEmpty())
        sendHeldDirection();
}

void LessonView::sendHeldDirection()
{
    DirectionInput heldDirection;
    for (const int key : std::as_const(m_heldKeys))
        heldDirection = {heldDirection.x + convertKeyToDirection(key).x,
                         heldDirection.y + convertKeyToDirection(key).y};
    m_player->setHeldDirection(heldDirection);
    if (m_heldKeys.isEmpty())
        m_session->getState().endGesture();
}

} // namespace rasterlab
