#pragma once

#include <QString>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace rasterlab {

/// Scans the delimiters (punctuation and line endings) of TOML text, skipping strings and comments.
class TomlScanner {
public:
    explicit TomlScanner(const QByteArray& text) : m_text(text.data(), text.size()) {}

    /// Advances to the next delimiter and returns it, or 0 at the end of the text.
    char readNextDelimiter()
    {
        m_commentOffset.reset();
        while (m_offset < m_text.size()) {
            const char character = m_text[m_offset];
            if (character == '"' || character == '\'') {
                skipString(character);
            } else if (character == '#') {
                m_commentOffset = m_offset;
                m_offset = std::min(m_text.find('\n', m_offset), m_text.size());
            } else {
                ++m_offset;
                if (std::string_view("=,.[]{}\n").contains(character))
                    return trackDelimiter(character);
            }
        }
        return 0;
    }

    /// Whether the current delimiter is the first in a key-value pair or a table header.
    bool isStatementStart() const { return m_isStatementStart; }
    bool isInTableHeader() const { return m_isInTableHeader; }
    /// Whether the current delimiter is inside an array or an inline table.
    bool isNested() const { return m_nestingDepth > 0; }
    /// The offset just past the current delimiter.
    qsizetype getOffset() const { return static_cast<qsizetype>(m_offset); }
    /// If the current delimiter ends a line that has a comment, the offset of its "#".
    std::optional<qsizetype> getCommentOffset() const { return m_commentOffset; }

    /// Up to 80 bytes from the start of the current line.
    QString getLinePrefix() const
    {
        const std::string_view prefix = m_text.substr(m_text.rfind('\n', m_offset - 1) + 1, 80);
        return QString::fromUtf8(prefix.data(), std::ssize(prefix));
    }

    bool isFollowedBy(std::string_view text) const
    {
        return m_text.substr(m_offset).starts_with(text);
    }
    qint64 getLineNumber() const
    {
        return 1 + std::count(m_text.begin(), m_text.begin() + m_offset, '\n');
    }

private:
    char trackDelimiter(char delimiter)
    {
        m_isStatementStart = m_nestingDepth == 0 && m_previousDelimiter == '\n';
        if (m_isStatementStart)
            m_isInTableHeader = delimiter == '[';
        m_nestingDepth +=
            (delimiter == '[' || delimiter == '{') - (delimiter == ']' || delimiter == '}');
        return m_previousDelimiter = delimiter;
    }

    void skipString(char quote)
    {
        const std::string tripleQuote(3, quote);
        const std::string delimiter =
            isFollowedBy(tripleQuote) ? tripleQuote : std::string(1, quote);
        m_offset += delimiter.size();
        while (m_offset < m_text.size() && (m_text[m_offset] != quote || !isFollowedBy(delimiter)))
            m_offset += quote == '"' && m_text[m_offset] == '\\' ? 2 : 1;
        m_offset = std::min(m_offset + delimiter.size(), m_text.size());
        // A multi-line string may end with literal quotes just before its closing delimiter.
        while (delimiter == tripleQuote && m_offset < m_text.size() && m_text[m_offset] == quote)
            ++m_offset;
    }

    std::string_view m_text;
    std::size_t m_offset = 0;
    std::optional<qsizetype> m_commentOffset;
    int m_nestingDepth = 0;
    char m_previousDelimiter = '\n';
    bool m_isStatementStart = false;
    bool m_isInTableHeader = false;
};

} // namespace rasterlab
