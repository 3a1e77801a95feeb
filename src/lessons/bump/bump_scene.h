#pragma once

#include "core/cache.h"
#include "lessons/bump/bump_parameters.h"
#include "raster/draw/draw_list.h"

namespace rasterlab {

/// Converts the bump lesson's parameter values to draw calls.
class BumpScene {
    Q_DECLARE_TR_FUNCTIONS(BumpScene)

public:
    explicit BumpScene(const BumpParameters& fields) : m_fields(fields) {}

    /// A viewport: the full image, or one half of a side-by-side comparison.
    struct Pane {
        Rect viewport;
        BumpMethod bumpMethod;
        ArithmeticMode arithmeticMode;
        QString caption;
    };
    QList<Pane> getPanes(const ParameterValues& values, Size size) const;

    void recordDrawCalls(const ParameterValues& values,
                         DrawList& drawList) const;

    /// Returns null if `material` has no height map.
    std::shared_ptr<const HeightMap> getHeightMap(
        const ParameterValues& values, const Material& material) const;
    /// Returns a normal map generated from the height map of `material`, or
    /// else its own normal map; null if it has neither.
    std::shared_ptr<const Texture> getNormalMap(const ParameterValues& values,
                                                const Material& material) const;

private:
    NormalMapSettings getNormalMapSettings(const ParameterValues& values) const;
    ShadingUniforms createUniforms(const ParameterValues& values,
                                   const Pane& pane, DynamicProbe probe) const;
    Camera createCamera(const ParameterValues& values, const Pane& pane) const;
    std::shared_ptr<const Mesh> getMesh(const ParameterValues& values,
                                        Size size) const;
    Sampler createSampler(const ParameterValues& values,
                          std::shared_ptr<const Texture> texture,
                          const MaterialMap& materialMap) const;
    std::vector<MaterialTextures> createMaterialTextures(
        const ParameterValues& values) const;

    const BumpParameters& m_fields;
    Cache<std::pair<EdgeMode, EditRecords>, HeightMap> m_heightMaps;
    Cache<NormalMapSettings, Texture> m_normalMaps;
    Cache<std::monostate, Mipmaps> m_mipmaps;
    Cache<int, Mesh> m_meshes;
};

} // namespace rasterlab
