#pragma once

#include "core/geometry.h"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

namespace rasterlab {

/// A perspective camera at (0, 0, orbitDistance) that faces the origin, about
/// which the model rotates. In view space, +x is right, +y is up and +z points
/// towards the viewer.
struct Camera {
    glm::mat3 modelRotation{1};
    float orbitDistance = 3;
    /// In pixels: the projected length of one unit at a depth of one unit.
    float focalLength = 1;
    /// The framebuffer region to render to. The origin projects to its centre.
    Rect viewport;

    glm::vec2 getViewportCenter() const
    {
        return glm::vec2(viewport.left + viewport.right,
                         viewport.top + viewport.bottom) /
               2.0F;
    }
};

} // namespace rasterlab
