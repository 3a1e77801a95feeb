#pragma once

// The two scenes with a camera. Each saves the translation, applies the view
// transform, draws the world, restores the translation and draws the HUD.

#include "lessons/scroll/scroll_parameters.h"

namespace rasterlab {

/// Values computed while drawing a scene, which the figures display.
struct CameraSceneResult {
    Point camera;
    Rect tileRange; ///< the columns and rows iterated
    Point scoreScreenPosition;
};

inline constexpr Point scorePosition{5, 5};

CameraSceneResult drawReefScene(Canvas& canvas, const ScrollParameters& fields,
                                const ParameterValues& values);
CameraSceneResult drawTileScene(Canvas& canvas, const ScrollParameters& fields,
                                const ParameterValues& values);

} // namespace rasterlab
