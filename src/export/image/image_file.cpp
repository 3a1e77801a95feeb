#include "export/image/image_file.h"

#include "assets/save_file.h"
#include "i18n/error.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageWriter>

namespace rasterlab {
namespace {

QByteArray getImageFileFormat(const QString& path)
{
    return QFileInfo(path).suffix().toLower().toUtf8();
}

} // namespace

bool hasExportImageExtension(const QString& path)
{
    return getImageFileFormat(path) == "png" || getImageFileFormat(path) == "bmp";
}

void requireExportImageExtension(const QString& path)
{
    if (!hasExportImageExtension(path)) {
        throw UsageError(
            QCoreApplication::translate(
                "ImageFile", "An image file name must end in .png or .bmp, and “%1” does not.")
                .arg(path));
    }
}

void saveImage(const QImage& image, const QString& path, const ProgressCallback& reportProgress)
{
    requireExportImageExtension(path);
    saveFile(path, [&](QIODevice& file) {
        QImageWriter writer(&file, getImageFileFormat(path));
        // The compression level is 0 to 100. Qt's default is several times slower, for slightly
        // smaller files.
        writer.setCompression(20);
        const bool isWritten = writer.write(image);
        reportProgress(1, 1);
        return isWritten;
    });
}

} // namespace rasterlab
