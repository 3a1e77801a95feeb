#include "cli/arguments.h"

#include "assets/file_reader.h"
#include "deck/view_state_text.h"
#include "i18n/error.h"
#include "lesson/suggestion.h"
#include "lesson/value_text.h"

namespace rasterlab {

Arguments::Arguments(const QString& synopsis, const QList<QCommandLineOption>& options,
                     const QStringList& tokens)
    : m_synopsis(synopsis)
{
    m_parser.addOptions(options);
    if (m_parser.parse(QStringList("rasterlab") + tokens))
        return;
    QStringList optionNames;
    for (const QCommandLineOption& option : options)
        optionNames.append((option.names().front().size() > 1 ? "--" : "-") +
                           option.names().front());
    const QStringList unknownOptions = m_parser.unknownOptionNames();
    throwUsageError(m_parser.errorText() +
                    (unknownOptions.isEmpty()
                         ? ""
                         : formatSuggestion("--" + unknownOptions.front(), optionNames)));
}

QStringList Arguments::getPositionalArguments(int minCount, int maxCount) const
{
    QStringList positionalArguments = m_parser.positionalArguments();
    if (positionalArguments.size() < minCount)
        throwUsageError(tr("Missing argument: expected %1, got %2.")
                            .arg(minCount)
                            .arg(positionalArguments.size()));
    if (positionalArguments.size() > maxCount)
        throwUsageError(tr("Unexpected argument “%1”.").arg(positionalArguments[maxCount]));
    std::ranges::transform(positionalArguments, positionalArguments.begin(), escapeResourcePath);
    return positionalArguments;
}

QString Arguments::getRequiredPath(const QString& optionName) const
{
    if (!hasOption(optionName))
        throwUsageError(tr("The option -%1 is missing.").arg(optionName));
    return escapeResourcePath(getValue(optionName));
}

qint64 Arguments::getInteger(const QString& optionName, qint64 minValue, qint64 maxValue,
                             qint64 defaultValue) const
{
    return hasOption(optionName)
               ? parseIntegerArgument("--" + optionName, getValue(optionName), minValue, maxValue)
               : defaultValue;
}

void Arguments::applySetOptions(const Lesson& lesson, ParameterValues& values) const
{
    for (const QString& assignment : m_parser.values("set")) {
        if (!assignment.contains('='))
            throw UsageError(tr("--set takes KEY=VALUE, and “%1” has no “=”.").arg(assignment));
        setValueFromText(lesson.getParameters(), values, assignment.section('=', 0, 0).trimmed(),
                         assignment.section('=', 1));
    }
}

void Arguments::applyStateOptions(const Lesson& lesson, ParameterValues& values) const
{
    applySetOptions(lesson, values);
    if (hasOption("size"))
        setSizeFromText(lesson.getParameters(), values, getValue("size"));
    for (qint64 remainingFrameCount = getInteger("frame", 0, 1'000'000, 0); remainingFrameCount > 0;
         --remainingFrameCount)
        lesson.advanceFrame(values, {});
}

const Language* Arguments::getLanguage() const
{
    if (!hasOption("lang"))
        return nullptr;
    if (const Language* language = findLanguage(getValue("lang")))
        return language;
    throw UsageError(tr("There is no language “%1”. The languages are %2.")
                         .arg(getValue("lang"), getLanguageCodes().join(", ")));
}

void Arguments::throwUsageError(const QString& message) const
{
    throw UsageError(message + "\n" + tr("Usage: rasterlab %1").arg(m_synopsis));
}

QList<QCommandLineOption> createStateOptions()
{
    return {createValueOption("step"), createValueOption("set"), createValueOption("size"),
            createValueOption("frame")};
}

QCommandLineOption createFlagOption(const QString& optionName)
{
    return QCommandLineOption(optionName);
}

QCommandLineOption createValueOption(const QString& optionName)
{
    return {optionName, QString(), "VALUE"};
}

qint64 parseIntegerArgument(const QString& argumentName, const QString& text, qint64 minValue,
                            qint64 maxValue)
{
    bool isInteger = false;
    const qint64 value = text.toLongLong(&isInteger);
    if (!isInteger || value < minValue || value > maxValue) {
        throw UsageError(
            Arguments::tr("%1 must be an integer from %2 to %3, not “%4”.")
                .arg(argumentName, QString::number(minValue), QString::number(maxValue), text));
    }
    return value;
}

} // namespace rasterlab
