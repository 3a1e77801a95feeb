#pragma once

#include "raster/mesh/mesh.h"

namespace rasterlab {

/// Sets `isTwoSided` on the materials of each connected surface whose back
/// faces can be visible: one that is open, inverted or inconsistently wound.
/// The mesh must fit the unit sphere.
void markOpenSurfacesTwoSided(Mesh& mesh);

} // namespace rasterlab
