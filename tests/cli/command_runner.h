#pragma once

#include "support/test_files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <optional>
#include <stdexcept>

namespace rasterlab {

struct CommandResult {
    int exitCode = -1;
    QByteArray standardOutput;
    QString standardError;

    QJsonObject parseJson() const { return QJsonDocument::fromJson(standardOutput).object(); }
};

/// Runs the built program in `m_directory`, with no display.
class CommandRunner {
protected:
    std::optional<TempDirectory> m_directory;
    QString m_locale = "C.UTF-8";

    CommandResult runCommand(const QString& command)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variableName : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variableName);
        environment.insert("XDG_RUNTIME_DIR", m_directory->getPath()); // hides the Wayland socket
        environment.insert("LC_ALL", m_locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_directory->getPath());
        process.start(RASTERLAB_PROGRAM, QProcess::splitCommand(command));
        const bool hasExitedNormally =
            process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {hasExitedNormally ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// Throws if `command` exits with a non-zero code or writes to standard error.
    CommandResult runExpectingSuccess(const QString& command)
    {
        CommandResult result = runCommand(command);
        if (result.exitCode != 0 || !result.standardError.isEmpty())
            throw std::runtime_error(
                QString("Command \"%1\" exited with code %2; stderr: %3")
                    .arg(command, QString::number(result.exitCode), result.standardError)
                    .toStdString());
        return result;
    }
};

} // namespace rasterlab
