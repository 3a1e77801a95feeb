#pragma once

#include "raster/mesh/mesh_geometry.h"
#include "raster/mesh/mesh_tangents.h"

namespace rasterlab {

/// Discards the mesh's tangents and computes them from its UVs.
inline void recomputeTangents(Mesh& mesh)
{
    for (VertexAttributes& attributes : mesh.attributes)
        attributes.tangent = zeroVector;
    generateMissingTangents(mesh);
}

} // namespace rasterlab
