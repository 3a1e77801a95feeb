#pragma once

#include "i18n/language.h"
#include "lesson/lesson.h"

#include <QCommandLineParser>

namespace rasterlab {

/// A command's parsed arguments. Invalid arguments throw UsageError.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// `synopsis` is the usage line after "rasterlab", for error messages.
    Arguments(const QString& synopsis, const QList<QCommandLineOption>& options,
              const QStringList& tokens);

    /// Throws UsageError unless there are `minCount` to `maxCount` positional arguments.
    QStringList getPositionalArguments(int minCount, int maxCount) const;
    bool hasOption(const QString& optionName) const
    {
        return m_parser.optionNames().contains(optionName);
    }
    QString getValue(const QString& optionName) const { return m_parser.value(optionName); }
    /// The path that `optionName` specifies. Throws UsageError if the option is absent.
    QString getRequiredPath(const QString& optionName) const;
    /// The option's value, from `minValue` to `maxValue`, or `defaultValue` if the option is
    /// absent.
    qint64 getInteger(const QString& optionName, qint64 minValue, qint64 maxValue,
                      qint64 defaultValue) const;

    /// Applies each --set KEY=VALUE option to `values`.
    void applySetOptions(const Lesson& lesson, ParameterValues& values) const;
    /// Applies --set, --size and then --frame to `values`.
    void applyStateOptions(const Lesson& lesson, ParameterValues& values) const;

    /// The language that --lang specifies, or null if the option is absent.
    const Language* getLanguage() const;

    [[noreturn]] void throwUsageError(const QString& message) const;

private:
    QString m_synopsis;
    QCommandLineParser m_parser;
};

/// The STATE options: --step, --set, --size and --frame.
QList<QCommandLineOption> createStateOptions();
QCommandLineOption createFlagOption(const QString& optionName);
QCommandLineOption createValueOption(const QString& optionName);

qint64 parseIntegerArgument(const QString& argumentName, const QString& text, qint64 minValue,
                            qint64 maxValue);

} // namespace rasterlab
