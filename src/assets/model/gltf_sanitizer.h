#pragma once

#include "assets/model/model_source.h"

namespace rasterlab {

/// Rewrites a glTF or GLB file so that Assimp can parse it safely. Throws FileError if it exceeds a
/// limit: a few lines of glTF can describe gigabytes of geometry, which Assimp would allocate
/// before it could be counted.
QByteArray sanitizeGltf(const QByteArray& fileBytes, const ModelSource& source);

} // namespace rasterlab
