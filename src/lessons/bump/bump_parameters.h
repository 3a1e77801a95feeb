#pragma once

#include "lessons/bump/shading.h"
#include "raster/framebuffer/framebuffer.h"
#include "scene/models.h"

namespace rasterlab {

enum class PaintTool { Off, Raise, Lower };

class BumpParameters : public ParameterList {
    DECLARE_TRANSLATABLE(BumpParameters)

public:
    bool isFlatModel(const ParameterValues& values) const
    {
        return isBuiltInModel(values[model], "flat");
    }
    bool isSphereOrTorus(const ParameterValues& values) const;
    /// Whether the view depends on the light.
    bool isLightingUsed(const ParameterValues& values) const;
    /// Whether `field` has an effect, given the other values.
    template <class Type>
    bool isEnabled(Field<Type> field, const ParameterValues& values) const
    {
        return getParameter(field).getDisabledReason(values).isEmpty();
    }

private:
    Condition createLightCondition() const;
    Condition createLitViewCondition() const;
    Condition createSpecularCondition() const;
    Condition createSolidModelCondition() const;
    Condition createFlatModelCondition() const;
    Condition createUvCondition() const;
    Condition createVisibleBumpCondition() const;
    Condition createHeightMapCondition() const;
    Condition createNormalMapCondition() const;
    Condition createFloatArithmeticCondition() const;
    QList<Choice> createMistakeChoices() const;
    bool hasMatchingMaterial(
        const ParameterValues& values,
        const std::function<bool(const Material&)>& predicate) const;

public:
    Section bumpSection = addSection(tr("Bump"));
    Field<AssetPtr> model =
        addFile(AssetKind::Model, "urn",
                {.key = "model",
                 .label = tr("Model"),
                 .help = tr("A built-in mesh, or a 3DS, OBJ or glTF file."),
                 .choices = createBuiltInModelChoices()});
    Field<BumpMethod> bumpMethod = addChoice(
        BumpMethod::Dot3, {.key = "method",
                           .identifier = "bumpMethod",
                           .label = tr("Method"),
                           .help = tr("The bump mapping technique."),
                           .choices = {{"none", tr("No bump")},
                                       {"emboss", tr("Emboss")},
                                       {"dot3", tr("DOT3")},
                                       {"both", tr("Emboss beside DOT3")}}});
    Field<double> bumpStrength =
        addFloat(8, {.key = "strength",
                     .identifier = "bumpStrength",
                     .label = tr("Strength"),
                     .help = tr("The height of a white texel. A negative value "
                                "inverts the bumps."),
                     .unit = tr("texels"),
                     .range = {-1024, 1024},
                     .sliderRange = Range{0, 40},
                     .decimalCount = 1,
                     .enableConditions = {createUvCondition(),
                                          createVisibleBumpCondition(),
                                          createHeightMapCondition()}});
    Field<BumpView> viewMode = addChoice(
        BumpView::Lit,
        {.key = "view",
         .identifier = "viewMode",
         .label = tr("Show"),
         .help = tr("The final image, or an intermediate shading value."),
         .choices = {{"lit", tr("Lit")},
                     {"base", tr("Base colour")},
                     {"height", tr("Height")},
                     {"normal_map", tr("Normal map")},
                     {"normals", tr("Final normals")},
                     {"tangents", tr("Tangents")},
                     {"n_dot_l", tr("N·L")},
                     {"specular", tr("Highlight")},
                     {"depth", tr("Depth")},
                     {"uv", tr("UVs")},
                     {"weights", tr("Barycentric weights")},
                     {"wireframe", tr("Wireframe")}}});

