#include "lesson/history_text.h"
#include "raster/mesh/shapes.h"
#include "raster/triangle_fixture.h"
#include "support/recompute_tangents.h"

using namespace rasterlab;

namespace {

/// One character per pixel: 'a' + the triangle index, '.' for no triangle, or '#' for several.
QStringList renderCoverageMap(Size size, const TestTriangles& triangles)
{
    const TracedFrame frame(createTriangleScene(size, triangles));
    QStringList rows(size.height);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const QList<int> triangleIndices = frame.findRasterizedTriangles({x, y});
            rows[y] += triangleIndices.isEmpty()
                           ? QChar('.')
                           : QChar(triangleIndices.size() > 1 ? '#' : 'a' + triangleIndices[0]);
        }
    }
    return rows;
}

// The fans and grids fill this rectangle. All vertices have half-integer coordinates, so that many
// edges pass through pixel centres.
constexpr Rect coveredRect{2, 2, 138, 74};

double generateHalfInteger(std::mt19937& rng, int valueCount)
{
    return static_cast<double>(rng() % valueCount) / 2;
}

TestTriangles generateRandomFan(std::mt19937& rng)
{
    const std::array<glm::dvec2, 4> boundaryVertices{
        {{2.5, 2.5}, {2.5, 74.5}, {138.5, 74.5}, {138.5, 2.5}}};
    const glm::dvec2 center{10 + generateHalfInteger(rng, 240), 10 + generateHalfInteger(rng, 110)};
    TestTriangles fan;
    for (int edgeIndex = 0; edgeIndex < 4; ++edgeIndex) {
        const glm::dvec2 edgeStart = boundaryVertices.at(edgeIndex);
        const glm::dvec2 edgeVector = boundaryVertices.at((edgeIndex + 1) % 4) - edgeStart;
        for (double startDistance = 0; startDistance < glm::length(edgeVector);) {
            const double endDistance = std::min(glm::length(edgeVector),
                                                startDistance + 0.5 + generateHalfInteger(rng, 40));
            fan.push_back(makeTestTriangle(center,
                                           edgeStart + startDistance * glm::sign(edgeVector),
                                           edgeStart + endDistance * glm::sign(edgeVector)));
            startDistance = endDistance;
        }
    }
    return fan;
}

