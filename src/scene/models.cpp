#include "scene/models.h"

#include "raster/mesh/shapes.h"

namespace rasterlab {
namespace {

class BuiltInModels {
    DECLARE_TRANSLATABLE(BuiltInModels)
};

/// Returns `mesh` as an asset with the bundled colour and height maps named
/// `textureName`.
AssetPtr createTexturedModel(Mesh mesh, const QString& textureName)
{
    Material& material = mesh.materials.front();
    material.colorMap.image =
        loadAsset(":/textures/" + textureName + "_color.png", AssetKind::Image)
            ->image;
    material.heightMap.image =
        loadAsset(":/textures/" + textureName + "_height.png", AssetKind::Image)
            ->image;
    return std::make_shared<Asset>(
        Asset{.mesh = std::make_shared<Mesh>(std::move(mesh))});
}

} // namespace

QList<Choice> createBuiltInModelChoices()
{
    return {
        {"urn", BuiltInModels::tr("Urn"),
         [] { return loadAsset(":/models/urn.3ds", AssetKind::Model); }},
        {"flat", BuiltInModels::tr("Flat"),
         [] {
             return createTexturedModel(makeRectangle({1, 1}, {0, 0}, {1, 1}),
                                        "brick");
         }},
        {"sphere", BuiltInModels::tr("Sphere"),
         [] {
             return createTexturedModel(makeSphere(defaultSegmentCount),
                                        "cobbles");
         }},
        {"torus", BuiltInModels::tr("Torus"),
         [] {
             return createTexturedModel(makeTorus(defaultSegmentCount),
                                        "metal");
         }},
        {"cube", BuiltInModels::tr("Cube"),
         [] { return createTexturedModel(makeCube(), "brick"); }},
        {"triangle", BuiltInModels::tr("One triangle"),
         [] { return createTexturedModel(makeTriangle(), "brick"); }},
    };
}

bool isBuiltInModel(const AssetPtr& model, const QString& key)
{
    return isBuiltIn(model) && model->name == key;
}

Mesh retessellateModel(const Asset& model, int segmentCount)
{
    Mesh mesh = model.name == "sphere" ? makeSphere(segmentCount)
                                       : makeTorus(segmentCount);
    mesh.materials = model.mesh->materials;
    return mesh;
}

} // namespace rasterlab