    Section lightSection = addSection(tr("Light"));
    Field<double> lightAzimuth = addFloat(
        135,
        {.key = "light_azimuth",
         .label = tr("Azimuth"),
         .help =
             tr("The light's angle in the image plane: 0 is right, 90 is up."),
         .unit = "°",
         .range = {-360, 360},
         .sliderRange = Range{0, 360},
         .decimalCount = 0,
         .enableConditions = {createLightCondition()}});
    Field<double> lightElevation = addFloat(
        45,
        {.key = "light_elevation",
         .label = tr("Elevation"),
         .help = tr("The light's angle above the image plane: 90 is frontal."),
         .unit = "°",
         .range = {-90, 90},
         .decimalCount = 0,
         .enableConditions = {createLightCondition()}});
    Field<double> ambientStrength =
        addFloat(0.25, {.key = "ambient",
                        .identifier = "ambientStrength",
                        .label = tr("Ambient"),
                        .help = tr("The strength of the ambient term."),
                        .range = {0, 4},
                        .sliderRange = Range{0, 1},
                        .enableConditions = {createLitViewCondition()}});
    Field<double> diffuseStrength =
        addFloat(0.85, {.key = "diffuse",
                        .identifier = "diffuseStrength",
                        .label = tr("Diffuse"),
                        .help = tr("The strength of the Lambert diffuse term."),
                        .range = {0, 4},
                        .sliderRange = Range{0, 2},
                        .enableConditions = {createLitViewCondition()}});
    Field<double> specularStrength =
        addFloat(0.5, {.key = "specular",
                       .identifier = "specularStrength",
                       .label = tr("Specular"),
                       .help = tr("The strength of the specular term."),
                       .range = {0, 4},
                       .sliderRange = Range{0, 2},
                       .enableConditions = {createLitViewCondition(),
                                            createSpecularCondition()}});
    Field<int> specularExponent =
        addInt(32, {.key = "exponent",
                    .identifier = "specularExponent",
                    .label = tr("Exponent"),
                    .help = tr("The specular exponent of N·H."),
                    .range = {1, 256},
                    .enableConditions = {createLightCondition(),
                                         createSpecularCondition()}});

    Section cameraSection = addSection(tr("Camera"));
    Field<double> yawDegrees =
        addFloat(30, {.key = "yaw",
                      .identifier = "yawDegrees",
                      .label = tr("Yaw"),
                      .help = tr("Rotates the model about its vertical axis."),
                      .unit = "°",
                      .range = {-360, 360},
                      .sliderRange = Range{-180, 180},
                      .decimalCount = 0,
                      .enableConditions = {createSolidModelCondition()}});
    Field<double> pitchDegrees =
        addFloat(15, {.key = "pitch",
                      .identifier = "pitchDegrees",
                      .label = tr("Pitch"),
                      .help = tr("Rotates the model about the x axis."),
                      .unit = "°",
                      .range = {-360, 360},
                      .sliderRange = Range{-90, 90},
                      .decimalCount = 0,
                      .enableConditions = {createSolidModelCondition()}});
    Field<double> cameraDistance = addFloat(
        2.7,
        {.key = "distance",
         .identifier = "cameraDistance",
         .label = tr("Distance"),
         .help = tr(
             "The camera's distance from the model's centre, in model radii."),
         .range = {0, 100},
         .sliderRange = Range{0.5, 8},
         .enableConditions = {createSolidModelCondition()}});
    Field<double> yawRate =
        addFloat(30, {.key = "spin",
                      .identifier = "yawRate",
                      .label = tr("Spin"),
                      .help = tr("The yaw rate during playback."),
                      .unit = tr("°/s"),
                      .range = {-3600, 3600},
                      .sliderRange = Range{-180, 180},
                      .decimalCount = 0,
                      .enableConditions = {createSolidModelCondition()}});

