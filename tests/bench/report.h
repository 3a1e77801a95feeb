#pragma once

// Prints the Markdown tables of docs/performance.md.

#include <QStringList>
#include <QTextStream>

#include <algorithm>

namespace rasterlab::bench {

inline double computePercentile(QList<double> values, int percent)
{
    std::ranges::sort(values);
    return values[values.size() * percent / 100];
}

/// Formats `number` with 0 to 3 decimals, depending on its magnitude.
inline QString formatMeasurement(double number)
{
    return QString::number(number, 'f', number < 0.1 ? 3 : number < 10 ? 2 : number < 100 ? 1 : 0);
}

inline void printCells(const QStringList& cells)
{
    QTextStream(stdout) << "| " << cells.join(" | ") << " |" << Qt::endl;
}

inline void printHeading(const QString& title, const QStringList& columns)
{
    QTextStream(stdout) << "\n### " << title << "\n\n";
    printCells(columns);
    QTextStream(stdout) << QString("|---").repeated(columns.size()) << "|" << Qt::endl;
}

inline QString formatGoalResult(const QString& goalText, bool isMet)
{
    return isMet ? goalText : goalText + ", **missed**";
}

/// A bound on the ratio between Rasterlab's time and the baseline's.
struct PerformanceGoal {
    /// If true, the ratio is baselineTime / candidateTime; otherwise it is the reciprocal.
    bool isSpeedup = true;
    /// 0 for no limit.
    double ratioLimit = 0;

    double computeRatio(double baselineTime, double candidateTime) const
    {
        return isSpeedup ? baselineTime / candidateTime : candidateTime / baselineTime;
    }

    /// The cells of the "Ratio" and "Target" columns.
    QStringList formatCells(double ratio) const
    {
        const QString goalText = QString(isSpeedup ? "%1x or more" : "within %1x").arg(ratioLimit);
        return {formatMeasurement(ratio) + (isSpeedup ? "x as fast" : "x the time"),
                ratioLimit == 0 ? ""
                                : formatGoalResult(goalText, isSpeedup ? ratio >= ratioLimit
                                                                       : ratio <= ratioLimit)};
    }
};

inline PerformanceGoal createSpeedupGoal(double minSpeedup = 0)
{
    return {true, minSpeedup};
}

inline PerformanceGoal createSlowdownGoal(double maxSlowdown = 0)
{
    return {false, maxSlowdown};
}

} // namespace rasterlab::bench
