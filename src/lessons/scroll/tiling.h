#pragma once

#include "lessons/scroll/scroll_mistake.h"
#include "raster/canvas/canvas.h"

namespace rasterlab {

/// Tile culling: returns the columns and rows to draw for `viewRect`, which is
/// in world coordinates.
Rect computeVisibleTiles(Rect viewRect, Size tileSize, ScrollMistake mistake,
                         DynamicProbe probe);
/// Whether the tiles in `tileRange` cover all of `viewRect`.
bool isViewCovered(Rect tileRange, Size tileSize, Rect viewRect);

/// Draws `image` once for each column and row in `tileRange`.
void drawRepeatedImage(Canvas& canvas, const CanvasImage& image, Rect tileRange,
                       const char* spriteName);
/// Draws a repeating background layer that scrolls at `parallaxFactor` times
/// the camera's speed. `canvas` must have no translation.
void drawParallax(Canvas& canvas, const CanvasImage& image, Point camera,
                  double parallaxFactor, const char* spriteName);

inline constexpr int minLabeledTileSize = 32;
/// Outlines and numbers the tiles. Draws nothing if they are smaller than
/// minLabeledTileSize.
void drawTileGrid(Canvas& canvas, Rect tileRange, Size tileSize);

} // namespace rasterlab
