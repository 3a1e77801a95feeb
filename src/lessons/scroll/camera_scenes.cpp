#include "lessons/scroll/camera_scenes.h"

#include "lessons/scroll/reef.h"
#include "lessons/scroll/scroll_assets.h"
#include "lessons/scroll/tiling.h"

#include <cstdlib>
#include <utility>

namespace rasterlab {
namespace {

SpriteTransform getFacingTransform(bool isFacingLeft)
{
    return isFacingLeft ? SpriteTransform::Mirror : SpriteTransform::None;
}

void drawAtlasCell(Canvas& canvas, int cellIndex, Point center,
                   const char* spriteName, bool isFacingLeft = false)
{
    canvas.drawRegion(getScrollAssets().atlas, getAtlasCellRect(cellIndex),
                      getFacingTransform(isFacingLeft), center,
                      Anchor::createCentered(), spriteName);
}

void drawHud(Canvas& canvas, int score, int health)
{
    const std::string scoreText = std::to_string(score);
    getScrollAssets().largeFont.drawText(
        canvas, "SCORE " + std::string(5 - scoreText.size(), '0') + scoreText,
        scorePosition);
    const Rect healthBarRect = Rect::fromTopLeft({44, 41}, {156, 14});
    drawRectOutline(canvas, healthBarRect, 2, ScrollPalette::navy);
    canvas.fillRect(healthBarRect, ScrollPalette::slateBlue,
                    "fillRect(health bar)");
    const int filledWidth =
        healthBarRect.getWidth() * health / ScrollParameters::maxHealth;
    canvas.fillRect(Rect::fromTopLeft(healthBarRect.getTopLeft(),
                                      {filledWidth, healthBarRect.getHeight()}),
                    ScrollPalette::coral, "fillRect(health)");
    drawAtlasCell(canvas, AtlasIndex::heart, {21, 49}, "heart");
}

CameraSceneResult restoreOriginAndDrawHud(Canvas& canvas,
                                          const ScrollParameters& fields,
                                          const ParameterValues& values,
                                          Point savedOrigin,
                                          CameraSceneResult result)
{
    restoreTranslation(canvas, savedOrigin, result.camera,
                       values[fields.mistake]);
    if (values[fields.shouldDrawHud]) {
        // A solid panel keeps the text legible over a detailed tile.
        if (values[fields.scene] == ScrollScene::Tile)
            canvas.fillRect({0, 0, 210, 70}, ScrollPalette::navy,
                            "fillRect(panel)");
        drawHud(canvas, values[fields.score], values[fields.health]);
    }
    result.scoreScreenPosition = scorePosition + canvas.getTranslation();
    return result;
}

void drawMapTiles(Canvas& canvas, const Reef& reef, Rect tileRange)
{
    const CanvasImage& atlas = getScrollAssets().atlas;
    for (int row = tileRange.top; row < tileRange.bottom; ++row) {
        for (int column = tileRange.left; column < tileRange.right; ++column) {
            const Point tile{column, row};
            if (const std::optional<int> cellIndex = reef.findAtlasIndex(tile))
                canvas.drawTiles(atlas, getAtlasCellRect(*cellIndex),
                                 Rect::fromPixel(tile));
        }
    }
}

void drawPearls(Canvas& canvas, const Reef& reef, Rect viewRect,
                const EditRecords& collectedPearls, int elapsedFrames)
{
    for (const Point tile : reef.findPearls(viewRect)) {
        // The phase varies by tile, so a row of pearls forms a wave. The offset
        // stays within the sprite's transparent margin.
        const int bobOffset =
            std::abs((elapsedFrames / 8 + tile.x + tile.y) % 8 - 4) - 2;
        if (!collectedPearls.contains(EditRecord{tile.x, tile.y}))
            drawAtlasCell(
                canvas, AtlasIndex::pearl,
                tile * atlasCellSize +
                    Point{atlasCellSize / 2, atlasCellSize / 2 + bobOffset},
                "pearl");
    }
}

void drawEnemies(Canvas& canvas, const Reef& reef, Rect viewRect,
                 int elapsedFrames)
{
    static constexpr std::array spriteNames{"jellyfish", "fish", "crab",
                                            "pufferfish"};
    for (const ReefEnemy& enemy :
         reef.findNearbyEnemies(viewRect, elapsedFrames)) {
        const int kindIndex = std::to_underlying(enemy.kind);
        const int animationFrame =
            elapsedFrames /
            (enemy.kind == ReefEnemy::Kind::Pufferfish ? 70 : 16) % 2;
        drawAtlasCell(
            canvas, AtlasIndex::firstEnemy + 2 * kindIndex + animationFrame,
            enemy.center, spriteNames.at(kindIndex), enemy.isFacingLeft);
    }
}

void drawPlayer(Canvas& canvas, Point playerPosition, bool isFacingLeft,
                int elapsedFrames)
{
    const int bubbleAge = elapsedFrames % 48;
    const Point bubbleOffset{(isFacingLeft ? 1 : -1) * (48 + bubbleAge / 3),
                             -10 - bubbleAge};
    drawAtlasCell(canvas, AtlasIndex::bubble, playerPosition + bubbleOffset,
                  "bubble");
    canvas.drawRegion(getScrollAssets().atlas,
                      getSubmarineRect(elapsedFrames / 6 % 2),
                      getFacingTransform(isFacingLeft), playerPosition,
                      Anchor::createCentered(), "player");
}

/// Draws the parallax layers, and leaves the clip set to the map's bounds.
void drawBackgroundLayers(Canvas& canvas, const ScrollParameters& fields,
                          const ParameterValues& values, Point shakeOffset)
{
    const Point camera = fields.getViewRect(values).getTopLeft() + shakeOffset;
    const Rect screenRect = Rect::fromSize(canvas.getSize());
    const Rect mapRect = Rect::fromTopLeft(-camera, fields.getMapSize(values));
    if (mapRect.getIntersection(screenRect) != screenRect)
        canvas.fillRect(screenRect, ScrollPalette::navy,
                        "fillRect(beyond the map)");
    canvas.setClip(mapRect);
    drawParallax(canvas, getScrollAssets().farLayer, camera,
                 values[fields.farParallaxFactor], "far layer");
    drawParallax(canvas, getScrollAssets().nearLayer, camera,
                 values[fields.nearParallaxFactor], "near layer");
}

Rect computeCullRect(Rect viewRect, int cullInset)
{
    const int insetX = std::min(cullInset, viewRect.getWidth() / 2);
    const int insetY = std::min(cullInset, viewRect.getHeight() / 2);
    return {viewRect.left + insetX, viewRect.top + insetY,
            viewRect.right - insetX, viewRect.bottom - insetY};
}

/// Returns the range of tiles iterated.
Rect drawMap(Canvas& canvas, const ScrollParameters& fields,
             const ParameterValues& values, Rect viewRect)
{
    const ProbeScope scope(canvas.getProbe());
    const Reef reef(fields.getMapSize(values));
    const Size tileSize = fields.getTileSize(values);
    const bool isCullingEnabled = values[fields.isCullingEnabled];
    const Rect cullRect = computeCullRect(
        viewRect, isCullingEnabled ? values[fields.cullInset] : 0);
    const Rect visibleTiles =
        computeVisibleTiles(cullRect, tileSize, values[fields.mistake],
                            canvas.getProbe())
            .getIntersection(reef.getTileRange());
    const Rect tileRange =
        isCullingEnabled ? visibleTiles : reef.getTileRange();
    drawMapTiles(canvas, reef, tileRange);
    if (values[fields.shouldDrawGrid])
        drawTileGrid(canvas, visibleTiles, tileSize);
    if (cullRect != viewRect)
        drawRectOutline(canvas, cullRect, 3, ScrollPalette::gold);
    return tileRange;
}

} // namespace

CameraSceneResult drawReefScene(Canvas& canvas, const ScrollParameters& fields,
                                const ParameterValues& values)
{
    const Point shakeOffset = computeShakeOffset(
        values[fields.remainingShakeFrames], values[fields.shakeAmplitude]);
    drawBackgroundLayers(canvas, fields, values, shakeOffset);

    const Point savedOrigin = canvas.getTranslation();
    const Point camera = applyCamera(canvas, values[fields.cameraX],
                                     values[fields.cameraY], shakeOffset);
    const Rect viewRect = Rect::fromTopLeft(camera, canvas.getSize());
    const Rect tileRange = drawMap(canvas, fields, values, viewRect);

    const Reef reef(fields.getMapSize(values));
    const int elapsedFrames = values[fields.elapsedFrames];
    drawPearls(canvas, reef, viewRect, values[fields.collectedPearls],
               elapsedFrames);
    drawEnemies(canvas, reef, viewRect, elapsedFrames);
    canvas.setClip(viewRect);
    drawPlayer(canvas, fields.getPlayerPosition(values),
               values[fields.isFacingLeft], elapsedFrames);
    return restoreOriginAndDrawHud(canvas, fields, values, savedOrigin,
                                   {camera, tileRange});
}

CameraSceneResult drawTileScene(Canvas& canvas, const ScrollParameters& fields,
                                const ParameterValues& values)
{
    const CanvasImage tileImage = toCanvasImage(values[fields.tileImage]);
    const Point savedOrigin = canvas.getTranslation();
    CameraSceneResult result{applyCamera(canvas, values[fields.cameraX],
                                         values[fields.cameraY], {})};
    {
        const ProbeScope scope(canvas.getProbe());
        const Rect viewRect =
            Rect::fromTopLeft(result.camera, canvas.getSize());
        result.tileRange =
            computeVisibleTiles(viewRect, tileImage.getSize(),
                                values[fields.mistake], canvas.getProbe());
        // Opaque tiles that cover the view need no background fill.
        if (!tileImage.isOpaque)
            canvas.fillRect(viewRect, ScrollPalette::navy,
                            "fillRect(background)");
        else if (!isViewCovered(result.tileRange, tileImage.getSize(),
                                viewRect))
            canvas.fillRect(viewRect, ScrollPalette::missingTile,
                            "fillRect(background)");
        drawRepeatedImage(canvas, tileImage, result.tileRange, "tile");
        if (values[fields.shouldDrawGrid])
            drawTileGrid(canvas, result.tileRange, tileImage.getSize());
    }
    return restoreOriginAndDrawHud(canvas, fields, values, savedOrigin, result);
}

} // namespace rasterlab
