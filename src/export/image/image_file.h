#pragma once

#include "assets/progress.h"

#include <QImage>
#include <QString>

namespace rasterlab {

bool hasExportImageExtension(const QString& path);
/// Throws UsageError unless `path` ends in .png or .bmp.
void requireExportImageExtension(const QString& path);

/// Saves losslessly, in the format of the extension of `path`. Throws UsageError or FileError.
void saveImage(const QImage& image, const QString& path,
               const ProgressCallback& reportProgress = ignoreProgress);

} // namespace rasterlab
