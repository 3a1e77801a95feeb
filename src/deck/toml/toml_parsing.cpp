#include "deck/toml/toml_parsing.h"

#include "deck/deck_error.h"
#include "deck/deck_limits.h"

namespace rasterlab {

namespace {

/// The most common fix for the error in `parserMessage`.
QString suggestTomlFix(const QString& parserMessage)
{
    if (parserMessage.contains("utf-8") || parserMessage.contains("after '\\r'"))
        return DeckError::tr("Save the file as UTF-8, with Windows or Unix line endings.");
    if (parserMessage.contains("u00A0") || parserMessage.contains("u3000"))
        return DeckError::tr(
            "This is a non-ASCII space character: replace it with an ASCII space.");
    if (parserMessage.contains("root table"))
        return DeckError::tr("Begin a line with a key, a [table] header, or # for a comment.");
    if (parserMessage.contains("escape") || parserMessage.contains("unicode scalar"))
        return DeckError::tr(
            "In double quotes, escape each backslash with another. In a path, use / instead.");
    if (parserMessage.contains("redefine"))
        return DeckError::tr("Define each key once, and begin each step with [[step]].");
    return DeckError::tr(
        "Put strings in straight quotes, \"like this\", and write decimals with a point.");
}

} // namespace

toml::table parseToml(const QByteArray& fileBytes)
try {
    const QByteArray text = stripByteOrderMark(fileBytes);
    validateFormatVersion(text);
    validateDeckComplexity(text);
    return toml::parse(std::string_view(text.data(), text.size()));
} catch (const toml::parse_error& error) {
    throw DeckError(error.source().begin.line,
                    DeckError::tr("Invalid TOML at column %1 (%2). %3")
                        .arg(QString::number(error.source().begin.column), error.what(),
                             suggestTomlFix(error.what())));
}

} // namespace rasterlab
