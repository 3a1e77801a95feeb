#pragma once

#include "lesson/parameter.h"
#include "lessons/scroll/scroll_camera.h"

namespace rasterlab {

enum class ScrollScene {
    World,
    Tile,
    Translate,
    Clip,
    Anchors,
    Transforms,
    Subpixel
};
enum class SampleSprite { Submarine, LabeledGrid };

class ScrollParameters : public ParameterList {
    DECLARE_TRANSLATABLE(ScrollParameters)

public:
    static constexpr int maxHealth = 100;
    static constexpr int maxScore = 99999;
    static constexpr int elapsedFramesPeriod = 1000000;
    /// The period of the sub-pixel scene's strip, in unmagnified pixels.
    static constexpr int stripPeriod = 96;

    Section sceneSection = addSection(tr("Scene"));
    Field<ScrollScene> scene =
        addChoice(ScrollScene::World,
                  {.key = "scene",
                   .label = tr("Scene"),
                   .help = tr("The scene drawn on the canvas."),
                   .choices = {{"world", tr("Reef")},
                               {"tile", tr("Endless tile")},
                               {"translate", tr("Translate")},
                               {"clip", tr("Clip")},
                               {"anchors", tr("Anchors")},
                               {"transforms", tr("Transforms")},
                               {"subpixel", tr("Sub-pixel scrolling")}}});

    Condition isWorldScene =
        createCondition(scene, {ScrollScene::World}, tr("Only in the reef."));
    Condition isTileScene = createCondition(scene, {ScrollScene::Tile},
                                            tr("Only for the endless tile."));
    Condition hasCamera =
        createCondition(scene, {ScrollScene::World, ScrollScene::Tile},
                        tr("Only in the reef and for the endless tile."));
    Condition isTranslateScene = createCondition(
        scene, {ScrollScene::Translate}, tr("Only in the translate scene."));
    Condition isClipScene = createCondition(scene, {ScrollScene::Clip},
                                            tr("Only in the clip scene."));
    Condition hasTranslation =
        createCondition(scene, {ScrollScene::Translate, ScrollScene::Clip},
                        tr("Only in the translate and clip scenes."));
    Condition isAnchorScene = createCondition(scene, {ScrollScene::Anchors},
                                              tr("Only in the anchors scene."));
    Condition hasSampleSprite =
        createCondition(scene, {ScrollScene::Anchors, ScrollScene::Transforms},
                        tr("Only in the anchors and transforms scenes."));
    Condition isSubpixelScene = createCondition(
        scene, {ScrollScene::Subpixel}, tr("Only in the sub-pixel scene."));

    Section cameraSection = addSection(tr("Camera"));
    Field<double> cameraX = addFloat(
        0, {.key = "camera_x",
            .label = tr("Camera x"),
            .help = tr("The world x coordinate of the screen's left edge."),
            .unit = tr("px"),
            .range = offsetRange,
            .sliderRange = Range{-400, 1600},
            .decimalCount = 1,
            .enableConditions = {hasCamera}});
    Field<double> cameraY = addFloat(
        0, {.key = "camera_y",
            .label = tr("Camera y"),
            .help = tr("The world y coordinate of the screen's top edge."),
            .unit = tr("px"),
            .range = offsetRange,
            .sliderRange = Range{-300, 600},
            .decimalCount = 1,
            .enableConditions = {hasCamera}});
    Field<bool> shouldDrawHud =
        addBool(true, {.key = "hud",
                       .identifier = "shouldDrawHud",
                       .label = tr("Score and health"),
                       .help = tr("Draws the head-up display (HUD) in screen "
                                  "coordinates."),
                       .enableConditions = {hasCamera}});
    Field<bool> shouldDrawGrid =
        addBool(false, {.key = "grid",
                        .identifier = "shouldDrawGrid",
                        .label = tr("Number the tiles"),
                        .help = tr("Outlines tiles of 32 pixels or more, and "
                                   "labels them with column above row."),
                        .enableConditions = {hasCamera}});

