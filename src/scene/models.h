#pragma once

#include "lesson/parameter.h"

namespace rasterlab {

/// The choices of the `model` parameter.
QList<Choice> createBuiltInModelChoices();

/// The default segment count of the sphere and the torus.
inline constexpr int defaultSegmentCount = 64;

bool isBuiltInModel(const AssetPtr& model, const QString& key);

/// Rebuilds the built-in sphere or torus with `segmentCount` segments.
Mesh retessellateModel(const Asset& model, int segmentCount);

} // namespace rasterlab
