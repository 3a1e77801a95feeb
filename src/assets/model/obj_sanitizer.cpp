#include "assets/model/obj_sanitizer.h"

#include "assets/model/mtl_reader.h"
#include "assets/model/statement_reader.h"
#include "i18n/error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace rasterlab {
namespace {

// Triangulation time is quadratic in the vertex count of a face.
constexpr std::size_t maxFaceVertexCount = 10'000;

/// The attribute arrays that a face vertex indexes, in the order of "v/vt/vn".
enum ObjAttribute { Positions, TextureCoordinates, Normals };
constexpr std::array<std::string_view, 3> objAttributeKeywords{"v", "vt", "vn"};
/// One index or count for each ObjAttribute.
using ObjAttributeTuple = std::array<qint64, 3>;

std::optional<ObjAttribute> findObjAttribute(std::string_view keyword)
{
    const auto index =
        std::ranges::find(objAttributeKeywords, keyword) - objAttributeKeywords.begin();
    return index <= Normals ? std::optional(static_cast<ObjAttribute>(index)) : std::nullopt;
}

/// Groups, points, lines, curves and hints for other renderers.
bool isUnusedObjKeyword(std::string_view keyword)
{
    static const std::set<std::string_view> keywords{
        "bevel",    "bmat", "c_interp", "con",       "cstype", "ctech",  "curv",       "curv2",
        "d_interp", "deg",  "end",      "g",         "hole",   "l",      "lod",        "maplib",
        "mg",       "o",    "p",        "parm",      "s",      "scrv",   "shadow_obj", "sp",
        "stech",    "step", "surf",     "trace_obj", "trim",   "usemap", "vc",         "vp"};
    return keywords.contains(keyword);
}

/// Matches numbers such as -12.5. This common case is copied without conversion.
bool isSimpleDecimal(std::string_view token)
{
    const auto isDigitSequence = [](std::string_view text) {
        return !text.empty() && text.size() < 19 &&
               std::ranges::all_of(
                   text, [](char character) { return character >= '0' && character <= '9'; });
    };
    token.remove_prefix(token.starts_with('-') ? 1 : 0);
    const std::size_t pointOffset = token.find('.');
    return isDigitSequence(token.substr(0, pointOffset)) &&
           (pointOffset == std::string_view::npos ||
            isDigitSequence(token.substr(pointOffset + 1)));
}

class ObjSanitizer {
    Q_DECLARE_TR_FUNCTIONS(ObjSanitizer)

public:
    explicit ObjSanitizer(ModelSource& source)
        : m_modelSource(source),
          m_reader(source.fileName, source.directory.readFile(source.fileName))
    {
    }

    SanitizedObj sanitize()
    {
        countElements(m_reader);
        while (m_reader.readNextStatement()) {
            try {
                readStatement();
            } catch (const FileError& error) {
                if (!m_reader.isTruncated() || m_faceTexts.empty())
                    throw;
                m_modelSource.addWarning(error.getMessage());
            }
        }
        if (m_faceTexts.empty() && !m_firstKeywordError.isEmpty())
            throw FileError(m_firstKeywordError);
        if (m_faceTexts.empty())
            m_modelSource.throwEmptyModel();
        return {buildGeometryText(), readMtl(m_modelSource, m_libraryNames, m_materialNames)};
    }

private:
    /// A fast first pass, which rejects a model with too many triangles before it is parsed.
    void countElements(StatementReader reader)
    {
        qint64 triangleCount = 0;
        while (reader.readNextStatement()) {
            if (const auto attribute = findObjAttribute(reader.getKeyword()))
                ++m_totalCounts.at(*attribute);
            for (int vertexIndex = 0; reader.getKeyword() == "f" && !reader.readToken().empty();
                 ++vertexIndex)
                triangleCount += vertexIndex >= 2 ? 1 : 0;
            m_modelSource.validateTriangleCount(triangleCount);
        }
    }

    void readStatement()
    {
        const std::string_view keyword = m_reader.getKeyword();
        if (const auto attribute = findObjAttribute(keyword))
            readVertexAttribute(*attribute);
        else if (keyword == "f")
            readFace();
        else if (keyword == "usemtl")
            selectMaterial(m_modelSource.decodeReference(m_reader.getNameArgument()));
        else if (keyword == "mtllib")
            m_libraryNames.insert(m_modelSource.decodeReference(m_reader.getNameArgument()));
        else if (!isUnusedObjKeyword(keyword))
            reportUnknownKeyword();
    }

    void readVertexAttribute(ObjAttribute attribute)
    {
        m_statement = objAttributeKeywords.at(attribute);
        // Any further numbers are a weight or a vertex colour, and are ignored.
        for (int axis = 0; axis < (attribute == TextureCoordinates ? 2 : 3); ++axis) {
            const std::string_view token = m_reader.readToken();
            m_statement += ' ';
            if (isSimpleDecimal(token))
                m_statement += token;
            else if (token.empty() && attribute == TextureCoordinates && axis > 0)
                m_statement += '0';
            else
                m_statement += QByteArray::number(requireNumber(token), 'g', 9).toStdString();
        }
        m_vertexText.append(m_statement).append('\n');
        ++m_parsedCounts.at(attribute);
    }

    double requireNumber(std::string_view token) const
    {
        if (token.empty())
            throwLineError(tr("The “%1” statement has too few coordinates: fix the line, or export "
                              "the model again.")
                               .arg(StatementReader::truncateToken(m_reader.getKeyword())));
        const std::optional<double> number = StatementReader::parseNumber(token);
        if (!number) {
            throwLineError(tr("“%1” is not a number: fix the line, or export the model again.")
                               .arg(StatementReader::truncateToken(token)));
        }
        return *number;
    }

