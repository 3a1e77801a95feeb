#include "assets/metadata/model_metadata.h"

#include "assets/model/mtl_reader.h"
#include "assets/model/statement_reader.h"

#include <QCryptographicHash>

#include <algorithm>
#include <array>

namespace rasterlab {
namespace {

/// Some exporters name a material after the path of its texture. The hash keeps the stripped names
/// unique.
QByteArray stripMaterialName(const QByteArray& materialName, const ModelSource& source)
{
    if (!materialName.contains('/') && !materialName.contains('\\'))
        return materialName;
    const QString path = source.decodeReference(materialName);
    const QByteArray hash =
        QCryptographicHash::hash(path.toCaseFolded().toUtf8(), QCryptographicHash::Sha256);
    return ModelDirectory::extractFileName(path).toUtf8() + '-' + hash.left(4).toHex();
}

void appendStatement(QByteArray& text, std::string_view keyword, QByteArrayView arguments)
{
    text.append(keyword).append(' ').append(arguments).append('\n');
}

QByteArray stripMtl(const QString& path, ModelSource& source, FlatFileSet& outputFileSet)
{
    constexpr std::array<std::string_view, 5> unprefixedMapKeywords{"bump", "decal", "disp", "norm",
                                                                    "refl"};
    QByteArray text;
    for (StatementReader reader(path, source.directory.readFile(path));
         reader.readNextStatement();) {
        const std::string& keyword = reader.getKeyword();
        if (!isMtlKeyword(keyword))
            continue;
        if (keyword == "newmtl") {
            appendStatement(text, keyword, stripMaterialName(reader.getNameArgument(), source));
        } else if (keyword.starts_with("map_") ||
                   std::ranges::contains(unprefixedMapKeywords, keyword)) {
            const MapArguments mapArguments = parseMapArguments(reader.getNameArgument());
            const QString imageName =
                outputFileSet.addImage(source.decodeReference(mapArguments.fileReference));
            appendStatement(
                text, keyword,
                (mapArguments.textureOptions + QStringList(imageName)).join(' ').toUtf8());
        } else if (const std::string_view arguments = reader.getArguments();
                   !arguments.contains('/') && !arguments.contains('\\')) {
            // The condition drops paths: a colour may refer to a spectral curve file instead of
            // three numbers.
            appendStatement(text, keyword, arguments);
        }
    }
    return text.isEmpty() ? "\n" : text;
}

} // namespace

QByteArray stripObjMetadata(ModelSource& source, FlatFileSet& outputFileSet)
{
    // A later library overrides an earlier one, so list them in the order that they were read.
    QStringList libraryNames;
    for (const QString& path : source.directory.getReadPaths()) {
        if (path.endsWith(".mtl", Qt::CaseInsensitive)) {
            libraryNames.append(outputFileSet.getFlatName(path));
            outputFileSet.files.insert(libraryNames.back(), stripMtl(path, source, outputFileSet));
        }
    }

    // Drop comments, unknown statements and statements that refer to other files.
    constexpr std::array<std::string_view, 7> geometryKeywords{"v", "vt", "vn", "f", "s", "l", "p"};
    QByteArray text;
    for (StatementReader reader(source.fileName, source.directory.readFile(source.fileName));
         reader.readNextStatement();) {
        const std::string& keyword = reader.getKeyword();
        if (std::ranges::contains(geometryKeywords, keyword)) {
            appendStatement(text, keyword, reader.getArguments());
            // Preserve truncation: an error is a warning in a truncated line, and fatal in a
            // complete one.
            text.chop(reader.isTruncated() ? 1 : 0);
        } else if (keyword == "usemtl") {
            appendStatement(text, keyword, stripMaterialName(reader.getNameArgument(), source));
        } else if (keyword == "mtllib") {
            for (const QString& libraryName :
                 splitLibraryNames(source.decodeReference(reader.getNameArgument()))) {
                if (!source.directory.findReadPath(libraryName))
                    libraryNames.append(ModelDirectory::extractFileName(libraryName));
            }
        }
    }
    libraryNames.removeDuplicates();
    return libraryNames.isEmpty()
               ? text
               : text.prepend("mtllib " + libraryNames.join(' ').toUtf8() + '\n');
}

} // namespace rasterlab
