#include "gui/authoring/state_command.h"

#include "deck/view_state_text.h"
#include "i18n/error.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"

#include <QCommandLineParser>
#include <QProcess>
#include <QRegularExpression>

namespace rasterlab {
namespace {

class StateCommand {
    Q_DECLARE_TR_FUNCTIONS(StateCommand)
};

/// The limit of the Windows command prompt, which is the lowest of any shell.
constexpr int maxStateCommandLength = 8191;

QString quoteShellArgument(const QString& argument)
{
    static const QRegularExpression safeArgumentPattern(R"(^[\w=.+-]*$)");
    return safeArgumentPattern.match(argument).hasMatch() ? argument : '"' + argument + '"';
}

} // namespace

QString formatStateCommand(const Lesson& lesson, const ParameterValues& values)
{
    const ParameterList& parameters = lesson.getParameters();
    const ParameterValues defaults = parameters.getDefaults();
    QString command = "rasterlab --lesson " + lesson.getId();
    for (int i = 0; i < values.getValueCount(); ++i) {
        if (values.getValue(i) == defaults.getValue(i) || i == parameters.width.index ||
            i == parameters.height.index)
            continue;
        const auto* asset = std::get_if<AssetPtr>(&values.getValue(i));
        if (asset && !isBuiltIn(*asset)) {
            throw UsageError(StateCommand::tr("This state uses the file “%1”, which a command line "
                                              "cannot embed. Save it as a deck instead.")
                                 .arg((*asset)->name));
        }
        const Parameter& parameter = parameters.getParameter(i);
        command += " --set " + quoteShellArgument(parameter.key + '=' +
                                                  formatValue(parameter, values.getValue(i)));
    }
    if (parameters.getImageSize(values) != parameters.getImageSize(defaults))
        command += " --size " + formatSize(parameters.getImageSize(values));
    if (command.size() > maxStateCommandLength) {
        throw UsageError(StateCommand::tr("This state needs a command line of %1 characters, but "
                                          "the limit is %2. Save it as a deck instead.")
                             .arg(command.size())
                             .arg(maxStateCommandLength));
    }
    return command;
}

PastedState parseStateCommand(const QString& command)
{
    QCommandLineParser parser;
    for (const char* name : {"lesson", "set", "size"})
        parser.addOption({name, QString(), "VALUE"});
    // Mail and chat clients wrap lines and substitute typographic quotation marks.
    static const QRegularExpression quotePattern("[“”']");
    const QStringList arguments =
        QProcess::splitCommand(command.simplified().replace(quotePattern, "\""));
    if (arguments.isEmpty() || !parser.parse(arguments) || !parser.isSet("lesson") ||
        !parser.positionalArguments().isEmpty()) {
        throw UsageError(
            StateCommand::tr(
                "The clipboard contains no valid state command. The expected format is “%1”.")
                .arg("rasterlab --lesson ID --set KEY=VALUE --size WxH"));
    }

    const QString lessonId = parser.value("lesson");
    const Lesson& lesson = requireLesson(lessonId);
    const ParameterList& parameters = lesson.getParameters();
    ParameterValues values = parameters.getDefaults();
    for (const QString& assignment : parser.values("set")) {
        const QString key = assignment.section('=', 0, 0);
        const QString valueText = assignment.section('=', 1);
        const Parameter& parameter = parameters.getParameter(requireParameter(parameters, key));
        if (parameter.type == ParameterType::File &&
            !getChoiceKeys(parameter).contains(valueText)) {
            throw UsageError(
                StateCommand::tr(
                    "A pasted state cannot open a file: %1 must be one of %2, not “%3”.")
                    .arg(key, getChoiceKeys(parameter).join(", "), valueText));
        }
        setValueFromText(parameters, values, key, valueText);
    }
    if (parser.isSet("size"))
        setSizeFromText(parameters, values, parser.value("size"));
    return {&lesson, values};
}

} // namespace rasterlab
