#include "lessons/scroll/scroll_camera.h"

#include <array>
#include <cmath>

namespace rasterlab {
namespace {

/// Restore the saved origin.
void restoreOrigin(Canvas& canvas, Point savedOrigin)
{
    const DynamicProbe probe = canvas.getProbe();
    const Point currentOrigin = canvas.getTranslation();
    PROBE_INPUTS(savedOrigin, currentOrigin);
    // translate() is cumulative, so pass it the difference.
    canvas.translate(probe("delta", savedOrigin - currentOrigin));
}

/// Mistake: pass the saved origin to translate().
void translateBySavedOrigin(Canvas& canvas, Point savedOrigin)
{
    const DynamicProbe probe = canvas.getProbe();
    // This would be correct only if translate() were absolute.
    canvas.translate(probe("delta", savedOrigin));
}

/// Mistake: undo the view transform by applying it again.
void translateByCameraAgain(Canvas& canvas, Point camera)
{
    const DynamicProbe probe = canvas.getProbe();
    PROBE_INPUTS(camera);
    // The sign is wrong, so the translation doubles.
    canvas.translate(probe("delta", -camera));
}

/// Scrolling the view up moves the world down, so the Up key increases the
/// translation.
double applyScrollKey(double translation, int direction, int scrollStep)
{
    const int upSign = -direction; // 1 for Up, -1 for Down
    return translation + upSign * scrollStep;
}

/// Mistake: the Up key decreases the translation, as if the translation were a
/// sprite's y coordinate.
double applyScrollKeyInverted(double translation, int direction, int scrollStep)
{
    const int upSign = -direction; // 1 for Up, -1 for Down
    return translation - upSign * scrollStep;
}

/// Each key press scrolls by the configured step.
int getScrollStep(const ScrollRequest& request)
{
    return request.scrollStep;
}

/// Mistake: each key press scrolls by exactly one tile.
int getTileSizedStep(const ScrollRequest& request)
{
    return request.tileLength;
}

/// The image's period is one tile, so wrap modulo the tile size.
double wrapCameraByTile(double camera, const ScrollRequest& request)
{
    const int period = request.tileLength;
    return camera - period * std::floor(camera / period);
}

/// Mistake: wrap modulo the canvas size.
double wrapCameraByCanvas(double camera, const ScrollRequest& request)
{
    const int period = request.canvasLength;
    return camera - period * std::floor(camera / period);
}

/// Exponential easing: move by a fraction of the remaining distance.
double applyEasingStep(double camera, int target, double easingFactor)
{
    const double step = (target - camera) * easingFactor;
    return camera + step;
}

/// Mistake: truncate the easing step to an integer.
double applyIntegerEasingStep(double camera, int target, double easingFactor)
{
    const int step = static_cast<int>((target - camera) * easingFactor);
    return std::trunc(camera) + step;
}

} // namespace

/// View transform: translate by the negated camera position.
Point applyCamera(Canvas& canvas, double cameraX, double cameraY,
                  Point shakeOffset)
{
    const DynamicProbe probe = canvas.getProbe();
    PROBE_INPUTS(cameraX, cameraY, shakeOffset);
    // The camera position is fractional, and is rounded down only for drawing.
    Point camera = probe(
        "camera", Point{int(std::floor(cameraX)), int(std::floor(cameraY))});
    if (shakeOffset != Point{}) {
        // Screen shake: offsetting the camera displaces the entire world.
        camera = probe("cameraWithShake", camera + shakeOffset);
    }
    canvas.translate(-camera);
    return camera;
}

void restoreTranslation(Canvas& canvas, Point savedOrigin, Point camera,
                        ScrollMistake mistake)
{
    if (mistake == ScrollMistake::RestoreBySavedOrigin)
        translateBySavedOrigin(canvas, savedOrigin);
    else if (mistake == ScrollMistake::UndoByCamera)
        translateByCameraAgain(canvas, camera);
    else
        restoreOrigin(canvas, savedOrigin);
}

Point computeShakeOffset(int remainingShakeFrames, int shakeAmplitude)
{
    // In units of shakeAmplitude / 4. Consecutive offsets are roughly opposite,
    // and the amplitude decays linearly with remainingShakeFrames.
    static constexpr std::array<Point, 6> shakePattern{
        {{-3, 3}, {4, -2}, {-4, -2}, {2, 4}, {-1, -4}, {4, 1}}};
    const Point offset =
        shakePattern.at(remainingShakeFrames / 2 % shakePattern.size()) *
        (shakeAmplitude * remainingShakeFrames);
    return {offset.x / (4 * shakeDurationFrames),
            offset.y / (4 * shakeDurationFrames)};
}

int computeFollowTarget(int playerPosition, int canvasLength, int mapLength,
                        bool shouldClampToMap)
{
    // This translation centres the player.
    int translation = canvasLength / 2 - playerPosition;
    if (shouldClampToMap && mapLength < canvasLength)
        translation = (canvasLength - mapLength) / 2;
    else if (shouldClampToMap)
        translation = std::clamp(translation, canvasLength - mapLength, 0);
    return -translation;
}

double easeCamera(double camera, int target, double easingFactor,
                  ScrollMistake mistake)
{
    if (mistake == ScrollMistake::IntegerEasing)
        return applyIntegerEasingStep(camera, target, easingFactor);
    const double nextCamera = applyEasingStep(camera, target, easingFactor);
    // Easing is asymptotic, so snap to target: 99.999 would round down to 99.
    return std::abs(target - nextCamera) < 0.01 ? target : nextCamera;
}

double scrollCamera(double camera, const ScrollRequest& request,
                    ScrollMistake mistake)
{
    if (request.direction == 0)
        return camera;
    const int scrollStep = mistake == ScrollMistake::StepOneTile
                               ? getTileSizedStep(request)
                               : getScrollStep(request);
    const double translation =
        mistake == ScrollMistake::InvertedUpKey && request.isVertical
            ? applyScrollKeyInverted(-camera, request.direction, scrollStep)
            : applyScrollKey(-camera, request.direction, scrollStep);
    const double nextCamera = 0 - translation;
    if (!request.shouldWrap)
        return nextCamera;
    return mistake == ScrollMistake::WrapByCanvas
               ? wrapCameraByCanvas(nextCamera, request)
               : wrapCameraByTile(nextCamera, request);
}

} // namespace rasterlab
