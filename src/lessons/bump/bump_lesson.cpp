#include "lessons/bump/bump_lesson.h"

#include "i18n/error.h"
#include "lessons/bump/bump_figures.h"
#include "lessons/bump/material_override.h"

#include <QLineF>

#include <cmath>

namespace rasterlab {
namespace {

constexpr int lightHandleId = 0;
constexpr double degreesPerPixel = 0.4;
constexpr double lightGizmoScaleDegrees = 55;

/// The light gizmo is a polar plot of directions: the zenith is at the centre,
/// and each elevation is a circle around it.
QPointF computeLightGizmoCenter(Size imageSize)
{
    return {imageSize.width / 2.0, imageSize.height / 2.0};
}

double computeLightGizmoRadius(Size imageSize)
{
    return 0.44 * std::min(imageSize.width, imageSize.height);
}

/// The tanh mapping expands small radii and compresses large ones. So the
/// handle does not cover a sphere's highlight, and stays inside the image when
/// the light is behind the model.
double convertElevationToRadius(double elevation, Size imageSize)
{
    return computeLightGizmoRadius(imageSize) *
           std::tanh((90 - elevation) / lightGizmoScaleDegrees);
}

double convertRadiusToElevation(double radius, Size imageSize)
{
    return radius < computeLightGizmoRadius(imageSize)
               ? 90 -
                     lightGizmoScaleDegrees *
                         std::atanh(radius / computeLightGizmoRadius(imageSize))
               : -90;
}

/// Returns the equivalent angle in [-180, 180].
double wrapDegrees(double degrees)
{
    return std::remainder(degrees, 360);
}

} // namespace

QString BumpLesson::getMainFileKey(AssetKind kind) const
{
    return m_fields
        .getParameter(kind == AssetKind::Model ? m_fields.model
                                               : m_fields.heightMap)
        .key;
}

bool BumpLesson::isPainting(const ParameterValues& values) const
{
    return values[m_fields.paintTool] != PaintTool::Off &&
           m_fields.isEnabled(m_fields.paintTool, values);
}

Interaction BumpLesson::getInteraction(const ParameterValues& values) const
{
    const bool isFlatModel = m_fields.isFlatModel(values);
    const bool isLightingUsed = m_fields.isLightingUsed(values);
    Interaction interaction{
        .isAnimated = !isFlatModel && values[m_fields.yawRate] != 0,
        .canDrag = !isFlatModel || isLightingUsed || isPainting(values),
        .canPaint = isPainting(values)};
    if (interaction.canPaint)
        interaction.hint = tr("Drag to paint on the height map.");
    else if (!isFlatModel)
        interaction.hint =
            isLightingUsed ? tr("Drag to rotate the model, or drag the light.")
                           : tr("Drag to rotate the model.");
    else if (isLightingUsed)
        interaction.hint = tr("Drag to move the light.");

    const Size imageSize = m_fields.getImageSize(values);
    if (isLightingUsed) {
        const double handleRadius = convertElevationToRadius(
            values[m_fields.lightElevation], imageSize);
        const QPointF handleOffset =
            QLineF::fromPolar(handleRadius, values[m_fields.lightAzimuth]).p2();
        interaction.handles.append(
            {lightHandleId, tr("Light"),
             computeLightGizmoCenter(imageSize) + handleOffset,
             computeLightGizmoCenter(imageSize)});
    }
    for (const BumpScene::Pane& pane : m_scene.getPanes(values, imageSize)) {
        if (!pane.caption.isEmpty())
            interaction.captions.append(
                {pane.caption,
                 {(pane.viewport.left + pane.viewport.right) / 2.0, 0}});
    }
    return interaction;
}

void BumpLesson::handleEvent(ParameterValues& values,
                             const InteractionEvent& event) const
{
    const bool isDrag = event.kind == InteractionEvent::Kind::Drag;
    const bool isRotationLocked =
        m_fields.isFlatModel(values) && !isPainting(values);
    if (isDrag && (event.id == lightHandleId || isRotationLocked)) {
        moveLight(values, event.position);
    } else if (isPainting(values)) {
        if (isDrag || event.kind == InteractionEvent::Kind::Press)
            addStrokes(values, isDrag ? event.previousPosition : event.position,
                       event.position);
    } else if (isDrag) {
        const QPointF angleDelta =
            degreesPerPixel * (event.position - event.previousPosition);
        values.set(m_fields.yawDegrees,
                   wrapDegrees(values[m_fields.yawDegrees] + angleDelta.x()));
        values.set(m_fields.pitchDegrees,
                   std::clamp(values[m_fields.pitchDegrees] + angleDelta.y(),
                              -90.0, 90.0));
    }
}

void BumpLesson::moveLight(ParameterValues& values, QPointF position) const
{
    const Size imageSize = m_fields.getImageSize(values);
    const QLineF centerToHandle(computeLightGizmoCenter(imageSize), position);
    values.set(m_fields.lightAzimuth, std::round(centerToHandle.angle()));
    m_fields.setClampedValue(values, m_fields.lightElevation,
                             std::round(convertRadiusToElevation(
                                 centerToHandle.length(), imageSize)));
}

void BumpLesson::addStrokes(ParameterValues& values, QPointF start,
                            QPointF end) const
{
    const int brushRadius = values[m_fields.brushRadius];
    const int deltaPercent =
        values[m_fields.paintTool] == PaintTool::Raise ? 12 : -12;
    const double stampSpacing = std::max(1.0, brushRadius / 3.0);
    const QList<BumpScene::Pane> panes =
        m_scene.getPanes(values, m_fields.getImageSize(values));

    EditRecords strokes = values[m_fields.strokes];
    const QLineF segment(start, end);
    const int stepCount = static_cast<int>(segment.length());
    for (int step = 0; step <= stepCount; ++step) {
        const QPoint position =
            segment.pointAt(stepCount == 0 ? 1 : 1.0 * step / stepCount)
                .toPoint();
        for (const BumpScene::Pane& pane : panes) {
            const Point texelCoord =
                Point{position.x(), position.y()} - pane.viewport.getTopLeft();
            // Brush stamps are stampSpacing apart at any pointer speed. A click
            // always adds one.
            const bool hasMinSpacing =
                start == end || strokes.isEmpty() ||
                std::hypot(strokes.back()[0] - texelCoord.x,
                           strokes.back()[1] - texelCoord.y) >= stampSpacing;
            if (pane.viewport.contains({position.x(), position.y()}) &&
                hasMinSpacing)
                strokes.append(
                    {texelCoord.x, texelCoord.y, brushRadius, deltaPercent});
        }
    }
    values.set(m_fields.strokes, strokes);
}

void BumpLesson::advanceFrame(ParameterValues& values,
                              DirectionInput /*input*/) const
{
    if (!m_fields.isFlatModel(values) && values[m_fields.yawRate] != 0)
        values.set(m_fields.yawDegrees,
                   wrapDegrees(advanceByRate(values[m_fields.yawDegrees],
                                             values[m_fields.yawRate])));
}

void BumpLesson::adjustForLoadedFile(ParameterValues& values,
                                     int parameterIndex) const
{
    const bool isHeightMap = parameterIndex == m_fields.heightMap.index;
    if (isHeightMap)
        values.set(m_fields.normalMap, nullptr);
    if ((isHeightMap || parameterIndex == m_fields.normalMap.index) &&
        values[m_fields.bumpMethod] == BumpMethod::None)
        values.set(m_fields.bumpMethod, BumpMethod::Dot3);
}

Trace BumpLesson::tracePixelWithDot3(ParameterValues values, Point pixel) const
{
    const QList<BumpScene::Pane> panes =
        m_scene.getPanes(values, m_fields.getImageSize(values));
    if (values[m_fields.bumpMethod] != BumpMethod::Both)
        values.set(m_fields.bumpMethod, BumpMethod::Dot3);
    else if (panes.front().viewport.contains(pixel))
        pixel = pixel + panes.back().viewport.getTopLeft();
    values.set(m_fields.viewMode, BumpView::Normals);
    const Explanation explanation = createExplanation(values, pixel);
    return explanation.getVisibleTrace();
}

QList<Figure> BumpLesson::createFigures(const ParameterValues& values,
                                        const FigureContext& context) const
{
    const Explanation& explanation = context.explanation;
    const Trace trace = explanation.getVisibleTrace();
    const bool hasSpecular = values[m_fields.specularStrength] > 0 ||
                             values[m_fields.viewMode] == BumpView::Specular;
    QList<std::optional<Figure>> optionalFigures{
        createVectorsFigure(trace, hasSpecular), createTermsFigure(trace)};

    if (const TraceEvent* materialEvent =
            findLastEvent(trace, "materialIndex")) {
        const Material& sourceMaterial =
            values[m_fields.model]->mesh->materials.at(
                static_cast<std::size_t>(materialEvent->value.components[0]));
        if (const auto heightMap = m_scene.getHeightMap(
                values, applyMapOverrides(sourceMaterial, m_fields, values)))
            optionalFigures.insert(
                1, createCrossSectionFigure(
                       findLastEvent(trace, "heights")
                           ? trace
                           : tracePixelWithDot3(values, explanation.pixel),
                       *heightMap, values[m_fields.bumpStrength]));
    }
    QList<Figure> figures;
    for (const std::optional<Figure>& figure : optionalFigures) {
        if (figure)
            figures.append(*figure);
    }
    return figures;
}

QList<ExportTarget> BumpLesson::getExportTargets() const
{
    const auto createNormalMap = [this](const ParameterValues& values) {
        for (const Material& sourceMaterial :
             values[m_fields.model]->mesh->materials) {
            const Material material =
                applyMapOverrides(sourceMaterial, m_fields, values);
            if (material.heightMap.image)
                return m_scene.getNormalMap(values, material);
        }
        throw UsageError(
            tr("Cannot generate a normal map: no height map is in use. Set "
               "height_map, and set normal_map to none."));
    };
    return {{"normalmap", tr("Normal map"), getMainFileKey(AssetKind::Image),
             createNormalMap}};
}

} // namespace rasterlab
