#pragma once

#include "raster/mesh/mesh.h"

namespace rasterlab {

/// Computes each zero tangent from the adjacent positions and UVs, and sets the
/// handedness of its triangles. A vertex on a mirrored UV seam is split.
void generateMissingTangents(Mesh& mesh);

} // namespace rasterlab
