#pragma once

#include "assets/model/material_description.h"
#include "assets/model/model_source.h"

#include <vector>

namespace rasterlab {

struct ModelMaterial {
    Material material;
    /// Shared by all maps of the material.
    UvMapping uvMapping;
};

/// Resolves and decodes the materials' images. An unusable map is omitted, with a warning.
std::vector<ModelMaterial> loadMaterials(const std::vector<MaterialDescription>& descriptions,
                                         ModelSource& source);

} // namespace rasterlab
