#include "lessons/scroll/scroll_parameters.h"

#include "lessons/scroll/scroll_assets.h"
#include "lessons/scroll/tiling.h"

#include <cmath>

namespace rasterlab {

Size ScrollParameters::getTileSize(const ParameterValues& values) const
{
    return values[scene] == ScrollScene::Tile
               ? values[tileImage]->image->colors.getSize()
               : Size{atlasCellSize, atlasCellSize};
}

Rect ScrollParameters::getViewRect(const ParameterValues& values) const
{
    return Rect::fromTopLeft({static_cast<int>(std::floor(values[cameraX])),
                              static_cast<int>(std::floor(values[cameraY]))},
                             getImageSize(values));
}

Field<int> ScrollParameters::addDistanceField(
    int initialValue, const QString& key, const QString& identifier,
    const TranslatableString& label, const TranslatableString& help,
    const Condition& condition, int minValue)
{
    return addInt(initialValue,
                  {.key = key,
                   .identifier = identifier,
                   .label = label,
                   .help = help,
                   .unit = tr("px"),
                   .range = {1.0 * minValue, 4000},
                   .sliderRange = Range{std::max(-200.0, 1.0 * minValue), 600},
                   .enableConditions = {condition}});
}

QList<Choice> ScrollParameters::createMistakeChoices() const
{
    const Condition cameraCondition{
        hasCamera.predicate,
        tr("Visible in the reef and with the endless tile.")};
    const Condition tileCondition{isTileScene.predicate,
                                  tr("Visible with the endless tile.")};
    const QList<Condition> hudConditions{
        cameraCondition,
        createCondition(shouldDrawHud, {true},
                        tr("Visible while the score and health are on.")),
        {[this](const ParameterValues& values) {
             return getViewRect(values).getTopLeft() != Point{};
         },
         tr("Visible once the camera has moved: drag the image.")}};
    const auto createGapCondition =
        [this](ScrollMistake tilingMistake,
               const TranslatableString& reason) -> Condition {
        return {[this, tilingMistake](const ParameterValues& values) {
                    const Rect viewRect = getViewRect(values);
                    const Size tileSize = getTileSize(values);
                    return !isViewCovered(
                        computeVisibleTiles(viewRect, tileSize, tilingMistake,
                                            nullProbe),
                        tileSize, viewRect);
                },
                reason};
    };
    const Condition partialTileCondition{
        [this](const ParameterValues& values) {
            return values[shouldWrap] &&
                   (values[width] % getTileSize(values).width != 0 ||
                    values[height] % getTileSize(values).height != 0);
        },
        tr("Visible when the camera wraps and the canvas is not an integer "
           "number of tiles: try width 240.")};

    return {
        {.key = "restore_by_saved",
         .label = tr("Restoring by translate(savedOrigin)"),
         .description = tr("translate() is cumulative, so adding the saved "
                           "(0, 0) changes nothing and the score scrolls with "
                           "the world."),
         .correctFunction = "restoreOrigin",
         .incorrectFunction = "translateBySavedOrigin",
         .preconditions = hudConditions},
        {.key = "undo_by_camera",
         .label = tr("Undoing by translate(-camera)"),
         .description = tr("Translating by -camera a second time doubles the "
                           "translation, so the score scrolls twice as fast "
                           "as the world."),
         .correctFunction = "restoreOrigin",
         .incorrectFunction = "translateByCameraAgain",
         .preconditions = hudConditions},
        {.key = "up_subtracts",
         .label = tr("Up subtracts"),
         .description = tr("The translation moves the world, not the view, so "
                           "subtracting from it for Up scrolls the view "
                           "down."),
         .correctFunction = "applyScrollKey",
         .incorrectFunction = "applyScrollKeyInverted",
         .preconditions = {tileCondition}},
        {.key = "truncated_index",
         .label = tr("Truncating division"),
         .description = tr("Integer division truncates toward zero, so at "
                           "negative coordinates the first tile index is 1 "
                           "too high and a strip is not drawn."),
         .correctFunction = "findFirstTile",
         .incorrectFunction = "findFirstTileTruncated",
         .preconditions =
             {tileCondition,
              createGapCondition(
                  ScrollMistake::TruncatedIndex,
                  tr("Visible when the camera is negative: try x = -10."))}},
        {.key = "one_spare_tile",
         .label = tr("One extra tile"),
         .description = tr("Partial tiles can be visible at both edges of the "
                           "canvas, and then one extra tile leaves a gap."),
         .correctFunction = "countTiles",
         .incorrectFunction = "countTilesOneExtra",
         .preconditions = {cameraCondition,
                           createGapCondition(
                               ScrollMistake::OneExtraTile,
                               tr("Visible with partial tiles at both edges: "
                                  "try camera y = 30."))}},
        {.key = "step_one_tile",
         .label = tr("Stepping by one tile"),
         .description = tr("The step equals the image's period, so the image "
                           "never changes and the keys appear to have no "
                           "effect."),
         .correctFunction = "getScrollStep",
         .incorrectFunction = "getTileSizedStep",
         .preconditions = {tileCondition}},
        {.key = "wrap_by_canvas",
         .label = tr("Wrapping by the canvas"),
         .description = tr("The image's period is the tile size, not the "
                           "canvas size, so it jumps by the remainder "
                           "whenever the camera wraps."),
         .correctFunction = "wrapCameraByTile",
         .incorrectFunction = "wrapCameraByCanvas",
         .preconditions = {tileCondition, partialTileCondition}},
        {.key = "integer_easing",
         .label = tr("Easing in integers"),
         .description = tr("A step of less than a pixel is truncated to 0, so "
                           "the camera never reaches its target."),
         .correctFunction = "applyEasingStep",
         .incorrectFunction = "applyIntegerEasingStep",
         .preconditions =
             {{isWorldScene.predicate, tr("Visible in the reef.")},
              {isFollowing.predicate,
               tr("Visible while the camera follows the player.")}}},
    };
}

} // namespace rasterlab