    void readFace()
    {
        m_faceVertices.clear();
        for (std::string_view token; !(token = m_reader.readToken()).empty();)
            m_faceVertices.push_back(parseFaceVertex(token));
        if (m_faceVertices.size() > maxFaceVertexCount) {
            throwLineError(tr("This face has %1 vertices, over the limit of %2: export the model "
                              "as triangles.")
                               .arg(m_faceVertices.size())
                               .arg(maxFaceVertexCount));
        }
        if (m_faceVertices.size() < 3)
            return;

        const auto hasAttribute = [&](ObjAttribute attribute) {
            return std::ranges::all_of(m_faceVertices, [&](const ObjAttributeTuple& vertex) {
                return vertex.at(attribute) > 0;
            });
        };
        const bool hasUvs = hasAttribute(TextureCoordinates);
        const bool hasNormals = hasAttribute(Normals);
        m_statement = 'f';
        for (const auto& [positionIndex, uvIndex, normalIndex] : m_faceVertices) {
            m_statement.append(" ").append(std::to_string(positionIndex));
            if (hasUvs)
                m_statement.append("/").append(std::to_string(uvIndex));
            if (hasNormals)
                m_statement.append(hasUvs ? "/" : "//").append(std::to_string(normalIndex));
        }
        m_faceTexts[{m_materialIndex, hasUvs}].append(m_statement).append('\n');
    }

    /// Parses "7/2/3", "7//3", "7/2" or "7". Indices are 1-based, and 0 means absent.
    ObjAttributeTuple parseFaceVertex(std::string_view token)
    {
        ObjAttributeTuple vertex{};
        std::string_view remainingText = token;
        for (const ObjAttribute attribute : {Positions, TextureCoordinates, Normals}) {
            const std::string_view indexText = remainingText.substr(0, remainingText.find('/'));
            remainingText.remove_prefix(std::min(indexText.size() + 1, remainingText.size()));
            qint64 index = 0;
            const char* textEnd = indexText.data() + indexText.size();
            if (std::from_chars(indexText.data(), textEnd, index).ptr != textEnd) {
                throwLineError(tr("“%1” is not a face vertex, such as 7 or 7/2/3.")
                                   .arg(StatementReader::truncateToken(token)));
            }
            vertex.at(attribute) = resolveIndex(attribute, index);
        }
        return vertex;
    }

    qint64 resolveIndex(ObjAttribute attribute, qint64 rawIndex)
    {
        const qint64 index = rawIndex < 0 ? m_parsedCounts.at(attribute) + 1 + rawIndex : rawIndex;
        if (index >= 1 && index <= m_totalCounts.at(attribute))
            return index;
        // Some exporters write indices into arrays that they omit. Only positions are required.
        if (attribute != Positions &&
            (rawIndex == 0 || m_totalCounts.at(attribute) == 0 || m_hasInvalidIndex))
            return 0;
        const QString message =
            tr("This face uses “%1” index %2, but the valid range is 1 to %3: fix the line, or "
               "export the model again.")
                .arg(StatementReader::truncateToken(objAttributeKeywords.at(attribute)),
                     QString::number(rawIndex), QString::number(m_totalCounts.at(attribute)));
        if (attribute == Positions)
            throwLineError(message);
        m_hasInvalidIndex = true;
        m_modelSource.addWarning(m_reader.formatLineError(message));
        return 0;
    }

    void selectMaterial(const QString& materialName)
    {
        const auto [entry, isNew] =
            m_materialIndices.try_emplace(materialName, m_materialNames.size());
        m_materialIndex = entry->second;
        if (isNew)
            m_materialNames.append(materialName);
        m_modelSource.validateMaterialCount(m_materialNames.size() - 1);
    }

    void reportUnknownKeyword()
    {
        if (m_firstKeywordError.isEmpty())
            m_firstKeywordError = m_reader.formatUnknownKeywordError();
        m_modelSource.addWarningOnce(m_reader.getKeyword(),
                                     [&] { return m_reader.formatUnknownKeywordError(); });
    }

    QByteArray buildGeometryText()
    {
        QByteArray text = std::move(m_vertexText);
        for (auto& [key, faceText] : m_faceTexts) {
            const auto [materialIndex, hasUvs] = key;
            text += "g " + QByteArray::number(materialIndex) +
                    (hasUvs ? "-with-uvs\n" : "-without-uvs\n");
            text += std::exchange(faceText, {});
        }
        return text;
    }

    [[noreturn]] void throwLineError(const QString& message) const
    {
        throw FileError(m_reader.formatLineError(message));
    }

    ModelSource& m_modelSource;
    StatementReader m_reader;
    ObjAttributeTuple m_totalCounts{};
    ObjAttributeTuple m_parsedCounts{}; ///< up to the current line
    bool m_hasInvalidIndex = false;
    QString m_firstKeywordError;

    std::set<QString> m_libraryNames;
    /// In order of first use. The first name is empty, for faces that have no material.
    QStringList m_materialNames{QString()};
    std::map<QString, qsizetype> m_materialIndices{{QString(), 0}};
    qsizetype m_materialIndex = 0;

    QByteArray m_vertexText;
    /// Grouped by material index and presence of UVs, because Assimp is slow to switch groups.
    std::map<std::pair<qsizetype, bool>, QByteArray> m_faceTexts;
    // Scratch buffers, reused to avoid allocations.
    std::string m_statement;
    std::vector<ObjAttributeTuple> m_faceVertices;
};

} // namespace

SanitizedObj sanitizeObj(ModelSource& source)
{
    return ObjSanitizer(source).sanitize();
}

} // namespace rasterlab
