#include "assets/model/model_source.h"

#include "i18n/error.h"

#include <QUrl>

namespace rasterlab {
namespace {

constexpr int maxWarningCount = 1000;

} // namespace

QString ModelSource::decodeReference(const QByteArray& encodedName) const
{
    if (format == ModelFormat::Gltf)
        return QUrl::fromPercentEncoding(encodedName);
    // 3DS and OBJ specify no encoding, and older Windows programs wrote Latin-1.
    return encodedName.isValidUtf8() ? QString::fromUtf8(encodedName)
                                     : QString::fromLatin1(encodedName);
}

void ModelSource::addWarning(const QString& message)
{
    if (warnings.size() > maxWarningCount || warnings.contains(message))
        return;
    warnings.append(warnings.size() < maxWarningCount
                        ? message
                        : tr("“%1” has more than %2 warnings: the rest are omitted.")
                              .arg(fileName, QString::number(maxWarningCount)));
}

void ModelSource::addWarningOnce(const std::string& warningKey,
                                 const std::function<QString()>& formatMessage)
{
    if (warnings.size() <= maxWarningCount && warningKeys.insert(warningKey).second)
        addWarning(formatMessage());
}

void ModelSource::validateTriangleCount(qint64 triangleCount) const
{
    if (triangleCount > maxModelTriangles) {
        throw FileError(tr("“%1” has at least %2 triangles, over the limit of %3 million: simplify "
                           "it in a modelling program.")
                            .arg(fileName, QString::number(triangleCount),
                                 QString::number(maxModelTriangles / 1'000'000)));
    }
}

void ModelSource::validateMaterialCount(qint64 materialCount) const
{
    // Each material may be needed twice, with and without UVs, and a triangle's material index has
    // 16 bits.
    constexpr int maxMaterialCount = 32'000;
    if (materialCount > maxMaterialCount) {
        throw FileError(
            tr("“%1” has at least %2 materials, over the limit of %3: merge some in a modelling "
               "program.")
                .arg(fileName, QString::number(materialCount), QString::number(maxMaterialCount)));
    }
}

void ModelSource::throwCorruptModel(const QString& detail) const
{
    throw FileError(
        tr("“%1” is corrupt, truncated or not a model (%2): export it again as 3DS, OBJ "
           "or glTF 2.")
            .arg(fileName, detail));
}

void ModelSource::throwEmptyModel() const
{
    throw FileError(
        tr("“%1” has no triangles to draw: export it again with its faces.").arg(fileName));
}

} // namespace rasterlab
