#include "assets/model/mtl_reader.h"

#include "assets/file_reader.h"
#include "assets/model/statement_reader.h"
#include "i18n/error.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <map>

namespace rasterlab {
namespace {

using MapMember = std::optional<MapDescription> MaterialDescription::*;

/// Null unless `keyword` introduces a supported map.
MapMember findMapMember(std::string_view keyword)
{
    if (keyword == "map_kd")
        return &MaterialDescription::colorMap;
    if (keyword == "bump" || keyword == "map_bump")
        return &MaterialDescription::heightMap;
    const bool isNormalMap = keyword == "norm" || keyword == "map_norm" || keyword == "map_kn";
    return isNormalMap ? &MaterialDescription::normalMap : nullptr;
}

bool isUnusedMtlKeyword(std::string_view keyword)
{
    static const std::set<std::string_view> keywords{
        "aat", "aniso", "anisor", "ao",   "d",   "decal",     "disp",    "emissive", "illum", "ka",
        "ke",  "km",    "ks",     "kt",   "ni",  "ns",        "opacity", "orm",      "pc",    "pcr",
        "pm",  "pr",    "ps",     "refl", "rma", "sharpness", "tf",      "tr"};
    return keywords.contains(keyword.starts_with("map_") ? keyword.substr(4) : keyword);
}

/// `option` is "s" (scale) or "o" (offset), followed by u and an optional v.
void applyUvOption(glm::mat3& transform, const QString& option)
{
    const QStringList tokens = option.simplified().replace(',', '.').split(' ');
    for (int axis = 0; axis < 2 && axis + 1 < tokens.size(); ++axis)
        transform[tokens[0] == "s" ? axis : 2][axis] = tokens[axis + 1].toFloat();
}

std::optional<MapDescription> parseMapDescription(const QByteArray& arguments,
                                                  const ModelSource& source)
{
    const MapArguments mapArguments = parseMapArguments(arguments);
    MapDescription map{.fileReference = source.decodeReference(mapArguments.fileReference)};
    for (const QString& option : mapArguments.textureOptions) {
        if (option.startsWith("-s ") || option.startsWith("-o "))
            applyUvOption(map.uvMapping.uvTransform, option.mid(1));
        else if (option == "-clamp on")
            map.wrapU = map.wrapV = WrapMode::Clamp;
    }
    return map.fileReference.isEmpty() ? std::nullopt : std::optional(map);
}

/// The materials that a model's MTL files define.
class MtlLibrary {
    Q_DECLARE_TR_FUNCTIONS(MtlLibrary)

public:
    explicit MtlLibrary(ModelSource& source) : m_modelSource(source) {}

    void readLibraries(const QString& libraryNames)
    {
        for (const QString& libraryName : splitLibraryNames(libraryNames)) {
            if (readLibrary(libraryName) || readDefaultLibrary())
                continue;
            m_hasAllLibraries = false;
            m_modelSource.addWarning(
                tr("The material file “%1” is missing: put it in the model's directory.")
                    .arg(ModelDirectory::extractFileName(libraryName)));
        }
    }

    /// Reads the MTL file with the model's base name. After both files are renamed, "mtllib" still
    /// refers to the old name.
    bool readDefaultLibrary()
    {
        return readLibrary(QFileInfo(m_modelSource.fileName).completeBaseName() + ".mtl");
    }

    /// `isOnlyMaterial` means that the model has no "usemtl". If the library defines exactly one
    /// material, it is then used.
    MaterialDescription resolveMaterial(const QString& materialName, bool isOnlyMaterial)
    {
        if (isOnlyMaterial && m_materials.size() == 1)
            return m_materials.begin()->second;
        if (m_materials.contains(materialName))
            return m_materials.at(materialName);
        if (const QStringList matchingNames =
                m_namesByFoldedName.values(materialName.toCaseFolded());
            matchingNames.size() == 1)
            return m_materials.at(matchingNames.front());
        if (m_hasAllLibraries && !m_materials.empty() && !materialName.isEmpty()) {
            m_modelSource.addWarning(
                tr("The material “%1” is not in the model's MTL file: check its spelling.")
                    .arg(materialName));
        }
        return {.name = materialName, .color = defaultMaterialColor};
    }

private:
    /// Returns false if the file does not exist.
    bool readLibrary(const QString& reference)
    try {
        const std::optional<QString> path =
            m_modelSource.directory.resolveReference(reference, {"mtl"});
        if (path && m_readPaths.insert(*path).second) {
            const QByteArray bytes = m_modelSource.directory.readFile(*path);
            FileReader::validateFileSize(*path, bytes.size(), maxAssetBytes);
            readStatements(StatementReader(*path, bytes));
        }
        return path.has_value();
    } catch (const FileError& error) {
        m_hasAllLibraries = false;
        m_modelSource.addWarning(error.getMessage());
        return true;
    }

