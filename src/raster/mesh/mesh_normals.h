#pragma once

#include "raster/mesh/mesh.h"

namespace rasterlab {

/// Replaces each zero normal with the angle-weighted average of the adjacent
/// face normals. An edge whose faces differ by more than `creaseDegrees` stays
/// sharp. The mesh must fit the unit sphere.
void generateMissingNormals(Mesh& mesh, float creaseDegrees);

} // namespace rasterlab
