// Benchmarks Rasterlab against baseline implementations of the same workloads.

#include "bench/rows.h"
#include "simd/targets.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <QThread>

#include <cmath>

namespace rasterlab::bench {
namespace {

struct BenchmarkTable {
    QString title;
    QList<BenchmarkRow> rows;
    /// The goal for the geometric mean of the ratios.
    std::optional<PerformanceGoal> meanGoal;
    /// The instruction set to limit Rasterlab to; empty for the --target value.
    std::string simdTarget;
};

QList<BenchmarkTable> createAllTables(const std::string& simdTarget)
{
    QList<BenchmarkTable> tables{
        {"Bump-mapped models", createBumpModelRows(createSpeedupGoal(2)), createSpeedupGoal(3)}};
    const std::vector<std::string> availableTargets = simd::getAvailableTargets();
    const auto avx2It = std::ranges::find(availableTargets, "AVX2");
    if (std::find(availableTargets.begin(), avx2It, simdTarget) < avx2It &&
        avx2It != availableTargets.end())
        tables.append({"Bump-mapped models, limited to AVX2",
                       createBumpModelRows(createSpeedupGoal()), createSpeedupGoal(2), "AVX2"});
    return tables +
           QList<BenchmarkTable>{{"Stress-test models and maps", createStressModelRows()},
                                 {"Pixels, maps and labs",
                                  createPixelRows() + createNormalMapRows() + createLabRows()},
                                 {"Stepping, at 800x600", createSteppingRows()},
                                 {"The slowest frame of each lesson", createSweepRows()},
                                 {"Scaling with 10x input", createScalingRows()}};
}

class BenchmarkRunner {
public:
    BenchmarkRunner(std::string simdTarget, QString nameFilter)
        : m_simdTarget(std::move(simdTarget)), m_nameFilter(std::move(nameFilter))
    {
    }

    /// Returns whether every image matched its baseline within the tolerance.
    bool runAllTables()
    {
        for (const BenchmarkTable& table : createAllTables(m_simdTarget))
            runTable(table);
        runTasks("Files and grading", createFileTasks() + createLabTasks());
        if (!m_hasNameMatch)
            throw std::invalid_argument("No table or row name contains the --only value '" +
                                        m_nameFilter.toStdString() + "'.");
        return m_isOutputMatching;
    }

private:
    template <class Item>
    QList<Item> filterByName(const QString& title, QList<Item> items)
    {
        items.removeIf([&](const Item& item) {
            return !(title + ": " + item.name).contains(m_nameFilter, Qt::CaseInsensitive);
        });
        m_hasNameMatch = m_hasNameMatch || !items.isEmpty();
        return items;
    }

    void runTable(const BenchmarkTable& table)
    {
        const QList<BenchmarkRow> rows = filterByName(table.title, table.rows);
        if (rows.isEmpty())
            return;
        const simd::ScopedTargetOverride targetOverride(
            table.simdTarget.empty() ? m_simdTarget : table.simdTarget);
        printHeading(table.title, {"Workload", "Baseline", "Baseline, ms", "Rasterlab, ms", "Ratio",
                                   "Target", "Pixels that differ"});
        double ratioProduct = 1;
        for (const BenchmarkRow& row : rows)
            ratioProduct *= runRow(row);
        if (table.meanGoal && rows.size() == table.rows.size())
            printCells(QStringList{"geometric mean", "", "", ""}
                       << table.meanGoal->formatCells(std::pow(ratioProduct, 1.0 / rows.size()))
                       << "");
    }

    double runRow(const BenchmarkRow& row)
    {
        const Benchmark benchmark = row.createBenchmark();
        const auto [baselineMs, candidateMs] = measureInterleaved(benchmark);
        const double ratio = row.goal.computeRatio(baselineMs, candidateMs);
        QString mismatchText;
        if (benchmark.captureImages) {
            const auto [expected, actual] = benchmark.captureImages();
            const DifferenceStats difference = computeDifferenceStats(expected, actual);
            m_isOutputMatching = m_isOutputMatching && difference.isWithinTolerance();
            mismatchText = formatMeasurement(100 * difference.mismatchFraction) +
                           (difference.isWithinTolerance() ? "%" : "%, **MISMATCH**");
        }
        printCells(QStringList{row.name + benchmark.nameSuffix, row.baselineName,
                               formatMeasurement(baselineMs), formatMeasurement(candidateMs)}
                   << row.goal.formatCells(ratio) << mismatchText);
        return ratio;
    }

    void runTasks(const QString& title, const QList<TimedTask>& allTasks)
    {
        const QList<TimedTask> tasks = filterByName(title, allTasks);
        if (tasks.isEmpty())
            return;
        const simd::ScopedTargetOverride targetOverride(m_simdTarget);
        printHeading(title, {"Workload", "Seconds", "Target"});
        for (const auto& [name, maxSeconds, prepareWorkload] : tasks) {
            const QTemporaryDir directory;
            const double seconds = measureMilliseconds(prepareWorkload(directory.path())) / 1000;
            printCells({name, formatMeasurement(seconds),
                        maxSeconds == 0 ? ""
                                        : formatGoalResult(QString("under %1").arg(maxSeconds),
                                                           seconds < maxSeconds)});
        }
    }

    std::string m_simdTarget;
    QString m_nameFilter;
    bool m_hasNameMatch = false;
    bool m_isOutputMatching = true;
};

} // namespace
} // namespace rasterlab::bench

int main(int argc, char** argv)
try {
    // Handout export needs fonts, and therefore a QGuiApplication.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QCommandLineOption targetOption("target", "Limit Rasterlab to this instruction set.",
                                          "NAME",
                                          rasterlab::simd::getAvailableTargets().front().c_str());
    const QCommandLineOption onlyOption(
        "only", "Run only the tables or rows whose name contains TEXT.", "TEXT");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Benchmarks Rasterlab against baselines. Fails if images differ.");
    parser.addHelpOption();
    parser.addOptions({targetOption, onlyOption});
    parser.process(application);
    QTextStream(stdout) << parser.value(targetOption) << ", " << QThread::idealThreadCount()
                        << " cores" << Qt::endl;
    rasterlab::bench::BenchmarkRunner runner(parser.value(targetOption).toStdString(),
                                             parser.value(onlyOption));
    return runner.runAllTables() ? 0 : 1;
} catch (const std::exception& error) {
    QTextStream(stderr) << error.what() << Qt::endl;
    return 2;
}
