#pragma once

#include "raster/mesh/mesh.h"

#include <QByteArray>
#include <QString>

#include <glm/mat3x3.hpp>

#include <optional>

namespace rasterlab {

/// The UV channel and UV transform of a texture map.
struct UvMapping {
    unsigned uvChannelIndex = 0;
    /// Transforms the file's (u, v, 1) to Rasterlab's texture coordinates.
    glm::mat3 uvTransform{1};

    bool operator==(const UvMapping&) const = default;
};

struct MapDescription {
    /// The image path as written in the model or, for an embedded image, its name in messages.
    QString fileReference;
    /// The image file, if it is embedded in the model file.
    std::optional<QByteArray> embeddedBytes;
    WrapMode wrapU = WrapMode::Repeat;
    WrapMode wrapV = WrapMode::Repeat;
    UvMapping uvMapping;
};

/// A material as parsed from a model's files, before its images are resolved.
struct MaterialDescription {
    QString name;
    glm::vec3 color{1, 1, 1};
    std::optional<MapDescription> colorMap;
    std::optional<MapDescription> normalMap;
    std::optional<MapDescription> heightMap;
    bool isTwoSided = false;
};

/// For a surface that has no material.
inline constexpr glm::vec3 defaultMaterialColor{0.6F, 0.6F, 0.6F};

} // namespace rasterlab
