#pragma once

#include "lesson/figure.h"

#include <QWidget>

class QPushButton;

namespace rasterlab {

/// Displays one figure of any type below its title. For a BenchmarkFigure it adds a Run button and
/// stores the result.
class FigureCard : public QWidget {
    Q_OBJECT

public:
    FigureCard();

    void setFigure(const Figure& figure);
    const Figure& getFigure() const { return m_figure; }
    const std::optional<BarChart>& getBenchmarkResult() const { return m_benchmarkResult; }
    /// Does nothing if the figure is not a BenchmarkFigure, or if it is already running.
    void startBenchmark();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Exposes the figure's values as text for screen readers.
    void updateAccessibleDescription();
    void paintContent(QPainter& painter, QRectF bounds, const BenchmarkFigure& benchmark) const;
    void paintContent(QPainter& painter, QRectF bounds, const auto& content) const;

    Figure m_figure;
    std::optional<BarChart> m_benchmarkResult;
    QString m_errorMessage;
    QPushButton* m_runButton;
};

} // namespace rasterlab
