#pragma once

#include "deck/deck.h"

namespace rasterlab {

/// Wraps the lesson of `step` so that `code` renders its frames, for export and pixel explanation.
/// Recording a frame throws Error if the script fails.
std::shared_ptr<const Lesson> createScriptedLesson(const Step& step, const QString& code);

/// Like createScriptedLesson(), but renders the graded lab's expected image.
std::shared_ptr<const Lesson> createReferenceLesson(const Step& step);

} // namespace rasterlab