    Section followSection = addSection(tr("Following the player"));
    Field<int> playerX = addInt(
        400, {.key = "player_x",
              .label = tr("Player x"),
              .help = tr("The world x coordinate of the submarine's centre."),
              .unit = tr("px"),
              .range = offsetRange,
              .sliderRange = Range{0, 2400},
              .enableConditions = {isWorldScene}});
    Field<int> playerY = addInt(
        300, {.key = "player_y",
              .label = tr("Player y"),
              .help = tr("The world y coordinate of the submarine's centre."),
              .unit = tr("px"),
              .range = offsetRange,
              .sliderRange = Range{0, 1088},
              .enableConditions = {isWorldScene}});
    Field<bool> shouldFollowPlayer = addBool(
        true, {.key = "follow",
               .identifier = "shouldFollowPlayer",
               .label = tr("Follow"),
               .help = tr("Moves the camera toward the player in each frame."),
               .enableConditions = {isWorldScene}});
    Condition isFollowing = createCondition(
        shouldFollowPlayer, {true}, tr("Only while the camera follows."));
    Field<double> easingFactor =
        addFloat(0.2, {.key = "ease",
                       .identifier = "easingFactor",
                       .label = tr("Easing"),
                       .help = tr("The fraction of the remaining distance that "
                                  "the camera moves in each frame."),
                       .range = {0.01, 1},
                       .enableConditions = {isWorldScene, isFollowing}});
    Field<bool> shouldClampToMap =
        addBool(true, {.key = "clamp_to_map",
                       .identifier = "shouldClampToMap",
                       .label = tr("Clamp to map"),
                       .help = tr("Clamps the camera to the map's bounds, and "
                                  "centres a map smaller than the canvas."),
                       .enableConditions = {isWorldScene, isFollowing}});

    Section effectSection = addSection(tr("Parallax and shake"));
    Field<double> farParallaxFactor =
        addFloat(0.25, {.key = "far_factor",
                        .identifier = "farParallaxFactor",
                        .label = tr("Far layer"),
                        .help = tr("The parallax factor of the far layer (the "
                                   "light rays)."),
                        .range = {0, 2},
                        .enableConditions = {isWorldScene}});
    Field<double> nearParallaxFactor = addFloat(
        0.5, {.key = "near_factor",
              .identifier = "nearParallaxFactor",
              .label = tr("Near layer"),
              .help = tr("The parallax factor of the near layer (the fish)."),
              .range = {0, 2},
              .enableConditions = {isWorldScene}});
    Field<int> shakeAmplitude =
        addInt(12, {.key = "shake_size",
                    .identifier = "shakeAmplitude",
                    .label = tr("Shake amplitude"),
                    .help = tr("The shake's initial camera offset."),
                    .unit = tr("px"),
                    .range = {0, 64},
                    .enableConditions = {isWorldScene}});

    Section tileSection = addSection(tr("Endless tile"));
    Field<AssetPtr> tileImage =
        addFile(AssetKind::Image, "reef",
                {.key = "tile",
                 .identifier = "tileImage",
                 .label = tr("Tile"),
                 .help = tr("The image that is tiled infinitely."),
                 .choices = {createBundledChoice("reef", tr("Reef"),
                                                 ":/sprites/tile.png"),
                             createBundledChoice("brick", tr("Brick"),
                                                 ":/textures/brick_color.png"),
                             createBundledChoice("atlas", tr("Sprite atlas"),
                                                 ":/sprites/atlas.png")},
                 .enableConditions = {isTileScene}});
    Field<int> scrollStep =
        addInt(4, {.key = "step",
                   .identifier = "scrollStep",
                   .label = tr("Key step"),
                   .help = tr("The scroll distance per key press."),
                   .unit = tr("px"),
                   .range = {1, 4096},
                   .sliderRange = Range{1, 64},
                   .enableConditions = {isTileScene}});
    Field<bool> shouldWrap =
        addBool(true, {.key = "wrap",
                       .identifier = "shouldWrap",
                       .label = tr("Wrap the camera"),
                       .help = tr("Wraps the camera position modulo the tile "
                                  "size after each key press."),
                       .enableConditions = {isTileScene}});

    Section translateSection = addSection(tr("Translate"));
    Field<int> firstOffsetX = addDistanceField(
        160, "first_x", "firstOffsetX", tr("Translate x"),
        tr("The x offset of the first translate() call."), hasTranslation);
    Field<int> firstOffsetY = addDistanceField(
        120, "first_y", "firstOffsetY", tr("Translate y"),
        tr("The y offset of the first translate() call."), hasTranslation);
    Field<int> secondOffsetX = addDistanceField(
        240, "second_x", "secondOffsetX", tr("Second translate x"),
        tr("The x offset of the second translate() call."), isTranslateScene);
    Field<int> secondOffsetY = addDistanceField(
        160, "second_y", "secondOffsetY", tr("Second translate y"),
        tr("The y offset of the second translate() call."), isTranslateScene);
    Field<bool> shouldReadBack = addBool(
        true,
        {.key = "read_back",
         .identifier = "shouldReadBack",
         .label = tr("Read back"),
         .help =
             tr("Shows the translation or the clip that the canvas returns."),
         .enableConditions = {hasTranslation}});

