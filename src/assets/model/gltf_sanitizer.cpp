#include "assets/model/gltf_sanitizer.h"

#include "assets/model/gltf_container.h"
#include "i18n/error.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace rasterlab {
namespace {

class GltfValidator {
    Q_DECLARE_TR_FUNCTIONS(GltfValidator)

public:
    GltfValidator(const QJsonObject& root, const ModelSource& source)
        : m_modelSource(source), m_nodes(root["nodes"].toArray()),
          m_meshes(root["meshes"].toArray()), m_accessors(root["accessors"].toArray()),
          m_scenes(root["scenes"].toArray()), m_sceneIndex(root["scene"].toInt())
    {
    }

    /// Assimp reads nodes recursively, and copies a node for each reference to it.
    void validateNodeHierarchy() const
    {
        constexpr int maxNodeDepth = 200;
        constexpr qsizetype noNode = -1;
        std::vector<qsizetype> parentIndices(m_nodes.size(), noNode);
        for (qsizetype nodeIndex = 0; nodeIndex < m_nodes.size(); ++nodeIndex) {
            for (const QJsonValue child : m_nodes[nodeIndex]["children"].toArray()) {
                const qsizetype childIndex = child.toInteger(noNode);
                if (childIndex < 0 || childIndex >= m_nodes.size() ||
                    parentIndices[childIndex] != noNode)
                    m_modelSource.throwCorruptModel(
                        tr("child %1 of node %2 is not a valid node index, or already has a parent")
                            .arg(childIndex)
                            .arg(nodeIndex));
                parentIndices[childIndex] = nodeIndex;
            }
        }
        for (qsizetype nodeIndex : parentIndices) {
            for (int depth = 0; nodeIndex != noNode; nodeIndex = parentIndices[nodeIndex]) {
                if (++depth > maxNodeDepth)
                    m_modelSource.throwCorruptModel(
                        tr("node %1 is in a cycle, or in a hierarchy deeper than %2 levels")
                            .arg(nodeIndex)
                            .arg(maxNodeDepth));
            }
        }
    }

    void validateGeometrySize() const
    {
        qint64 triangleCount = 0;
        qint64 elementCount = 0;
        std::vector<qint64> meshTriangleCounts;
        for (const QJsonValue mesh : m_meshes) {
            meshTriangleCounts.push_back(0);
            for (const QJsonValue primitive : mesh["primitives"].toArray()) {
                meshTriangleCounts.back() += countTriangles(primitive);
                elementCount += countPrimitiveElements(primitive);
            }
        }
        QJsonArray nodeQueue = m_scenes.at(m_sceneIndex)["nodes"].toArray();
        for (qsizetype queueIndex = 0; queueIndex < nodeQueue.size(); ++queueIndex) {
            if (queueIndex >= m_nodes.size())
                m_modelSource.throwCorruptModel(
                    tr("scene %1 has more node references than the node count of %2")
                        .arg(m_sceneIndex)
                        .arg(m_nodes.size()));
            const QJsonValue node = m_nodes.at(nodeQueue.at(queueIndex).toInt(-1));
            if (const int meshIndex = node["mesh"].toInt(-1);
                meshIndex >= 0 && meshIndex < m_meshes.size())
                m_modelSource.validateTriangleCount(triangleCount += meshTriangleCounts[meshIndex]);
            for (const QJsonValue child : node["children"].toArray())
                nodeQueue.append(child);
        }
        // Allows maxModelTriangles with unshared vertices and six accessor elements per vertex.
        constexpr qint64 maxElementCount = maxModelTriangles * 3 * 6;
        if (elementCount > maxElementCount)
            m_modelSource.throwCorruptModel(
                tr("its meshes use %1 accessor elements, over the limit of %2")
                    .arg(elementCount)
                    .arg(maxElementCount));
    }

