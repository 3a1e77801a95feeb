#pragma once

#include "assets/progress.h"
#include "deck/deck.h"

namespace rasterlab {

/// Whether `deck` has notes or reference solutions, and so must not be distributed to students.
bool hasTeacherContent(const Deck& deck);

/// Returns the copy for students. It has no notes, and each lab's reference solution and mistakes
/// are replaced with their rendered images. Student work is keyed by `deckId`. Throws Error if a
/// reference solution fails or if starter code passes the checks.
Deck createStudentDeck(const Deck& deck, const QString& deckId,
                       const ProgressCallback& reportProgress = ignoreProgress);

} // namespace rasterlab
