#pragma once

#include "lesson/lesson.h"

namespace rasterlab {

/// The gradient lesson's plots, tables and bar charts.
class GradientFigures {
    Q_DECLARE_TR_FUNCTIONS(GradientFigures)

public:
    static Figure createRowPlot(const FigureContext& context);
    static Figure createAllocationTable(const BufferFormat& format);
    static Figure createStoreBenchmark(Size size);
    /// Plots the x offset against time, with the line expected from
    /// scrollSpeed.
    static Figure createOffsetPlot(double scrollSpeed,
                                   const QList<QPointF>& offsets);
    static Figure createMemoryChart(std::int64_t bufferBytes,
                                    std::int64_t allocatedBytes);
};

} // namespace rasterlab
