#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace rasterlab {

/// Tokenises an OBJ or MTL file, one statement at a time. It accepts any line ending, joins lines
/// that end in a backslash, and skips indentation, blank lines and comments.
class StatementReader {
    Q_DECLARE_TR_FUNCTIONS(StatementReader)

public:
    StatementReader(QString fileName, const QByteArray& fileBytes);

    /// Returns false at the end of the file.
    bool readNextStatement();

    /// The statement's first token, in lower case.
    const std::string& getKeyword() const { return m_keyword; }
    /// Consumes the next token. Returns an empty view at a comment or the end of the statement.
    std::string_view readToken();
    /// The rest of the statement as one name. It may contain spaces and "#", as in the name
    /// "Material #2".
    QByteArray getNameArgument() const;
    /// The rest of the statement, up to a comment.
    std::string_view getArguments() const;
    /// Whether the file ends on this line, with no line ending.
    bool isTruncated() const { return m_isTruncated; }

    /// Prefixes `message` with the file name and line number.
    QString formatLineError(const QString& message) const;
    QString formatUnknownKeywordError() const;

    /// Accepts a decimal comma, a trailing comma, and the NaN representations of C libraries.
    static std::optional<double> parseNumber(std::string_view token);
    /// Shortens `token` for use in an error message.
    static QString truncateToken(std::string_view token);

private:
    std::string_view readLine();

    QString m_fileName;
    QByteArray m_text;
    std::string_view m_unreadText;
    std::string m_joinedLines;
    std::string_view m_remainingText; ///< of the current statement
    std::string_view m_rawKeyword;
    std::string m_keyword;
    qint64 m_readLineCount = 0;
    qint64 m_lineNumber = 0;
    bool m_isTruncated = false;
};

} // namespace rasterlab
