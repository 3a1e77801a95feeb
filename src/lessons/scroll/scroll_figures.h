#pragma once

#include "lesson/figure.h"
#include "lessons/scroll/scroll_parameters.h"

namespace rasterlab {

/// Creates the scroll lesson's figures. `fields` and `values` must outlive this
/// object.
class ScrollFigures {
    Q_DECLARE_TR_FUNCTIONS(ScrollFigures)

public:
    ScrollFigures(const ScrollParameters& fields, const ParameterValues& values)
        : m_fields(fields), m_values(values)
    {
    }

    QList<Figure> createFigures(Point selectedPixel) const;

private:
    Figure createMinimap() const;
    Figure createEasingPlot() const;
    Figure createTileCountChart(Rect tileRange) const;
    Figure createCoordinateTable(Point selectedPixel, Point camera,
                                 Point scoreScreenPosition) const;
    Figure createTileRangeTable(Rect tileRange) const;
    Figure createSubpixelPlot() const;
    Figure createTransformDiagram() const;
    Figure createOriginDiagram() const;

    const ScrollParameters& m_fields;
    const ParameterValues& m_values;
};

} // namespace rasterlab
