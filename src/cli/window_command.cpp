#include "cli/window_command.h"

#include "assets/file_reader.h"
#include "cli/application.h"
#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "gui/accessibility/language_menu.h"
#include "gui/menus/file_menu.h"
#include "gui/workbench.h"
#include "i18n/error.h"
#include "lesson/suggestion.h"
#include "lessons/catalog.h"

#include <QApplication>
#include <QFileInfo>
#include <QScreen>
#include <QStandardPaths>

#include <future>

namespace rasterlab {
namespace {

ResolvedSource createSourceFromAsset(const QString& path, const Lesson* requestedLesson,
                                     const Arguments& arguments)
{
    const FileTarget fileTarget = requireFileTarget(path, requestedLesson);
    if (requestedLesson && fileTarget.lesson != requestedLesson)
        arguments.throwUsageError(
            Arguments::tr("The lesson “%1” has no parameter that accepts “%2”. Try --lesson %3.")
                .arg(requestedLesson->getId(), path, fileTarget.lesson->getId()));
    ResolvedSource source = resolveBaseSource(fileTarget.lesson->getId(), arguments);
    source.values.setValue(
        fileTarget.parameterIndex,
        loadAsset(
            path,
            fileTarget.lesson->getParameters().getParameter(fileTarget.parameterIndex).fileKind));
    fileTarget.lesson->adjustForLoadedFile(source.values, fileTarget.parameterIndex);
    return source;
}

void applyWindowOptions(MainWindow& window, const WindowOptions& options)
{
    if (!options.source) {
        window.getFileMenu().loadLastSession(true);
        return;
    }
    const ResolvedSource& source = *options.source;
    if (!options.backingFile.path.isEmpty()) {
        window.getFileMenu().openDocument(
            {.deck = source.deck, .backingFile = options.backingFile});
        // Lab work has no step navigation, and openDocument() has already selected a lab.
        if (isLabWork(source.deck)) {
            window.getFileMenu().loadLastSession(false);
            return;
        }
    }
    window.getTabs().showLesson(source.lesson, [&window, source](LessonPage& page) {
        if (source.stepIndex) {
            // Copy the requested values into the step, so that they persist when its answer is
            // revealed. Only the navigator's copy changes: saving must not write them to the file.
            Deck deck = page.getNavigator().getDeck();
            deck.steps[*source.stepIndex].setValues(source.values);
            page.getNavigator().setDeck(deck, *source.stepIndex);
            page.getNavigator().goToStep(*source.stepIndex);
        } else {
            page.getSession().getState().setAllValues(source.values, {});
        }
        page.getSession().getState().getUndoStack().clear();
        Q_EMIT page.getSession().errorReported(source.collectWarnings().join('\n'));
        window.getFileMenu().loadLastSession(false);
    });
}

} // namespace

QString getWindowSynopsis()
{
    return "[FILE] [--lesson ID] [STATE] [--present] [--lang LANG]";
}

WindowOptions resolveWindowOptions(const QStringList& tokens, const QStringList& commandNames)
{
    const Arguments arguments(getWindowSynopsis(),
                              createStateOptions() + QList{createValueOption("lesson"),
                                                           createFlagOption("present"),
                                                           createValueOption("lang")},
                              tokens);
    const Language* language = arguments.getLanguage();
    setLanguage(language ? *language : LanguageMenu::loadLanguageSetting());
    const QString filePath = tokens.value(0).startsWith('-') || tokens.isEmpty()
                                 ? arguments.getPositionalArguments(0, 1).value(0)
                                 : escapeResourcePath(tokens.front());
    if (!filePath.isEmpty() && !QFileInfo::exists(filePath) &&
        QFileInfo(filePath).suffix().isEmpty()) {
        const QString suggestion =
            findLesson(filePath)
                ? Arguments::tr(" To open that lesson, write --lesson %1.").arg(filePath)
                : formatSuggestion(filePath, commandNames);
        throw UsageError(Arguments::tr("“%1” is neither a command nor a file.").arg(filePath) +
                         suggestion + Arguments::tr(" “rasterlab --help” lists the commands."));
    }
    arguments.getPositionalArguments(0, 1);

    const Lesson* requestedLesson =
        arguments.hasOption("lesson") ? &requireLesson(arguments.getValue("lesson")) : nullptr;
    const bool isDeckFile = hasDeckExtension(filePath);
    if (isDeckFile && requestedLesson)
        arguments.throwUsageError(Arguments::tr(
            "Each step of a deck specifies its lesson. Use --step instead of --lesson."));
    const QList<QCommandLineOption> stateOptions = createStateOptions();
    const auto isOptionSpecified = [&](const QCommandLineOption& option) {
        return arguments.hasOption(option.names().front());
    };
    if (filePath.isEmpty() && !requestedLesson &&
        std::ranges::none_of(stateOptions, isOptionSpecified))
        return {.shouldPresent = arguments.hasOption("present")};

    const QString sourceName =
        isDeckFile ? filePath : (requestedLesson ? requestedLesson : getLessons().front())->getId();
    const BackingFile backingFile = isDeckFile ? BackingFile::fromPath(filePath) : BackingFile();
    ResolvedSource source = filePath.isEmpty() || isDeckFile
                                ? resolveBaseSource(sourceName, arguments)
                                : createSourceFromAsset(filePath, requestedLesson, arguments);
    arguments.applyStateOptions(source.lesson, source.values);
    return {source, backingFile, arguments.hasOption("present")};
}

int runWindow(int& argc, char** argv, const WindowOptions& options)
{
    const auto application = createWidgetApplication(argc, argv);
    // Preload the first lesson's steps and images on another thread while the window is built.
    [[maybe_unused]] const std::future<Deck> deckPreload = std::async(std::launch::async, [&] {
        return createBuiltInCourse(options.source ? options.source->lesson : *getLessons().front());
    });
    const Workbench workbench(std::make_shared<Workspace>(
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rasterlab"));
    MainWindow& window = workbench.getWindow();
    applyWindowOptions(window, options);
    window.setGeometry(window.screen()->availableGeometry());
    window.showMaximized();
    if (options.shouldPresent)
        window.startPresentation();
    return QApplication::exec();
}

} // namespace rasterlab
