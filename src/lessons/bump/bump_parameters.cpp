#include "lessons/bump/bump_parameters.h"

#include "lessons/bump/material_override.h"

namespace rasterlab {

bool BumpParameters::isSphereOrTorus(const ParameterValues& values) const
{
    return isBuiltInModel(values[model], "sphere") ||
           isBuiltInModel(values[model], "torus");
}

bool BumpParameters::isLightingUsed(const ParameterValues& values) const
{
    return values[viewMode] == BumpView::Lit ||
           values[viewMode] == BumpView::Diffuse ||
           values[viewMode] == BumpView::Specular;
}

bool BumpParameters::hasMatchingMaterial(
    const ParameterValues& values,
    const std::function<bool(const Material&)>& predicate) const
{
    const std::vector<Material>& materials = values[model]->mesh->materials;
    return std::ranges::any_of(materials, [&](const Material& material) {
        return predicate(applyMapOverrides(material, *this, values));
    });
}

Condition BumpParameters::createLightCondition() const
{
    return {[this](const ParameterValues& values) {
                return isLightingUsed(values);
            },
            tr("This view is unlit.")};
}

Condition BumpParameters::createLitViewCondition() const
{
    return {[this](const ParameterValues& values) {
                return values[viewMode] == BumpView::Lit;
            },
            tr("Only for the lit view.")};
}

Condition BumpParameters::createSpecularCondition() const
{
    return {[this](const ParameterValues& values) {
                return values[bumpMethod] != BumpMethod::Emboss;
            },
            tr("Emboss has no specular term.")};
}

Condition BumpParameters::createSolidModelCondition() const
{
    return {
        [this](const ParameterValues& values) { return !isFlatModel(values); },
        tr("The flat model maps one texel to each pixel.")};
}

Condition BumpParameters::createFlatModelCondition() const
{
    return {
        [this](const ParameterValues& values) { return isFlatModel(values); },
        tr("Painting requires the flat model.")};
}

Condition BumpParameters::createUvCondition() const
{
    return {[this](const ParameterValues& values) {
                return hasMatchingMaterial(
                    values,
                    [](const Material& material) { return material.hasUvs; });
            },
            tr("The model has no texture coordinates.")};
}

Condition BumpParameters::createVisibleBumpCondition() const
{
    return {[this](const ParameterValues& values) {
                const bool needsNormals = isLightingUsed(values) ||
                                          values[viewMode] == BumpView::Normals;
                return values[viewMode] == BumpView::NormalMap ||
                       (needsNormals && values[bumpMethod] != BumpMethod::None);
            },
            tr("Bump mapping is not displayed.")};
}

Condition BumpParameters::createHeightMapCondition() const
{
    return {[this](const ParameterValues& values) {
                return hasMatchingMaterial(
                    values, [](const Material& material) {
                        return material.heightMap.image != nullptr;
                    });
            },
            tr("No height map is in use. Select one under Maps.")};
}

Condition BumpParameters::createNormalMapCondition() const
{
    return {[this](const ParameterValues& values) {
                return values[viewMode] == BumpView::NormalMap ||
                       values[bumpMethod] == BumpMethod::Dot3 ||
                       values[bumpMethod] == BumpMethod::Both;
            },
            tr("Only DOT3 uses a normal map.")};
}

Condition BumpParameters::createFloatArithmeticCondition() const
{
    return {[this](const ParameterValues& values) {
                return values[arithmeticMode] != ArithmeticMode::FixedFunction;
            },
            tr("Requires float arithmetic.")};
}

QList<Choice> BumpParameters::createMistakeChoices() const
{
    const Condition dot3Condition =
        createCondition(bumpMethod, {BumpMethod::Dot3, BumpMethod::Both},
                        tr("Requires the DOT3 method."));
    const Condition solidModelCondition{createSolidModelCondition().predicate,
                                        tr("Requires a 3D model.")};
    return {
        {.key = "unclamped",
         .label = tr("N·L not clamped"),
         .description = tr("A negative N·L subtracts light, and a sum below "
                           "zero wraps to a bright value."),
         .correctFunction = "computeLambert",
         .incorrectFunction = "computeLambertUnclamped",
         .preconditions = {createLitViewCondition(),
                           createFloatArithmeticCondition()}},
        {.key = "highlight_behind",
         .label = tr("Highlight from behind"),
         .description = tr("N·H can be positive while the light is behind the "
                           "surface, so the unlit side has a highlight."),
         .correctFunction = "maskSpecular",
         .incorrectFunction = "skipSpecularMask",
         .preconditions = {createLightCondition(), createSpecularCondition()}},
        {.key = "unsaturated",
         .label = tr("Sum not saturated"),
         .description = tr("The byte overflows: 306 is stored as 50, so the "
                           "highlight becomes dark."),
         .correctFunction = "saturateColor",
         .incorrectFunction = "skipSaturation",
         .preconditions = {createLitViewCondition()}},
        {.key = "green_flipped",
         .label = tr("Green channel flipped"),
         .description = tr("The normal's y component is negated, so convex "
                           "bumps appear concave."),
         .correctFunction = "decodeNormal",
         .incorrectFunction = "decodeNormalFlipped",
         .preconditions = {dot3Condition}},
        {.key = "not_renormalized",
         .label = tr("Vectors not renormalised"),
         .description = tr("Interpolated normals are shorter than 1, so the "
                           "interior of a large triangle is too dark."),
         .correctFunction = "renormalizeNormal",
         .incorrectFunction = "skipRenormalization",
         .preconditions = {createLightCondition(),
                           createFloatArithmeticCondition()}},
        {.key = "no_tangent_frame",
         .label = tr("No tangent frame"),
         .description = tr("Tangent-space normals are used in view space, so "
                           "the lighting rotates with the model."),
         .correctFunction = "applyTbnMatrix",
         .incorrectFunction = "skipTbnMatrix",
         .preconditions = {dot3Condition, solidModelCondition,
                           createFloatArithmeticCondition()}},
        {.key = "no_perspective",
         .label = tr("No perspective correction"),
         .description = tr("UVs are interpolated linearly in screen space, so "
                           "the texture is distorted along each diagonal."),
         .correctFunction = "computePerspectiveWeights",
         .incorrectFunction = "computeAffineWeights",
         .preconditions = {solidModelCondition}},
    };
}

} // namespace rasterlab
