#include "assets/model/statement_reader.h"

#include "assets/file_reader.h"

#include <algorithm>
#include <limits>

namespace rasterlab {
namespace {

/// Includes control characters, because DOS ends a file with Ctrl-Z.
bool isWhitespace(char character)
{
    return static_cast<unsigned char>(character) <= ' ';
}

std::string_view trimWhitespace(std::string_view text)
{
    while (!text.empty() && isWhitespace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isWhitespace(text.back()))
        text.remove_suffix(1);
    return text;
}

} // namespace

StatementReader::StatementReader(QString fileName, const QByteArray& fileBytes)
    : m_fileName(std::move(fileName)), m_text(stripByteOrderMark(fileBytes)),
      m_unreadText(m_text.constData(), m_text.size())
{
}

std::string_view StatementReader::readLine()
{
    const auto isLineEnding = [](char character) { return character == '\n' || character == '\r'; };
    const std::string_view line(m_unreadText.begin(),
                                std::ranges::find_if(m_unreadText, isLineEnding));
    m_unreadText.remove_prefix(line.size());
    m_isTruncated = m_unreadText.empty();
    m_unreadText.remove_prefix(m_isTruncated ? 0 : m_unreadText.starts_with("\r\n") ? 2 : 1);
    ++m_readLineCount;
    return trimWhitespace(line);
}

bool StatementReader::readNextStatement()
{
    do {
        if (m_unreadText.empty())
            return false;
        m_remainingText = readLine();
    } while (m_remainingText.empty() || m_remainingText.starts_with('#'));
    m_lineNumber = m_readLineCount;

    if (m_remainingText.ends_with('\\')) {
        for (m_joinedLines = m_remainingText; m_joinedLines.ends_with('\\');
             m_joinedLines += readLine())
            m_joinedLines.back() = ' ';
        m_remainingText = m_joinedLines;
    }
    m_keyword = m_rawKeyword = readToken();
    for (char& character : m_keyword)
        character += character >= 'A' && character <= 'Z' ? 'a' - 'A' : 0;
    return true;
}

std::string_view StatementReader::readToken()
{
    m_remainingText = trimWhitespace(m_remainingText);
    if (m_remainingText.starts_with('#'))
        return {};
    const std::string_view token(m_remainingText.begin(),
                                 std::ranges::find_if(m_remainingText, isWhitespace));
    m_remainingText.remove_prefix(token.size());
    return token;
}

QByteArray StatementReader::getNameArgument() const
{
    const std::size_t commentOffset =
        std::min(m_remainingText.find(" # "), m_remainingText.find("\t# "));
    const std::string_view name = trimWhitespace(m_remainingText.substr(0, commentOffset));
    return {name.data(), std::ssize(name)};
}

std::string_view StatementReader::getArguments() const
{
    std::size_t commentOffset = m_remainingText.find('#');
    while (commentOffset != std::string_view::npos && commentOffset > 0 &&
           !isWhitespace(m_remainingText[commentOffset - 1]))
        commentOffset = m_remainingText.find('#', commentOffset + 1);
    return trimWhitespace(m_remainingText.substr(0, commentOffset));
}

QString StatementReader::formatLineError(const QString& message) const
{
    return tr("“%1”, line %2: %3").arg(m_fileName, QString::number(m_lineNumber), message);
}

QString StatementReader::formatUnknownKeywordError() const
{
    return formatLineError(
        tr("“%1” is not a keyword of this format, so the line is ignored. Check its "
           "spelling.")
            .arg(truncateToken(m_rawKeyword)));
}

std::optional<double> StatementReader::parseNumber(std::string_view token)
{
    token.remove_suffix(token.ends_with(',') ? 1 : 0); // as in "v 1, 0.5, 0"
    QByteArray text(token.data(), std::ssize(token));
    bool isNumber = false;
    const double number = text.replace(',', '.').toDouble(&isNumber);
    if (isNumber)
        return number;
    if (text.contains("1.#") || text.toLower().contains("nan"))
        return std::numeric_limits<double>::quiet_NaN();
    return std::nullopt;
}

QString StatementReader::truncateToken(std::string_view token)
{
    constexpr std::size_t maxTokenLength = 24;
    return QString::fromStdString(std::string(token.substr(0, maxTokenLength)));
}

} // namespace rasterlab
