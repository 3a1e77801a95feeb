#pragma once

#include "assets/model/model_source.h"

namespace rasterlab {

/// Returns the files that were read to decode a model, flattened into one directory and without
/// metadata. They decode to the same mesh and textures.
FileSet stripModelMetadata(ModelSource& source);

/// Collects the stripped files while format-specific code rewrites the references to them.
class FlatFileSet {
public:
    explicit FlatFileSet(ModelSource& source);

    /// The flattened file name for `path`, which must have been read from the model's directory.
    QString getFlatName(const QString& path) const { return m_namesByPath.value(path); }
    /// Stores the image that `reference` resolved to, and returns the replacement reference. For an
    /// image that was not read, returns its file name without directories.
    QString addImage(const QString& reference);

    FileSet files;

private:
    ModelSource& m_modelSource;
    QMap<QString, QString> m_namesByPath;
};

// Each function adds the model's dependencies to `outputFileSet`, and returns the rewritten main
// file.

QByteArray stripObjMetadata(ModelSource& source, FlatFileSet& outputFileSet);
QByteArray strip3dsMetadata(ModelSource& source, FlatFileSet& outputFileSet);
QByteArray stripGltfMetadata(ModelSource& source, FlatFileSet& outputFileSet);

} // namespace rasterlab
