#pragma once

#include "raster/texture/texture.h"

#include <glm/vec2.hpp>

namespace rasterlab {

enum class TextureFilter { Nearest, Bilinear, Trilinear };

/// The mipmap chain from level 1 (half size) down to 1x1.
using Mipmaps = std::vector<Texture>;

Mipmaps generateMipmaps(const Texture& texture);

/// The UV scale and wrap modes of a texture.
struct SamplerState {
    /// Multiplies the texture coordinates.
    glm::vec2 uvScale{1, 1};
    WrapMode wrapU = WrapMode::Repeat;
    WrapMode wrapV = WrapMode::Repeat;

    bool operator==(const SamplerState&) const = default;
};

/// A texture with its sampling parameters.
struct Sampler {
    std::shared_ptr<const Texture> texture; ///< may be null
    std::shared_ptr<const Mipmaps> mipmaps; ///< for trilinear filtering
    SamplerState state;
    TextureFilter filter = TextureFilter::Bilinear;

    bool hasSameAddressing(const Sampler& otherSampler) const
    {
        return otherSampler.texture &&
               otherSampler.texture->getSize() == texture->getSize() &&
               otherSampler.state == state && otherSampler.filter == filter;
    }
    const Texture& getMipLevel(int level) const
    {
        return level == 0 ? *texture : (*mipmaps)[level - 1];
    }
    int getMaxMipLevel() const { return static_cast<int>(mipmaps->size()); }
};

} // namespace rasterlab
