#pragma once

#include "lesson/interaction.h"
#include "lessons/scroll/scroll_parameters.h"

namespace rasterlab {

/// Simulates one frame: the player, the pearls, the enemies, then the camera.
void updateReefGame(const ScrollParameters& fields, ParameterValues& values,
                    DirectionInput input);

/// Returns the camera's easing target when it follows the player.
Point computeCameraTarget(const ScrollParameters& fields,
                          const ParameterValues& values);

} // namespace rasterlab
