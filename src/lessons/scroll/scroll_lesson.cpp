#include "lessons/scroll/scroll_lesson.h"

#include "lessons/scroll/camera_scenes.h"
#include "lessons/scroll/canvas_scenes.h"
#include "lessons/scroll/reef_game.h"
#include "lessons/scroll/scroll_figures.h"
#include "lessons/scroll/subpixel_scene.h"

#include <cmath>

namespace rasterlab {
namespace {

constexpr int firstOriginHandle = 0;
constexpr int secondOriginHandle = 1;

} // namespace

QStringList ScrollLesson::getMainFunctions() const
{
    return {"sampleStripLinear", "sampleStripNearest", "convertScreenToWorld",
            "computeTopLeft", "translate"};
}

QString ScrollLesson::getMainFileKey(AssetKind kind) const
{
    return kind == AssetKind::Image
               ? m_fields.getParameter(m_fields.tileImage).key
               : QString();
}

void ScrollLesson::recordDrawCalls(const ParameterValues& values,
                                   DrawList& drawList) const
{
    Canvas canvas(drawList);
    switch (values[m_fields.scene]) {
    case ScrollScene::World:
        drawReefScene(canvas, m_fields, values);
        break;
    case ScrollScene::Tile:
        drawTileScene(canvas, m_fields, values);
        break;
    case ScrollScene::Translate:
        drawTranslateScene(canvas, m_fields, values);
        break;
    case ScrollScene::Clip:
        drawClipScene(canvas, m_fields, values);
        break;
    case ScrollScene::Anchors:
        drawAnchorScene(canvas, m_fields, values);
        break;
    case ScrollScene::Transforms:
        drawTransformScene(canvas, m_fields, values);
        break;
    case ScrollScene::Subpixel:
        drawSubpixelScene(canvas, values[m_fields.scrollOffset]);
        break;
    }
}

Interaction ScrollLesson::getInteraction(const ParameterValues& values) const
{
    const QPointF firstOrigin(values[m_fields.firstOffsetX],
                              values[m_fields.firstOffsetY]);
    const QPointF secondOrigin =
        firstOrigin +
        QPointF(values[m_fields.secondOffsetX], values[m_fields.secondOffsetY]);
    switch (values[m_fields.scene]) {
    case ScrollScene::World:
        return {.hint = tr("Click, then steer with the arrow keys. Drag to "
                           "move the camera."),
                .isAnimated = true,
                .canDrag = true,
                .hasKeyInput = true,
                .shouldAdvanceOnKeys = true,
                .actions = {{.label = tr("Shake")}}};
    case ScrollScene::Tile:
        return {.hint = tr("Drag, or click and then use the arrow keys."),
                .canDrag = true,
                .hasKeyInput = true};
    case ScrollScene::Translate:
        return {.hint = tr("Drag either origin."),
                .canDrag = true,
                .handles = {{firstOriginHandle, tr("First"), firstOrigin, {}},
                            {secondOriginHandle, tr("Second"), secondOrigin,
                             firstOrigin}}};
    case ScrollScene::Clip:
        return {
            .hint = tr("Drag the origin, or drag elsewhere to move the clip."),
            .canDrag = true,
            .handles = {{firstOriginHandle, tr("Origin"), firstOrigin, {}}}};
    case ScrollScene::Anchors:
        return {.hint = tr("Choose an anchor. The red point is fixed.")};
    case ScrollScene::Transforms:
        return {.hint =
                    tr("Mirroring is applied before the clockwise rotation.")};
    case ScrollScene::Subpixel:
        return {.hint = tr("Play, or drag slowly, and compare the strips."),
                .isAnimated = values[m_fields.scrollSpeed] != 0,
                .canDrag = true};
    }
    Q_UNREACHABLE();
}

void ScrollLesson::handleEvent(ParameterValues& values,
                               const InteractionEvent& event) const
{
    const ScrollScene scene = values[m_fields.scene];
    if (event.kind == InteractionEvent::Kind::Drag)
        handleDrag(values, event);
    else if (event.kind == InteractionEvent::Kind::Key &&
             scene == ScrollScene::Tile)
        handleScrollKey(values, event.direction);
    else if (event.kind == InteractionEvent::Kind::Action &&
             scene == ScrollScene::World)
        values.set(m_fields.remainingShakeFrames, shakeDurationFrames);
}

void ScrollLesson::handleDrag(ParameterValues& values,
                              const InteractionEvent& event) const
{
    const QPointF delta = event.position - event.previousPosition;
    // Round both positions rather than delta, so that sub-pixel movements
    // accumulate.
    const QPoint integerDelta =
        event.position.toPoint() - event.previousPosition.toPoint();
    const auto addDeltaToFields = [&](Field<int> xField, Field<int> yField) {
        for (const auto& [field, offset] :
             {std::pair(xField, integerDelta.x()),
              std::pair(yField, integerDelta.y())}) {
            const auto [minValue, maxValue] =
                m_fields.getParameter(field).range;
            values.set(field,
                       static_cast<int>(std::clamp(1.0 * values[field] + offset,
                                                   minValue, maxValue)));
        }
    };
    const ScrollScene scene = values[m_fields.scene];
    if (m_fields.hasCamera.predicate(values)) {
        m_fields.setClampedValue(values, m_fields.cameraX,
                                 values[m_fields.cameraX] - delta.x());
        m_fields.setClampedValue(values, m_fields.cameraY,
                                 values[m_fields.cameraY] - delta.y());
    } else if (scene == ScrollScene::Subpixel) {
        const double offsetDelta =
            delta.x() /
            computeSubpixelMagnification(m_fields.getImageSize(values));
        m_fields.setClampedValue(values, m_fields.scrollOffset,
                                 values[m_fields.scrollOffset] - offsetDelta);
    } else if (event.id == firstOriginHandle) {
        addDeltaToFields(m_fields.firstOffsetX, m_fields.firstOffsetY);
    } else if (scene == ScrollScene::Translate) {
        addDeltaToFields(m_fields.secondOffsetX, m_fields.secondOffsetY);
    } else if (scene == ScrollScene::Clip) {
        addDeltaToFields(m_fields.clipX, m_fields.clipY);
    }
}

void ScrollLesson::handleScrollKey(ParameterValues& values,
                                   DirectionInput input) const
{
    const auto scrollAxis = [&](Field<double> cameraField,
                                ScrollRequest request) {
        request.scrollStep = values[m_fields.scrollStep];
        request.shouldWrap = values[m_fields.shouldWrap];
        m_fields.setClampedValue(values, cameraField,
                                 scrollCamera(values[cameraField], request,
                                              values[m_fields.mistake]));
    };
    const Size tileSize = m_fields.getTileSize(values);
    const Size canvasSize = m_fields.getImageSize(values);
    scrollAxis(m_fields.cameraX, {.direction = input.x,
                                  .tileLength = tileSize.width,
                                  .canvasLength = canvasSize.width});
    scrollAxis(m_fields.cameraY, {.direction = input.y,
                                  .isVertical = true,
                                  .tileLength = tileSize.height,
                                  .canvasLength = canvasSize.height});
}

void ScrollLesson::advanceFrame(ParameterValues& values,
                                DirectionInput input) const
{
    if (values[m_fields.scene] == ScrollScene::World) {
        updateReefGame(m_fields, values, input);
    } else if (values[m_fields.scene] == ScrollScene::Subpixel) {
        const double nextOffset = advanceByRate(values[m_fields.scrollOffset],
                                                values[m_fields.scrollSpeed]);
        values.set(m_fields.scrollOffset,
                   std::fmod(nextOffset, ScrollParameters::stripPeriod));
    }
}

void ScrollLesson::adjustForLoadedFile(ParameterValues& values,
                                       int /*parameterIndex*/) const
{
    values.set(m_fields.scene, ScrollScene::Tile);
}

QList<Figure> ScrollLesson::createFigures(const ParameterValues& values,
                                          const FigureContext& context) const
{
    return ScrollFigures(m_fields, values)
        .createFigures(context.explanation.pixel);
}

} // namespace rasterlab
