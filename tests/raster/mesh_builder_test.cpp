// Included first: moc cannot parse <concepts> before a Qt header.
#include <QTest>

#include "raster/mesh/mesh_builder.h"
#include "raster/mesh/mesh_normals.h"
#include "raster/mesh/mesh_sidedness.h"
#include "support/recompute_tangents.h"

#include <glm/geometric.hpp>

using namespace rasterlab;

namespace {

using BuilderVertex = MeshBuilder::Vertex;
using FaceIndices = std::array<int, 3>;

bool isNear(glm::vec3 actual, glm::vec3 expected)
{
    return glm::distance(actual, expected) < 1e-5f;
}

BuilderVertex makePlanarVertex(float x, float y, float u, float v)
{
    return {{x, y, 0}, {.u = u, .v = v}};
}

Mesh buildMesh(const std::vector<BuilderVertex>& vertices, const std::vector<FaceIndices>& faces)
{
    MeshBuilder builder;
    for (const auto& [a, b, c] : faces)
        builder.addTriangle({vertices[a], vertices[b], vertices[c]}, 0, 1);
    return builder.buildMesh({Material()});
}

/// The vertices are the origin and the three unit axis points, with zero normals.
Mesh makeTetrahedron(const std::vector<FaceIndices>& faces = {
                         {0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}})
{
    const VertexAttributes zeroNormal{.normal = {0, 0, 0}};
    return buildMesh({{{0, 0, 0}, zeroNormal},
                      {{1, 0, 0}, zeroNormal},
                      {{0, 1, 0}, zeroNormal},
                      {{0, 0, 1}, zeroNormal}},
                     faces);
}

bool isMarkedTwoSided(Mesh mesh)
{
    generateMissingNormals(mesh, 30);
    markOpenSurfacesTwoSided(mesh);
    return mesh.materials[0].isTwoSided;
}

} // namespace

class MeshBuilderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mergesIdenticalVertices()
    {
        MeshBuilder builder;
        for (int column = 0; column < 1000; ++column) {
            const auto x = static_cast<float>(column);
            builder.addTriangle({makePlanarVertex(x, 0, 0, 0), makePlanarVertex(x + 1, 0, 0, 0),
                                 makePlanarVertex(x, 1, 0, 0)},
                                0, 1);
        }
        const Mesh mesh = builder.buildMesh({Material()});
        QCOMPARE(mesh.positions.size(), 2001u);
        QVERIFY(isNear(mesh.positions[mesh.triangles[700].indices[1]], {701, 0, 0}));
    }

    void alignsTangentWithU()
    {
        // The UVs are rotated: u increases with y, and v decreases with x.
        Mesh mesh = buildMesh({makePlanarVertex(0, 0, 0, 0), makePlanarVertex(2, 0, 0, -1),
                               makePlanarVertex(0, 3, 1, 0)},
                              {{0, 1, 2}});
        recomputeTangents(mesh);
        QVERIFY(isNear(mesh.attributes[0].tangent, {0, 1, 0}));
        QCOMPARE(mesh.triangles[0].handedness, 1);
    }

    void splitsVerticesOnMirroredSeam()
    {
        Mesh mesh = buildMesh({makePlanarVertex(0, 0, 0, 0), makePlanarVertex(0, 1, 0, 1),
                               makePlanarVertex(1, 0, 1, 0), makePlanarVertex(-1, 0, 1, 0)},
                              {{0, 2, 1}, {0, 1, 3}});
        recomputeTangents(mesh);
        QCOMPARE(mesh.positions.size(), 6u);
        for (const int handedness : {1, -1}) {
            const Triangle& triangle = mesh.triangles[handedness > 0 ? 0 : 1];
            QCOMPARE(triangle.handedness, handedness);
            for (const std::uint32_t vertexIndex : triangle.indices)
                QVERIFY(isNear(mesh.attributes[vertexIndex].tangent, {handedness, 0, 0}));
        }
    }

    void generatesValidTangentForZeroUvArea()
    {
        Mesh mesh = makeTetrahedron();
        generateMissingNormals(mesh, 30);
        recomputeTangents(mesh);
        for (const VertexAttributes& attributes : mesh.attributes) {
            QVERIFY(std::abs(glm::length(attributes.tangent) - 1) < 1e-5f);
            QVERIFY(std::abs(glm::dot(attributes.tangent, attributes.normal)) < 1e-5f);
        }
    }

    void smoothsNormalsBelowCreaseAngle()
    {
        Mesh facetedMesh = makeTetrahedron();
        generateMissingNormals(facetedMesh, 80);
        QCOMPARE(facetedMesh.positions.size(), 12u);
        QVERIFY(
            isNear(facetedMesh.attributes[facetedMesh.triangles[0].indices[0]].normal, {0, 0, -1}));

        Mesh smoothMesh = makeTetrahedron();
        generateMissingNormals(smoothMesh, 170);
        QCOMPARE(smoothMesh.positions.size(), 4u);
        QVERIFY(isNear(smoothMesh.attributes[0].normal, glm::vec3(-1 / std::sqrt(3.0f))));
    }

    void marksOnlyOpenOrInvertedSurfacesTwoSided()
    {
        QVERIFY(!isMarkedTwoSided(makeTetrahedron()));
        QVERIFY(isMarkedTwoSided(makeTetrahedron({{0, 2, 1}, {0, 1, 3}, {1, 2, 3}})));
        QVERIFY(isMarkedTwoSided(makeTetrahedron({{0, 1, 2}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}})));
        QVERIFY(isMarkedTwoSided(makeTetrahedron({{0, 1, 2}, {0, 3, 1}, {0, 2, 3}, {1, 3, 2}})));
    }
};

QTEST_APPLESS_MAIN(MeshBuilderTest)
#include "mesh_builder_test.moc"
