#pragma once

#include "labs/grading/grading.h"

namespace rasterlab {

/// Writes UTF-8 CSV whose cells a spreadsheet imports as text. Throws FileError.
void writeGradesFile(const QList<Grade>& grades, const QString& path);

/// Whether the file at `path` has exactly the columns that writeGradesFile() writes.
bool isGradesFile(const QString& path);

} // namespace rasterlab
