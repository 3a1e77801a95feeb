#pragma once

#include "assets/model/model_source.h"

namespace rasterlab {

/// Decodes a model into one mesh, scaled to the unit sphere. Throws FileError.
std::shared_ptr<const Mesh> decodeModel(ModelSource& source);

} // namespace rasterlab
