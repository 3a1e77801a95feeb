// Included first: moc cannot parse <concepts> before a Qt header.
#include <QTest>

#include "lesson/derivation.h"
#include "lesson/source_code.h"
#include "lessons/catalog.h"
#include "raster/framebuffer/presentation.h"
#include "support/lesson_fixture.h"

using namespace rasterlab;

namespace {

QStringList formatEquations(const Trace& trace)
{
    QStringList equations;
    for (const DerivationLine& line : buildDerivation(trace))
        equations.append(line.formatEquation());
    return equations;
}

QStringList formatGradientEquations(const QString& settings)
{
    const LessonFixture fixture("gradient", settings);
    return formatEquations(
        fixture.lesson.createExplanation(fixture.values, {300, 10}).getEntryTrace(0));
}

} // namespace

class DerivationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void extractsCommentsFormulaAndValues()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        computePixelOffset(BufferFormat::createScreenFormat({800, 600}), {100, 100}, probe);
        const QList<DerivationLine> derivationLines = buildDerivation(recorder.getTrace());
        QCOMPARE(derivationLines.size(), 1);
        QCOMPARE(derivationLines[0].formatEquation(),
                 "offset = y * pitch + x * bytesPerPixel = 100 * 3200 + 100 * 4 = 320400");
        QCOMPARE(derivationLines[0].heading, "Pixel addressing: convert (x, y) to a byte offset.");
        QVERIFY(derivationLines[0].comment.startsWith("Row-major order"));
        QVERIFY(recorder.getTrace().at(derivationLines[0].eventIndex).name == "offset");
    }

    void substitutesPreviousResultsUnderOneHeading()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        computePixelOffset({{5, 3}, bgr24, RowOrder::BottomUp, 16}, {1, 0}, probe);
        QCOMPARE(formatEquations(recorder.getTrace()),
                 QStringList({"row = height - 1 - y = 3 - 1 - 0 = 2",
                              "offset = row * pitch + x * bytesPerPixel = 2 * 16 + 1 * 3 = 35"}));
        QCOMPARE(buildDerivation(recorder.getTrace())[1].heading, "");
    }

    void scopesNamesPerFunction()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        packColor(Color::fromRgb(255, 128, 0), bgrx32, probe);
        Trace trace = recorder.getTrace();
        QCOMPARE(buildDerivation(trace)[1].substitutedFormula, "layout.green.packChannel(128)");

        // With the input moved to another function, there is no value to substitute.
        trace[0].functionName = "unrelatedFunction";
        QCOMPARE(buildDerivation(trace)[1].substitutedFormula, "");
    }

    void simplifiesCasts()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        computeSourcePosition(4, 10, 5, StretchFilter::Nearest, probe);
        QCOMPARE(formatEquations(recorder.getTrace()).last(),
                 "nearestIndex = int(sourceCoord) = int(2.25) = 2");
    }

    void parenthesizesNegativeOperands()
    {
        QVERIFY(formatGradientEquations("x_offset=-7")
                    .contains("rampX = (x + xOffset) * rampSlope = (300 + (-7)) * 1 = 293"));
        const QStringList equations = formatGradientEquations("x_offset=-301");
        QVERIFY(equations.contains("blue = rawBlue & 255 = -1 & 255 = 255"));
        QVERIFY(!equations.filter("(blueSource, -1, 10)").isEmpty());
    }

    void omitsDuplicateExpressions()
    {
        QVERIFY(formatGradientEquations("mistake=no_mask").contains("blue = rawBlue = 300"));
    }

    void formatsUint32AsHexadecimal()
    {
        QVERIFY(
            formatGradientEquations("").contains("greenBits = green << 8 = 10 << 8 = 0x00000A00"));
    }

    void findsFunctionDefinitionWithComment()
    {
        // The function also has a declaration in a header, which must be skipped.
        const SourceSpan sourceSpan = findFunction(requireLesson("gradient"), "freeBuffer").value();
        const QStringList sourceLines = getSourceLines(sourceSpan.filePath);
        QVERIFY(sourceLines[sourceSpan.firstLine - 1].startsWith("/// "));
        QVERIFY(sourceLines[sourceSpan.firstLine].startsWith("void freeBuffer("));
        QCOMPARE(sourceLines.indexOf("}", sourceSpan.firstLine), sourceSpan.lastLine - 1);
        QVERIFY(!findFunction(requireLesson("gradient"), "free"));
    }

    void stripsProbesFromWrappedLines()
    {
        QCOMPARE(stripProbes("int a = probe(\"a\", f(b, probe));"), "int a = f(b);");
        QCOMPARE(stripProbes("int a = probe(\n    \"a\", f(b));"), "int a = \n    f(b);");
        QCOMPARE(stripProbes("a =\n    probe(\"a\",\n          f(b));\n}"), "a =\n    f(b);\n\n}");
        // The line count is preserved, since values are displayed by line number.
        QCOMPARE(stripProbes("void f(int b,\n       Probe auto& probe)\n{"), "void f(int b)\n\n{");
    }

    void showsValueWithoutEmbeddedSource()
    {
        TraceRecorder recorder;
        const DynamicProbe probe(recorder);
        probe("answer", 6 * 7);
        QCOMPARE(formatEquations(recorder.getTrace()), QStringList{"answer = 42"});
    }
};

QTEST_GUILESS_MAIN(DerivationTest)
#include "derivation_test.moc"
