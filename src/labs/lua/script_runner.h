#pragma once

// A script has one of two entry points. `function pixel(x, y, ...)` returns each pixel's colour and
// runs in parallel. `function draw(...)` runs once and calls the drawing functions.

#include "deck/deck.h"
#include "labs/lua/script_error.h"

namespace rasterlab {

inline constexpr int maxScriptLength = 100'000;

struct ScriptOptions {
    /// Above 1, pixel() is evaluated once per block of `blockSize` x `blockSize` pixels.
    int blockSize = 1;
    /// Whether the draw list records each call's setup, for pixel explanations.
    bool isTraced = false;
    /// Polled from the watchdog thread. Returning true stops the script with an error.
    std::function<bool()> isCancelled;
};

struct ScriptResult {
    /// Null after an error.
    std::unique_ptr<DrawList> drawList;
    std::optional<ScriptError> error;
    QStringList printedLines;
    /// Always false for a script whose entry point is draw().
    bool isLowResolution = false;
};

/// Runs `code` as a solution to the lab of `step`. Thread-safe.
ScriptResult runScript(const Step& step, const QString& code, const ParameterValues& values,
                       const ScriptOptions& options = {});

/// Draws a graded lab's expected image for `values`: the reference solution's output, or a stored
/// image. A student deck stores images only for its test inputs; other values return an error.
ScriptResult runReferenceSolution(const Step& step, const ParameterValues& values,
                                  const ScriptOptions& options = {});
/// Returns a result whose draw list copies `imageAsset` to the screen.
ScriptResult createStoredImageResult(const Asset& imageAsset, const ScriptOptions& options = {});

/// The entry point of the lab's reference solution or harness. Throws ScriptError.
Lab::EntryPoint findEntryPoint(const Step& step);

struct ScriptLocal {
    int lineNumber = 0;
    /// The variable name, or "return" for a return value.
    QString name;
    QString value;

    bool operator==(const ScriptLocal&) const = default;
};

/// The values of the script's local variables when it computed `pixel`.
QList<ScriptLocal> recordPixelLocals(const Step& step, const QString& code,
                                     const ParameterValues& values, Point pixel,
                                     const std::function<bool()>& isCancelled = {});

/// Reads the script file at `path`. Throws FileError.
QString readScript(const QString& path);

} // namespace rasterlab
