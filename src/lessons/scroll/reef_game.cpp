#include "lessons/scroll/reef_game.h"

#include "lessons/scroll/reef.h"

namespace rasterlab {
namespace {

// The hitboxes are slightly smaller than the sprites, so that a near miss is
// not a collision.
constexpr Size playerHitboxSize{56, 24};
constexpr Size enemyHitboxSize{20, 20};

Rect createHitbox(Point center, Size size)
{
    return Rect::fromTopLeft(center - size.getCenter(), size);
}

Point clampToMapBounds(Point position, const Reef& reef)
{
    const Point margin = playerHitboxSize.getCenter();
    return {
        std::clamp(position.x, margin.x, reef.getBounds().right - margin.x),
        std::clamp(position.y, margin.y, reef.getBounds().bottom - margin.y)};
}

/// Collision response: rejects a move from water into rock. If `position`
/// already overlaps rock, the move is allowed.
Point moveWithCollision(Point position, Point delta, const Reef& reef)
{
    const Point nextPosition = clampToMapBounds(position + delta, reef);
    const bool isBlocked =
        reef.containsRock(createHitbox(nextPosition, playerHitboxSize)) &&
        !reef.containsRock(createHitbox(position, playerHitboxSize));
    return isBlocked ? position : nextPosition;
}

void movePlayer(const ScrollParameters& fields, ParameterValues& values,
                DirectionInput input, const Reef& reef)
{
    Point position = clampToMapBounds(fields.getPlayerPosition(values), reef);
    // Move one pixel and one axis at a time, so that the player slides along
    // walls.
    for (int i = 0; i < values[fields.playerSpeed]; ++i)
        position =
            moveWithCollision(moveWithCollision(position, {input.x, 0}, reef),
                              {0, input.y}, reef);
    values.set(fields.playerX, position.x);
    values.set(fields.playerY, position.y);
    if (input.x != 0)
        values.set(fields.isFacingLeft, input.x < 0);
}

void collectPearls(const ScrollParameters& fields, ParameterValues& values,
                   const Reef& reef)
{
    for (const Point tile : reef.findPearls(createHitbox(
             fields.getPlayerPosition(values), playerHitboxSize))) {
        const EditRecord pearl{tile.x, tile.y};
        if (values[fields.collectedPearls].contains(pearl))
            continue;
        values.set(fields.collectedPearls,
                   values[fields.collectedPearls] + EditRecords{pearl});
        values.set(fields.score, std::min(values[fields.score] + 10,
                                          ScrollParameters::maxScore));
    }
}

void handleEnemyCollisions(const ScrollParameters& fields,
                           ParameterValues& values, const Reef& reef)
{
    if (values[fields.remainingShakeFrames] > 0) {
        values.set(fields.remainingShakeFrames,
                   values[fields.remainingShakeFrames] - 1);
        return;
    }
    if (values[fields.health] == 0) {
        values.set(fields.health, ScrollParameters::maxHealth);
        values.set(fields.score, 0);
        values.set(fields.collectedPearls, {});
    }
    const Rect playerHitbox =
        createHitbox(fields.getPlayerPosition(values), playerHitboxSize);
    for (const ReefEnemy& enemy :
         reef.findNearbyEnemies(playerHitbox, values[fields.elapsedFrames])) {
        if (!createHitbox(enemy.center, enemyHitboxSize)
                 .getIntersection(playerHitbox)
                 .isEmpty()) {
            values.set(fields.health, std::max(0, values[fields.health] - 20));
            values.set(fields.remainingShakeFrames, shakeDurationFrames);
            return;
        }
    }
}

void followPlayer(const ScrollParameters& fields, ParameterValues& values)
{
    const auto easeAxis = [&](Field<double> cameraField, int target) {
        values.set(cameraField, easeCamera(values[cameraField], target,
                                           values[fields.easingFactor],
                                           values[fields.mistake]));
    };
    const Point target = computeCameraTarget(fields, values);
    easeAxis(fields.cameraX, target.x);
    easeAxis(fields.cameraY, target.y);
}

} // namespace

void updateReefGame(const ScrollParameters& fields, ParameterValues& values,
                    DirectionInput input)
{
    const Reef reef(fields.getMapSize(values));
    values.set(fields.elapsedFrames, (values[fields.elapsedFrames] + 1) %
                                         ScrollParameters::elapsedFramesPeriod);
    movePlayer(fields, values, input, reef);
    collectPearls(fields, values, reef);
    handleEnemyCollisions(fields, values, reef);
    if (values[fields.shouldFollowPlayer])
        followPlayer(fields, values);
}

Point computeCameraTarget(const ScrollParameters& fields,
                          const ParameterValues& values)
{
    const Size canvasSize = fields.getImageSize(values);
    const bool shouldClampToMap = values[fields.shouldClampToMap];
    return {computeFollowTarget(values[fields.playerX], canvasSize.width,
                                values[fields.mapWidth], shouldClampToMap),
            computeFollowTarget(values[fields.playerY], canvasSize.height,
                                values[fields.mapHeight], shouldClampToMap)};
}

} // namespace rasterlab
