#include "cli/commands.h"

#include "cli/output.h"
#include "cli/resolved_source.h"
#include "lesson/derivation.h"
#include "lesson/history_text.h"
#include "lesson/source_code.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rasterlab {
namespace {

QJsonValue serializeTraceValue(const TraceValue& value)
{
    if (value.kind == TraceValue::Kind::Boolean)
        return value.components[0] != 0;
    if (value.componentCount == 1)
        return value.components[0];
    QJsonArray components;
    for (int i = 0; i < value.componentCount; ++i)
        components.append(value.components.at(i));
    return components;
}

void printExplanationJson(const Explanation& explanation)
{
    QJsonArray bytes;
    for (const std::uint8_t byte : explanation.bytes)
        bytes.append(byte);
    QJsonArray trace;
    for (const TraceEvent& event : explanation.getVisibleTrace()) {
        trace.append(QJsonObject{{"name", toQString(event.name)},
                                 {"value", serializeTraceValue(event.value)},
                                 {"file", toQString(event.filePath)},
                                 {"line", event.lineNumber}});
    }
    QJsonArray history;
    for (const HistoryEntry& entry : explanation.history) {
        history.append(QJsonObject{{"writes", static_cast<qint64>(entry.getEndWriteIndex())},
                                   {"call", formatDrawCall(entry)},
                                   {"written", entry.event.result == FragmentResult::Written},
                                   {"outcome", formatFragmentResult(entry)}});
    }
    const Color color = explanation.color;
    const QJsonObject json{
        {"rgb", QJsonArray{color.getRed(), color.getGreen(), color.getBlue()}},
        {"offset", explanation.bytes.empty() ? QJsonValue() : explanation.byteRange.begin},
        {"bytes", bytes},
        {"trace", trace},
        {"history", history}};
    printLine(QJsonDocument(json).toJson().trimmed());
}

void printExplanation(const Explanation& explanation)
{
    printLine(formatPixelSummary(explanation));
    if (explanation.bytes.empty())
        return;
    printLine("  " + buildDerivation(explanation.addressTrace).back().formatEquation());

    printLine("\n" + Arguments::tr("History"));
    for (const HistoryEntry& entry : explanation.history)
        printLine(QString("  %1  %2: %3")
                      .arg(entry.getEndWriteIndex(), 9)
                      .arg(formatDrawCall(entry), formatFragmentResult(entry)));

    const Trace trace = explanation.getVisibleTrace();
    for (const DerivationLine& line : buildDerivation(trace)) {
        const TraceEvent& event = trace[line.eventIndex];
        if (!line.heading.isEmpty())
            printLine(QString("\n%1  [%2:%3]")
                          .arg(line.heading, toQString(event.filePath))
                          .arg(event.lineNumber));
        if (!line.comment.isEmpty())
            printLine("  // " + line.comment);
        printLine("  " + line.formatEquation());
    }
}

void runExplainCommand(const Arguments& arguments)
{
    const QStringList positionalArguments = arguments.getPositionalArguments(3, 3);
    const ResolvedSource source = resolveSource(positionalArguments[0], arguments);
    const Size imageSize = source.lesson.getParameters().getImageSize(source.values);
    const Point pixel{
        static_cast<int>(parseIntegerArgument("X", positionalArguments[1], 0, imageSize.width - 1)),
        static_cast<int>(
            parseIntegerArgument("Y", positionalArguments[2], 0, imageSize.height - 1))};
    const Explanation explanation = source.lesson.createExplanation(source.values, pixel);
    if (arguments.hasOption("json"))
        printExplanationJson(explanation);
    else
        printExplanation(explanation);
}

} // namespace

Command createExplainCommand()
{
    return {"explain", "SOURCE X Y [STATE] [--json]",
            Arguments::tr(
                "Traces one pixel to its bytes, its intermediate values and its lines of code."),
            createStateOptions() + QList{createFlagOption("json")}, runExplainCommand};
}

} // namespace rasterlab
