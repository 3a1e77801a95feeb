#pragma once

#include "assets/model/model_source.h"

#include <QJsonObject>

namespace rasterlab {

/// The parts of a .gltf or .glb file.
struct GltfContainer {
    /// Throws FileError.
    static GltfContainer parse(const QByteArray& fileBytes, const ModelSource& source);
    QByteArray serialize() const;

    QJsonObject jsonRoot;
    /// A GLB's first 20 bytes. Empty for a .gltf file.
    QByteArray glbHeader;
    /// A GLB's chunks after the JSON, each with its header. The first holds buffer 0.
    QByteArray binaryChunks;
};

} // namespace rasterlab
