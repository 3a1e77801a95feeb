// Included first: moc cannot parse <concepts> before a Qt header.
#include <QTest>

#include "core/color.h"
#include "core/geometry.h"
#include "trace/probe.h"

#include <locale>

using namespace rasterlab;

namespace {

constexpr int areaProbeLine = __LINE__ + 4;
int computeArea(int width, int height, Probe auto& probe)
{
    PROBE_INPUTS(width, height);
    return probe("area", width * height);
}

QString formatTrace(const Trace& trace)
{
    QStringList entries;
    for (const TraceEvent& event : trace)
        entries.append(
            QString::fromStdString(std::string(event.name) + "=" + toString(event.value)));
    return entries.join(' ');
}

QString formatTraceValue(const auto& value)
{
    return QString::fromStdString(toString(toTraceValue(value)));
}

struct GermanPunctuation : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

} // namespace

class ProbeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { std::locale::global(std::locale::classic()); }

    void returnsValueUnchanged()
    {
        TraceRecorder recorder;
        const DynamicProbe enabledProbe(recorder);
        const DynamicProbe disabledProbe(nullProbe);
        QCOMPARE(computeArea(6, 7, nullProbe), 42);
        QCOMPARE(computeArea(6, 7, enabledProbe), 42);
        QCOMPARE(computeArea(6, 7, disabledProbe), 42);
        QVERIFY(enabledProbe.isRecording());
        QVERIFY(!disabledProbe.isRecording());
    }

    void recordsNameAndSourceLocation()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        computeArea(6, 7, probe);
        const Trace trace = recorder.getTrace();
        QCOMPARE(formatTrace(trace), "width=6 height=7 area=42");
        QVERIFY(trace[0].isInput && trace[1].isInput && !trace[2].isInput);
        QCOMPARE(trace[1].lineNumber, areaProbeLine - 1);
        QCOMPARE(trace[2].lineNumber, areaProbeLine);
        QVERIFY(trace[2].functionName == "computeArea");
        QVERIFY(trace[2].filePath.ends_with("probe_test.cpp"));
    }

    void recordsRepositoryRelativePaths()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        probe({"a", "/usr/src/rasterlab/src/raster/line.h"}, 1);
        QVERIFY(recorder.getTrace()[0].filePath == "src/raster/line.h");
    }

    void isolatesIterationsWithScope()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        probe("before", 1);
        std::vector<int> checkpoints;
        for (int iteration = 0; iteration < 3; ++iteration) {
            const ProbeScope scope(probe);
            probe("iteration", iteration);
            checkpoints.push_back(recorder.getCheckpoint());
        }
        probe("after", 2);
        QCOMPARE(formatTrace(recorder.collectTrace(checkpoints[0])), "before=1 iteration=0");
        QCOMPARE(formatTrace(recorder.collectTrace(checkpoints[2])), "before=1 iteration=2");
        QCOMPARE(formatTrace(recorder.getTrace()), "before=1 after=2");
    }

    void findsMostRecentEvent()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        computeArea(2, 3, probe);
        computeArea(4, 5, probe);
        const Trace trace = recorder.getTrace();
        QCOMPARE(findLastEvent(trace, "area")->value.components[0], 20);
        QVERIFY(!findLastEvent(trace, "volume"));
    }

    void formatsValuesIndependentlyOfLocale()
    {
        std::locale::global(std::locale(std::locale::classic(), new GermanPunctuation));
        QCOMPARE(formatTraceValue(320400), "320400");
        QCOMPARE(formatTraceValue(0), "0");
        QCOMPARE(formatTraceValue(std::uint8_t{200}), "200");
        QCOMPARE(formatTraceValue(1234.5), "1234.5");
        QCOMPARE(formatTraceValue(0.70711), "0.707");
        QCOMPARE(formatTraceValue(-0.0001), "0");
        QCOMPARE(formatTraceValue(true), "true");
        QCOMPARE(formatTraceValue(0xFF000A2CU), "0xFF000A2C");
        QCOMPARE(formatTraceValue(44U), "0x0000002C");
        QCOMPARE(formatTraceValue(Point{-3, 40}), "(-3, 40)");
        QCOMPARE(formatTraceValue(Color::fromRgb(255, 128, 0)), "(255, 128, 0)");
        QCOMPARE(formatTraceValue(Color::fromRgb(255, 128, 0, 7)), "(255, 128, 0, 7)");
        QVERIFY(toString(TraceValue{TraceValue::Kind::Matrix3x3, 9, {1, 2, 3, 4, 5, 6, 7, 8, 9}}) ==
                "(1, 2, 3) (4, 5, 6) (7, 8, 9)");
    }
};

QTEST_GUILESS_MAIN(ProbeTest)
#include "probe_test.moc"
