#include "lessons/bump/bump_figures.h"

#include <QCoreApplication>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace rasterlab {
namespace {

class BumpFigures {
    Q_DECLARE_TR_FUNCTIONS(BumpFigures)
};

using ShapeKind = Diagram::Shape::Kind;

std::optional<glm::dvec3> findTracedVector(const Trace& trace,
                                           std::string_view name)
{
    const TraceEvent* event = findLastEvent(trace, name);
    if (!event)
        return std::nullopt;
    const auto& components = event->value.components;
    return glm::dvec3(components[0], components[1], components[2]);
}

QString formatTwoDecimals(double number)
{
    return QString::number(std::abs(number) < 0.005 ? 0 : number, 'f', 2);
}

/// Returns one label per vector, on a circle around the origin. Adjacent labels
/// are at least minAngleGap apart, so that they do not overlap.
QList<Diagram::Shape> layOutVectorLabels(QList<Diagram::Shape> vectorShapes)
{
    constexpr double labelRadius = 1.11;
    constexpr double minAngleGap = 0.15; // radians
    const auto computeAngleFromVertical =
        [](const Diagram::Shape& vectorShape) {
            return std::atan2(vectorShape.end.x(), -vectorShape.end.y());
        };
    std::ranges::stable_sort(vectorShapes, {}, computeAngleFromVertical);

    QList<double> angles;
    double meanAngleShift = 0;
    for (const Diagram::Shape& vectorShape : vectorShapes) {
        const double vectorAngle = computeAngleFromVertical(vectorShape);
        angles.append(angles.isEmpty()
                          ? vectorAngle
                          : std::max(vectorAngle, angles.back() + minAngleGap));
        meanAngleShift += (angles.back() - vectorAngle) /
                          static_cast<double>(vectorShapes.size());
    }
    QList<Diagram::Shape> labelShapes;
    for (const Diagram::Shape& vectorShape : vectorShapes) {
        const double angle = angles[labelShapes.size()] - meanAngleShift;
        const QPointF halfCharacterWidth(0.04, 0);
        const QPointF position =
            labelRadius * QPointF(std::sin(angle), -std::cos(angle));
        labelShapes.append({ShapeKind::Text,
                            position - halfCharacterWidth,
                            {},
                            vectorShape.colorRole,
                            vectorShape.text});
    }
    return labelShapes;
}

} // namespace