    Section mapsSection = addCollapsedSection(tr("Maps"));
    Field<AssetPtr> colorMap = addFile(
        AssetKind::Image, "none",
        {.key = "color_map",
         .label = tr("Colour map"),
         .help = tr("Overrides the base colour of every material."),
         .choices = {{"none", tr("From the model")},
                     createBundledChoice("brick", tr("Brick"),
                                         ":/textures/brick_color.png"),
                     createBundledChoice("cobbles", tr("Cobbles"),
                                         ":/textures/cobbles_color.png"),
                     createBundledChoice("metal", tr("Riveted metal"),
                                         ":/textures/metal_color.png"),
                     createBundledChoice("checker", tr("Chequerboard"),
                                         ":/textures/checker_color.png"),
                     createBundledChoice("white", tr("White"),
                                         ":/textures/white_color.png")},
         .enableConditions = {createUvCondition()}});
    Field<AssetPtr> heightMap = addFile(
        AssetKind::Image, "none",
        {.key = "height_map",
         .label = tr("Height map"),
         .help =
             tr("Overrides every material's height map. Luminance is height."),
         .choices = {{"none", tr("From the model")},
                     createBundledChoice("brick", tr("Brick"),
                                         ":/textures/brick_height.png"),
                     createBundledChoice("cobbles", tr("Cobbles"),
                                         ":/textures/cobbles_height.png"),
                     createBundledChoice("metal", tr("Riveted metal"),
                                         ":/textures/metal_height.png"),
                     createBundledChoice("domes", tr("Domes and pits"),
                                         ":/textures/domes_height.png"),
                     createBundledChoice("ridges", tr("Ridges"),
                                         ":/textures/ridges_height.png"),
                     createBundledChoice("level", tr("Constant height"),
                                         ":/textures/level_height.png")},
         .enableConditions = {createUvCondition(),
                              {[this](const ParameterValues& values) {
                                   return !values[normalMap];
                               },
                               tr("The normal map is used instead.")}}});
    Field<AssetPtr> normalMap = addFile(
        AssetKind::Image, "none",
        {.key = "normal_map",
         .label = tr("Normal map"),
         .help =
             tr("Overrides the normal map or height map of every material."),
         .choices = {{"none", tr("From the model")}},
         .enableConditions = {createUvCondition()}});
    Field<bool> usesHeightMapAsNormalMap = addBool(
        false,
        {.key = "bump_is_normal",
         .identifier = "usesHeightMapAsNormalMap",
         .label = tr("Bump is a normal map"),
         .help = tr("Interprets the model's bump texture as a normal map."),
         .enableConditions = {
             {[this](const ParameterValues& values) {
                  return !values[heightMap] && !values[normalMap];
              },
              tr("The model's bump texture is not in use.")}}});
    Field<TextureFilter> textureFilter =
        addChoice(TextureFilter::Bilinear,
                  {.key = "filter",
                   .identifier = "textureFilter",
                   .label = tr("Filter"),
                   .help = tr("The texture sampling filter."),
                   .choices = {{"nearest", tr("Nearest")},
                               {"bilinear", tr("Bilinear")},
                               {"trilinear", tr("Trilinear (mipmaps)")}},
                   .enableConditions = {createSolidModelCondition(),
                                        createUvCondition()}});
    Field<double> uvScale =
        addFloat(1, {.key = "tiling",
                     .identifier = "uvScale",
                     .label = tr("Tiling"),
                     .help = tr("The scale factor of the texture coordinates."),
                     .unit = "×",
                     .range = {0.01, 64},
                     .sliderRange = Range{0.05, 8},
                     .enableConditions = {createSolidModelCondition(),
                                          createUvCondition()}});

    Section normalMapSection = addCollapsedSection(tr("Normal map generation"));
    Field<GradientKernel> gradientKernel = addChoice(
        GradientKernel::Sobel,
        {.key = "kernel",
         .identifier = "gradientKernel",
         .label = tr("Kernel"),
         .help = tr("The convolution kernel for the height gradient."),
         .choices = {{"sobel", tr("Sobel (1, 2, 1)")},
                     {"prewitt", tr("Prewitt (1, 1, 1)")}},
         .enableConditions = {createNormalMapCondition(),
                              createHeightMapCondition()}});
    Field<GreenDirection> greenDirection = addChoice(
        GreenDirection::Up,
        {.key = "green",
         .identifier = "greenDirection",
         .label = tr("Green direction"),
         .help = tr("The green channel convention of generated and loaded "
                    "normal maps."),
         .choices = {{"up", tr("Up (OpenGL)")}, {"down", tr("Down (DirectX)")}},
         .enableConditions = {createNormalMapCondition()}});
    Field<EdgeMode> edgeMode = addChoice(
        EdgeMode::Wrap,
        {.key = "edges",
         .identifier = "edgeMode",
         .label = tr("Edges"),
         .help = tr("The addressing mode for texels outside the height map."),
         .choices = {{"wrap", tr("Wrap")}, {"clamp", tr("Clamp")}},
         .enableConditions = {createVisibleBumpCondition(),
                              createHeightMapCondition()}});
    Field<double> embossShift = addFloat(
        1.5, {.key = "emboss_shift",
              .label = tr("Emboss shift"),
              .help = tr("The height sample's offset toward a grazing light."),
              .unit = tr("texels"),
              .range = {0.1, 32},
              .sliderRange = Range{0.1, 12},
              .decimalCount = 1,
              .enableConditions = {createCondition(
                  bumpMethod, {BumpMethod::Emboss, BumpMethod::Both},
                  tr("Only for the emboss method."))}});
    Field<ArithmeticMode> arithmeticMode = addChoice(
        ArithmeticMode::FloatingPoint,
        {.key = "arithmetic",
         .identifier = "arithmeticMode",
         .label = tr("Arithmetic"),
         .help = tr(
             "DOT3 in floating point, or in 8-bit fixed-function combiners."),
         .choices = {{"float", tr("Floats")},
                     {"fixed", tr("Fixed function")},
                     {"both", tr("Fixed beside floats")}},
         .enableConditions = {
             createLightCondition(),
             createCondition(bumpMethod, {BumpMethod::Dot3},
                             tr("Only for the DOT3 method."))}});

