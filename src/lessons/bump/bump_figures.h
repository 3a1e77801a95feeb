#pragma once

#include "lesson/figure.h"
#include "lessons/bump/height_map.h"
#include "trace/event.h"

namespace rasterlab {

// Each function reads one pixel's values from `trace`, and returns std::nullopt
// if they are missing.

/// A side view of the vectors N and L, and of V and H if hasSpecular is true.
std::optional<Figure> createVectorsFigure(const Trace& trace, bool hasSpecular);
/// A bar chart of the ambient, diffuse and specular terms and their sum.
std::optional<Figure> createTermsFigure(const Trace& trace);
/// A plot of the height map row that contains the pixel's texel.
std::optional<Figure> createCrossSectionFigure(const Trace& trace,
                                               const HeightMap& heightMap,
                                               double bumpStrength);

} // namespace rasterlab
