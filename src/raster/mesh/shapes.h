#pragma once

#include "raster/mesh/mesh.h"

#include <glm/vec2.hpp>

namespace rasterlab {

// Each mesh has one default material. All except the rectangle fit the unit
// sphere.

/// A UV sphere with `segmentCount` segments of longitude and half as many of
/// latitude. u runs from 0 to 2 around it.
Mesh makeSphere(int segmentCount);
/// A torus around the z axis, with `segmentCount` segments around the ring and
/// half as many around the tube.
Mesh makeTorus(int segmentCount);
Mesh makeCube();
Mesh makeTriangle();
/// A rectangle in the plane z = 0, from -halfExtent to halfExtent.
Mesh makeRectangle(glm::vec2 halfExtent, glm::vec2 bottomLeftUv,
                   glm::vec2 topRightUv);

} // namespace rasterlab