    Section clipSection = addSection(tr("Clip"));
    Field<int> clipX = addDistanceField(
        200, "clip_x", "clipX", tr("Clip x"),
        tr("The clip's left edge, as passed to setClip()."), isClipScene);
    Field<int> clipY = addDistanceField(
        160, "clip_y", "clipY", tr("Clip y"),
        tr("The clip's top edge, as passed to setClip()."), isClipScene);
    Field<int> clipWidth = addDistanceField(
        320, "clip_width", "clipWidth", tr("Clip width"),
        tr("The clip's width. At 0 nothing is drawn."), isClipScene, 0);
    Field<int> clipHeight = addDistanceField(
        200, "clip_height", "clipHeight", tr("Clip height"),
        tr("The clip's height. At 0 nothing is drawn."), isClipScene, 0);
    Field<bool> shouldClipFirst = addBool(
        true,
        {.key = "clip_first",
         .identifier = "shouldClipFirst",
         .label = tr("Clip first"),
         .help = tr("Calls setClip() before translate() rather than after it."),
         .enableConditions = {isClipScene}});

    Section spriteSection = addSection(tr("Anchors and transforms"));
    Field<Anchor::Horizontal> anchorX = addChoice(
        Anchor::Horizontal::Left,
        {.key = "anchor_x",
         .label = tr("Horizontal anchor"),
         .help = tr("The column of the image that is aligned with the draw "
                    "position."),
         .choices = {{"left", tr("Left")},
                     {"center", tr("Centre")},
                     {"right", tr("Right")}},
         .enableConditions = {isAnchorScene}});
    Field<Anchor::Vertical> anchorY = addChoice(
        Anchor::Vertical::Top,
        {.key = "anchor_y",
         .label = tr("Vertical anchor"),
         .help = tr("The row of the image that is aligned with the draw "
                    "position."),
         .choices = {{"top", tr("Top")},
                     {"center", tr("Centre")},
                     {"bottom", tr("Bottom")}},
         .enableConditions = {isAnchorScene}});
    Field<SpriteTransform> spriteTransform =
        addChoice(SpriteTransform::None,
                  {.key = "transform",
                   .identifier = "spriteTransform",
                   .label = tr("Transform"),
                   .help = tr("The image is mirrored first, then rotated "
                              "clockwise, then anchored."),
                   .choices = {{"none", tr("None")},
                               {"rot90", tr("Rotate 90°")},
                               {"rot180", tr("Rotate 180°")},
                               {"rot270", tr("Rotate 270°")},
                               {"mirror", tr("Mirror")},
                               {"mirror_rot90", tr("Mirror, rotate 90°")},
                               {"mirror_rot180", tr("Mirror, rotate 180°")},
                               {"mirror_rot270", tr("Mirror, rotate 270°")}},
                   .enableConditions = {hasSampleSprite}});
    Field<SampleSprite> sampleSprite =
        addChoice(SampleSprite::Submarine,
                  {.key = "specimen",
                   .identifier = "sampleSprite",
                   .label = tr("Image"),
                   .help = tr("The image passed to drawRegion()."),
                   .choices = {{"submarine", tr("Submarine")},
                               {"letters", tr("Letters")}},
                   .enableConditions = {hasSampleSprite}});

    Section subpixelSection = addSection(tr("Sub-pixel scrolling"));
    Field<double> scrollOffset = addFloat(
        0.5,
        {.key = "slide",
         .identifier = "scrollOffset",
         .label = tr("Scroll offset"),
         .help = tr("The camera position in magnified pixels (“slide” in the "
                    "image)."),
         .unit = tr("px"),
         .range = offsetRange,
         .sliderRange = Range{-4, 4},
         .enableConditions = {isSubpixelScene}});
    Field<double> scrollSpeed =
        addFloat(-2, {.key = "drift",
                      .identifier = "scrollSpeed",
                      .label = tr("Scroll speed"),
                      .help = tr("The change in scroll offset per second."),
                      .unit = tr("px/s"),
                      .range = {-60, 60},
                      .sliderRange = Range{-10, 10},
                      .decimalCount = 1,
                      .enableConditions = {isSubpixelScene}});

    Field<ScrollMistake> mistake =
        addMistakes<ScrollMistake>(createMistakeChoices());

