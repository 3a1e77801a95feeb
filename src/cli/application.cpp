#include "cli/application.h"

#include "cli/arguments.h"
#include "cli/output.h"

#include <QApplication>

#include <clocale>
#include <cstdlib>

namespace rasterlab {

namespace {

void installQtMessageFilter()
{
    static const QtMessageHandler defaultHandler = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            // Without a display, Qt would abort with a long message about platform plugins.
            if (type == QtFatalMsg && !QGuiApplication::primaryScreen()) {
                printError(
                    Arguments::tr("The window cannot open, because there is no display. Run it in "
                                  "a desktop session, "
                                  "or use one of the commands that “rasterlab --help” lists."));
                std::_Exit(1);
            }
            // Outside a desktop session, Qt warns about a runtime directory that is not used here.
            if (!message.startsWith("QStandardPaths: XDG_RUNTIME_DIR not set"))
                defaultHandler(type, context, message);
        });
}

template <class Application>
std::unique_ptr<QCoreApplication> createApplication(int& argc, char** argv)
{
    auto application = std::make_unique<Application>(argc, argv);
    // Qt or the platform theme has applied the user's locale. Lua could then format 0.5 as "0,5"
    // and collate "a" before "B", so a lab would render differently for student and teacher.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
    setLanguage(getCurrentLanguage());
    return application;
}

} // namespace

std::unique_ptr<QCoreApplication> createCoreApplication(int& argc, char** argv)
{
    return createApplication<QCoreApplication>(argc, argv);
}

std::unique_ptr<QCoreApplication> createOffscreenApplication(char** argv)
{
    // Windows always has a desktop, and the offscreen platform plugin finds no fonts there.
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("QT_IM_MODULE", "none");
    QGuiApplication::setDesktopSettingsAware(false);
    installQtMessageFilter();
    // Pass only the program name to Qt.
    static int argumentCount = 1;
    return createApplication<QGuiApplication>(argumentCount, argv);
}

std::unique_ptr<QCoreApplication> createWidgetApplication(int& argc, char** argv)
{
    installQtMessageFilter();
    return createApplication<QApplication>(argc, argv);
}

} // namespace rasterlab
