#include "assets/model_samples.h"
#include "support/test_files.h"

#include <QFile>
#include <QStringEncoder>

using namespace rasterlab;

namespace {

constexpr QRgb green = 0xFF00FF00;

bool isNear(glm::vec3 actual, glm::vec3 expected)
{
    return glm::distance(actual, expected) < 1e-4f;
}

AssetPtr loadModelFromBytes(const QString& fileName, const QByteArray& fileBytes,
                            FileSet files = {})
{
    files[fileName] = fileBytes;
    return loadAsset(fileName, files, AssetKind::Model);
}

Mesh loadObjMesh(const QByteArray& materialStatements)
{
    return *loadModelFromBytes(
                "a.obj", makeObjTriangle(),
                {{"a.mtl", "newmtl paint\n" + materialStatements}, {"a.png", makeSolidPng(green)}})
                ->mesh;
}

Mesh load3dsMesh(const QByteArray& mapChunks)
{
    return *loadModelFromBytes("a.3ds", make3dsTriangle(mapChunks),
                               {{"a.png", makeSolidPng(green)}})
                ->mesh;
}

Mesh loadGltfMesh(const GltfTriangle& triangle)
{
    return *loadModelFromBytes("a.glb", triangle.toGlb())->mesh;
}

bool hasUv(const Mesh& mesh, int vertexIndex, float u, float v)
{
    const VertexAttributes& attributes = mesh.attributes[mesh.triangles[0].indices[vertexIndex]];
    return isNear({attributes.u, attributes.v, 0}, {u, v, 0});
}

glm::vec3 computeBitangent(const Mesh& mesh)
{
    return glm::cross(mesh.attributes[0].normal, mesh.attributes[0].tangent) *
           static_cast<float>(mesh.triangles[0].handedness);
}

glm::vec3 computeFaceNormal(const Mesh& mesh)
{
    const auto getPosition = [&](int vertexIndex) {
        return mesh.positions[mesh.triangles[0].indices[vertexIndex]];
    };
    return glm::normalize(
        glm::cross(getPosition(1) - getPosition(0), getPosition(2) - getPosition(0)));
}

} // namespace

class ModelFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void loadsSameTriangleFromEveryFormat()
    {
        for (const Mesh& mesh : {loadObjMesh(""), load3dsMesh(""), loadGltfMesh({})}) {
            QCOMPARE(mesh.triangles.size(), 1u);
            const float halfExtent = std::sqrt(0.5f);
            QVERIFY(
                isNear(mesh.positions[mesh.triangles[0].indices[2]], {-halfExtent, halfExtent, 0}));
            QVERIFY(hasUv(mesh, 2, 0, 1));
            QVERIFY(isNear(computeFaceNormal(mesh), {0, 0, 1}));
            QVERIFY(isNear(mesh.attributes[0].normal, {0, 0, 1}));
            QVERIFY(isNear(mesh.attributes[0].tangent, {1, 0, 0}));
            QVERIFY(isNear(computeBitangent(mesh), {0, 1, 0}));
        }
    }

    void preservesFrontFaceUnderMirroring()
    {
        const Mesh mesh =
            loadGltfMesh({.nodesJson = "{'scale':[-10,1,10],'children':[1]},{'mesh':0}"});
        QVERIFY(isNear(computeFaceNormal(mesh), {0, 0, 1}));
        QVERIFY(isNear(mesh.attributes[0].normal, {0, 0, 1}));
        QVERIFY(isNear(mesh.attributes[0].tangent, {-1, 0, 0}));
        QVERIFY(isNear(computeBitangent(mesh), {0, 1, 0}));
    }

    void usesTangentsFromFile()
    {
        GltfTriangle triangle{.extraAttributes = ",'TANGENT':3"};
        QVERIFY(isNear(loadGltfMesh(triangle).attributes[0].tangent, {0, 1, 0}));
        QVERIFY(isNear(computeBitangent(loadGltfMesh(triangle)), {1, 0, 0}));
        triangle.nodesJson = "{'mesh':0,'scale':[-1,1,1]}";
        QVERIFY(isNear(computeBitangent(loadGltfMesh(triangle)), {-1, 0, 0}));
    }

    void readsGltfMaterial()
    {
        const Mesh mesh = loadGltfMesh(
            {.materialJson =
                 "'doubleSided':true,'normalTexture':{'index':0},'pbrMetallicRoughness':"
                 "{'baseColorFactor':[0.5,1,0,1],'baseColorTexture':{'index':0}}",
             .samplerJson = "'wrapS':33071,'wrapT':33648"});
        const Material& material = mesh.materials.at(0);
        QVERIFY(isNear(material.color, {0.5, 1, 0}));
        QVERIFY(material.isTwoSided && material.colorMap.image);
        QCOMPARE(material.colorMap.image->colors.getTexel(0, 0).argb, green);
        QCOMPARE(material.normalMap.image, material.colorMap.image);
        QCOMPARE(material.colorMap.wrapU, WrapMode::Clamp);
        QCOMPARE(material.colorMap.wrapV, WrapMode::Mirror);
        QVERIFY(!loadGltfMesh({}).materials[0].isTwoSided);
    }

    void appliesGltfTextureTransform()
    {
        // With v pointing down and sin = 0.6:
        // u' = 0.25 + 2u cos + 3v sin and v' = 0.5 - 2u sin + 3v cos.
        const Mesh mesh = loadGltfMesh(
            {.materialJson = "'normalTexture':{'index':0,'extensions':{'KHR_texture_transform':"
                             "{'offset':[0.25,0.5],'scale':[2,3],'rotation':0.6435011}}}"});
        QVERIFY(hasUv(mesh, 2, 0.25f, 1 - 0.5f));
        QVERIFY(hasUv(mesh, 0, 2.05f, 1 - 2.9f));
        QVERIFY(hasUv(mesh, 1, 3.65f, 1 - 1.7f));
    }

    void reads3dsMaterial()
    {
        const Mesh tiledMesh =
            load3dsMesh(make3dsMap(0xA200, "A.PNG", make3dsChunk(0xA354, packLittleEndian(3.f))));
        QVERIFY(isNear(tiledMesh.materials[0].color, {1, 1, 1}));
        QVERIFY(hasUv(tiledMesh, 0, -1, 0) && hasUv(tiledMesh, 1, 2, 0));
        QVERIFY(load3dsMesh(make3dsMap(0xA230, "a.png")).materials[0].heightMap.image);
        QVERIFY(isNear(load3dsMesh(make3dsMap(0xA200, "no.png")).materials[0].color, {0.5, 0, 0}));
    }

    void readsObjMaterial()
    {
        QVERIFY(loadObjMesh("bump -bm 2 a.png").materials[0].heightMap.image);
        QVERIFY(loadObjMesh("map_Bump a.png").materials[0].heightMap.image);
        QVERIFY(loadObjMesh("norm a.png").materials[0].normalMap.image);
        QCOMPARE(loadObjMesh("map_Kd -clamp on a.png").materials[0].colorMap.wrapV,
                 WrapMode::Clamp);
        QVERIFY(isNear(loadObjMesh("Kd 0.5 1 0\nmap_Kd a.png").materials[0].color, {0.5, 1, 0}));
        QVERIFY(isNear(loadObjMesh("map_Kd a.png").materials[0].color, {1, 1, 1}));
        QVERIFY(isNear(loadObjMesh("Kd 0 0 0\nmap_Kd a.png").materials[0].color, {1, 1, 1}));
        QVERIFY(loadObjMesh("Kd 0 0 0\nmap_Kd no.png").materials[0].color.g > 0.3f);
        QVERIFY(loadObjMesh("").materials[0].isTwoSided);
    }

    void appliesObjTextureTransform()
    {
        for (const char* statement :
             {"map_Kd -s 2 3 1 -o 0.5 0.25 0 a.png", "bump -o .5 .25 -s 2 3 a.png"}) {
            const Mesh mesh = loadObjMesh(statement);
            QVERIFY(hasUv(mesh, 1, 2.5f, 0.25f) && hasUv(mesh, 2, 0.5f, 3.25f));
        }
    }

    void skipsObjLinesAndInvalidFaces()
    {
        const AssetPtr asset =
            loadModelFromBytes("a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv nan 0 0\n"
                                        "f 1 2 3 4\nl 1 3\nf 1 2 5\nf 1 2");
        QCOMPARE(asset->mesh->triangles.size(), 2u);
        QCOMPARE(asset->mesh->positions.size(), 4u);
        QVERIFY(hasValidTangentFrames(*asset->mesh));
        QVERIFY(!asset->mesh->materials[0].hasUvs);
        QCOMPARE(asset->warnings,
                 {"“a.obj” has no texture coordinates, so bump mapping has no effect."});
    }

    void skipsGltfLinesAndIncompletePrimitives()
    {
        // Reinterpreted as indices, the first position's zeros are vertex 0, and the normal's 1.0
        // is out of range.
        for (const char* accessorRange : {"'byteOffset':0,'count':1", "'byteOffset':0,'count':2",
                                          "'byteOffset':44,'count':2"}) {
            for (const int primitiveMode : {1, 2, 3, 5, 6}) {
                const GltfTriangle model{
                    .extraAccessors =
                        QString(",{'bufferView':0,'componentType':5125,'type':'SCALAR',%1}")
                            .arg(accessorRange),
                    .extraPrimitives =
                        QString(",{'mode':%1,'indices':4,'attributes':{'POSITION':0}}")
                            .arg(primitiveMode)};
                QCOMPARE(loadGltfMesh(model).triangles.size(), 1u);
            }
        }
    }

    void distinguishesEmbeddedImageFromFileOfSameName()
    {
        const GltfTriangle model{.materialJson =
                                     "'pbrMetallicRoughness':{'baseColorTexture':{'index':"
                                     "1}},'normalTexture':{'index':0}",
                                 .bufferUri = "a.bin"};
        QByteArray json = model.toJson();
        json.replace(R"("sampler":0})", R"("sampler":0},{"source":1})");
        json.replace(R"("image/png"})", R"("image/png","name":"a.png"},{"uri":"a.png"})");
        const AssetPtr asset = loadModelFromBytes(
            "a.gltf", json,
            {{"a.bin", GltfTriangle::makeBuffer()}, {"a.png", makeSolidPng(0xFF123456)}});
        QCOMPARE(asset->mesh->materials[0].colorMap.image->colors.getTexel(0, 0).argb, 0xFF123456);
    }

    void readsCommonTextEncodings()
    {
        using Encoder = QStringEncoder;
        for (const auto encoding : {Encoder::Utf8, Encoder::Utf16LE, Encoder::Latin1}) {
            const auto encodeText = [&](QString text) -> QByteArray {
                return Encoder(encoding,
                               Encoder::Flag::WriteBom)(text.replace("\n", "\r\n").trimmed());
            };
            const TempDirectory directory;
            directory.writeFile("课程/ação 1.MTL",
                                encodeText("newmtl paint\n\tKd 0.5 1 1\n\tmap_Kd pé 2.png"));
            directory.writeFile("课程/PÉ 2.PNG", makeSolidPng(green));
            const AssetPtr asset = loadAsset(
                directory.writeFile("课程/砖.OBJ", encodeText(makeObjTriangle("ação 1.mtl"))),
                AssetKind::Model);
            QCOMPARE(asset->warnings, QStringList());
            QVERIFY(asset->mesh->materials[0].colorMap.image);
            QCOMPARE(asset->mesh->materials[0].color.r, 0.5f);
        }
    }

    void acceptsObjSyntaxVariants_data()
    {
        QTest::addColumn<QByteArray>("originalText");
        QTest::addColumn<QByteArray>("replacementText");
        const auto addRow = [](const char* rowName, const QByteArray& originalText,
                               const QByteArray& replacementText) {
            QTest::newRow(rowName) << originalText << replacementText;
        };
        addRow("indented, with CR line endings", "\n", "\r\t ");
        addRow("comments", "\n", " # 1 2\n");
        addRow("a comment that ends in a backslash", "mtllib", "# C:\\\nmtllib");
        addRow("line continuation", "2/2", "\\\r\n2/2");
        addRow("alternative number formats", "v 1 0 0", "V +1. .0 0,0 0.5 0.5 0.5 1");
        addRow("commas between numbers", "v 1 0 0", "v 1.0, 0,0, 0");
        addRow("u without v", "vt 1 0", "vt 1");
        addRow("relative indices", "1/1 2/2 3/3", "-3/-3 -2/-2/ -1/-1");
        addRow("undefined normals", "1/1 2/2 3/3", "1/1/1 2/2/1 3/3/1");
        addRow("two libraries", "a.mtl", "b.mtl a.mtl");
        addRow("no library", "mtllib a.mtl", "");
        addRow("a numbered material", "paint", "Material #25");
        addRow("case-insensitive material name", "usemtl paint", "usemtl Paint");
        addRow("upper case", "map_Kd", "MAP_KD");
        addRow("options before and after the file name", "a.png", "-t 0 a.png -bm 0.5");
        addRow("single-component Kd", "Kd 0.5 0.5 0.5", "Kd 0.5");
        addRow("unused statements", "map_Kd", "aniso 0\nKa spectral a.rfl\nmap_Ks b.png\nmap_Kd");
    }
    void acceptsObjSyntaxVariants()
    {
        QFETCH(QByteArray, originalText);
        QFETCH(QByteArray, replacementText);
        QByteArray mtlText = "newmtl paint\nKd 0.5 0.5 0.5\nmap_Kd a.png\nnewmtl other\n";
        const AssetPtr asset =
            loadModelFromBytes("a.obj", makeObjTriangle().replace(originalText, replacementText),
                               {{"a.mtl", mtlText.replace(originalText, replacementText)},
                                {"b.mtl", "newmtl b"},
                                {"a.png", makeSolidPng(green)}});
        const Mesh& mesh = *asset->mesh;
        QCOMPARE(asset->warnings, QStringList());
        QVERIFY(mesh.positions == loadObjMesh("").positions);
        QVERIFY(hasUv(mesh, 1, 1, 0) && hasUv(mesh, 2, 0, 1));
        QVERIFY(isNear(mesh.materials[0].color, glm::vec3(0.5F)) &&
                mesh.materials[0].colorMap.image);
    }

    void reportsObjSyntaxErrors()
    {
        const QString warningText =
            loadModelFromBytes("a.obj",
                               makeObjTriangle() + "usemlt x\nusemtl pant\nf 1/1 2/2 3/9\nv 1",
                               {{"a.mtl", "map_Kd a.png\nnewmtl paint\nmapKd a.png\nKd red\n"}})
                ->warnings.join(' ');
        for (const char* expectedText :
             {"obj”, line 10: “usemlt”", "“pant” is not in", "obj”, line 12", "obj”, line 13",
              "mtl”, line 1", "mtl”, line 3: “mapKd”", "mtl”, line 4"})
            VERIFY_CONTAINS(warningText, expectedText);
    }

    void resolvesTexturePath_data()
    {
        QTest::addColumn<QString>("texturePath");
        QTest::newRow("TEST.PNG") << "test.png";
        QTest::newRow("UVTRANSF.PNG") << "UVTransformTestImg.png";
        QTest::newRow("OLDBRI~1.JPE") << "old bricks.jpeg";
        QTest::newRow("longtexturen") << "longtexturename.png";
        QTest::newRow(".\\x.png  ") << "x.png";
        QTest::newRow("C:\\MAPS\\X.PNG") << "maps/x.png";
        QTest::newRow("..\\wood\\y.png") << "art/wood/y.png";
        QTest::newRow("y.png") << "art/y.png";
    }
    void resolvesTexturePath()
    {
        QFETCH(QString, texturePath);
        AssetPtr asset;
        {
            const TempDirectory directory;
            for (const char* nonMatchingPath : {"test.png", "x.png", "art/y.png", "UVTransfer.tga"})
                directory.writeFile(nonMatchingPath, makeSolidPng(0xFFFF0000));
            directory.writeFile(texturePath, makeSolidPng(green));
            const QByteArray modelBytes =
                make3dsTriangle(make3dsMap(0xA200, QTest::currentDataTag()));
            asset = loadAsset(directory.writeFile("0.3ds", modelBytes), AssetKind::Model);
        }
        QCOMPARE(asset->files.keys(), (QStringList{"0.3ds", texturePath.section('/', -1)}));
        QCOMPARE(asset->mesh->materials[0].colorMap.image->colors.getTexel(0, 0).argb, green);
        QVERIFY(canRebuildIdentically(*asset));
    }

    void readsNoFileOutsideModelDirectory()
    {
        const TempDirectory directory;
        const QString externalPath = directory.writeFile("model2/x.png", makeSolidPng(green));
        const QString modelPath = directory.writeFile("model/a.obj", makeObjTriangle());
        QVERIFY(QFile::link(externalPath, directory.getPath("model/link.png")));
        QVERIFY(QFile::link(directory.getPath("model2"), directory.getPath("model/linked")));
        for (const QString& texturePath :
             QStringList{"../model2/x.png", externalPath, "link.png", "linked/x.png"}) {
            directory.writeFile("model/a.mtl", "newmtl paint\nmap_Kd " + texturePath.toUtf8());
            const AssetPtr asset = loadAsset(modelPath, AssetKind::Model);
            QCOMPARE(asset->files.keys(), (QStringList{"a.mtl", "a.obj"}));
            VERIFY_CONTAINS(asset->warnings.join(' '), "is missing");
        }
        directory.writeFile("b.bin", GltfTriangle::makeBuffer());
        const QString gltfPath =
            directory.writeFile("model/a.gltf", GltfTriangle{.bufferUri = "../b.bin"}.toJson());
        VERIFY_CONTAINS(getLoadError(gltfPath, AssetKind::Model), "“b.bin”, which is missing");
        directory.writeFile("model/private.txt", GltfTriangle::makeBuffer());
        directory.writeFile("model/a.gltf", GltfTriangle{.bufferUri = "private.txt"}.toJson());
        VERIFY_CONTAINS(getLoadError(gltfPath, AssetKind::Model), "not a .bin file");
    }

    void recordsGltfBuffers()
    {
        const AssetPtr asset =
            loadModelFromBytes("a.gltf", GltfTriangle{.bufferUri = "my%20data.bin"}.toJson(),
                               {{"my data.bin", GltfTriangle::makeBuffer()}, {"other", "?"}});
        QCOMPARE(asset->files.keys(), (QStringList{"a.gltf", "my data.bin"}));
    }

    void reportsUnusableDependencies()
    {
        VERIFY_CONTAINS(
            loadModelFromBytes("a.obj", makeObjTriangle(), {{"a.mtl", ""}})->warnings.join(' '),
            "“a.mtl” is empty");
        VERIFY_CONTAINS(loadModelFromBytes("a.obj", makeObjTriangle("b.mtl"))->warnings.join(' '),
                        "“b.mtl” is missing");
        const AssetPtr asset =
            loadModelFromBytes("a.obj", makeObjTriangle("old name.mtl"),
                               {{"a.mtl", "newmtl paint\nmap_Kd no.png\nbump cut.png\nnorm a.gif"},
                                {"cut.png", makeSolidPng(green).left(40)},
                                {"a.gif", "GIF89a"}});
        QCOMPARE(asset->warnings.size(), 3);
        for (const char* expectedText :
             {"no.png” is missing", "cut.png” is truncated", "a.gif” is not in a supported format"})
            VERIFY_CONTAINS(asset->warnings.join(' '), expectedText);
        QVERIFY(canRebuildIdentically(*asset));
    }

    void rejectsInvalidModel_data()
    {
        QTest::addColumn<QByteArray>("fileBytes");
        QTest::addColumn<QString>("expectedError");
        const auto addRow = [](const char* fileName, const QByteArray& fileBytes,
                               const QString& expectedError) {
            QTest::newRow(fileName) << fileBytes << expectedError;
        };
        addRow("empty.obj", {}, "is empty");
        addRow("a.stl", "solid a", "not in a supported model format");
        addRow("no faces.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2", "no triangles");
        addRow("not finite.obj", "v 0 0 0\nv 1 0 0\nv inf 1 0\nf 1 2 3", "no triangles");
        addRow("invalid index.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9", "line 4");
        addRow("missing coordinate.obj", "v 0 0 0\r\nv 1 0\r\nv 0 1 0\r\nv 1 1 0\r\nf 1 2 3",
               "line 2");
        addRow("not a number.obj", "v 0 0 0\nv 1 O 0\nv 0 1 0\nv 1 1 0\nf 1 2 3", "line 2: “O”");
        addRow("html.obj", "<!DOCTYPE html>\n<html>\n", "line 1: “<!DOCTYPE”");
        addRow("oversized polygon.obj", "v 0 0 0\nf" + QByteArray(" 1").repeated(10'001),
               "limit of 10000");
        addRow("truncated.3ds", make3dsTriangle("").chopped(30), "truncated or not a model");
        addRow("truncated.glb", GltfTriangle().toGlb().chopped(200), "truncated or not a model");
        addRow("truncated.gltf", GltfTriangle().toJson().chopped(200), "truncated or not a model");
        addRow("quantized.glb", GltfTriangle().toGlb().replace("5126", "5122"), "quantization");
        addRow("obj data.3ds", makeObjTriangle(), "not a model");
        addRow("cyclic nodes.glb",
               GltfTriangle{.nodesJson = "{'children':[1]},{'children':[0]}"}.toGlb(),
               "is corrupt");

        const QString limitError = "limit of 5 million";
        addRow("too many triangles.obj",
               "v 0 0 0\n" + QByteArray("f 1 1 1 1\n").repeated(2'500'001), limitError);
        addRow(
            "instanced.glb",
            GltfTriangle{.nodesJson = "{'mesh':0},{'mesh':0}",
                         .rootNodeIndices = "0,1",
                         .indexAccessor = "{'componentType':5125,'count':9000000,'type':'SCALAR'}"}
                .toGlb(),
            limitError);
        QString branchingNodes;
        QString chainedNodes;
        for (int childIndex = 1; childIndex <= 40; ++childIndex)
            branchingNodes += QString("{'children':[%1,%1]},").arg(childIndex);
        for (int childIndex = 1; childIndex <= 100'000; ++childIndex)
            chainedNodes += QString("{'children':[%1]},").arg(childIndex);
        addRow("exponential instancing.glb",
               GltfTriangle{.nodesJson = branchingNodes + "{'mesh':0}"}.toGlb(), "is corrupt");
        addRow("excessive depth.glb",
               GltfTriangle{.nodesJson = chainedNodes + "{'mesh':0}"}.toGlb(),
               "deeper than 200 levels");
    }
    void rejectsInvalidModel()
    {
        QFETCH(QByteArray, fileBytes);
        QFETCH(QString, expectedError);
        const TempDirectory directory;
        const QString fileName = QTest::currentDataTag();
        const QString errorMessage =
            getLoadError(directory.writeFile(fileName, fileBytes), AssetKind::Model);
        VERIFY_CONTAINS(errorMessage, fileName);
        VERIFY_CONTAINS(errorMessage, expectedError);
    }

    void resolvesTexturesOfBundledModel()
    {
        const AssetPtr urnAsset = loadAsset(":/models/urn.3ds", AssetKind::Model);
        QCOMPARE(urnAsset->warnings, QStringList());
        QVERIFY(urnAsset->mesh->materials[0].heightMap.image);
        QVERIFY(canRebuildIdentically(*urnAsset));
    }

    void appliesSizeLimitToAllFiles()
    {
        const TempDirectory directory;
        QVERIFY(QFile::resize(directory.writeFile("a.bin", {}), 512 * 1024 * 1024));
        const QString path =
            directory.writeFile("a.gltf", GltfTriangle{.bufferUri = "a.bin"}.toJson());
        VERIFY_CONTAINS(getLoadError(path, AssetKind::Model), "limit of 512 MB");
    }
};

QTEST_GUILESS_MAIN(ModelFileTest)
#include "model_file_test.moc"
