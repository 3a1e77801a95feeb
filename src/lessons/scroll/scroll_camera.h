#pragma once

// The camera is the world position at the screen's top left. The view transform
// translates by -camera, so screen = world - camera.

#include "lessons/scroll/scroll_mistake.h"
#include "raster/canvas/canvas.h"

namespace rasterlab {

/// Rounds the camera position down, adds `shakeOffset` and applies the view
/// transform. Returns the resulting integer camera position.
Point applyCamera(Canvas& canvas, double cameraX, double cameraY,
                  Point shakeOffset);
/// Restores the translation `savedOrigin`, read before applyCamera().
void restoreTranslation(Canvas& canvas, Point savedOrigin, Point camera,
                        ScrollMistake mistake);

/// Returns the screen-shake offset, which decays to 0 with
/// `remainingShakeFrames`.
Point computeShakeOffset(int remainingShakeFrames, int shakeAmplitude);
inline constexpr int shakeDurationFrames = 30;

// The functions below operate on one axis.

/// Returns the camera position that centres the player.
int computeFollowTarget(int playerPosition, int canvasLength, int mapLength,
                        bool shouldClampToMap);
/// Returns the camera position after one frame of easing toward `target`.
double easeCamera(double camera, int target, double easingFactor,
                  ScrollMistake mistake);

struct ScrollRequest {
    int direction = 0; ///< -1 for Left or Up, 1 for Right or Down
    bool isVertical = false;
    int scrollStep = 0;
    bool shouldWrap = true;
    int tileLength = 0;
    int canvasLength = 0;
};

/// Returns the camera position after an arrow key press in the tile scene.
double scrollCamera(double camera, const ScrollRequest& request,
                    ScrollMistake mistake);

} // namespace rasterlab
