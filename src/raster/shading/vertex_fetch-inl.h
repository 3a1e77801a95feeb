// Vertex fetch: gathers the vertices of each lane's triangle from the mesh.

struct VertexPosition {
    Vec2 screenPosition; ///< in pixels
    Float inverseW;
};

/// The screen positions of a triangle's three vertices.
struct TrianglePositions {
    VertexPosition a;
    VertexPosition b;
    VertexPosition c;
};

struct VertexVaryings {
    Vec2 uv;
    Vec3 normal;
    Vec3 tangent;
};

/// The vertex attributes that are interpolated across a triangle.
struct TriangleVaryings {
    VertexVaryings a;
    VertexVaryings b;
    VertexVaryings c;
    Float handedness;
};

// Below, `mesh` is a ProjectedMesh or an UnclippedMeshView, `triangleIds` is a
// gather strategy that holds one id per lane, and `localIndex` selects vertex
// 0, 1 or 2.

VertexPosition gatherVertexPosition(const auto& mesh, const auto& triangleIds,
                                    int localIndex)
{
    const GatheredQuad vertex = triangleIds.gatherQuad(
        [&](int id) { return &mesh.getVertex(id, localIndex); });
    return {(1.0F / subpixelScale) *
                Vec2(Float(toBits(vertex.first)), Float(toBits(vertex.second))),
            vertex.third};
}

VertexVaryings gatherVertexVaryings(const auto& mesh, const auto& triangleIds,
                                    int localIndex)
{
    const auto getAttributes = [&](int id) {
        return &mesh.getAttributes(id, localIndex);
    };
    const GatheredQuad normalAndU = triangleIds.gatherQuad(
        [&](int id) { return &getAttributes(id)->normal; });
    const GatheredQuad tangentAndV = triangleIds.gatherQuad(
        [&](int id) { return &getAttributes(id)->tangent; });
    return {{normalAndU.fourth, tangentAndV.fourth},
            {normalAndU.first, normalAndU.second, normalAndU.third},
            {tangentAndV.first, tangentAndV.second, tangentAndV.third}};
}

/// Bits 0 to 15 hold the material index, and bits 16 to 31 the handedness.
Int gatherMaterialAndHandedness(const auto& mesh, const auto& triangleIds)
{
    return toBits(
        triangleIds.gatherQuad([&](int id) { return &mesh.getTriangle(id); })
            .fourth);
}

TrianglePositions gatherPositions(const auto& mesh, const auto& triangleIds)
{
    return {gatherVertexPosition(mesh, triangleIds, 0),
            gatherVertexPosition(mesh, triangleIds, 1),
            gatherVertexPosition(mesh, triangleIds, 2)};
}

TriangleVaryings gatherVaryings(const auto& mesh, const auto& triangleIds)
{
    return {gatherVertexVaryings(mesh, triangleIds, 0),
            gatherVertexVaryings(mesh, triangleIds, 1),
            gatherVertexVaryings(mesh, triangleIds, 2),
            Float(gatherMaterialAndHandedness(mesh, triangleIds) >> 16)};
}

inline Int gatherMaterialIndices(const ProjectedMesh& mesh, Int triangleIds)
{
    if (all(triangleIds == triangleIds.getFirstLane()))
        return mesh.getTriangle(triangleIds.getFirstLane()).materialIndex;
    return gatherMaterialAndHandedness(mesh, PerLaneGather(triangleIds)) &
           0xFFFF;
}
