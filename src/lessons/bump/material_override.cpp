#include "lessons/bump/material_override.h"

namespace rasterlab {

Material applyMapOverrides(Material material, const BumpParameters& fields,
                           const ParameterValues& values)
{
    if (values[fields.usesHeightMapAsNormalMap] && material.heightMap.image &&
        !material.normalMap.image)
        material.normalMap = material.heightMap;
    if (const AssetPtr colorAsset = values[fields.colorMap];
        colorAsset && material.hasUvs) {
        material.colorMap = {colorAsset->image};
        material.color = {1, 1, 1};
    }
    if (const AssetPtr heightAsset = values[fields.heightMap]) {
        material.heightMap = {heightAsset->image};
        material.normalMap = {};
    }
    if (const AssetPtr normalAsset = values[fields.normalMap])
        material.normalMap = {normalAsset->image};
    if (material.normalMap.image)
        material.heightMap = {};
    if (!material.hasUvs)
        material.colorMap = material.heightMap = material.normalMap = {};
    return material;
}

} // namespace rasterlab
