#include "assets/model/scene_materials.h"

#include <assimp/scene.h>

#include <cmath>

namespace rasterlab {

namespace {

int getIntegerProperty(const aiMaterial& material, const char* key, unsigned type, unsigned index)
{
    int value = 0;
    material.Get(key, type, index, value);
    return value;
}

WrapMode toWrapMode(int mapMode)
{
    if (mapMode == aiTextureMapMode_Mirror)
        return WrapMode::Mirror;
    return mapMode == aiTextureMapMode_Wrap ? WrapMode::Repeat : WrapMode::Clamp;
}

/// Assimp's aiProcess_TransformUVCoords uses the 3DS convention for all formats, which is wrong for
/// glTF.
glm::mat3 computeUvMatrix(const aiUVTransform& uvTransform, ModelFormat format)
{
    const auto makeTranslation = [](float u, float v) {
        return glm::mat3(1, 0, 0, 0, 1, 0, u, v, 1);
    };
    const float cosine = std::cos(uvTransform.mRotation);
    const float sine = std::sin(uvTransform.mRotation);
    const glm::mat3 rotation(cosine, sine, 0, -sine, cosine, 0, 0, 0, 1);
    const aiVector2D& scaleFactors = uvTransform.mScaling;
    const glm::mat3 scale(scaleFactors.x, 0, 0, 0, scaleFactors.y, 0, 0, 0, 1);
    const aiVector2D& translation = uvTransform.mTranslation;
    if (format != ModelFormat::Gltf)
        return makeTranslation(0.5f, 0.5f) * scale * rotation *
               makeTranslation(translation.x - 0.5f, translation.y - 0.5f);

    // glTF scales and rotates about the top left corner, with v increasing downwards. Assimp has
    // negated the angle and folded these terms into the translation.
    const float offsetU = translation.x - scaleFactors.x / 2 * (1 - cosine - sine);
    const float offsetV =
        scaleFactors.y / 2 * (cosine - sine - 1) + 1 - scaleFactors.y - translation.y;
    const glm::mat3 flipV(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return flipV * makeTranslation(offsetU, offsetV) * rotation * scale * flipV;
}

std::optional<MapDescription> readMapDescription(const aiScene& scene, const aiMaterial& material,
                                                 aiTextureType textureType,
                                                 const ModelSource& source)
{
    aiString texturePath;
    material.Get(AI_MATKEY_TEXTURE(textureType, 0), texturePath);
    if (texturePath.length == 0)
        return std::nullopt;

    MapDescription map{
        .fileReference = source.decodeReference(texturePath.C_Str()),
        .wrapU = toWrapMode(getIntegerProperty(material, AI_MATKEY_MAPPINGMODE_U(textureType, 0))),
        .wrapV = toWrapMode(getIntegerProperty(material, AI_MATKEY_MAPPINGMODE_V(textureType, 0)))};
    map.uvMapping.uvChannelIndex = getIntegerProperty(material, AI_MATKEY_UVWSRC(textureType, 0));
    if (aiUVTransform uvTransform;
        material.Get(AI_MATKEY_UVTRANSFORM(textureType, 0), uvTransform) == AI_SUCCESS)
        map.uvMapping.uvTransform = computeUvMatrix(uvTransform, source.format);
    // Look up only "*N" names: for others, Assimp would return any embedded image with the same
    // file name.
    if (const aiTexture* embeddedTexture =
            texturePath.data[0] == '*' ? scene.GetEmbeddedTexture(texturePath.C_Str()) : nullptr) {
        map.fileReference = QCoreApplication::translate("ModelImages", "image %1 in %2")
                                .arg(QString(texturePath.C_Str()).remove('*'), source.fileName);
        // For an embedded file, mWidth is the size in bytes.
        map.embeddedBytes = QByteArray::fromRawData(
            reinterpret_cast<const char*>(embeddedTexture->pcData), embeddedTexture->mWidth);
    }
    return map;
}

glm::vec3 getDiffuseColor(const aiMaterial& material, ModelFormat format)
{
    // Assimp's default 3DS material is too dark to be visible against the background.
    if (format == ModelFormat::Autodesk3ds && material.GetName() == aiString("%%%DEFAULT"))
        return glm::vec3(0.7F);
    aiColor3D diffuseColor(1, 1, 1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuseColor);
    return {diffuseColor.r, diffuseColor.g, diffuseColor.b};
}

} // namespace

MaterialDescription readSceneMaterial(const aiScene& scene, unsigned materialIndex,
                                      const ModelSource& source)
{
    const aiMaterial& material = *scene.mMaterials[materialIndex];
    return {.name = QString::fromUtf8(material.GetName().C_Str()),
            .color = getDiffuseColor(material, source.format),
            .colorMap = readMapDescription(scene, material, aiTextureType_DIFFUSE, source),
            .normalMap = readMapDescription(scene, material, aiTextureType_NORMALS, source),
            .heightMap = readMapDescription(scene, material, aiTextureType_HEIGHT, source),
            .isTwoSided = getIntegerProperty(material, AI_MATKEY_TWOSIDED) != 0};
}

} // namespace rasterlab
