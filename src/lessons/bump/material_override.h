#pragma once

#include "lessons/bump/bump_parameters.h"

namespace rasterlab {

/// Returns `material` with its maps replaced by those selected in `values`. The
/// result has a height map or a normal map, never both.
Material applyMapOverrides(Material material, const BumpParameters& fields,
                           const ParameterValues& values);

} // namespace rasterlab
