#pragma once

#include "lesson/lesson.h"

namespace rasterlab {

/// Returns all lessons, in tab order.
const QList<const Lesson*>& getLessons();

QStringList getLessonIds();

/// Returns null if no lesson has this `id`.
const Lesson* findLesson(const QString& id);
/// Throws a UsageError that lists the valid ids if no lesson has this `id`.
const Lesson& requireLesson(const QString& id);

/// The lesson and parameter that receive an opened image or model.
struct FileTarget {
    const Lesson* lesson = nullptr;
    int parameterIndex = -1;
};

/// Selects `preferredLesson` if it accepts the file type of `path`, otherwise
/// the first lesson that does. Throws FileError if none does.
FileTarget requireFileTarget(const QString& path,
                             const Lesson* preferredLesson);

} // namespace rasterlab
