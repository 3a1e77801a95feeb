#pragma once

#include "painting/colors.h"

class QPainter;

namespace rasterlab {

void paintFigure(QPainter& painter, QRectF bounds, const Plot& plot, const Theme& theme);
void paintFigure(QPainter& painter, QRectF bounds, const BarChart& barChart, const Theme& theme);
void paintFigure(QPainter& painter, QRectF bounds, const KeyValueTable& table, const Theme& theme);
void paintFigure(QPainter& painter, QRectF bounds, const Diagram& diagram, const Theme& theme);

} // namespace rasterlab
