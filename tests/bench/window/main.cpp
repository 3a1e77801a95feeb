// Benchmarks the application window, on the X display that tests/bench/run starts.

#include "bench/window/window_bench.h"
#include "gui/window_driver.h"

int main(int argc, char** argv)
try {
    using namespace rasterlab::bench;
    const QByteArray benchmarkName = argc > 1 ? argv[1] : "";
    if (benchmarkName == "program")
        return runInstrumentedApplication(argc - 1, argv + 1);

    const QApplication application(argc, argv);
    rasterlab::WindowDriver::isolateSettings();
    if (benchmarkName == "start")
        reportStartup();
    else if (benchmarkName == "slider")
        reportLatency();
    else if (benchmarkName == "autosave")
        reportAutosave();
    else if (benchmarkName == "soak")
        reportSoakTest(QApplication::arguments().value(2, "3600").toInt());
    else
        throw std::invalid_argument(
            "The first argument must be slider, start, autosave or soak, not '" +
            benchmarkName.toStdString() + "'.");
} catch (const std::exception& error) {
    QTextStream(stderr) << error.what() << Qt::endl;
    return 1;
}