TestTriangles generateRandomGrid(std::mt19937& rng)
{
    constexpr int columnCount = coveredRect.right / 8;
    constexpr int rowCount = coveredRect.bottom / 8;
    std::array<std::array<glm::dvec2, columnCount + 1>, rowCount + 1> gridVertices{};
    TestTriangles grid;
    for (int y = 0; y <= rowCount; ++y) {
        for (int x = 0; x <= columnCount; ++x) {
            gridVertices[y][x] = {
                2.5 + 8 * x + (x % columnCount == 0 ? 0 : generateHalfInteger(rng, 7) - 1.5),
                2.5 + 8 * y + (y % rowCount == 0 ? 0 : generateHalfInteger(rng, 7) - 1.5)};
            if (x == 0 || y == 0)
                continue;
            std::array quad{gridVertices[y - 1][x - 1], gridVertices[y][x - 1], gridVertices[y][x],
                            gridVertices[y - 1][x]};
            std::ranges::rotate(quad, quad.begin() + rng() % 4);
            grid.push_back(makeTestTriangle(quad[0], quad[1], quad[2]));
            grid.push_back(makeTestTriangle(quad[0], quad[2], quad[3]));
        }
    }
    std::ranges::shuffle(grid, rng);
    return grid;
}

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void appliesTopLeftFillRule()
    {
        QCOMPARE(renderCoverageMap({6, 6}, {makeTestTriangle({0.5, 0.5}, {5.5, 5.5}, {5.5, 0.5}),
                                            makeTestTriangle({0.5, 0.5}, {0.5, 5.5}, {5.5, 5.5})}),
                 QStringList({"aaaaa.", //
                              "baaaa.", //
                              "bbaaa.", //
                              "bbbaa.", //
                              "bbbba.", //
                              "......"}));
    }

    void drawsSharedVertexOnce()
    {
        const glm::dvec2 center(3.5, 3.5);
        QCOMPARE(renderCoverageMap({7, 7}, {makeTestTriangle(center, {3.5, 0.5}, {0.5, 3.5}),
                                            makeTestTriangle(center, {0.5, 3.5}, {3.5, 6.5}),
                                            makeTestTriangle(center, {3.5, 6.5}, {6.5, 3.5}),
                                            makeTestTriangle(center, {6.5, 3.5}, {3.5, 0.5})}),
                 QStringList({".......", //
                              "..ad...", //
                              ".aadd..", //
                              "bbbccc.", //
                              ".bbcc..", //
                              "..bc...", //
                              "......."}));
    }

    void samplesCoverageAtPixelCenters()
    {
        const TestTriangle sliverTriangle = makeTestTriangle({0, 0.625}, {0, 1.375}, {6, 1});
        const TestTriangle subpixelTriangle =
            makeTestTriangle({1.25, 2.75}, {1.75, 2.75}, {1.5, 2.25});
        const TestTriangle rightTriangle = makeTestTriangle({3, 2}, {3, 4.5}, {5.5, 2});
        const TestTriangle overlappingTriangle =
            makeTestTriangle({3.25, 3.75}, {3.75, 3.75}, {3.5, 3.25});
        QCOMPARE(renderCoverageMap({6, 4}, {sliverTriangle, subpixelTriangle, rightTriangle,
                                            overlappingTriangle}),
                 QStringList({"......", //
                              "......", //
                              ".b.cc.", //
                              "...#.."}));
    }

    void drawsSharedEdgeOnce_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 6; ++seed)
            QTest::addRow("%s %d", seed % 2 == 0 ? "fan" : "grid", seed) << seed;
    }

    void drawsSharedEdgeOnce()
    {
        QFETCH(int, seed);
        std::mt19937 rng(seed);
        const TestTriangles triangles =
            seed % 2 == 0 ? generateRandomFan(rng) : generateRandomGrid(rng);
        const BumpFixture fixture = createTriangleScene({141, 77}, triangles);
        const TracedFrame frame(fixture);
        const QImage image = fixture.renderImage();
        QCOMPARE(frame.getMeshWriteCount(), coveredRect.getArea());
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                QList<int> expectedTriangles;
                for (int i = 0; i < std::ssize(triangles); ++i) {
                    if (isPixelCovered(triangles[i], x, y))
                        expectedTriangles.append(i);
                }
                QCOMPARE(expectedTriangles.size(), coveredRect.contains({x, y}) ? 1 : 0);
                QCOMPARE(frame.findRasterizedTriangles({x, y}), expectedTriangles);
                QCOMPARE(getPixelColor(image, x, y), expectedTriangles.isEmpty()
                                                         ? fixtureBackground
                                                         : getTriangleColor(expectedTriangles[0]));
            }
        }
    }

    void cullsBackFacesUnlessTwoSided()
    {
        BumpFixture fixture({40, 30}, "light_azimuth=20");
        Mesh mesh = fixture.makeFullScreenQuad();
        const QImage frontImage = fixture.setMesh(mesh).renderImage();
        QVERIFY(getPixelColor(frontImage, 20, 15) != fixtureBackground);
        fixture.applySettings("yaw=180");
        QCOMPARE(fixture.renderPixel(20, 15), fixtureBackground);
        QCOMPARE(TracedFrame(fixture).getMeshWriteCount(), 0);

        mesh.materials[0].isTwoSided = true;
        VERIFY_LESS_EQUAL(
            computeMaxError(
                fixture.setMesh(mesh).renderImage(),
                [&](int x, int y) { return toChannelLevels(getPixelColor(frontImage, x, y)); }),
            1);
    }

    void resolvesDepthInEitherDrawOrder()
    {
        // The triangles intersect along x = 20.
        const TestTriangle flatTriangle = makeTestTriangle({20, -90}, {-60, 40}, {100, 40});
        const TestTriangle nearTriangle =
            makeTestTriangle({20, -90}, {20, 90}, {120, 0}, {0, 0, 0.5});
        const TestTriangle farTriangle =
            makeTestTriangle({20, 90}, {20, -90}, {-80, 0}, {0, 0, -0.5});
        for (const bool isFlatFirst : {true, false}) {
            const QImage image =
                createTriangleScene(
                    {40, 30}, isFlatFirst ? TestTriangles{flatTriangle, nearTriangle, farTriangle}
                                          : TestTriangles{farTriangle, nearTriangle, flatTriangle})
                    .renderImage();
            QCOMPARE(computeMaxError(image,
                                     [&](int x, int) {
                                         return toChannelLevels(
                                             getTriangleColor(x >= 20 ? 1 : (isFlatFirst ? 0 : 2)));
                                     }),
                     0.0);
        }
    }

    void clipsWithoutCracksInsideMesh()
    {
        std::mt19937 rng(7);
        for (int iteration = 0; iteration < 12; ++iteration) {
            Mesh mesh = iteration % 2 == 0 ? makeCube() : makeSphere(6);
            mesh.materials[0].isTwoSided = true;
            BumpFixture fixture({96, 24}, "view=depth distance=0.45");
            fixture.setValue("yaw", QString::number(rng() % 360));
            fixture.setValue("pitch", QString::number(rng() % 360));
            const TracedFrame frame(fixture.setMesh(mesh));
            for (int y = 0; y < 24; ++y) {
                for (int x = 0; x < 96; ++x)
                    QCOMPARE(frame.findRasterizedTriangles({x, y}).size(), 1);
            }
            VERIFY_LESS_EQUAL(fixture.computeRayCastError([](const RayHit& hit) {
                return glm::dvec3((hit.position.z + 1) / 2);
            }),
                              1);
        }
    }

    void interpolatesUvsWithPerspectiveCorrection_data()
    {
        QTest::addColumn<QString>("cameraSettings");
        QTest::newRow("oblique") << "yaw=55 pitch=-20";
        QTest::newRow("crossing the near plane") << "yaw=25 pitch=-55 distance=0.4";
    }

    void interpolatesUvsWithPerspectiveCorrection()
    {
        QFETCH(QString, cameraSettings);
        BumpFixture fixture({160, 120}, "view=uv " + cameraSettings);
        fixture.setMesh(makeRectangle({1, 1}, {0, 0}, {1, 1}));
        VERIFY_LESS_EQUAL(fixture.computeRayCastError(convertUvToColor), 1);
        fixture.applySettings("mistake=no_perspective");
        QVERIFY(fixture.computeRayCastError(convertUvToColor) > 20);
    }

    void shadesMirroredUvsIdentically()
    {
        // The height map is mirrored as well as the UVs, so the surface is unchanged.
        const AssetPtr heightMap = makeNoiseImage({16, 16}, 1);
        const AssetPtr mirroredMap = makeProceduralImage(
            {16, 16}, [&](int x, int y) { return heightMap->image->colors.getTexel(15 - x, y); });
        for (const QString bumpMethod : {"dot3", "emboss"}) {
            BumpFixture fixture({64, 64}, "specular=0 yaw=20 strength=2 method=" + bumpMethod);
            Mesh mesh = fixture.makeFullScreenQuad();
            setAssetValue(fixture, "height_map", heightMap);
            const QImage referenceImage = fixture.setMesh(mesh).renderImage();
            const auto getReferenceColor = [&](int x, int y) {
                return toChannelLevels(getPixelColor(referenceImage, x, y));
            };

            for (VertexAttributes& attributes : mesh.attributes)
                attributes.u = 1 - attributes.u;
            recomputeTangents(mesh);
            QVERIFY(computeMaxError(fixture.setMesh(mesh).renderImage(), getReferenceColor) > 40);
            setAssetValue(fixture, "height_map", mirroredMap);
            VERIFY_LESS_EQUAL(computeMaxError(fixture.renderImage(), getReferenceColor), 3);
        }
    }

    void skipsDegenerateTriangles()
    {
        const BumpFixture fixture =
            createTriangleScene({9, 9}, {makeTestTriangle({4.5, 4.5}, {4.5, 4.5}, {4.5, 4.5}),
                                         makeTestTriangle({0.5, 0.5}, {4.5, 4.5}, {8.5, 8.5}),
                                         makeTestTriangle({0.5, 2.5}, {8.5, 2.5}, {8.5, 2.5}),
                                         makeTestTriangle({0, 0}, {0, 9}, {9, 0}, glm::dvec3(3)),
                                         makeTestTriangle({20, 0}, {20, 9}, {29, 0})});
        QCOMPARE(TracedFrame(fixture).getMeshWriteCount(), 0);
        QCOMPARE(computeMaxError(fixture.renderImage(),
                                 [](int, int) { return toChannelLevels(fixtureBackground); }),
                 0.0);
    }

    void preservesEdgesBeyondGuardBand()
    {
        for (const double triangleExtent : {1e3, 1e4, 1e5, 1e7}) {
            const glm::dvec2 topVertex(100, -triangleExtent);
            const glm::dvec2 bottomVertex(100, triangleExtent);
            const BumpFixture fixture = createTriangleScene(
                {200, 150}, {makeTestTriangle(topVertex, {-triangleExtent, 0}, bottomVertex),
                             makeTestTriangle(topVertex, bottomVertex, {triangleExtent, 0})});
            QCOMPARE(TracedFrame(fixture).getMeshWriteCount(), 200 * 150);
            QCOMPARE(computeMaxError(
                         fixture.renderImage(),
                         [](int x, int) { return toChannelLevels(getTriangleColor(x / 100)); }),
                     0.0);
        }
    }

    void ignoresMapsForMeshWithoutUvs()
    {
        BumpFixture fixture({20, 20}, "ambient=0.2 diffuse=0.8 specular=0 light_elevation=30");
        Mesh mesh = fixture.makeFullScreenQuad();
        mesh.attributes.assign(4, {});
        mesh.materials = {{.color = {1, 0.6F, 0}, .hasUvs = false}};
        fixture.setMesh(mesh).applySettings("color_map=brick height_map=brick");
        // 0.2 + 0.8 sin 30 = 0.6 of the material's colour.
        QCOMPARE(fixture.renderPixel(7, 7), Color::fromRgb(153, 92, 0));
    }

    void indexesWritesByTriangleRowAndColumn()
    {
        const TestTriangles triangles{
            makeTestTriangle({5, 3}, {20, 70}, {135, 30}),
            makeTestTriangle({60, 1}, {50, 75}, {139, 66}, glm::dvec3(-0.5)),
            makeTestTriangle({100, 10}, {10, 40}, {90, 72}, glm::dvec3(0.5))};
        const BumpFixture fixture = createTriangleScene({140, 76}, triangles);
        std::vector<std::pair<int, Point>> expectedWrites;
        for (int triangleIndex = 0; triangleIndex < 3; ++triangleIndex) {
            for (int y = 0; y < 76; ++y) {
                for (int x = 0; x < 140; ++x) {
                    const bool isOccluded =
                        triangleIndex == 1 && isPixelCovered(triangles[0], x, y);
                    if (isPixelCovered(triangles[triangleIndex], x, y) && !isOccluded)
                        expectedWrites.push_back({triangleIndex, {x, y}});
                }
            }
        }
        const TracedFrame frame(fixture);
        constexpr int clearWriteCount = 140 * 76;
        QCOMPARE(frame.writeOrder.getWriteCount(), clearWriteCount + std::ssize(expectedWrites));

        QImage expectedImage = fixture.renderImage();
        expectedImage.fill(fixtureBackground.argb);
        for (int i = 0; i < std::ssize(expectedWrites); ++i) {
            const auto [triangleIndex, pixel] = expectedWrites[i];
            if (i % 37 == 0 || triangleIndex != expectedWrites[i - 1].first) {
                const WriteOrder::FrameWriteLocation writeLocation =
                    frame.writeOrder.locateWrite(clearWriteCount + i);
                QCOMPARE(writeLocation.triangleIndex, triangleIndex);
                QCOMPARE(writeLocation.screenRect, Rect::fromPixel(pixel));
                QCOMPARE(
                    countDifferingPixels(fixture.renderImage(clearWriteCount + i), expectedImage),
                    0);
                const Explanation explanation =
                    explainPixel(frame.drawList, frame.writeOrder, pixel, clearWriteCount + i + 1);
                QCOMPARE(explanation.history.at(explanation.visibleEntryIndex).event.writeIndex,
                         clearWriteCount + i);
            }
            expectedImage.setPixel(pixel.x, pixel.y, getTriangleColor(triangleIndex).argb);
        }
        QCOMPARE(countDifferingPixels(fixture.renderImage(), expectedImage), 0);
    }

    void reportsFragmentResultsInHistory()
    {
        const auto makeTriangleAtDepth = [](double viewZ) {
            return makeTestTriangle({0, 0}, {0, 9}, {9, 0}, glm::dvec3(viewZ));
        };
        const TestTriangle backFace = makeTestTriangle({0, 0}, {9, 0}, {0, 9}, glm::dvec3(0.9));
        const BumpFixture fixture = createTriangleScene(
            {9, 9}, {makeTriangleAtDepth(0), makeTriangleAtDepth(-0.5), backFace,
                     makeTriangleAtDepth(0.5), makeTriangleAtDepth(0.2)});
        const Explanation explanation = fixture.lesson.createExplanation(fixture.values, {2, 2});
        QStringList resultTexts;
        for (const HistoryEntry& entry : explanation.history)
            resultTexts.append(formatFragmentResult(entry));
        QCOMPARE(resultTexts, QStringList({"wrote (1, 2, 3)", "wrote (0, 0, 255)",
                                           "failed the depth test against triangle 0",
                                           "is back-facing, so it was culled", "wrote (3, 0, 255)",
                                           "failed the depth test against triangle 3"}));
        QCOMPARE(explanation.visibleEntryIndex, 4);
    }
};

QTEST_GUILESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
