#pragma once

#include "assets/model/material_description.h"
#include "assets/model/model_source.h"

struct aiScene;

namespace rasterlab {

/// Converts a material that Assimp has read from a 3DS or glTF file. An embedded image refers to
/// memory that `scene` owns.
MaterialDescription readSceneMaterial(const aiScene& scene, unsigned materialIndex,
                                      const ModelSource& source);

} // namespace rasterlab
