#pragma once

#include "deck/deck.h"

namespace rasterlab {

/// The built-in steps of `lesson`. Cached and thread-safe.
const Deck& getBuiltInDeck(const Lesson& lesson);

/// The labs of `lesson`, then its playground. Cached and thread-safe. The deck has no steps if the
/// lesson has no labs.
const Deck& getBuiltInLabs(const Lesson& lesson);
/// The built-in steps, followed by the labs.
Deck createBuiltInCourse(const Lesson& lesson);

} // namespace rasterlab