    Section mapSection = addCollapsedSection(tr("Map and culling"));
    Field<bool> isCullingEnabled =
        addBool(true, {.key = "culling",
                       .identifier = "isCullingEnabled",
                       .label = tr("Cull tiles"),
                       .help = tr("Iterates over only the visible tiles, "
                                  "rather than the entire map."),
                       .enableConditions = {isWorldScene}});
    Field<int> cullInset =
        addInt(0, {.key = "cull_inset",
                   .label = tr("Cull inset"),
                   .help = tr("Insets the culling rectangle, so that culling "
                              "is visible on screen."),
                   .unit = tr("px"),
                   .range = {0, 280},
                   .enableConditions = {
                       isWorldScene,
                       createCondition(isCullingEnabled, {true},
                                       tr("Only while tiles are culled."))}});
    Field<int> mapWidth = addInt(2400, {.key = "map_width",
                                        .label = tr("Map width"),
                                        .help = tr("The width of the world."),
                                        .unit = tr("px"),
                                        .range = {160, 48000},
                                        .sliderRange = Range{160, 24000},
                                        .enableConditions = {isWorldScene}});
    Field<int> mapHeight = addInt(1088, {.key = "map_height",
                                         .label = tr("Map height"),
                                         .help = tr("The height of the world."),
                                         .unit = tr("px"),
                                         .range = {160, 4352},
                                         .sliderRange = Range{160, 2176},
                                         .enableConditions = {isWorldScene}});

    Section gameSection = addCollapsedSection(tr("Game"));
    Field<int> playerSpeed = addInt(
        4, {.key = "player_speed",
            .label = tr("Player's speed"),
            .help = tr("The submarine's displacement per frame while an arrow "
                       "key is held."),
            .unit = tr("px"),
            .range = {1, 16},
            .enableConditions = {isWorldScene}});
    Field<bool> isFacingLeft =
        addBool(false, {.key = "faces_left",
                        .identifier = "isFacingLeft",
                        .label = tr("Facing left"),
                        .help = tr("Draws the submarine mirrored."),
                        .enableConditions = {isWorldScene}});
    Condition isHudVisible =
        createCondition(shouldDrawHud, {true},
                        tr("Only while the score and health are shown."));
    Field<int> score =
        addInt(0, {.key = "score",
                   .label = tr("Score"),
                   .help = tr("Each pearl adds 10."),
                   .range = {0, maxScore},
                   .enableConditions = {hasCamera, isHudVisible}});
    Field<int> health =
        addInt(maxHealth, {.key = "health",
                           .label = tr("Health"),
                           .help = tr("Each enemy collision subtracts 20. At "
                                      "0 the game restarts."),
                           .range = {0, maxHealth},
                           .enableConditions = {hasCamera, isHudVisible}});
    Field<int> remainingShakeFrames =
        addInt(0, {.key = "shake_left",
                   .identifier = "remainingShakeFrames",
                   .label = tr("Shake time left"),
                   .help = tr("The remaining shake duration, during which "
                              "collisions are ignored."),
                   .unit = tr("frames"),
                   .range = {0, shakeDurationFrames},
                   .enableConditions = {isWorldScene}});
    Field<int> elapsedFrames = addInt(
        0, {.key = "clock",
            .identifier = "elapsedFrames",
            .label = tr("Elapsed time"),
            .help = tr("The game time, which determines enemy positions."),
            .unit = tr("frames"),
            .range = {0, elapsedFramesPeriod},
            .sliderRange = Range{0, 1200},
            .enableConditions = {isWorldScene}});
    Field<EditRecords> collectedPearls = addEditList(
        {.key = "pearls_taken",
         .identifier = "collectedPearls",
         .label = tr("Pearls collected"),
         .help =
             tr("The column and row of each pearl that has been collected."),
         .editRanges = {{0, 1500}, {0, 136}},
         .enableConditions = {isWorldScene}});

    Section imageSizeSection = addImageSizeSection({800, 600});

    Size getMapSize(const ParameterValues& values) const
    {
        return {values[mapWidth], values[mapHeight]};
    }
    Size getTileSize(const ParameterValues& values) const;
    Point getPlayerPosition(const ParameterValues& values) const
    {
        return {values[playerX], values[playerY]};
    }
    /// Returns the visible rectangle in world coordinates, excluding screen
    /// shake.
    Rect getViewRect(const ParameterValues& values) const;

private:
    Field<int> addDistanceField(int initialValue, const QString& key,
                                const QString& identifier,
                                const TranslatableString& label,
                                const TranslatableString& help,
                                const Condition& condition,
                                int minValue = -4000);
    QList<Choice> createMistakeChoices() const;
};

} // namespace rasterlab
