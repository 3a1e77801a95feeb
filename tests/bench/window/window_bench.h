#pragma once

#include "bench/report.h"

#include <QEvent>
#include <QFile>
#include <QWidget>

#include <functional>

namespace rasterlab::bench {

void reportLatency();
void reportStartup();
void reportAutosave();
void reportSoakTest(int frameCount);

/// Runs the application, which reports its first painted frame on stdout and then runs until it is
/// killed.
int runInstrumentedApplication(int argc, char** argv);

/// Writes "painted" to stdout for the parent benchmark process, after the current paint event
/// finishes.
inline void reportFirstPaint(QObject* context)
{
    QMetaObject::invokeMethod(
        context, [] { QTextStream(stdout) << "painted" << Qt::endl; }, Qt::QueuedConnection);
}

/// Reads VmRSS from /proc/<processId>/status.
inline double readResidentMegabytes(qint64 processId)
{
    QFile statusFile(QString("/proc/%1/status").arg(processId));
    if (!statusFile.open(QIODevice::ReadOnly))
        throw std::runtime_error("Cannot open " + statusFile.fileName().toStdString() +
                                 ". This benchmark requires Linux.");
    return QString(statusFile.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace rasterlab::bench
