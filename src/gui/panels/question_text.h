#pragma once

#include "deck/deck.h"

namespace rasterlab {

/// Prefixes `choice` with A, B, C... by `index`, so that the audience can refer to it.
QString formatLabelledChoice(qsizetype index, const QString& choice);

/// Formats the answer as Markdown: "Answer: C. Blue".
QString formatLabelledAnswer(const Question& question);

} // namespace rasterlab
