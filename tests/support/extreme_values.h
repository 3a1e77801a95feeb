#pragma once

#include "support/lesson_fixture.h"

namespace rasterlab {

/// Like randomizeValues(), but numbers come from the parameter's full range rather than the
/// slider's, and are often at a limit, zero or very close to an integer. The image may have an
/// extreme aspect ratio.
void randomizeExtremeValues(LessonFixture& fixture, std::mt19937& rng);

/// The seeds for a property test. `seedCount` is multiplied by RASTERLAB_THOROUGH if that
/// environment variable is set.
std::vector<unsigned> generateSeeds(int seedCount);

} // namespace rasterlab
