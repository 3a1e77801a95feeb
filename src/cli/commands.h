#pragma once

#include "cli/arguments.h"

namespace rasterlab {

/// A subcommand. Subcommands run without a display.
struct Command {
    QString name;
    QString synopsis;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<void(const Arguments&)> handler;
    /// Whether the command draws text, which requires a QGuiApplication for fonts.
    std::function<bool(const Arguments&)> needsFonts;
};

Command createListCommand();
Command createRenderCommand();
Command createExplainCommand();
Command createSaveCommand();
Command createHandoutCommand();
Command createCheckCommand();
Command createMarkCommand();
/// The command that writes one of a lesson's export targets, an image other than its frame.
Command createExportCommand(const Lesson& lesson, const ExportTarget& exportTarget);

} // namespace rasterlab
