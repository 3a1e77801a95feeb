#pragma once

#include "lesson/parameter.h"
#include "raster/framebuffer/buffer_format.h"
#include "raster/framebuffer/framebuffer.h"

namespace rasterlab {

enum class PixelsScene { Diagonal, Image, TestCard, Line, Paint, Depth };
enum class LayoutChoice { Bgrx32, Abgr32, Rgba32, Bgr24, Rgb565 };
enum class TriangleOrder { OrangeFirst, BlueFirst };
enum class PixelsMistake {
    None,
    RgbOrder,
    NoPadding,
    NoBoundsCheck,
    HeightSign,
    PresentOffset,
    LightWraps,
    LightScalesAlpha,
};

/// Extends beyond any framebuffer, but keeps byte offsets within an int.
inline constexpr Range pointRange{-10000, 10000};
inline constexpr Size maxGridSize{1920, 1080};

class PixelsParameters : public ParameterList {
    DECLARE_TRANSLATABLE(PixelsParameters)
    using Scene = PixelsScene;

public:
    /// Returns the format of the buffer that the scene is drawn into.
    BufferFormat getBufferFormat(const ParameterValues& values) const;

    Section drawingSection = addSection(tr("Drawing"));
    Field<Scene> scene = addChoice(
        Scene::Diagonal, {.key = "scene",
                          .label = tr("Scene"),
                          .help = tr("The scene drawn into the buffer."),
                          .choices = {{"diagonal", tr("Diagonal")},
                                      {"image", tr("Image and light")},
                                      {"testcard", tr("Test card")},
                                      {"line", tr("Line")},
                                      {"paint", tr("Paint")},
                                      {"depth", tr("Depth buffer")}}});
    Field<int> backgroundLevel =
        addInt(128, {.key = "shade",
                     .identifier = "backgroundLevel",
                     .label = tr("Background"),
                     .help = tr("The buffer's clear colour: 0 is black and "
                                "255 is white."),
                     .range = {0, 255},
                     .enableConditions = {createCondition(
                         scene,
                         {Scene::Diagonal, Scene::Image, Scene::Line,
                          Scene::Paint, Scene::Depth},
                         tr("The test card has its own background."))}});
    Field<Color> drawColor = addColor(
        Color::fromRgb(255, 0, 0),
        {.key = "color",
         .identifier = "drawColor",
         .label = tr("Colour"),
         .help = tr("The colour of the diagonal, the line or the brush."),
         .enableConditions = {createCondition(
             scene, {Scene::Diagonal, Scene::Line, Scene::Paint},
             tr("Only for the diagonal, the line and painting."))}});

    Section diagonalSection = addSection(tr("Diagonal"));
    Condition isDiagonalScene = createCondition(
        scene, {Scene::Diagonal}, tr("Only in the diagonal scene."));
    Field<int> startX = addCoordinateField(100, "start_x", tr("Start x"),
                                           tr("The column of the first pixel."),
                                           {-100, 900}, isDiagonalScene);
    Field<int> startY = addCoordinateField(100, "start_y", tr("Start y"),
                                           tr("The row of the first pixel."),
                                           {-100, 700}, isDiagonalScene);
    Field<int> diagonalLength =
        addInt(100, {.key = "length",
                     .identifier = "diagonalLength",
                     .label = tr("Length"),
                     .help = tr("The number of pixels in the diagonal."),
                     .unit = tr("px"),
                     .range = {0, pointRange.max},
                     .sliderRange = Range{0, 800},
                     .enableConditions = {isDiagonalScene}});

    Section lightingSection = addSection(tr("Image"));
    Condition isImageScene =
        createCondition(scene, {Scene::Image}, tr("Only in the image scene."));
    Field<double> lightIntensity =
        addFloat(1, {.key = "light",
                     .identifier = "lightIntensity",
                     .label = tr("Light"),
                     .help = tr("Multiplies the image's red, green and blue."),
                     .unit = "×",
                     .range = {0, 16},
                     .sliderRange = Range{0, 3},
                     .enableConditions = {isImageScene}});
    Field<AssetPtr> sourceImage = addFile(
        AssetKind::Image, "balloon",
        {.key = "image",
         .identifier = "sourceImage",
         .label = tr("Image"),
         .help =
             tr("The image that is copied to the top left corner, unscaled."),
         .choices = {createBundledChoice("balloon", tr("Balloon"),
                                         ":/images/balloon.png")},
         .enableConditions = {isImageScene}});

    Section lineSection = addSection(tr("Line"));
    Condition isLineScene =
        createCondition(scene, {Scene::Line}, tr("Only in the line scene."));
    Field<int> fromX = addCoordinateField(
        1, "from_x", tr("From x"), tr("The column of the first endpoint."),
        {-4, 24}, isLineScene);
    Field<int> fromY = addCoordinateField(3, "from_y", tr("From y"),
                                          tr("The row of the first endpoint."),
                                          {-4, 20}, isLineScene);
    Field<int> toX = addCoordinateField(14, "to_x", tr("To x"),
                                        tr("The column of the second "
                                           "endpoint."),
                                        {-4, 24}, isLineScene);
    Field<int> toY = addCoordinateField(8, "to_y", tr("To y"),
                                        tr("The row of the second endpoint."),
                                        {-4, 20}, isLineScene);