std::optional<Figure> createVectorsFigure(const Trace& trace, bool hasSpecular)
{
    const std::optional normal = findTracedVector(trace, "normal");
    const std::optional lightDirection = findTracedVector(trace, "L");
    if (!normal || !lightDirection)
        return std::nullopt;

    // The projection plane contains the interpolated normal and the light
    // direction.
    const glm::dvec3 upAxis = glm::normalize(*normal);
    glm::dvec3 rightAxis =
        *lightDirection - glm::dot(*lightDirection, upAxis) * upAxis;
    rightAxis = glm::length(rightAxis) < 1e-4
                    ? *findTracedVector(trace, "tangent")
                    : glm::normalize(rightAxis);
    if (rightAxis.x < 0)
        rightAxis = -rightAxis;

    // Each vector is drawn shorter than the previous one, so that all
    // arrowheads are visible when the vectors coincide.
    QList<Diagram::Shape> vectorShapes;
    const auto addVector = [&](const char* name, ColorRole colorRole) {
        const double length =
            1 - 0.09 * static_cast<double>(vectorShapes.size());
        if (const std::optional direction = findTracedVector(trace, name)) {
            const QPointF projection(glm::dot(*direction, rightAxis),
                                     -glm::dot(*direction, upAxis));
            vectorShapes.append(
                {ShapeKind::Arrow, {}, length * projection, colorRole, name});
        }
    };
    addVector("N", ColorRole::Accent);
    addVector("L", ColorRole::Yellow);
    if (hasSpecular) {
        addVector("H", ColorRole::Green);
        addVector("V", ColorRole::Foreground);
    }

    Diagram diagram{
        .shapes = {{ShapeKind::Line, {-1.05, 0}, {1.05, 0}, ColorRole::Muted}}};
    for (const Diagram::Shape& vectorShape : vectorShapes)
        diagram.shapes.append(
            {ShapeKind::Arrow, {}, vectorShape.end, vectorShape.colorRole});
    double maxLabelY = 0;
    for (const Diagram::Shape& labelShape : layOutVectorLabels(vectorShapes)) {
        diagram.shapes.append(labelShape);
        maxLabelY = std::max(maxLabelY, labelShape.start.y());
    }

    // The dot products go below the vectors, which extend downward when the
    // light is behind the surface.
    const auto addDotProductLabel = [&](const char* name, const QString& label,
                                        double x, ColorRole colorRole) {
        if (const TraceEvent* event = findLastEvent(trace, name))
            diagram.shapes.append(
                {ShapeKind::Text,
                 {x, maxLabelY + 0.17},
                 {},
                 colorRole,
                 label + formatTwoDecimals(event->value.components[0])});
    };
    addDotProductLabel("nDotL", "N·L = ", hasSpecular ? -1.05 : -0.3,
                       ColorRole::Yellow);
    if (hasSpecular)
        addDotProductLabel("nDotH", "N·H = ", 0.3, ColorRole::Green);
    diagram.bounds =
        QRectF(QPointF(-1.2, -1.2), QPointF(1.2, maxLabelY + 0.26));
    return Figure{"vectors", BumpFigures::tr("Vectors, side view"), diagram};
}

std::optional<Figure> createTermsFigure(const Trace& trace)
{
    BarChart chart;
    for (const auto& [name, label, colorRole] :
         {std::tuple{"ambientTerm", BumpFigures::tr("Ambient"),
                     ColorRole::Muted},
          {"diffuseTerm", BumpFigures::tr("Diffuse"), ColorRole::Yellow},
          {"specularTerm", BumpFigures::tr("Specular"), ColorRole::Green},
          {"litColor", BumpFigures::tr("Sum"), ColorRole::Accent}}) {
        const std::optional term = findTracedVector(trace, name);
        if (!term)
            return std::nullopt;
        const double channelValue = 255 * term->x;
        chart.bars.append({label, std::max(0.0, channelValue),
                           QString::number(channelValue, 'f', 1), colorRole});
    }
    return Figure{"terms", BumpFigures::tr("Lighting terms, red channel"),
                  chart};
}

std::optional<Figure> createCrossSectionFigure(const Trace& trace,
                                               const HeightMap& heightMap,
                                               double bumpStrength)
{
    // The event before "heights" holds the coordinates of the centre texel.
    const auto heightsEvent =
        std::ranges::find(trace, "heights", &TraceEvent::name);
    if (heightsEvent == trace.end())
        return std::nullopt;
    const auto& texelCoord = std::prev(heightsEvent)->value.components;
    const int column = static_cast<int>(texelCoord[0]);
    const int row = static_cast<int>(texelCoord[1]);

    constexpr int columnRadius = 64;
    Plot plot{.xLabel = BumpFigures::tr("column"),
              .yLabel = BumpFigures::tr("height (texels)"),
              .series = {{}},
              .yRange = std::minmax(0.0, bumpStrength == 0 ? 1 : bumpStrength),
              .markerX = column};
    for (int x = column - columnRadius; x <= column + columnRadius; ++x) {
        const int height =
            heightMap.getRow(row)[floorMod(x, heightMap.getSize().width)];
        plot.series[0].points.emplace_back(x, bumpStrength * height /
                                                  HeightMap::maxHeight);
    }
    return Figure{"section",
                  BumpFigures::tr("Row %1 of the height map").arg(row), plot};
}

} // namespace rasterlab
