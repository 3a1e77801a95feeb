#include "assets/metadata/model_metadata.h"

#include "assets/metadata/image_metadata.h"

#include <QRegularExpression>
#include <QSet>

namespace rasterlab {

FileSet stripModelMetadata(ModelSource& source)
{
    const auto stripMainFile = source.format == ModelFormat::Obj    ? stripObjMetadata
                               : source.format == ModelFormat::Gltf ? stripGltfMetadata
                                                                    : strip3dsMetadata;
    FlatFileSet outputFileSet(source);
    const QByteArray mainFileBytes = stripMainFile(source, outputFileSet);
    outputFileSet.files.insert(source.fileName, mainFileBytes);
    return outputFileSet.files;
}

FlatFileSet::FlatFileSet(ModelSource& source) : m_modelSource(source)
{
    // In a file reference, these characters would be parsed as a comment, a quote, a separator or
    // an MTL option.
    static const QRegularExpression reservedPattern(R"([#"\\\x00-\x1F]|^[\s-]|(?<=\s)-(?=[a-z]))");
    QSet<QString> usedNames;
    for (const QString& path : source.directory.getReadPaths()) {
        const QString baseName = path.section('/', -1).replace(reservedPattern, "_");
        QString flatName = baseName;
        for (int prefixNumber = 2; usedNames.contains(flatName.toCaseFolded()); ++prefixNumber)
            flatName = QString::number(prefixNumber) + '-' + baseName;
        usedNames.insert(flatName.toCaseFolded());
        m_namesByPath.insert(path, flatName);
    }
}

QString FlatFileSet::addImage(const QString& reference)
{
    const std::optional<QString> path = m_modelSource.directory.findReadPath(reference);
    if (!path)
        return ModelDirectory::extractFileName(reference);
    const QString flatName = getFlatName(*path);
    if (!files.contains(flatName))
        files.insert(flatName,
                     stripImageMetadata(flatName, m_modelSource.directory.readFile(*path)));
    return flatName;
}

} // namespace rasterlab
