#include "cli/commands.h"

#include "cli/output.h"
#include "deck/built_in_decks.h"
#include "labs/checking/lab_checker.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rasterlab {
namespace {

bool isNumeric(const Parameter& parameter)
{
    return parameter.type == ParameterType::Int || parameter.type == ParameterType::Float;
}

QJsonObject serializeParameter(const Parameter& parameter)
{
    QJsonObject json{{"key", parameter.key},
                     {"type", getParameterTypeName(parameter.type)},
                     {"default", formatDefaultValue(parameter)},
                     {"min", QJsonValue()},
                     {"max", QJsonValue()},
                     {"choices", QJsonArray::fromStringList(getChoiceKeys(parameter))},
                     {"label", parameter.label.toString()},
                     {"unit", parameter.unit.toString()},
                     {"help", parameter.help.toString()}};
    if (isNumeric(parameter)) {
        json["default"] = formatDefaultValue(parameter).toDouble();
        json["min"] = parameter.range.min;
        json["max"] = parameter.range.max;
    }
    if (parameter.type == ParameterType::Bool)
        json["default"] = std::get<bool>(parameter.initialValue);
    return json;
}

QJsonArray serializeSteps(const QList<Step>& steps)
{
    QJsonArray json;
    for (const Step& step : steps)
        json.append(QJsonObject{{"id", step.id}, {"title", step.title.getString()}});
    return json;
}

QJsonObject serializeLesson(const Lesson& lesson)
{
    QJsonArray parameters;
    for (const Parameter& parameter : lesson.getParameters().getAllParameters())
        parameters.append(serializeParameter(parameter));
    return {{"id", lesson.getId()},
            {"title", lesson.getTitle()},
            {"parameters", parameters},
            {"steps", serializeSteps(getBuiltInDeck(lesson).steps)},
            {"labs", serializeSteps(getGradedLabs(getBuiltInLabs(lesson)))}};
}

QString formatAllowedValues(const Parameter& parameter)
{
    switch (parameter.type) {
    case ParameterType::Int:
    case ParameterType::Float:
        return QString("%1 to %2 %3")
            .arg(parameter.range.min, 0, 'g', 9)
            .arg(parameter.range.max, 0, 'g', 9)
            .arg(parameter.unit)
            .trimmed();
    case ParameterType::Bool:
        return "on, off";
    case ParameterType::Choice:
        return getChoiceKeys(parameter).join(", ");
    case ParameterType::Color:
        return "#rrggbb";
    case ParameterType::File:
        return getChoiceKeys(parameter).join(", ") + " or a file";
    case ParameterType::EditList:
        return QStringList(parameter.editRanges.size(), "N").join(',') + ";...";
    }
    Q_UNREACHABLE();
}

void printLesson(const Lesson& lesson)
{
    printLine(lesson.getId() + ": " + lesson.getTitle());
    for (const Parameter& parameter : lesson.getParameters().getAllParameters()) {
        const QString assignment = parameter.key + "=" + formatDefaultValue(parameter);
        printLine("  " + assignment.leftJustified(28) + " " + formatAllowedValues(parameter));
    }
    for (const Step& step : getBuiltInDeck(lesson).steps)
        printLine("  " + ("--step " + step.id).leftJustified(28) + " " + step.title.getString());
    for (const Step& lab : getGradedLabs(getBuiltInLabs(lesson)))
        printLine("  " + ("check " + lab.id).leftJustified(28) + " " + lab.title.getString());
    printLine({});
}

void runListCommand(const Arguments& arguments)
{
    arguments.getPositionalArguments(0, 0);
    QJsonArray lessons;
    for (const Lesson* lesson : getLessons()) {
        if (arguments.hasOption("json"))
            lessons.append(serializeLesson(*lesson));
        else
            printLesson(*lesson);
    }
    if (arguments.hasOption("json"))
        printLine(QJsonDocument(QJsonObject{{"lessons", lessons}}).toJson().trimmed());
}

} // namespace

Command createListCommand()
{
    return {"list",
            "[--json]",
            Arguments::tr(
                "Lists the lessons, their steps, and each parameter's default and allowed values."),
            {createFlagOption("json")},
            runListCommand};
}

} // namespace rasterlab
