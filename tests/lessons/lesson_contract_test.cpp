// Invariants that every lesson in the catalogue must satisfy.

#include "lesson/derivation.h"
#include "lesson/source_code.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"
#include "simd/targets.h"
#include "support/lesson_fixture.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

using namespace rasterlab;

namespace {

QList<ParameterValue> getBoundaryValues(const Parameter& parameter)
{
    QList<ParameterValue> boundaryValues;
    switch (parameter.type) {
    case ParameterType::Int:
        return {static_cast<int>(parameter.range.min), static_cast<int>(parameter.range.max)};
    case ParameterType::Float:
        return {parameter.range.min, parameter.range.max};
    case ParameterType::Bool:
        return {false, true};
    case ParameterType::Color:
        return {Color::fromGrey(0), Color::fromGrey(255)};
    case ParameterType::Choice:
        for (int i = 0; i < parameter.choices.size(); ++i)
            boundaryValues.append(i);
        break;
    case ParameterType::File:
        for (const Choice& choice : parameter.choices)
            boundaryValues.append(choice.assetLoader());
        break;
    case ParameterType::EditList: {
        EditRecords edits(2);
        for (int i = 0; i < parameter.editRanges.size(); ++i) {
            edits[0].at(i) = static_cast<int>(parameter.editRanges[i].min);
            edits[1].at(i) = static_cast<int>(parameter.editRanges[i].max);
        }
        return {edits};
    }
    }
    return boundaryValues;
}

/// Returns a fixture whose values satisfy `predicate`, trying the defaults first and then random
/// values. Returns std::nullopt after 5000 attempts.
std::optional<LessonFixture> findMatchingFixture(
    const QString& lessonId, const std::function<bool(const ParameterValues&)>& predicate)
{
    std::mt19937 rng(1);
    for (int attemptIndex = 0; attemptIndex < 5000; ++attemptIndex) {
        LessonFixture fixture(lessonId);
        if (attemptIndex > 0)
            randomizeValues(fixture, rng);
        if (predicate(fixture.values))
            return fixture;
    }
    return std::nullopt;
}

/// Returns one fixture per option of each choice parameter, with the other values randomised.
std::vector<LessonFixture> createChoiceFixtures(const QString& lessonId, unsigned seed,
                                                int repeatCount)
{
    std::mt19937 rng(seed);
    std::vector<LessonFixture> fixtures{LessonFixture(lessonId)};
    const ParameterList& parameters = requireLesson(lessonId).getParameters();
    for (int repeatIndex = 0; repeatIndex < repeatCount; ++repeatIndex) {
        for (int i = 0; i < parameters.getAllParameters().size(); ++i) {
            const Parameter& parameter = parameters.getParameter(i);
            if (parameter.choices.isEmpty())
                continue;
            for (const ParameterValue& value : getBoundaryValues(parameter)) {
                LessonFixture& fixture = fixtures.emplace_back(lessonId);
                for (int attemptIndex = 0;
                     attemptIndex == 0 ||
                     (attemptIndex < 200 && !parameter.getDisabledReason(fixture.values).isEmpty());
                     ++attemptIndex)
                    randomizeValues(fixture, rng);
                fixture.values.setValue(i, value);
            }
        }
    }
    return fixtures;
}

bool isOpaque(const Framebuffer& screen)
{
    for (std::size_t alphaOffset = 3; alphaOffset < screen.getBytes().size(); alphaOffset += 4) {
        if (screen.getBytes()[alphaOffset] != 255)
            return false;
    }
    return true;
}

} // namespace

class LessonContractTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("lessonId");
        for (const Lesson* lesson : getLessons())
            QTest::newRow(qPrintable(lesson->getId())) << lesson->getId();
    }

    void documentsAndRoundTripsParameters()
    {
        QFETCH_GLOBAL(QString, lessonId);
        const Lesson& lesson = requireLesson(lessonId);
        const ParameterList& parameters = lesson.getParameters();
        for (int i = 0; i < parameters.getAllParameters().size(); ++i) {
            const Parameter& parameter = parameters.getParameter(i);
            QCOMPARE(parameters.findIndex(parameter.key), i);
            QVERIFY2(!parameter.label.toString().isEmpty() &&
                         parameter.help.toString().endsWith('.'),
                     qPrintable(parameter.key +
                                ": the label is empty or the help text has no final full stop"));
            QVERIFY2(
                !findUses(lesson, parameter).isEmpty() || i == parameters.width.index ||
                    i == parameters.height.index,
                qPrintable(parameter.key + ": the parameter is unused in the lesson's source"));
            for (const ParameterValue& value :
                 getBoundaryValues(parameter) + QList{parameter.getDefaultValue()})
                QVERIFY2(
                    parseValue(parameter, formatValue(parameter, value)) == value,
                    qPrintable(parameter.key + ": the value differs after formatting and parsing"));
        }
    }

    void declaresSourceFilesAndFigures()
    {
        QFETCH_GLOBAL(QString, lessonId);
        const Lesson& lesson = requireLesson(lessonId);
        const QStringList declaredFiles = listSourceFiles(lesson);
        QSet<QString> figureIds;
        for (const LessonFixture& fixture : createChoiceFixtures(lessonId, 6, 2)) {
            const Point pixel = lesson.getParameters().getImageSize(fixture.values).getCenter();
            const Explanation explanation = lesson.createExplanation(fixture.values, pixel);
            for (const TraceEvent& event : explanation.getVisibleTrace())
                QVERIFY2(declaredFiles.contains(toQString(event.filePath)),
                         qPrintable("undeclared source file " + toQString(event.filePath)));
            const RenderTarget target = fixture.renderFrame();
            for (const Figure& figure : lesson.createFigures(fixture.values, {target, explanation}))
                figureIds.insert(figure.id);
        }
        const QStringList declaredIds = lesson.getFigureIds();
        QCOMPARE(figureIds, QSet(declaredIds.begin(), declaredIds.end()));
        for (const QString& functionName : lesson.getMainFunctions())
            QVERIFY2(findFunction(lesson, functionName),
                     qPrintable("undefined main function " + functionName));
    }

    void findsBothFunctionsOfEachMistake()
    {
        QFETCH_GLOBAL(QString, lessonId);
        const Lesson& lesson = requireLesson(lessonId);
        const ParameterList& parameters = lesson.getParameters();
        for (const Choice& mistake :
             parameters.getParameter(parameters.mistakeIndex.index).choices.mid(1)) {
            QVERIFY2(mistake.description.toString().endsWith('.'),
                     qPrintable(mistake.key + ": the description has no final full stop"));
            QVERIFY2(findFunction(lesson, mistake.correctFunction),
                     qPrintable("undefined correctFunction " + mistake.correctFunction));
            QVERIFY2(findFunction(lesson, mistake.incorrectFunction),
                     qPrintable("undefined incorrectFunction " + mistake.incorrectFunction));
        }
    }

    void rendersBoundaryValuesAtUnalignedSizes()
    {
        QFETCH_GLOBAL(QString, lessonId);
        const ParameterList& parameters = requireLesson(lessonId).getParameters();
        for (int i = 0; i < parameters.getAllParameters().size(); ++i) {
            const Parameter& parameter = parameters.getParameter(i);
            std::optional<LessonFixture> fixture =
                findMatchingFixture(lessonId, [&](const ParameterValues& values) {
                    return parameter.getDisabledReason(values).isEmpty();
                });
            QVERIFY2(fixture,
                     qPrintable(parameter.key + " is disabled for all sampled parameter values"));
            for (const ParameterValue& value : getBoundaryValues(parameter)) {
                for (const Size imageSize : {Size{1, 1}, Size{7, 5}, Size{801, 601}}) {
                    LessonFixture boundaryFixture = *fixture;
                    boundaryFixture.values.set(parameters.width, imageSize.width);
                    boundaryFixture.values.set(parameters.height, imageSize.height);
                    boundaryFixture.values.setValue(i, value);
                    const RenderTarget target = boundaryFixture.renderFrame();
                    QVERIFY2(target.screen.getSize() ==
                                 parameters.getImageSize(boundaryFixture.values),
                             boundaryFixture.describeValues());
                    QVERIFY2(isOpaque(target.screen), boundaryFixture.describeValues());
                }
            }
        }
    }

    void keepsValuesInRangeAfterInput()
    {
        QFETCH_GLOBAL(QString, lessonId);
        const ParameterList& parameters = requireLesson(lessonId).getParameters();
        for (LessonFixture& fixture : createChoiceFixtures(lessonId, 2, 1)) {
            for (int i = 0; i < fixture.values.getValueCount(); ++i) {
                if (parameters.getParameter(i).type == ParameterType::Float)
                    fixture.values.setValue(i, parameters.getParameter(i).range.max);
            }
            fixture.advanceFrames(3, {1, 1});
            fixture.handleEvent({.kind = InteractionEvent::Kind::Key, .direction = {1, 1}});
            for (const int handleId : {-1, 0})
                fixture.handleEvent(
                    {.position = {-9e3, 9e3}, .previousPosition = {9e3, -9e3}, .id = handleId});
            for (const Parameter& parameter : parameters.getAllParameters())
                QVERIFY_THROWS_NO_EXCEPTION(
                    parseValue(parameter, fixture.getValueText(parameter.key)));
        }
    }

    void rendersIdenticallyForAllTargetsAndThreadCounts()
    {
        QFETCH_GLOBAL(QString, lessonId);
        const tbb::global_control parallelismLimit(tbb::global_control::max_allowed_parallelism, 7);
        const std::vector<std::string> simdTargets = simd::getAvailableTargets();
        for (const LessonFixture& fixture : createChoiceFixtures(lessonId, 3, 1)) {
            const QImage expectedImage = fixture.renderImage();
            for (const std::string& simdTarget : simdTargets) {
                const simd::ScopedTargetOverride targetOverride(simdTarget);
                QVERIFY2(fixture.renderImage() == expectedImage,
                         simdTarget.c_str() + (": " + fixture.describeValues()));
            }
            for (const int threadCount : {1, 3, 7})
                QVERIFY2(tbb::task_arena(threadCount).execute([&] {
                    return fixture.renderImage();
                }) == expectedImage,
                         fixture.describeValues());
        }
    }

    void matchesExplanationsToFrameAndSource()
    {
        QFETCH_GLOBAL(QString, lessonId);
        std::mt19937 rng(4);
        for (const LessonFixture& fixture : createChoiceFixtures(lessonId, 4, 3)) {
            const RenderTarget target = fixture.renderFrame();
            const DrawList drawList = fixture.lesson.createDrawList(fixture.values, true);
            const WriteOrder writeOrder(drawList);
            const Size imageSize = target.screen.getSize();
            for (int i = 0; i < 8; ++i) {
                const Point pixel{static_cast<int>(rng() % imageSize.width),
                                  static_cast<int>(rng() % imageSize.height)};
                const Explanation explanation = explainPixel(drawList, writeOrder, pixel);
                const QByteArray failureContext = fixture.describeValues() + " at " +
                                                  QByteArray::number(pixel.x) + " " +
                                                  QByteArray::number(pixel.y);
                QVERIFY2(explanation.color == target.screen.getPixel(pixel), failureContext);
                QVERIFY2(std::equal(explanation.bytes.begin(), explanation.bytes.end(),
                                    target.getDrawBuffer().getBytes().begin() +
                                        explanation.byteRange.begin),
                         failureContext);
                for (const HistoryEntry& entry : explanation.history)
                    verifyTrace(entry.trace);
                verifyTrace(explanation.presentationTrace);
                if (i == 0) {
                    for (const Figure& figure :
                         fixture.lesson.createFigures(fixture.values, {target, explanation}))
                        QVERIFY2(!figure.id.isEmpty() && !figure.title.isEmpty(), failureContext);
                }
            }
        }
    }

    void modifiesOnlyReportedBytesPerWrite()
    {
        QFETCH_GLOBAL(QString, lessonId);
        std::mt19937 rng(5);
        for (const LessonFixture& fixture : createChoiceFixtures(lessonId, 5, 1)) {
            const DrawList drawList = fixture.lesson.createDrawList(fixture.values, true);
            const WriteOrder writeOrder(drawList);
            QVERIFY2(fixture.renderImage(writeOrder.getWriteCount()) == fixture.renderImage(),
                     fixture.describeValues());
            for (int i = 0; i < 4; ++i) {
                // Half of the samples are near the last write, after the clear.
                const WriteIndex candidateCount =
                    i % 2 == 0 ? writeOrder.getWriteCount() : writeOrder.getWriteCount() / 20 + 1;
                const WriteIndex writeIndex = writeOrder.getWriteCount() - 1 -
                                              static_cast<WriteIndex>(rng()) % candidateCount;
                verifyWrite(fixture, drawList, writeOrder, writeIndex);
            }
        }
    }

