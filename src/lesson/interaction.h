#pragma once

#include "core/geometry.h"

#include <QList>
#include <QPointF>
#include <QString>

namespace rasterlab {

/// The state of the arrow keys: -1, 0 or 1 per axis. Down is positive.
struct DirectionInput {
    int x = 0;
    int y = 0;

    bool operator==(const DirectionInput&) const = default;
};

/// A user input event on the image. Positions are in image pixels.
struct InteractionEvent {
    enum class Kind {
        Press,    ///< at `position`; only if Interaction::canPaint
        Drag,     ///< of the handle `id`, or of the image if -1
        Key,      ///< arrow key press or auto-repeat: `direction`
        Action,   ///< a click on the button `id`
        Resize,   ///< the view's available size is now `size`
        EditByte, ///< sets draw buffer offset `id` to `byteValue`
    };

    Kind kind = Kind::Drag;
    QPointF position;
    QPointF previousPosition;
    int id = -1;
    DirectionInput direction;
    Size size;
    int byteValue = 0;
};

/// A draggable control point drawn over the image.
struct DragHandle {
    int id = 0;
    QString label;
    QPointF position;
    /// A line is drawn from `anchor` to `position`.
    QPointF anchor;
};

/// Text drawn over the image, centred below `position`.
struct Caption {
    QString text;
    QPointF position;
};

/// A button beside the image.
struct LessonAction {
    int id = 0;
    QString label;
};

/// The input that a lesson accepts for the current parameter values.
struct Interaction {
    /// One short line, such as "Drag to move the camera."
    QString hint;
    /// advanceFrame() changes the values, so playback has an effect.
    bool isAnimated = false;
    bool canDrag = false;
    /// A click also paints, so Press events are sent immediately.
    bool canPaint = false;
    bool hasKeyInput = false;
    /// Frames advance while an arrow key is held, even if playback is paused.
    bool shouldAdvanceOnKeys = false;
    bool shouldTrackWindowSize = false;
    bool canEditBytes = false;
    QList<DragHandle> handles;
    QList<LessonAction> actions;
    QList<Caption> captions;
};

} // namespace rasterlab
