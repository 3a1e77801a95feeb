#include "assets/model/model_materials.h"

#include "assets/model/model_images.h"

#include <algorithm>

namespace rasterlab {

namespace {

struct MapSlot {
    std::optional<MapDescription> MaterialDescription::* descriptionMember;
    MaterialMap Material::* materialMember;
};

constexpr MapSlot mapSlots[] = {{&MaterialDescription::colorMap, &Material::colorMap},
                                {&MaterialDescription::normalMap, &Material::normalMap},
                                {&MaterialDescription::heightMap, &Material::heightMap}};

glm::vec3 computeMaterialColor(const MaterialDescription& description, const Material& material,
                               ModelFormat format)
{
    const auto clampChannel = [](float value) { return value > 0 ? std::min(value, 1.0f) : 0; };
    const glm::vec3 color(clampChannel(description.color.r), clampChannel(description.color.g),
                          clampChannel(description.color.b));
    if (format == ModelFormat::Gltf || !description.colorMap)
        return color;

    // In 3DS, a map replaces the colour. In MTL it multiplies the colour, but some exporters write
    // black and expect the map to replace it.
    const bool isBlack = std::max({color.r, color.g, color.b}) < 0.05f;
    if (!material.colorMap.image)
        return isBlack ? defaultMaterialColor : color;
    return isBlack || format == ModelFormat::Autodesk3ds ? glm::vec3(1) : color;
}

ModelMaterial buildMaterial(const MaterialDescription& description, const ModelImages& images,
                            ModelSource& source)
{
    Material material{.isTwoSided = description.isTwoSided};
    std::optional<UvMapping> firstMapping;
    for (const auto& [descriptionMember, materialMember] : mapSlots) {
        const std::optional<MapDescription>& map = description.*descriptionMember;
        if (!map || !images.getImage(*map))
            continue;
        material.*materialMember = {images.getImage(*map), map->wrapU, map->wrapV};
        if (!firstMapping) {
            firstMapping = map->uvMapping;
        } else if (map->uvMapping != *firstMapping) {
            source.addWarning(QCoreApplication::translate(
                                  "ModelMaterials", "The maps of the material “%1” have different "
                                                    "UV mappings: all use that of the first map.")
                                  .arg(description.name));
        }
    }
    material.color = computeMaterialColor(description, material, source.format);
    return {material, firstMapping.value_or(UvMapping())};
}

} // namespace

std::vector<ModelMaterial> loadMaterials(const std::vector<MaterialDescription>& descriptions,
                                         ModelSource& source)
{
    ModelImages images(source);
    for (const MaterialDescription& description : descriptions) {
        for (const MapSlot& slot : mapSlots) {
            if (const std::optional<MapDescription>& map = description.*slot.descriptionMember)
                images.requestImage(*map);
        }
    }
    images.decodeImages();

    std::vector<ModelMaterial> materials;
    materials.reserve(descriptions.size());
    for (const MaterialDescription& description : descriptions)
        materials.push_back(buildMaterial(description, images, source));
    return materials;
}

} // namespace rasterlab
