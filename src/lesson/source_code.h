#pragma once

// Access to the rasteriser's and lessons' source code, embedded at build time.

#include "lesson/lesson.h"
#include "trace/event.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace rasterlab {

/// An inclusive range of 1-based line numbers in `filePath`.
struct SourceSpan {
    QString filePath;
    int firstLine = 0;
    int lastLine = 0;
};

QString toQString(std::string_view text);

/// `filePath` is relative to the repository root. Returns an empty list if it
/// is not embedded.
QStringList getSourceLines(const QString& filePath);
/// Returns the files that match lesson.getSourceFiles(), without duplicates.
QStringList listSourceFiles(const Lesson& lesson);

/// Finds the definition of the function `name`, including its comment, in the
/// lesson's source files or else in any shared rendering code.
std::optional<SourceSpan> findFunction(const Lesson& lesson,
                                       const QString& name);

/// Returns the lines of the lesson's drawing code that use `parameter`.
QList<SourceSpan> findUses(const Lesson& lesson, const Parameter& parameter);

/// Returns the // comment directly above `lineNumber`, with its lines joined.
QString getCommentAbove(const QString& filePath, int lineNumber);
/// Returns the /// comment of the function that contains `lineNumber`.
QString getFunctionSummary(const QString& filePath, int lineNumber);
/// Returns the source text of the second argument of the event's probe() call.
QString extractFormula(const TraceEvent& event);

/// Returns `code` with each `probe("name", formula)` replaced by its formula,
/// and the probe removed from argument lists. Line breaks are preserved.
QString stripProbes(QString code);

} // namespace rasterlab
