#pragma once

// Lessons describe plots and diagrams as data; the workbench has one widget per
// type. A figure is displayed at about 300 x 170 points, below its title.

#include <QImage>
#include <QList>
#include <QPointF>
#include <QRectF>
#include <QString>

#include <functional>
#include <optional>
#include <variant>

namespace rasterlab {

/// Semantic colours; the theme maps each to an RGB value.
enum class ColorRole { Foreground, Muted, Accent, Red, Green, Blue, Yellow };

/// A line chart. The axes are fitted to the data unless yRange is set.
struct Plot {
    struct Series {
        QString label;
        ColorRole colorRole = ColorRole::Accent;
        QList<QPointF> points;
    };

    QString xLabel;
    QString yLabel;
    QList<Series> series;
    std::optional<std::pair<double, double>> yRange;
    /// The position of a vertical line, such as the selected pixel's column.
    std::optional<double> markerX;
};

/// Horizontal bars, scaled to the longest.
struct BarChart {
    struct Bar {
        QString label;
        double length = 0;
        QString text; ///< the value with its unit
        ColorRole colorRole = ColorRole::Accent;
    };

    QList<Bar> bars;
};

/// A bar chart of timings, measured on a worker thread at the user's request.
struct BenchmarkFigure {
    QString description;
    std::function<BarChart()> runBenchmark;
};

/// Rows of a label and a value.
struct KeyValueTable {
    QList<std::pair<QString, QString>> rows;
};

/// A vector drawing in its own coordinate system (y down), scaled to fit with
/// its aspect ratio preserved. Text size and line widths are not scaled.
struct Diagram {
    struct Shape {
        enum class Kind {
            Line,        ///< from `start` to `end`
            Arrow,       ///< a line with a head and `text` at `end`
            RectOutline, ///< `start` to `end`, with `text` centred
            FilledRect,  ///< the same, filled
            Ellipse,     ///< bounded by `start` and `end`
            Dot,         ///< at `start`, with `text` beside it
            Text,        ///< from `start`, centred vertically
            Image,       ///< `image` scaled from `start` to `end`
        };

        Kind kind = Kind::Line;
        QPointF start;
        QPointF end;
        ColorRole colorRole = ColorRole::Foreground;
        QString text;
        QImage image;
    };

    QRectF bounds;
    QList<Shape> shapes;
};

struct Figure {
    /// The identifier by which a deck step selects the figure.
    QString id;
    QString title;
    std::variant<Plot, BarChart, BenchmarkFigure, KeyValueTable, Diagram>
        content;
};

} // namespace rasterlab