    void readStatements(StatementReader reader)
    {
        MaterialDescription* material = nullptr;
        while (reader.readNextStatement()) {
            const std::string& keyword = reader.getKeyword();
            const MapMember mapMember = findMapMember(keyword);
            if (keyword == "newmtl") {
                const QString materialName =
                    m_modelSource.decodeReference(reader.getNameArgument());
                if (!m_materials.contains(materialName))
                    m_namesByFoldedName.insert(materialName.toCaseFolded(), materialName);
                material = &(m_materials[materialName] = {.name = materialName});
            } else if (!mapMember && keyword != "kd") {
                if (!isUnusedMtlKeyword(keyword))
                    m_modelSource.addWarningOnce(
                        keyword, [&] { return reader.formatUnknownKeywordError(); });
            } else if (!material) {
                m_modelSource.addWarning(reader.formatLineError(
                    tr("The “%1” statement precedes the first newmtl, so it is ignored.")
                        .arg(StatementReader::truncateToken(keyword))));
            } else if (!mapMember) {
                readColor(reader, material->color);
            } else if (const auto mapDescription =
                           parseMapDescription(reader.getNameArgument(), m_modelSource)) {
                material->*mapMember = mapDescription;
            }
        }
    }

    void readColor(StatementReader& reader, glm::vec3& color)
    {
        QList<std::optional<double>> channels;
        for (std::string_view token; channels.size() < 3 && !(token = reader.readToken()).empty();)
            channels.append(StatementReader::parseNumber(token));
        if (channels.size() == 1)
            channels.fill(channels.front(), 3);
        if (channels.size() == 3 && !channels.contains(std::nullopt))
            color = {*channels[0], *channels[1], *channels[2]};
        else
            m_modelSource.addWarning(reader.formatLineError(
                tr("Kd must have three numbers (red, green and blue), or one for grey.")));
    }

    ModelSource& m_modelSource;
    std::set<QString> m_readPaths;
    std::map<QString, MaterialDescription> m_materials;
    /// For case-insensitive lookup in m_materials.
    QMultiHash<QString, QString> m_namesByFoldedName;
    /// False if any file was missing or unreadable.
    bool m_hasAllLibraries = true;
};

} // namespace

bool isMtlKeyword(std::string_view keyword)
{
    return keyword == "newmtl" || keyword == "kd" || findMapMember(keyword) != nullptr ||
           isUnusedMtlKeyword(keyword);
}

QStringList splitLibraryNames(const QString& libraryNames)
{
    static const QRegularExpression separatorPattern(R"((?<=\.mtl)["]?\s+)",
                                                     QRegularExpression::CaseInsensitiveOption);
    return libraryNames.split(separatorPattern);
}

MapArguments parseMapArguments(const QByteArray& arguments)
{
    static const QRegularExpression optionPattern(
        QString(R"(\s-(?:[sot]%1{1,3}|mm%1{1,2}|clamp\s+(?:on|off))"
                R"(|(?:blend[uv]|bm|boost|cc|colorspace|imfchan|texres|type)\s+\S+)(?=\s|$))")
            .arg(R"((?:\s+[-+]?[\d.,]+(?:[eE][-+]?\d+)?))"));
    // Latin-1 round-trips every byte, regardless of the actual encoding.
    QString line = ' ' + QString::fromLatin1(arguments);
    MapArguments mapArguments;
    for (const QRegularExpressionMatch& match : optionPattern.globalMatch(line))
        mapArguments.textureOptions.append(match.captured().simplified());
    mapArguments.fileReference = line.remove(optionPattern).toLatin1().trimmed();
    return mapArguments;
}

std::vector<MaterialDescription> readMtl(ModelSource& source, const std::set<QString>& libraryNames,
                                         const QStringList& materialNames)
{
    MtlLibrary library(source);
    for (const QString& fileNames : libraryNames)
        library.readLibraries(fileNames);
    if (libraryNames.empty() && materialNames.size() > 1)
        library.readDefaultLibrary();

    std::vector<MaterialDescription> materials;
    for (const QString& materialName : materialNames)
        materials.push_back(library.resolveMaterial(materialName, materialNames.size() == 1));
    return materials;
}

} // namespace rasterlab
