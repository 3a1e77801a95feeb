#pragma once

// Serialises a lesson's parameter values as the command line that opens the window with them:
//
//     rasterlab --lesson ID --set KEY=VALUE --size 400x300

#include "lesson/lesson.h"

namespace rasterlab {

/// Throws UsageError if `values` refer to a user's file or exceed the command-line length limit.
QString formatStateCommand(const Lesson& lesson, const ParameterValues& values);

struct PastedState {
    const Lesson* lesson = nullptr;
    ParameterValues values;
};

/// Throws UsageError if `command` is invalid or sets a file parameter to anything but a built-in
/// asset. Never reads a user's file.
PastedState parseStateCommand(const QString& command);

} // namespace rasterlab
