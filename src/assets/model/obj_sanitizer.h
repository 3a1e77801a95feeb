#pragma once

#include "assets/model/material_description.h"
#include "assets/model/model_source.h"

#include <vector>

namespace rasterlab {

struct SanitizedObj {
    /// In the subset of OBJ syntax that Assimp parses correctly. Each group name starts with its
    /// material index and a hyphen.
    QByteArray geometry;
    std::vector<MaterialDescription> materials;
};

/// Validates and normalises each line. Assimp silently skips a malformed line, which shifts all
/// subsequent indices, and reports no line numbers. Throws FileError.
SanitizedObj sanitizeObj(ModelSource& source);

} // namespace rasterlab
