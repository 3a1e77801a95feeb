// The pixels lesson's handlers for mouse input and Memory panel edits.

#include "lessons/pixels/paint_scene.h"
#include "lessons/pixels/pixels_lesson.h"

#include <cmath>

namespace rasterlab {
namespace {

enum LineHandle { LineStartHandle, LineEndHandle };

int clampToPointRange(double coordinate)
{
    return static_cast<int>(
        std::clamp(std::floor(coordinate), pointRange.min, pointRange.max));
}

} // namespace

Interaction PixelsLesson::getInteraction(const ParameterValues& values) const
{
    switch (values[m_fields.scene]) {
    case PixelsScene::Diagonal:
        return getDiagonalInteraction(values);
    case PixelsScene::Line: {
        const QPointF start =
            mapPixelCenterToScreen(values, getLineStart(values));
        const QPointF end = mapPixelCenterToScreen(values, getLineEnd(values));
        return {.hint = tr("Drag either endpoint of the line."),
                .canEditBytes = true,
                .handles = {{LineStartHandle, tr("From"), start, start},
                            {LineEndHandle, tr("To"), end, start}}};
    }
    case PixelsScene::Paint:
        return getPaintInteraction(values);
    default:
        return {.hint = tr("Zoom in with the wheel. Double-click a pixel to "
                           "see how it was computed."),
                .canEditBytes = true};
    }
}

Interaction PixelsLesson::getDiagonalInteraction(
    const ParameterValues& values) const
{
    // The handles are at the outer corners of the end pixels, so that they do
    // not cover them.
    const QPointF start(values[m_fields.startX], values[m_fields.startY]);
    const QPointF end = start + QPointF(1, 1) * values[m_fields.diagonalLength];
    // The end handle has hit-test priority, so that a very short diagonal can
    // still be lengthened.
    return {.hint = tr("Drag a handle. Zoom in with the wheel, then "
                       "double-click a pixel."),
            .canEditBytes = true,
            .handles = {{LineEndHandle, tr("Length"), end, end},
                        {LineStartHandle, tr("Move"), start, start}}};
}

Interaction PixelsLesson::getPaintInteraction(
    const ParameterValues& values) const
{
    if (values[m_fields.shouldAutoPresent] &&
        values[m_fields.pendingStrokeCount] == 0)
        return {.hint = tr("Click or drag to paint."),
                .canDrag = true,
                .canPaint = true,
                .canEditBytes = true};
    // Byte editing is disabled here, because an edit would appear on the screen
    // without being presented.
    return {.hint = tr("Paint into the back buffer, then present it."),
            .canDrag = true,
            .canPaint = true,
            .actions = {{0, tr("Present")}}};
}

void PixelsLesson::handleEvent(ParameterValues& values,
                               const InteractionEvent& event) const
{
    if (event.kind == InteractionEvent::Kind::Drag)
        handleDrag(values, event);
    else if (event.kind == InteractionEvent::Kind::Press &&
             values[m_fields.scene] == PixelsScene::Paint)
        paintSegment(values, event.position, event.position);
    else if (event.kind == InteractionEvent::Kind::Action)
        values.set(m_fields.pendingStrokeCount, 0);
    else if (event.kind == InteractionEvent::Kind::EditByte)
        editByte(values, event.id, event.byteValue);
}

void PixelsLesson::handleDrag(ParameterValues& values,
                              const InteractionEvent& event) const
{
    const PixelsScene scene = values[m_fields.scene];
    const Point pixel = mapToBufferPixel(values, event.position);
    if (scene == PixelsScene::Diagonal) {
        handleDiagonalDrag(values, event);
    } else if (scene == PixelsScene::Line && event.id >= 0) {
        values.set(event.id == LineStartHandle ? m_fields.fromX : m_fields.toX,
                   pixel.x);
        values.set(event.id == LineStartHandle ? m_fields.fromY : m_fields.toY,
                   pixel.y);
    } else if (scene == PixelsScene::Paint) {
        paintSegment(values, event.previousPosition, event.position);
    }
}

/// The start handle translates the diagonal. The end handle sets its length.
void PixelsLesson::handleDiagonalDrag(ParameterValues& values,
                                      const InteractionEvent& event) const
{
    const Point gridPoint =
        mapToBufferPixel(values, event.position + QPointF(0.5, 0.5));
    if (event.id == LineStartHandle) {
        values.set(m_fields.startX, gridPoint.x);
        values.set(m_fields.startY, gridPoint.y);
    } else if (event.id == LineEndHandle) {
        const Point delta =
            gridPoint - Point{values[m_fields.startX], values[m_fields.startY]};
        values.set(m_fields.diagonalLength,
                   clampToPointRange(std::max(0, (delta.x + delta.y) / 2)));
    }
}

void PixelsLesson::paintSegment(ParameterValues& values, QPointF start,
                                QPointF end) const
{
    EditRecords strokes = values[m_fields.strokes];
    const qsizetype presentedCount = getPresentedStrokes(values).size();
    appendLineStrokes(strokes, mapToBufferPixel(values, start),
                      mapToBufferPixel(values, end), values[m_fields.drawColor],
                      m_fields.getBufferFormat(values).size);
    values.set(m_fields.strokes, strokes);
    values.set(m_fields.pendingStrokeCount,
               values[m_fields.shouldAutoPresent]
                   ? 0
                   : static_cast<int>(strokes.size() - presentedCount));
}

void PixelsLesson::editByte(ParameterValues& values, int byteOffset,
                            int byteValue) const
{
    if (byteOffset < 0 ||
        byteOffset >= m_fields.getBufferFormat(values).getByteCount())
        return;
    EditRecords byteEdits = values[m_fields.byteEdits];
    byteEdits.removeIf(
        [=](const EditRecord& edit) { return edit[0] == byteOffset; });
    byteEdits.append({byteOffset, byteValue & 255});
    values.set(m_fields.byteEdits, byteEdits);
}

Point PixelsLesson::mapToBufferPixel(const ParameterValues& values,
                                     QPointF position) const
{
    const Size bufferSize = m_fields.getBufferFormat(values).size;
    const Size screenSize = m_fields.getImageSize(values);
    return {
        clampToPointRange(position.x() * bufferSize.width / screenSize.width),
        clampToPointRange(position.y() * bufferSize.height /
                          screenSize.height)};
}

QPointF PixelsLesson::mapPixelCenterToScreen(const ParameterValues& values,
                                             Point pixel) const
{
    const Size bufferSize = m_fields.getBufferFormat(values).size;
    const Size screenSize = m_fields.getImageSize(values);
    return {(pixel.x + 0.5) * screenSize.width / bufferSize.width,
            (pixel.y + 0.5) * screenSize.height / bufferSize.height};
}

} // namespace rasterlab
