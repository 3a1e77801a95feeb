#pragma once

#include "cli/resolved_source.h"
#include "gui/persistence/document.h"

namespace rasterlab {

QString getWindowSynopsis();

/// The initial state of the window.
struct WindowOptions {
    /// std::nullopt if the command line specifies no source, which restores the previous session.
    std::optional<ResolvedSource> source;
    /// The deck's file, if FILE is a deck.
    BackingFile backingFile;
    bool shouldPresent = false;
};

/// Parses `tokens` and sets the language. Needs no display, so usage and file errors are reported
/// before a window appears.
WindowOptions resolveWindowOptions(const QStringList& tokens, const QStringList& commandNames);

int runWindow(int& argc, char** argv, const WindowOptions& options);

} // namespace rasterlab
