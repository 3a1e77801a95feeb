// Measures the time from process start to the first painted frame, and the resident memory at that
// time.

#include "bench/obj_file.h"
#include "bench/window/window_bench.h"
#include "cli/command_line.h"
#include "gui/view/lesson_view.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace rasterlab::bench {
namespace {

class FirstPaintSpy : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* view =
            event->type() == QEvent::Paint ? dynamic_cast<LessonView*>(watched) : nullptr;
        if (view && !view->getImage().isNull())
            reportFirstPaint(this);
        return false;
    }
};

struct StartupMetrics {
    double elapsedMs = 0;
    double residentMegabytes = 0;
};

StartupMetrics measureStartup(const QString& program, const QStringList& arguments = {},
                              int memorySampleDelayMs = 0)
{
    const QTemporaryDir homeDirectory;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variableName : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        environment.insert(variableName, homeDirectory.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    QElapsedTimer timer;
    timer.start();
    process.start(program, arguments);
    if (!process.waitForReadyRead(60'000))
        throw std::runtime_error("The process did not report a painted frame within 60 s: " +
                                 process.readAllStandardError().toStdString());
    const double elapsedMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    QThread::msleep(memorySampleDelayMs);
    const StartupMetrics metrics{elapsedMs, readResidentMegabytes(process.processId())};
    process.kill();
    process.waitForFinished();
    return metrics;
}

void reportMemoryGrowth(const QString& name, const QString& baselineArguments,
                        const QString& scaledArguments)
{
    const auto measureMegabytes = [](const QString& arguments) {
        return measureStartup(QCoreApplication::applicationFilePath(),
                              ("program --lesson bump " + arguments).split(' '), 500)
            .residentMegabytes;
    };
    const double baselineMegabytes = measureMegabytes(baselineArguments);
    const double scaledMegabytes = measureMegabytes(scaledArguments);
    printCells({"resident with " + name, "",
                formatMeasurement(baselineMegabytes) + " and " +
                    formatMeasurement(scaledMegabytes) + " MB",
                formatMeasurement(scaledMegabytes / baselineMegabytes) + "x",
                formatGoalResult("within 10x", scaledMegabytes <= 10 * baselineMegabytes)});
}

/// The formatted median run time of `command`, whose last argument is its output file name.
QString measureCommandTime(const QString& command, const QString& size,
                           const QTemporaryDir& directory)
{
    QStringList arguments = command.split(' ');
    arguments.last() = directory.filePath(arguments.last());
    arguments = QStringList{"program"} + arguments + QStringList{"--size", size};
    QList<double> durationsMs;
    for (int iteration = 0; iteration < 5; ++iteration) {
        QElapsedTimer timer;
        timer.start();
        if (const int exitCode =
                QProcess::execute(QCoreApplication::applicationFilePath(), arguments);
            exitCode != 0)
            throw std::runtime_error(QString("The command '%1' exited with code %2.")
                                         .arg(arguments.join(' '))
                                         .arg(exitCode)
                                         .toStdString());
        durationsMs.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return formatMeasurement(computePercentile(durationsMs, 50));
}

void reportCommands(const QTemporaryDir& directory)
{
    printHeading("Commands, from start to exit", {"Command", "320x240, ms", "3840x2160, ms"});
    for (const QString command :
         {"render bump -o out.bmp", "render bump -o out.png",
          "render bump --zoom 48 --region 100,100,32x32 -o out.png",
          "render bump --frames 30 -o out.gif", "render bump --stepper --frames 30 -o out.gif"}) {
        printCells({'`' + command + '`', measureCommandTime(command, "320x240", directory),
                    measureCommandTime(command, "3840x2160", directory)});
    }
}

} // namespace

int runInstrumentedApplication(int argc, char** argv)
{
    qAddPreRoutine([] {
        QCoreApplication* application = QCoreApplication::instance();
        application->installEventFilter(new FirstPaintSpy(application));
    });
    return runCommandLine(argc, argv);
}

void reportStartup()
{
    const QString program = QCoreApplication::applicationFilePath();
    const QString emptyWindowProgram =
        QCoreApplication::applicationDirPath() + "/rasterlab_empty_window";
    QList<double> baselineDurationsMs;
    QList<double> candidateDurationsMs;
    StartupMetrics baselineMetrics;
    StartupMetrics candidateMetrics;
    for (int iteration = 0; iteration < 15; ++iteration) {
        baselineMetrics = measureStartup(emptyWindowProgram);
        candidateMetrics = measureStartup(program, {"program"});
        baselineDurationsMs.append(baselineMetrics.elapsedMs);
        candidateDurationsMs.append(candidateMetrics.elapsedMs);
    }
    const double baselineMs = computePercentile(baselineDurationsMs, 50);
    const double candidateMs = computePercentile(candidateDurationsMs, 50);

    printHeading("Startup time and memory",
                 {"Metric", "An empty Qt window", "Rasterlab", "Ratio", "Target"});
    printCells(QStringList{"start to first frame", formatMeasurement(baselineMs) + " ms",
                           formatMeasurement(candidateMs) + " ms"}
               << createSlowdownGoal(6).formatCells(candidateMs / baselineMs));
    const double extraMegabytes =
        candidateMetrics.residentMegabytes - baselineMetrics.residentMegabytes;
    printCells({"resident memory at first frame",
                formatMeasurement(baselineMetrics.residentMegabytes) + " MB",
                formatMeasurement(candidateMetrics.residentMegabytes) + " MB",
                formatMeasurement(extraMegabytes) + " MB more",
                formatGoalResult("80 MB more at most", extraMegabytes <= 80)});

    const QTemporaryDir directory;
    const StartupMetrics largeModelMetrics = measureStartup(
        program, {"program", writeLargeModel(directory.path()), "--size", "1920x1080"}, 1000);
    printCells({"resident with 1,048,576 triangles at 1920x1080", "",
                formatMeasurement(largeModelMetrics.residentMegabytes) + " MB", "",
                formatGoalResult("under 400 MB", largeModelMetrics.residentMegabytes < 400)});
    reportMemoryGrowth("800x600 and 2530x1897 pixels", "--size 800x600", "--size 2530x1897");
    reportMemoryGrowth("104,976 and 1,048,576 triangles", "--set model=torus --set detail=324",
                       "--set model=torus --set detail=1024");
    reportCommands(directory);
}

} // namespace rasterlab::bench
