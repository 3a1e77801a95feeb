#pragma once

#include "lessons/bump/height_map.h"
#include "trace/probe.h"

namespace rasterlab {

enum class GradientKernel { Sobel, Prewitt };
/// The direction of a normal map's green channel: up in OpenGL, down in
/// DirectX.
enum class GreenDirection { Up, Down };

struct NormalMapSettings {
    GradientKernel gradientKernel = GradientKernel::Sobel;
    /// The height of white, in texels.
    float bumpStrength = 8;
    GreenDirection greenDirection = GreenDirection::Up;

    bool operator==(const NormalMapSettings&) const = default;
};

/// `heightMap` and `normalMap` must have the same size.
void fillNormalMap(const HeightMap& heightMap,
                   const NormalMapSettings& settings, Texture& normalMap);

/// Recomputes the normal map's texel at `texelCoord`, recording it in `probe`.
void traceNormalTexel(const HeightMap& heightMap,
                      const NormalMapSettings& settings, Point texelCoord,
                      DynamicProbe probe);

} // namespace rasterlab