private:
    static void verifyTrace(const Trace& trace)
    {
        for (const TraceEvent& event : trace) {
            const QString sourceLine =
                getSourceLines(toQString(event.filePath)).value(event.lineNumber - 1);
            const QString sourceLocation = QString("%1:%2 %3")
                                               .arg(toQString(event.filePath))
                                               .arg(event.lineNumber)
                                               .arg(toQString(event.name));
            QVERIFY2(sourceLine.contains(toQString(event.name)), qPrintable(sourceLocation));
            QVERIFY2(event.isInput || !extractFormula(event).isEmpty(), qPrintable(sourceLocation));
            QVERIFY2(!getFunctionSummary(toQString(event.filePath), event.lineNumber).isEmpty() ||
                         event.isInput,
                     qPrintable(sourceLocation));
        }
    }

    static void verifyWrite(const LessonFixture& fixture, const DrawList& drawList,
                            const WriteOrder& writeOrder, WriteIndex writeIndex)
    {
        const QByteArray failureContext =
            fixture.describeValues() + " --writes " + QByteArray::number(qint64{writeIndex});
        const WriteOrder::FrameWriteLocation writeLocation = writeOrder.locateWrite(writeIndex);
        QVERIFY2(writeLocation.primitiveWrites.begin <= writeLocation.rowWrites.begin &&
                     writeLocation.rowWrites.begin <= writeIndex,
                 failureContext);
        QVERIFY2(writeIndex < writeLocation.rowWrites.end &&
                     writeLocation.rowWrites.end <= writeLocation.primitiveWrites.end,
                 failureContext);

        const RenderTarget targetBefore = fixture.renderFrame(writeIndex);
        const RenderTarget targetAfter = fixture.renderFrame(writeIndex + 1);
        const std::span bytesBefore = targetBefore.getDrawBuffer().getBytes();
        const std::span bytesAfter = targetAfter.getDrawBuffer().getBytes();
        QVERIFY2(std::equal(bytesBefore.begin(),
                            bytesBefore.begin() + writeLocation.byteRange.begin,
                            bytesAfter.begin()),
                 failureContext);
        QVERIFY2(std::equal(bytesBefore.begin() + writeLocation.byteRange.end, bytesBefore.end(),
                            bytesAfter.begin() + writeLocation.byteRange.end),
                 failureContext);

        if (writeLocation.screenRect.isEmpty())
            return;
        const Point pixel = writeLocation.screenRect.getTopLeft();
        const Explanation explanation = explainPixel(drawList, writeOrder, pixel, writeIndex + 1);
        QVERIFY2(explanation.color == targetAfter.screen.getPixel(pixel), failureContext);
        QVERIFY2(std::ranges::any_of(explanation.history,
                                     [&](const HistoryEntry& entry) {
                                         return entry.event.result == FragmentResult::Written &&
                                                entry.event.writeIndex == writeIndex;
                                     }),
                 failureContext);
    }
};

QTEST_GUILESS_MAIN(LessonContractTest)
#include "lesson_contract_test.moc"
