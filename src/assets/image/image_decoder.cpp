#include "assets/image/image_decoder.h"

#include "assets/image/bmp_decoder.h"
#include "assets/image/image_header.h"
#include "assets/image/stb_decoder.h"
#include "i18n/error.h"

#include <cerrno>
#include <new>

namespace rasterlab {

namespace {

std::optional<Image> decodeImageData(const ImageHeader& header, const QByteArray& bytes)
{
    switch (header.format) {
    case ImageFormat::Bmp:
        return decodeBmp(bytes);
    case ImageFormat::Png:
        return decodePng(bytes, header.size);
    case ImageFormat::Jpeg:
        return decodeJpeg(bytes, header.size);
    case ImageFormat::Tga:
        break;
    }
    return decodeTga(bytes, header.size);
}

} // namespace

std::shared_ptr<const Image> decodeImage(const QString& fileName, const QByteArray& bytes)
{
    const ImageHeader header = ImageHeader::parse(fileName, bytes);
    errno = 0;
    std::optional<Image> image = decodeImageData(header, bytes);
    // Neither decodeBmp() nor stb_image distinguishes allocation failure from a corrupt file, but
    // malloc sets errno.
    if (!image && errno == ENOMEM)
        throw std::bad_alloc();
    if (!image) {
        throw FileError(
            QCoreApplication::translate("ImageDecoder",
                                        "“%1” is corrupt, or an unsupported variant of its format: "
                                        "save it again as PNG from an image editor.")
                .arg(fileName));
    }
    image->colors.updatePadding();
    return std::make_shared<const Image>(std::move(*image));
}

} // namespace rasterlab