    /// Assimp would reinterpret integer components as floats.
    void validateComponentTypes() const
    {
        constexpr int floatComponentType = 5126;
        static const QRegularExpression usedAttributePattern("^(POSITION|NORMAL|TANGENT|TEXCOORD)");
        for (const QJsonValue mesh : m_meshes) {
            for (const QJsonValue primitive : mesh["primitives"].toArray()) {
                const QJsonObject attributes = primitive["attributes"].toObject();
                for (const QString& attributeName :
                     attributes.keys().filter(usedAttributePattern)) {
                    const QJsonValue accessor = m_accessors.at(attributes[attributeName].toInt(-1));
                    if (accessor["componentType"].toInt(floatComponentType) != floatComponentType) {
                        throw FileError(
                            tr("“%1” stores the attribute %2 with componentType %3, but only %4 "
                               "(float) is supported: export it again without quantization.")
                                .arg(m_modelSource.fileName, attributeName,
                                     QString::number(accessor["componentType"].toInt()),
                                     QString::number(floatComponentType)));
                    }
                }
            }
        }
    }

    /// Returns the meshes with every primitive that has no triangles converted to points. Assimp
    /// overruns its buffers on a line loop with an invalid index, or a triangle fan with too few
    /// vertices.
    QJsonArray sanitizeMeshes() const
    {
        constexpr int pointsMode = 0;
        QJsonArray meshes;
        for (const QJsonValue meshJson : m_meshes) {
            QJsonArray primitives;
            for (const QJsonValue primitiveJson : meshJson["primitives"].toArray()) {
                QJsonObject primitive = primitiveJson.toObject();
                if (countTriangles(primitive) == 0)
                    primitive["mode"] = pointsMode;
                primitives.append(primitive);
            }
            QJsonObject mesh = meshJson.toObject();
            mesh["primitives"] = primitives;
            meshes.append(mesh);
        }
        return meshes;
    }

private:
    qint64 getAccessorElementCount(const QJsonValue& accessorIndex) const
    {
        const double elementCount = m_accessors.at(accessorIndex.toInt(-1))["count"].toDouble();
        return static_cast<qint64>(std::clamp(elementCount, 0.0, 1e10));
    }

    qint64 countTriangles(const QJsonValue& primitive) const
    {
        constexpr int trianglesMode = 4; // lower: points, lines; higher: strips, fans
        const int primitiveMode = primitive["mode"].toInt(trianglesMode);
        const qint64 indexCount = getAccessorElementCount(primitive["indices"].isUndefined()
                                                              ? primitive["attributes"]["POSITION"]
                                                              : primitive["indices"]);
        if (primitiveMode < trianglesMode)
            return 0;
        return primitiveMode == trianglesMode ? indexCount / 3
                                              : std::max<qint64>(indexCount - 2, 0);
    }

    qint64 countPrimitiveElements(const QJsonValue& primitive) const
    {
        qint64 elementCount = getAccessorElementCount(primitive["indices"]);
        for (const QJsonValue accessorIndex : primitive["attributes"].toObject())
            elementCount += getAccessorElementCount(accessorIndex);
        const qint64 vertexCount = getAccessorElementCount(primitive["attributes"]["POSITION"]);
        return elementCount + vertexCount * primitive["targets"].toArray().size();
    }

    const ModelSource& m_modelSource;
    const QJsonArray m_nodes;
    const QJsonArray m_meshes;
    const QJsonArray m_accessors;
    const QJsonArray m_scenes;
    const int m_sceneIndex;
};

} // namespace

QByteArray sanitizeGltf(const QByteArray& fileBytes, const ModelSource& source)
{
    GltfContainer container = GltfContainer::parse(fileBytes, source);
    const GltfValidator validator(container.jsonRoot, source);
    validator.validateNodeHierarchy();
    validator.validateGeometrySize();
    validator.validateComponentTypes();
    container.jsonRoot["meshes"] = validator.sanitizeMeshes();
    return container.serialize();
}

} // namespace rasterlab
