#include "deck/toml/toml_statements.h"

#include "deck/toml/toml_scanner.h"

#include <toml++/toml.h>

#include <algorithm>

namespace rasterlab {
namespace {

/// `statement` is a table header, or a key-value pair whose value is not a table.
KeyPath parseKeyPath(const QByteArray& statement)
{
    const toml::table document = toml::parse(std::string_view(statement.data(), statement.size()));
    KeyPath path;
    for (const toml::table* table = &document; table && !table->empty();) {
        const auto member = table->cbegin();
        path.append(QString::fromUtf8(member->first.data(), std::ssize(member->first.str())));
        table = member->second.as_table();
    }
    return path;
}

bool isTomlWhitespace(char character)
{
    return std::string_view(" \t\r\n").contains(character);
}

} // namespace

bool isPathPrefix(const KeyPath& prefix, const KeyPath& path)
{
    return std::ranges::starts_with(path, prefix);
}

void TomlStatement::remove()
{
    const qsizetype commentOffset = suffix.indexOf('#');
    *this = {.leadingLines = (leadingLines.contains('#') ? leadingLines : QByteArray()) +
                             innerComments +
                             (commentOffset < 0 ? QByteArray() : suffix.sliced(commentOffset))};
}

void TomlStatement::setValue(const QByteArray& text)
{
    leadingLines += std::exchange(innerComments, {});
    value = text;
}

TomlStatements splitStatements(const QByteArray& text)
{
    const auto sliceText = [&](qsizetype startOffset, qsizetype endOffset) {
        return text.sliced(startOffset, endOffset - startOffset);
    };
    TomlStatements statements(1);
    TomlStatement statement;
    KeyPath tablePath;
    qsizetype lineStart = 0;
    qsizetype valueStart = -1;
    TomlScanner scanner(text);
    while (const char delimiter = scanner.readNextDelimiter()) {
        const qsizetype offset = scanner.getOffset();
        if (delimiter == '=' && valueStart < 0)
            valueStart = offset;
        if (delimiter != '\n')
            continue;
        if (scanner.isNested()) {
            statement.innerComments +=
                sliceText(scanner.getCommentOffset().value_or(offset), offset);
            continue;
        }

        qsizetype contentEnd = scanner.getCommentOffset().value_or(offset);
        while (contentEnd > lineStart && isTomlWhitespace(text[contentEnd - 1]))
            --contentEnd;
        if (contentEnd == lineStart) {
            (statements.size() == 1 ? statements.front() : statement).leadingLines +=
                sliceText(lineStart, offset);
        } else {
            if (valueStart < 0) {
                statement.kind = TomlStatement::Kind::Header;
                statement.prefix = sliceText(lineStart, contentEnd);
                statement.path = tablePath = parseKeyPath(statement.prefix);
            } else {
                while (isTomlWhitespace(text[valueStart]))
                    ++valueStart;
                statement.kind = TomlStatement::Kind::KeyValue;
                statement.prefix = sliceText(lineStart, valueStart);
                statement.path = tablePath + parseKeyPath(statement.prefix + '0');
                statement.value = sliceText(valueStart, contentEnd);
            }
            statement.suffix = sliceText(contentEnd, offset);
            statements.append(std::exchange(statement, {}));
        }
        lineStart = offset;
        valueStart = -1;
    }
    return statements << statement;
}

QByteArray joinStatements(const TomlStatements& statements)
{
    QByteArray text;
    for (const TomlStatement& statement : statements)
        text.append(statement.leadingLines)
            .append(statement.prefix)
            .append(statement.value)
            .append(statement.suffix);
    return text;
}

} // namespace rasterlab
