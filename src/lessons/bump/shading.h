#pragma once

#include "lessons/bump/normal_map.h"
#include "raster/pipeline/mesh_call.h"
#include "raster/texture/sampler.h"

namespace rasterlab {

enum class BumpMethod { None, Emboss, Dot3, Both };
enum class ArithmeticMode { FloatingPoint, FixedFunction, Both };
enum class LightKind { Distant, Point };

enum class BumpView {
    Lit,
    BaseColor,
    Height,
    NormalMap,
    Normals,
    Tangents,
    Diffuse,
    Specular,
    Depth,
    Uv,
    Weights,
    Wireframe
};

enum class BumpMistake {
    None,
    Unclamped,
    UnmaskedSpecular,
    Unsaturated,
    GreenFlipped,
    NotRenormalized,
    NoTangentFrame,
    NoPerspective
};

/// Shader uniforms: the values that are constant across a draw call.
struct ShadingUniforms {
    BumpMethod bumpMethod = BumpMethod::Dot3;
    ArithmeticMode arithmeticMode = ArithmeticMode::FloatingPoint;
    BumpView viewMode = BumpView::Lit;
    BumpMistake mistake = BumpMistake::None;

    LightKind lightKind = LightKind::Distant;
    /// A unit vector from the model's centre, in view space.
    glm::vec3 lightDirection{0, 0, 1};
    float lightDistance = 2;
    glm::vec3 lightColor{1, 1, 1};
    glm::vec3 specularColor{1, 1, 1};
    float ambientStrength = 0;
    float diffuseStrength = 1;
    float specularStrength = 0;
    int specularExponent = 1;

    NormalMapSettings normalMapSettings;
    /// In texels.
    float embossShift = 1;
    /// If true, the view vector is (0, 0, 1) for every pixel.
    bool isFlatModel = false;
};

/// The tint and texture samplers of one material.
struct MaterialTextures {
    glm::vec3 tint{1, 1, 1};
    Sampler colorMap;
    Sampler normalMap;
    /// Non-null if normalMap was generated from a height map.
    std::shared_ptr<const HeightMap> heightMap;
    bool isTwoSided = false;

    bool hasMipmaps() const { return colorMap.mipmaps || normalMap.mipmaps; }
};

/// The draw call for a bump-mapped model.
class BumpCall : public MeshCall {
public:
    BumpCall(std::shared_ptr<const Mesh> mesh, const Camera& camera,
             const ShadingUniforms& uniforms,
             std::vector<MaterialTextures> materialTextures)
        : MeshCall(std::move(mesh), camera), m_uniforms(uniforms),
          m_materialTextures(std::move(materialTextures))
    {
    }

    std::string getName() const override { return "drawMesh"; }

protected:
    void shadeFragments(const Surface& surface, const ProjectedMesh& mesh,
                        const VisibilityTile& tile,
                        DynamicProbe probe) const override;

private:
    ShadingUniforms m_uniforms;
    std::vector<MaterialTextures> m_materialTextures;
};

} // namespace rasterlab
