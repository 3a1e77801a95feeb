#pragma once

#include "lesson/lesson.h"

namespace rasterlab {

/// Returns the current name of the C++ function that a format 1 deck calls `functionName`, or
/// `functionName` itself if that function was not renamed.
QString migrateFunctionName(const Lesson& lesson, const QString& functionName);

} // namespace rasterlab
