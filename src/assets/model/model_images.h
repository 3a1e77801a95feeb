#pragma once

#include "assets/model/material_description.h"
#include "assets/model/model_source.h"

#include <map>

namespace rasterlab {

/// The images that a model's materials refer to, each decoded once. An unusable image adds a
/// warning.
class ModelImages {
    Q_DECLARE_TR_FUNCTIONS(ModelImages)

public:
    explicit ModelImages(ModelSource& source) : m_modelSource(source) {}

    /// Resolves the file and validates its header.
    void requestImage(const MapDescription& map);
    /// Decodes all requested images in parallel.
    void decodeImages();
    /// Null if the image is unusable.
    std::shared_ptr<const Image> getImage(const MapDescription& map) const;

private:
    struct ImageFile {
        QByteArray bytes;
        std::shared_ptr<const Image> image;
        QString errorMessage;
    };

    ImageFile& resolveImageFile(const MapDescription& map);
    ImageFile& addImageFile(const QString& fileName, const QByteArray& bytes);

    ModelSource& m_modelSource;
    std::map<QString, const ImageFile*> m_filesByReference; ///< null if unusable
    std::map<QString, ImageFile> m_filesByName;
    qint64 m_texelCount = 0;
};

} // namespace rasterlab