    Section paintSection = addSection(tr("Paint"));
    Condition isPaintScene =
        createCondition(scene, {Scene::Paint}, tr("Only in the paint scene."));
    Field<bool> shouldAutoPresent = addBool(
        true,
        {.key = "auto_present",
         .identifier = "shouldAutoPresent",
         .label = tr("Present each stroke"),
         .help = tr("Presents the back buffer after each stroke. When off, use "
                    "the Present button."),
         .enableConditions = {isPaintScene}});
    Field<int> pendingStrokeCount =
        addInt(0, {.key = "waiting",
                   .identifier = "pendingStrokeCount",
                   .label = tr("Not yet presented"),
                   .help = tr("The number of painted pixels that have not "
                              "been presented."),
                   .unit = tr("px"),
                   .range = {0, 1e9},
                   .sliderRange = Range{0, 200},
                   .enableConditions = {isPaintScene}});
    Field<bool> shouldDrawCottage =
        addBool(true, {.key = "cottage",
                       .identifier = "shouldDrawCottage",
                       .label = tr("Cottage"),
                       .help = tr("Draws an initial image under the strokes."),
                       .enableConditions = {isPaintScene}});
    Field<EditRecords> strokes =
        addEditList({.key = "strokes",
                     .label = tr("Painted pixels"),
                     .help = tr("Each is a column, a row, and a colour as red "
                                "* 65536 + green * 256 + blue."),
                     .editRanges = {{0, maxGridSize.width - 1},
                                    {0, maxGridSize.height - 1},
                                    {0, 0xFFFFFF}},
                     .enableConditions = {isPaintScene}});

    Section gridSection = addSection(tr("Small buffer"));
    Condition isGridScene =
        createCondition(scene, {Scene::Line, Scene::Paint},
                        tr("Only for the line and painting."));
    Field<int> columnCount =
        addInt(16, {.key = "columns",
                    .identifier = "columnCount",
                    .label = tr("Columns"),
                    .help = tr("The width of the small buffer that is "
                               "stretched over the screen."),
                    .unit = tr("px"),
                    .range = {1, maxGridSize.width},
                    .sliderRange = Range{1, 64},
                    .enableConditions = {isGridScene}});
    Field<int> rowCount =
        addInt(13, {.key = "rows",
                    .identifier = "rowCount",
                    .label = tr("Rows"),
                    .help = tr("The height of the small buffer that is "
                               "stretched over the screen."),
                    .unit = tr("px"),
                    .range = {1, maxGridSize.height},
                    .sliderRange = Range{1, 52},
                    .enableConditions = {isGridScene}});

    Section depthSection = addSection(tr("Depth buffer"));
    Condition isDepthScene =
        createCondition(scene, {Scene::Depth}, tr("Only in the depth scene."));
    Field<bool> isDepthTestEnabled = addBool(
        true,
        {.key = "depth_test",
         .identifier = "isDepthTestEnabled",
         .label = tr("Depth test"),
         .help =
             tr("Writes a fragment only if its depth is less than the stored "
                "depth."),
         .enableConditions = {isDepthScene}});
    Field<TriangleOrder> triangleOrder =
        addChoice(TriangleOrder::OrangeFirst,
                  {.key = "order",
                   .identifier = "triangleOrder",
                   .label = tr("Order"),
                   .help = tr("The draw order. The orange triangle has index "
                              "0, the blue one 1."),
                   .choices = {{"orange_first", tr("Orange first")},
                               {"blue_first", tr("Blue first")}},
                   .enableConditions = {isDepthScene}});
    Field<double> blueDepth =
        addFloat(0.5, {.key = "blue_depth",
                       .label = tr("Blue's depth"),
                       .help = tr("The blue triangle's depth at the image "
                                  "centre: 0 is near, 1 is far."),
                       .range = {0.2, 0.8},
                       .enableConditions = {isDepthScene}});

    Section memorySection = addSection(tr("Memory"));
    Field<LayoutChoice> pixelLayout =
        addChoice(LayoutChoice::Bgrx32,
                  {.key = "layout",
                   .identifier = "pixelLayout",
                   .label = tr("Layout"),
                   .help = tr("How one pixel's colour is encoded in bytes."),
                   .choices = {{"bgrx32", tr("B G R X, 4 bytes")},
                               {"abgr32", tr("A B G R, 4 bytes")},
                               {"rgba32", tr("R G B A, 4 bytes")},
                               {"bgr24", tr("B G R, 3 bytes")},
                               {"rgb565", tr("5-6-5 bits, 2 bytes")}}});
    Field<RowOrder> rowOrder = addChoice(
        RowOrder::TopDown,
        {.key = "row_order",
         .label = tr("Row order"),
         .help =
             tr("Whether the top row or the bottom row comes first in memory."),
         .choices = {{"top_down", tr("Top-down")},
                     {"bottom_up", tr("Bottom-up")}}});
    Field<EditRecords> byteEdits =
        addEditList({.key = "byte_edits",
                     .label = tr("Edited bytes"),
                     .help = tr("Each is an offset and the byte value written "
                                "there after drawing."),
                     .editRanges = {{0, 4.0 * maxFramebufferSize.getArea() - 1},
                                    {0, 255}}});

    Field<PixelsMistake> mistake =
        addMistakes<PixelsMistake>(createMistakeChoices());
    Section imageSizeSection = addImageSizeSection({800, 660});

private:
    Field<int> addCoordinateField(int initialValue, const QString& key,
                                  const TranslatableString& label,
                                  const TranslatableString& help,
                                  Range sliderRange,
                                  const Condition& condition);
    QList<Choice> createMistakeChoices() const;
    bool hasOutOfBoundsX(const ParameterValues& values) const;
};

} // namespace rasterlab
