#include "assets/model/model_decoder.h"

#include "assets/model/model_materials.h"
#include "assets/model/scene_importer.h"
#include "raster/mesh/mesh_builder.h"
#include "raster/mesh/mesh_geometry.h"
#include "raster/mesh/mesh_normals.h"
#include "raster/mesh/mesh_sidedness.h"
#include "raster/mesh/mesh_tangents.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <set>
#include <span>

namespace rasterlab {
namespace {

/// The crease angle for generated normals: edges sharper than this are not smoothed.
constexpr float defaultCreaseDegrees = 50;
/// The glTF specification requires flat shading when normals are missing.
constexpr float gltfCreaseDegrees = 0.5f;

glm::dvec3 toGlm(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

/// A mesh of the scene, with the world transform of one node that refers to it.
struct MeshInstance {
    const aiMesh* mesh;
    unsigned materialIndex;
    glm::dmat4 objectToWorld;
};

std::vector<MeshInstance> collectMeshInstances(const ImportedScene& importedScene,
                                               const ModelSource& source)
{
    const aiScene& scene = importedScene.getScene();
    std::vector<MeshInstance> instances;
    qint64 triangleCount = 0;
    std::vector<std::pair<const aiNode*, glm::dmat4>> nodeQueue;
    if (scene.mRootNode)
        nodeQueue.emplace_back(scene.mRootNode, 1);
    for (std::size_t queueIndex = 0; queueIndex < nodeQueue.size(); ++queueIndex) {
        const auto [node, parentToWorld] = nodeQueue[queueIndex];
        // Assimp matrices are row-major, and GLM matrices are column-major.
        const glm::dmat4 objectToWorld =
            parentToWorld * glm::dmat4(glm::transpose(glm::make_mat4(node->mTransformation[0])));
        for (const unsigned meshIndex : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh* mesh = scene.mMeshes[meshIndex];
            if (!mesh->HasPositions() || !mesh->HasFaces() ||
                !(mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
                continue;
            triangleCount += mesh->mNumFaces;
            source.validateTriangleCount(triangleCount);
            instances.push_back({mesh, importedScene.getMaterialIndex(*mesh), objectToWorld});
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            nodeQueue.emplace_back(child, objectToWorld);
    }
    return instances;
}

/// Reads the triangles of a mesh instance in world space. Missing normals and tangents are zero.
class MeshInstanceReader {
public:
    MeshInstanceReader(const MeshInstance& instance, const UvMapping& uvMapping)
        : m_mesh(*instance.mesh), m_objectToWorld(instance.objectToWorld),
          m_linearTransform(instance.objectToWorld),
          m_normalToWorld(glm::transpose(glm::inverse(m_linearTransform))),
          m_isMirrored(glm::determinant(m_linearTransform) < 0),
          m_uvTransform(uvMapping.uvTransform),
          m_uvs(m_mesh.mTextureCoords[m_mesh.HasTextureCoords(uvMapping.uvChannelIndex)
                                          ? uvMapping.uvChannelIndex
                                          : 0]),
          // The file's tangents no longer follow u if the UVs are rotated or mirrored.
          m_hasValidTangents(m_mesh.HasNormals() && m_mesh.HasTangentsAndBitangents() &&
                             m_uvTransform[0][1] == 0 && m_uvTransform[0][0] > 0 &&
                             m_uvTransform[1][1] > 0)
    {
    }

    bool hasUvs() const { return m_uvs != nullptr; }

    void appendTriangles(MeshBuilder& builder, std::uint16_t materialIndex) const
    {
        for (const aiFace& face : std::span(m_mesh.mFaces, m_mesh.mNumFaces)) {
            const std::span indices(face.mIndices, face.mNumIndices);
            if (indices.size() != 3 || std::ranges::max(indices) >= m_mesh.mNumVertices)
                continue;
            std::array vertices{readVertex(indices[0]), readVertex(indices[1]),
                                readVertex(indices[2])};
            if (m_isMirrored)
                std::swap(vertices[1], vertices[2]);
            if (std::ranges::all_of(vertices, hasFinitePosition))
                builder.addTriangle(vertices, materialIndex, computeHandedness(indices[0]));
        }
    }

private:
    static bool hasFinitePosition(const MeshBuilder::Vertex& vertex)
    {
        const glm::vec3& position = vertex.position;
        return std::isfinite(position.x) && std::isfinite(position.y) && std::isfinite(position.z);
    }

    MeshBuilder::Vertex readVertex(unsigned vertexIndex) const
    {
        MeshBuilder::Vertex vertex{m_objectToWorld *
                                       glm::dvec4(toGlm(m_mesh.mVertices[vertexIndex]), 1),
                                   {.normal = glm::vec3(0), .tangent = glm::vec3(0)}};
        VertexAttributes& attributes = vertex.attributes;
        if (m_mesh.HasNormals())
            attributes.normal =
                normalizeOrZero(m_normalToWorld * toGlm(m_mesh.mNormals[vertexIndex]));
        if (m_hasValidTangents)
            attributes.tangent =
                normalizeOrZero(m_linearTransform * toGlm(m_mesh.mTangents[vertexIndex]));
        if (m_uvs) {
            const glm::vec3 uv =
                m_uvTransform * glm::vec3(m_uvs[vertexIndex].x, m_uvs[vertexIndex].y, 1);
            attributes.u = std::isfinite(uv.x) ? uv.x : 0;
            attributes.v = std::isfinite(uv.y) ? uv.y : 0;
        }
        return vertex;
    }

    /// glTF's bitangent points up the image, and Assimp has flipped v to match it.
    std::int16_t computeHandedness(unsigned vertexIndex) const
    {
        if (!m_hasValidTangents)
            return 1;
        const glm::dvec3 rightHandedBitangent =
            glm::cross(toGlm(m_mesh.mNormals[vertexIndex]), toGlm(m_mesh.mTangents[vertexIndex]));
        const bool isLeftHanded =
            glm::dot(rightHandedBitangent, toGlm(m_mesh.mBitangents[vertexIndex])) < 0;
        return isLeftHanded != m_isMirrored ? -1 : 1;
    }

    const aiMesh& m_mesh;
    glm::dmat4 m_objectToWorld;
    glm::dmat3 m_linearTransform;
    glm::dmat3 m_normalToWorld;
    bool m_isMirrored;
    glm::mat3 m_uvTransform;
    const aiVector3D* m_uvs;
    bool m_hasValidTangents;
};

/// The unique material indices of `instances`, in ascending order.
std::vector<unsigned> collectMaterialIndices(const std::vector<MeshInstance>& instances)
{
    return instances | std::views::transform(&MeshInstance::materialIndex) |
           std::ranges::to<std::set<unsigned>>() | std::ranges::to<std::vector<unsigned>>();
}

Mesh flattenScene(const ImportedScene& scene, ModelSource& source)
{
    const std::vector<MeshInstance> instances = collectMeshInstances(scene, source);
    const std::vector<unsigned> materialIndices = collectMaterialIndices(instances);
    source.validateMaterialCount(std::ssize(materialIndices));
    std::vector<MaterialDescription> descriptions;
    descriptions.reserve(materialIndices.size());
    for (const unsigned materialIndex : materialIndices)
        descriptions.push_back(scene.getMaterial(materialIndex));
    const std::vector<ModelMaterial> modelMaterials = loadMaterials(descriptions, source);

    MeshBuilder builder;
    std::vector<Material> materials;
    std::map<std::pair<std::size_t, bool>, std::uint16_t> outputMaterialIndices;
    for (const MeshInstance& instance : instances) {
        const std::size_t descriptionIndex =
            std::ranges::lower_bound(materialIndices, instance.materialIndex) -
            materialIndices.begin();
        const MeshInstanceReader reader(instance, modelMaterials[descriptionIndex].uvMapping);
        const auto [entry, isNew] = outputMaterialIndices.try_emplace(
            {descriptionIndex, reader.hasUvs()}, materials.size());
        if (isNew)
            materials.emplace_back(modelMaterials[descriptionIndex].material).hasUvs =
                reader.hasUvs();
        reader.appendTriangles(builder, entry->second);
    }
    return builder.buildMesh(std::move(materials));
}

void reportMissingUvs(const Mesh& mesh, ModelSource& source)
{
    if (std::ranges::none_of(mesh.materials, &Material::hasUvs)) {
        source.addWarning(
            QCoreApplication::translate(
                "ModelDecoder", "“%1” has no texture coordinates, so bump mapping has no effect.")
                .arg(source.fileName));
    } else if (!std::ranges::all_of(mesh.materials, &Material::hasUvs)) {
        source.addWarning(
            QCoreApplication::translate(
                "ModelDecoder",
                "Part of “%1” has no texture coordinates, so bump mapping has no effect there.")
                .arg(source.fileName));
    }
}

} // namespace

std::shared_ptr<const Mesh> decodeModel(ModelSource& source)
{
    Mesh mesh = flattenScene(ImportedScene(source), source);
    if (mesh.triangles.empty())
        source.throwEmptyModel();
    reportMissingUvs(mesh, source);

    const bool isGltf = source.format == ModelFormat::Gltf;
    fitToUnitSphere(mesh);
    generateMissingNormals(mesh, isGltf ? gltfCreaseDegrees : defaultCreaseDegrees);
    generateMissingTangents(mesh);
    // Only glTF has a reliable two-sided flag.
    if (!isGltf)
        markOpenSurfacesTwoSided(mesh);
    return std::make_shared<const Mesh>(std::move(mesh));
}

} // namespace rasterlab