    Section paintSection = addCollapsedSection(tr("Paint heights"));
    Field<PaintTool> paintTool = addChoice(
        PaintTool::Off, {.key = "paint",
                         .identifier = "paintTool",
                         .label = tr("Brush"),
                         .help = tr("The brush that edits the height map."),
                         .choices = {{"off", tr("Off")},
                                     {"raise", tr("Raise")},
                                     {"lower", tr("Lower")}},
                         .enableConditions = {createFlatModelCondition(),
                                              createHeightMapCondition()}});
    Field<int> brushRadius =
        addInt(14, {.key = "brush_size",
                    .identifier = "brushRadius",
                    .label = tr("Brush radius"),
                    .help = tr("The radius of new strokes."),
                    .unit = tr("texels"),
                    .range = {2, 64},
                    .enableConditions = {createCondition(
                        paintTool, {PaintTool::Raise, PaintTool::Lower},
                        tr("Select a brush first."))}});
    Field<EditRecords> strokes = addEditList(
        {.key = "strokes",
         .label = tr("Strokes"),
         .help =
             tr("Each brush stamp: x, y, radius and height change in percent."),
         .editRanges = {{0, maxFramebufferSize.width},
                        {0, maxFramebufferSize.height},
                        {1, 64},
                        {-100, 100}},
         .enableConditions = {createFlatModelCondition()}});

    Section sceneSection = addCollapsedSection(tr("Point light and scene"));
    Field<LightKind> lightKind = addChoice(
        LightKind::Distant,
        {.key = "light",
         .identifier = "lightKind",
         .label = tr("Light"),
         .help = tr("A distant (directional) light or a point light."),
         .choices = {{"distant", tr("Distant")}, {"point", tr("Point")}},
         .enableConditions = {createLightCondition()}});
    Field<double> lightDistance = addFloat(
        1.5,
        {.key = "light_distance",
         .label = tr("Light distance"),
         .help = tr("The point light's distance from the model's centre."),
         .range = {0, 100},
         .sliderRange = Range{0.1, 4},
         .enableConditions = {createLightCondition(),
                              createCondition(lightKind, {LightKind::Point},
                                              tr("Only for a point light."))}});
    Field<Color> lightColor =
        addColor(Color::fromGrey(255),
                 {.key = "light_color",
                  .label = tr("Light colour"),
                  .help = tr("Tints the diffuse and specular terms."),
                  .enableConditions = {createLitViewCondition()}});
    Field<Color> specularColor =
        addColor(Color::fromGrey(255),
                 {.key = "specular_color",
                  .label = tr("Highlight colour"),
                  .help = tr("Tints only the specular term."),
                  .enableConditions = {createLitViewCondition(),
                                       createSpecularCondition()}});
    Field<Color> backgroundColor =
        addColor(Color::fromRgb(0x1C, 0x21, 0x2B),
                 {.key = "background",
                  .identifier = "backgroundColor",
                  .label = tr("Background"),
                  .help = tr("The colour that the image is cleared to."),
                  .enableConditions = {createSolidModelCondition()}});
    Field<int> segmentCount = addInt(
        defaultSegmentCount,
        {.key = "detail",
         .identifier = "segmentCount",
         .label = tr("Segments"),
         .help = tr("The number of segments in the tessellation."),
         .range = {4, 1024},
         .sliderRange = Range{4, 96},
         .enableConditions = {{[this](const ParameterValues& values) {
                                   return isSphereOrTorus(values);
                               },
                               tr("Only for the sphere and the torus.")}}});
    Field<bool> shouldAntialias = addBool(
        false,
        {.key = "antialias",
         .identifier = "shouldAntialias",
         .label = tr("Anti-aliasing"),
         .help = tr("Supersampling: averages four samples per pixel."),
         .enableConditions = {createSolidModelCondition(),
                              {[this](const ParameterValues& values) {
                                   return getImageSize(values).getArea() <=
                                          Size{3840, 2160}.getArea();
                               },
                               tr("Only up to 3840 × 2160 pixels.")}}});

    Field<BumpMistake> mistake =
        addMistakes<BumpMistake>(createMistakeChoices());
    Section imageSizeSection = addImageSizeSection({800, 600});
};

} // namespace rasterlab
