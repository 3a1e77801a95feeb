#include "lessons/scroll/scroll_figures.h"

#include "lesson/history_text.h"
#include "lessons/scroll/camera_scenes.h"
#include "lessons/scroll/reef.h"
#include "lessons/scroll/reef_game.h"
#include "lessons/scroll/scroll_assets.h"

#include <cmath>

namespace rasterlab {
namespace {

using ShapeKind = Diagram::Shape::Kind;

QPointF toDiagramPoint(Point point)
{
    return {1.0 * point.x, 1.0 * point.y};
}

QRectF toDiagramRect(Rect rect)
{
    return {toDiagramPoint(rect.getTopLeft()),
            toDiagramPoint({rect.right, rect.bottom})};
}

Diagram::Shape createOutlineShape(Rect rect, ColorRole colorRole,
                                  const QString& text = {})
{
    return {ShapeKind::RectOutline, toDiagramRect(rect).topLeft(),
            toDiagramRect(rect).bottomRight(), colorRole, text};
}

/// Takes a fixed number of samples, so the cost is independent of the map's
/// size.
QImage renderReefThumbnail(const Reef& reef)
{
    QImage thumbnail(300, 136, QImage::Format_RGB32);
    const auto [columnCount, rowCount] = reef.getTileRange().getSize();
    for (int y = 0; y < thumbnail.height(); ++y) {
        for (int x = 0; x < thumbnail.width(); ++x) {
            const bool isRock =
                reef.isRock({x * columnCount / thumbnail.width(),
                             y * rowCount / thumbnail.height()});
            thumbnail.setPixel(
                x, y, isRock ? qRgb(122, 74, 150) : qRgb(176, 220, 246));
        }
    }
    return thumbnail;
}

} // namespace

QList<Figure> ScrollFigures::createFigures(Point selectedPixel) const
{
    DrawList drawList(m_fields.getImageSize(m_values));
    Canvas canvas(drawList);
    switch (m_values[m_fields.scene]) {
    case ScrollScene::World: {
        const auto [camera, tileRange, scoreScreenPosition] =
            drawReefScene(canvas, m_fields, m_values);
        return {
            createMinimap(), createEasingPlot(),
            createTileCountChart(tileRange),
            createCoordinateTable(selectedPixel, camera, scoreScreenPosition)};
    }
    case ScrollScene::Tile: {
        const auto [camera, tileRange, scoreScreenPosition] =
            drawTileScene(canvas, m_fields, m_values);
        return {
            createTileRangeTable(tileRange),
            createCoordinateTable(selectedPixel, camera, scoreScreenPosition)};
    }
    case ScrollScene::Translate:
    case ScrollScene::Clip:
        return {createOriginDiagram()};
    case ScrollScene::Anchors:
    case ScrollScene::Transforms:
        return {createTransformDiagram()};
    case ScrollScene::Subpixel:
        return {createSubpixelPlot()};
    }
    Q_UNREACHABLE();
}

Figure ScrollFigures::createMinimap() const
{
    const Reef reef(m_fields.getMapSize(m_values));
    const QRectF mapRect = toDiagramRect(reef.getBounds());
    const Rect viewRect = m_fields.getViewRect(m_values);
    const Diagram diagram{
        .bounds = mapRect.united(toDiagramRect(viewRect)),
        .shapes = {
            {.kind = ShapeKind::Image,
             .start = mapRect.topLeft(),
             .end = mapRect.bottomRight(),
             .image = renderReefThumbnail(reef)},
            createOutlineShape(viewRect, ColorRole::Red),
            {.kind = ShapeKind::Dot,
             .start = toDiagramPoint(m_fields.getPlayerPosition(m_values)),
             .colorRole = ColorRole::Red}}};
    return {"map", tr("The camera on the map"), diagram};
}

Figure ScrollFigures::createEasingPlot() const
{
    // A stationary camera would plot as a constant, so plot an example move of
    // 100 pixels instead.
    double startX = m_values[m_fields.cameraX];
    int targetX = computeCameraTarget(m_fields, m_values).x;
    const auto applyEasing = [&](double camera) {
        return easeCamera(camera, targetX, m_values[m_fields.easingFactor],
                          m_values[m_fields.mistake]);
    };
    const bool isExample = std::abs(targetX - startX) < 1 ||
                           applyEasing(startX) == startX ||
                           !m_values[m_fields.shouldFollowPlayer];
    if (isExample) {
        startX = 0;
        targetX = 100;
    }
    constexpr int frameCount = 40;
    Plot plot{.xLabel = tr("frame"),
              .yLabel = tr("camera x"),
              .series = {{tr("target"),
                          ColorRole::Muted,
                          {QPointF(0, targetX), QPointF(frameCount, targetX)}},
                         {.colorRole = ColorRole::Accent}}};
    double camera = startX;
    for (int frameIndex = 0; frameIndex <= frameCount; ++frameIndex) {
        plot.series[1].points.emplace_back(frameIndex, camera);
        camera = applyEasing(camera);
    }
    plot.series[1].label =
        tr("camera, reaching %1")
            .arg(plot.series[1].points.last().y(), 0, 'f', 1);
    return {"easing",
            isExample ? tr("Easing over 100 pixels")
                      : tr("Easing to the target"),
            plot};
}

Figure ScrollFigures::createTileCountChart(Rect tileRange) const
{
    const auto createBar = [](const QString& label, Rect range,
                              ColorRole colorRole) -> BarChart::Bar {
        const auto tileCount = static_cast<int>(range.getArea());
        return {label, 1.0 * tileCount, QString::number(tileCount), colorRole};
    };
    const QString title = tileRange.isEmpty()
                              ? tr("No tiles in view")
                              : tr("Tiles %1 to %2")
                                    .arg(formatPoint(tileRange.getTopLeft()),
                                         formatPoint({tileRange.right - 1,
                                                      tileRange.bottom - 1}));
    return {
        "tiles", title,
        BarChart{{createBar(tr("Visited"), tileRange, ColorRole::Accent),
                  createBar(tr("Whole map"),
                            Reef(m_fields.getMapSize(m_values)).getTileRange(),
                            ColorRole::Muted)}}};
}

Figure ScrollFigures::createCoordinateTable(Point selectedPixel, Point camera,
                                            Point scoreScreenPosition) const
{
    const Point worldPosition = selectedPixel + camera;
    const auto [width, height] = m_fields.getTileSize(m_values);
    KeyValueTable table{
        {{tr("Screen"), formatPoint(selectedPixel)},
         {tr("Camera"), formatPoint(camera)},
         {tr("World"), formatPoint(worldPosition)},
         {tr("Tile"), formatPoint({floorDiv(worldPosition.x, width),
                                   floorDiv(worldPosition.y, height)})},
         {tr("Offset in tile"),
          formatPoint({floorMod(worldPosition.x, width),
                       floorMod(worldPosition.y, height)})}}};
    if (m_values[m_fields.shouldDrawHud])
        table.rows.append(
            {tr("Score position"), formatPoint(scoreScreenPosition)});
    return {"coordinates", tr("From screen to tile"), table};
}

Figure ScrollFigures::createTileRangeTable(Rect tileRange) const
{
    const auto formatRange = [](int firstIndex, int endIndex) {
        return tr("%1 to %2").arg(firstIndex).arg(endIndex - 1);
    };
    const auto [width, height] = m_fields.getTileSize(m_values);
    return {"range", tr("Tiles drawn"),
            KeyValueTable{
                {{tr("Translation"),
                  formatPoint(-m_fields.getViewRect(m_values).getTopLeft())},
                 {tr("Tile size"), QString("%1 × %2").arg(width).arg(height)},
                 {tr("Columns"), formatRange(tileRange.left, tileRange.right)},
                 {tr("Rows"), formatRange(tileRange.top, tileRange.bottom)},
                 {tr("Tiles"), QString::number(tileRange.getArea())}}}};
}

Figure ScrollFigures::createSubpixelPlot() const
{
    const double scrollOffset = m_values[m_fields.scrollOffset];
    Plot plot{.xLabel = tr("scroll offset"),
              .yLabel = tr("drawn position"),
              .series = {{tr("integer pixels"), ColorRole::Red},
                         {tr("sub-pixel"), ColorRole::Accent}},
              .markerX = scrollOffset};
    const double plotStart = std::floor(scrollOffset / 8 + 0.5) * 8 - 4;
    for (int i = 0; i < 8; ++i) {
        const double integerPosition = plotStart + i;
        plot.series[0].points += {{integerPosition, integerPosition},
                                  {integerPosition + 1, integerPosition}};
    }
    plot.series[1].points = {{plotStart, plotStart},
                             {plotStart + 8, plotStart + 8}};
    return {"slide", tr("Integer and sub-pixel motion"), plot};
}

Figure ScrollFigures::createTransformDiagram() const
{
    Diagram diagram{.bounds = {-0.5, -1, 9, 5},
                    .shapes = {{ShapeKind::Arrow, {3.4, 1.5}, {4.6, 1.5}}}};
    const auto addTexelGrid = [&](SpriteTransform spriteTransform,
                                  Point topLeft, ColorRole colorRole) {
        const auto [origin, stepX, stepY, size] =
            TexelTransform::fromSourceRect({0, 0, 3, 2}, spriteTransform);
        for (int i = 0; i < size.getArea(); ++i) {
            const Point localPosition{i % size.width, i / size.width};
            const Point texel =
                origin + stepX * localPosition.x + stepY * localPosition.y;
            Diagram::Shape cell = createOutlineShape(
                Rect::fromPixel(topLeft + localPosition), colorRole,
                QChar('a' + 3 * texel.y + texel.x));
            const QPointF centerOffset((3 - size.width) / 2.0,
                                       (3 - size.height) / 2.0);
            cell.start += centerOffset;
            cell.end += centerOffset;
            diagram.shapes.append(cell);
        }
    };
    addTexelGrid(SpriteTransform::None, {0, 0}, ColorRole::Foreground);
    addTexelGrid(m_values[m_fields.spriteTransform], {5, 0}, ColorRole::Accent);
    return {"transform", tr("Texel mapping"), diagram};
}

Figure ScrollFigures::createOriginDiagram() const
{
    const Point firstOffset{m_values[m_fields.firstOffsetX],
                            m_values[m_fields.firstOffsetY]};
    const Rect screenRect = Rect::fromSize(m_fields.getImageSize(m_values));
    Diagram diagram{.bounds = toDiagramRect(screenRect),
                    .shapes = {createOutlineShape(screenRect, ColorRole::Muted),
                               {ShapeKind::Arrow,
                                {},
                                toDiagramPoint(firstOffset),
                                ColorRole::Green}}};
    if (m_values[m_fields.scene] == ScrollScene::Translate) {
        const Point secondOffset{m_values[m_fields.secondOffsetX],
                                 m_values[m_fields.secondOffsetY]};
        diagram.shapes.append({ShapeKind::Arrow, toDiagramPoint(firstOffset),
                               toDiagramPoint(firstOffset + secondOffset),
                               ColorRole::Yellow});
    }
    for (const Diagram::Shape& shape : diagram.shapes)
        diagram.bounds |= QRectF(shape.end, QSizeF(1, 1));
    return {"origin", tr("The origin's translations"), diagram};
}

} // namespace rasterlab
