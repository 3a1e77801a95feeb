#include "cli/command_line.h"

#include "cli/application.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/window_command.h"
#include "i18n/error.h"
#include "lessons/catalog.h"

namespace rasterlab {
namespace {

QList<Command> createAllCommands()
{
    QList<Command> commands{createListCommand(), createRenderCommand(),  createExplainCommand(),
                            createSaveCommand(), createHandoutCommand(), createCheckCommand(),
                            createMarkCommand()};
    for (const Lesson* lesson : getLessons()) {
        for (const ExportTarget& exportTarget : lesson->getExportTargets())
            commands.append(createExportCommand(*lesson, exportTarget));
    }
    return commands;
}

void printHelp()
{
    printLine("rasterlab " + getWindowSynopsis());
    printLine("    " + Arguments::tr("Opens the window. FILE is a deck, an image or a model."));
    for (const Command& command : createAllCommands())
        printLine("rasterlab " + command.name + " " + command.synopsis + "\n    " +
                  command.summary);
    printLine("\nSOURCE  " +
              Arguments::tr("a lesson (%1) or a deck file").arg(getLessonIds().join(", ")));
    printLine("STATE   [--step ID] [--set KEY=VALUE]... [--size WxH] [--frame N]");
    printLine("LANG    " + getLanguageCodes().join(", "));
    printLine("--force " +
              Arguments::tr("lets -o overwrite an input, another deck or an unrelated CSV file"));
    printLine(
        Arguments::tr("Exit status: 0 success, 1 file error or failed check, 2 usage error."));
}

/// Runs --help, --version or a subcommand. If `argv` has none, returns the window's startup
/// options.
std::optional<WindowOptions> runHeadlessCommand(int& argc, char** argv)
{
    auto application = createCoreApplication(argc, argv);
    setLanguage(getSystemLanguage());
    const QStringList tokens = QCoreApplication::arguments().mid(1);
    if (tokens.contains("--help") || tokens.contains("-h") || tokens.value(0) == "help") {
        const qsizetype languageOptionIndex = tokens.indexOf("--lang");
        if (const Language* language =
                findLanguage(languageOptionIndex < 0 ? "" : tokens.value(languageOptionIndex + 1)))
            setLanguage(*language);
        printHelp();
        return std::nullopt;
    }
    if (tokens.contains("--version")) {
        printLine("rasterlab " + QCoreApplication::applicationVersion());
        return std::nullopt;
    }
    QStringList commandNames;
    for (const Command& command : createAllCommands()) {
        if (command.name == tokens.value(0)) {
            const Arguments arguments(command.name + " " + command.synopsis,
                                      command.options + QList{createFlagOption("force")},
                                      tokens.mid(1));
            if (command.needsFonts && command.needsFonts(arguments)) {
                application.reset();
                application = createOffscreenApplication(argv);
            }
            command.handler(arguments);
            return std::nullopt;
        }
        commandNames.append(command.name);
    }
    return resolveWindowOptions(tokens, commandNames);
}

} // namespace

int runCommandLine(int& argc, char** argv)
{
    QCoreApplication::setOrganizationName("rasterlab");
    QCoreApplication::setApplicationName("rasterlab");
    QCoreApplication::setApplicationVersion(RASTERLAB_VERSION);
    try {
        const std::optional<WindowOptions> windowOptions = runHeadlessCommand(argc, argv);
        if (!windowOptions)
            return 0;
        return runWindow(argc, argv, *windowOptions);
    } catch (const UsageError& error) {
        printError(error.getMessage());
        return 2;
    } catch (const Error& error) {
        printError(error.getMessage());
        return 1;
    } catch (const std::bad_alloc&) {
        printError(Arguments::tr("There is not enough memory. Try a smaller image or file."));
        return 1;
    }
}

} // namespace rasterlab
