#include "lessons/bump/bump_scene.h"

#include "lessons/bump/material_override.h"
#include "raster/draw/rect_call.h"
#include "raster/mesh/shapes.h"

#include <glm/gtc/matrix_transform.hpp>

namespace rasterlab {
namespace {

constexpr double verticalFovDegrees = 45;

glm::vec3 toNormalizedRgb(Color color)
{
    return glm::vec3(color.getRed(), color.getGreen(), color.getBlue()) /
           255.0F;
}

/// Light direction: spherical to Cartesian coordinates.
glm::vec3 convertAnglesToDirection(double lightAzimuth, double lightElevation,
                                   DynamicProbe probe)
{
    using glm::radians;
    using std::cos;
    using std::sin;
    PROBE_INPUTS(lightAzimuth, lightElevation);
    // A unit vector in view space (x right, y up, z toward the viewer). The
    // elevation is its angle above the image plane, and gives z and the length
    // of its xy projection.
    const double z = probe("z", sin(radians(lightElevation)));
    const double xyLength = probe("xyLength", cos(radians(lightElevation)));
    // The azimuth is its angle in the image plane: 0 degrees is +x and 90 is
    // +y.
    const double x = probe("x", xyLength * cos(radians(lightAzimuth)));
    const double y = probe("y", xyLength * sin(radians(lightAzimuth)));
    return {x, y, z};
}

} // namespace

QList<BumpScene::Pane> BumpScene::getPanes(const ParameterValues& values,
                                           Size size) const
{
    const BumpMethod bumpMethod = values[m_fields.bumpMethod];
    const ArithmeticMode arithmeticMode = bumpMethod == BumpMethod::Dot3
                                              ? values[m_fields.arithmeticMode]
                                              : ArithmeticMode::FloatingPoint;
    const Rect leftViewport{0, 0, size.width / 2, size.height};
    const Rect rightViewport{size.width / 2, 0, size.width, size.height};
    if (bumpMethod == BumpMethod::Both)
        return {
            {leftViewport, BumpMethod::Emboss, arithmeticMode, tr("Emboss")},
            {rightViewport, BumpMethod::Dot3, arithmeticMode, tr("DOT3")}};
    if (arithmeticMode == ArithmeticMode::Both &&
        m_fields.isLightingUsed(values))
        return {{leftViewport, bumpMethod, ArithmeticMode::FixedFunction,
                 tr("Fixed function")},
                {rightViewport, bumpMethod, ArithmeticMode::FloatingPoint,
                 tr("Floats")}};
    return {{Rect::fromSize(size), bumpMethod, arithmeticMode}};
}

void BumpScene::recordDrawCalls(const ParameterValues& values,
                                DrawList& drawList) const
{
    Size bufferSize = drawList.getScreenSize();
    if (values[m_fields.shouldAntialias] &&
        m_fields.isEnabled(m_fields.shouldAntialias, values)) {
        // Supersampling: bilinear downscaling by exactly 2 averages each 2 x 2
        // block of samples.
        bufferSize = {2 * bufferSize.width, 2 * bufferSize.height};
        BackBuffer supersampleBuffer =
            BackBuffer::fromFormat(BufferFormat::createScreenFormat(bufferSize),
                                   drawList.getScreenSize());
        supersampleBuffer.presentation.stretchFilter = StretchFilter::Bilinear;
        drawList.setBackBuffer(supersampleBuffer);
    }
    drawList.addCall<FillCall>("clear", Rect::fromSize(bufferSize),
                               values[m_fields.backgroundColor]);

    for (const Pane& pane : getPanes(values, bufferSize)) {
        if (pane.viewport.isEmpty())
            continue;
        const ProbeScope scope(drawList.getProbe());
        const ShadingUniforms uniforms =
            createUniforms(values, pane, drawList.getProbe());
        drawList.addCall<BumpCall>(getMesh(values, pane.viewport.getSize()),
                                   createCamera(values, pane), uniforms,
                                   createMaterialTextures(values));
    }
}

NormalMapSettings BumpScene::getNormalMapSettings(
    const ParameterValues& values) const
{
    return {values[m_fields.gradientKernel],
            static_cast<float>(values[m_fields.bumpStrength]),
            values[m_fields.greenDirection]};
}

ShadingUniforms BumpScene::createUniforms(const ParameterValues& values,
                                          const Pane& pane,
                                          DynamicProbe probe) const
{
    const auto getFloat = [&](Field<double> field) {
        return static_cast<float>(values[field]);
    };
    ShadingUniforms uniforms{
        .bumpMethod = pane.bumpMethod,
        .arithmeticMode = pane.arithmeticMode,
        .viewMode = values[m_fields.viewMode],
        .mistake = values[m_fields.mistake],
        .lightKind = values[m_fields.lightKind],
        .lightDistance = getFloat(m_fields.lightDistance),
        .lightColor = toNormalizedRgb(values[m_fields.lightColor]),
        .specularColor = toNormalizedRgb(values[m_fields.specularColor]),
        .ambientStrength = getFloat(m_fields.ambientStrength),
        .diffuseStrength = getFloat(m_fields.diffuseStrength),
        .specularStrength = getFloat(m_fields.specularStrength),
        .specularExponent = values[m_fields.specularExponent],
        .normalMapSettings = getNormalMapSettings(values),
        .embossShift = getFloat(m_fields.embossShift),
        .isFlatModel = m_fields.isFlatModel(values)};
    if (m_fields.isLightingUsed(values))
        uniforms.lightDirection =
            convertAnglesToDirection(values[m_fields.lightAzimuth],
                                     values[m_fields.lightElevation], probe);
    return uniforms;
}

Camera BumpScene::createCamera(const ParameterValues& values,
                               const Pane& pane) const
{
    const Rect viewport = pane.viewport;
    if (m_fields.isFlatModel(values))
        return {.orbitDistance = 1,
                .focalLength = static_cast<float>(viewport.getHeight()) / 2,
                .viewport = viewport};

    const glm::dmat4 pitchRotation = glm::rotate(
        glm::dmat4(1), glm::radians(values[m_fields.pitchDegrees]), {1, 0, 0});
    const glm::dmat4 yawRotation = glm::rotate(
        glm::dmat4(1), glm::radians(values[m_fields.yawDegrees]), {0, 1, 0});
    // A half-width pane is narrow, so its field of view spans the shorter side.
    const int fovExtent =
        pane.caption.isEmpty()
            ? viewport.getHeight()
            : std::min(viewport.getWidth(), viewport.getHeight());
    return {
        .modelRotation = glm::mat3(pitchRotation * yawRotation),
        .orbitDistance = static_cast<float>(values[m_fields.cameraDistance]),
        .focalLength = static_cast<float>(
            fovExtent / 2.0 / std::tan(glm::radians(verticalFovDegrees / 2))),
        .viewport = viewport};
}

std::shared_ptr<const Mesh> BumpScene::getMesh(const ParameterValues& values,
                                               Size size) const
{
    const AssetPtr model = values[m_fields.model];
    if (m_fields.isFlatModel(values)) {
        // The texture coordinates are in pixels from the top left corner.
        const glm::vec2 sizeInPixels(size.width, size.height);
        return std::make_shared<Mesh>(
            makeRectangle(sizeInPixels / sizeInPixels.y, {0, -sizeInPixels.y},
                          {sizeInPixels.x, 0}));
    }
    const int segmentCount = values[m_fields.segmentCount];
    if (m_fields.isSphereOrTorus(values) && segmentCount != defaultSegmentCount)
        return m_meshes.getOrCreate(model, segmentCount, [&] {
            return retessellateModel(*model, segmentCount);
        });
    return model->mesh;
}

std::shared_ptr<const HeightMap> BumpScene::getHeightMap(
    const ParameterValues& values, const Material& material) const
{
    const std::shared_ptr<const Image>& image = material.heightMap.image;
    if (!image)
        return nullptr;
    const EdgeMode edgeMode = values[m_fields.edgeMode];
    const EditRecords strokes =
        m_fields.isFlatModel(values) ? values[m_fields.strokes] : EditRecords();
    return m_heightMaps.getOrRecycle(
        image, {edgeMode, strokes}, [&](auto evictedEntry) {
            // During painting, the evicted map already contains a prefix of
            // `strokes`, so only the remainder is applied.
            const EditRecords appliedStrokes =
                evictedEntry ? evictedEntry->key.second : EditRecords();
            if (!evictedEntry || !evictedEntry->hasSameSource ||
                strokes.mid(0, appliedStrokes.size()) != appliedStrokes)
                return HeightMap(*image, edgeMode, strokes);
            evictedEntry->result.applyStrokes(
                edgeMode, strokes.mid(appliedStrokes.size()));
            return std::move(evictedEntry->result);
        });
}

std::shared_ptr<const Texture> BumpScene::getNormalMap(
    const ParameterValues& values, const Material& material) const
{
    const std::shared_ptr<const HeightMap> heightMap =
        getHeightMap(values, material);
    if (!heightMap)
        return getColorTexture(material.normalMap.image);
    const NormalMapSettings settings = getNormalMapSettings(values);
    return m_normalMaps.getOrRecycle(
        heightMap, settings, [&](auto evictedEntry) {
            const bool hasSameSize =
                evictedEntry &&
                evictedEntry->result.getSize() == heightMap->getSize();
            Texture normalMap = hasSameSize ? std::move(evictedEntry->result)
                                            : Texture(heightMap->getSize());
            fillNormalMap(*heightMap, settings, normalMap);
            return normalMap;
        });
}

Sampler BumpScene::createSampler(const ParameterValues& values,
                                 std::shared_ptr<const Texture> texture,
                                 const MaterialMap& materialMap) const
{
    if (!texture)
        return {};
    if (m_fields.isFlatModel(values)) {
        const SamplerState oneToOneState{
            1.0F / glm::vec2(texture->getWidth(), texture->getHeight())};
        return {.texture = std::move(texture),
                .state = oneToOneState,
                .filter = TextureFilter::Nearest};
    }
    Sampler sampler{
        .texture = std::move(texture),
        .state = {glm::vec2(static_cast<float>(values[m_fields.uvScale])),
                  materialMap.wrapU, materialMap.wrapV},
        .filter = values[m_fields.textureFilter]};
    if (sampler.filter == TextureFilter::Trilinear)
        sampler.mipmaps = m_mipmaps.getOrCreate(sampler.texture, {}, [&] {
            return generateMipmaps(*sampler.texture);
        });
    return sampler;
}

std::vector<MaterialTextures> BumpScene::createMaterialTextures(
    const ParameterValues& values) const
{
    std::vector<MaterialTextures> materialTextures;
    for (const Material& sourceMaterial :
         values[m_fields.model]->mesh->materials) {
        const Material material =
            applyMapOverrides(sourceMaterial, m_fields, values);
        const MaterialMap& bumpMap =
            material.heightMap.image ? material.heightMap : material.normalMap;
        materialTextures.push_back(
            {.tint = material.color,
             .colorMap =
                 createSampler(values, getColorTexture(material.colorMap.image),
                               material.colorMap),
             .normalMap =
                 createSampler(values, getNormalMap(values, material), bumpMap),
             .heightMap = getHeightMap(values, material),
             .isTwoSided = material.isTwoSided});
    }
    return materialTextures;
}

} // namespace rasterlab
