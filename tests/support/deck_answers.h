#pragma once

#include "deck/deck.h"
#include "support/lesson_fixture.h"

#include <QHash>

namespace rasterlab {

/// Computes a question's answer with the renderer, from the question's `revealState`.
using AnswerFunction =
    std::function<std::variant<double, Point>(LessonFixture fixture, const ViewState& revealState)>;

/// Fails unless each numeric or pixel answer of a built-in deck matches the result of the function
/// that `answerFunctions` holds for that step's id.
void verifyAnswers(const QString& lessonId, const QHash<QString, AnswerFunction>& answerFunctions);

/// The explanation of the pixel that `viewState` selects.
Explanation explainSelectedPixel(const LessonFixture& fixture, const ViewState& viewState);
/// Component `componentIndex` of the last value named `probeName` in the selected pixel's trace.
/// Throws if there is no such value.
double getTracedNumber(const LessonFixture& fixture, const ViewState& viewState,
                       std::string_view probeName, int componentIndex = 0);

} // namespace rasterlab
