#include "painting/markdown_literals.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextList>

#include <ranges>

namespace rasterlab {
namespace {

// The placeholders are Unicode noncharacters. QTextDocument uses U+FDD0 and U+FDD1 itself.
constexpr QStringView markupCharacters = u"\\`*_~[]<>&!#+-.()|=:@";
constexpr char16_t firstPlaceholder = 0xFDD2;
/// These enclose a copy of a list item's marker, since Qt numbers every list from 1.
constexpr QChar listMarkerStart = u'\uFDEE';
constexpr QChar listMarkerEnd = u'\uFDEF';

const QString codeSpanPattern =
    R"((?<!`)(?<ticks>`++)(?:[^`\n]++|\n(?![ \t]*\n)|(?!\k<ticks>(?!`))`++)*+\k<ticks>)";

/// The alternatives are tried in order. An unnamed alternative is markup and is skipped.
QRegularExpression createTokenPattern()
{
    const QStringList alternatives{
        R"(^[ \t]*(?<fence>`{3,}+(?!.*`)|~{3,}+)[\s\S]*?(?:^[ \t]*\k<fence>|\z))", codeSpanPattern,
        // A horizontal rule, and a bullet.
        R"(^ {0,3}(?<rule>[*_])(?: *\k<rule>){2,} *$)", R"(^[ \t>]*\*(?=[ \t]+\S))",
        // A link definition, and a link or image. Unlike table[i](x), a link starts at a word
        // boundary.
        R"(^ {0,3}\[[^\[\]\n]+\]:[ \t]*\S*[:/.]\S*$)",
        R"((?<link>(?<![\w\])])\[(?=[^\[\]\n]*+(?:\]\(\S*[:/.][^\s\d]|(?<=\p{L}{2})\]\())))",
        R"((?<linkTarget>(?<=\])(?:\((?:[^()\n]|\([^()\n]*+\))*+\)|:)))",
        R"((?<blankLine>\n(?=[ \t]*\n)))", R"((?<escape>\\[[:punct:]\n]?))", R"((?<run>\*+|_+|~+))",
        // A comparison or shift operator at the start of a line is not a block quote.
        R"((?<literal>[<&]|^[ \t]*>(?![ \t]*$|[ \t]+(?:[^\d\s]|\d+[.)] ))|^[ \t]*-[ \t]*$))"};
    return QRegularExpression(alternatives.join('|'), QRegularExpression::MultilineOption);
}

QString protectCharacters(QString text)
{
    for (QChar& character : text) {
        if (const qsizetype index = markupCharacters.indexOf(character); index >= 0)
            character = QChar(static_cast<char16_t>(firstPlaceholder + index));
    }
    return text;
}

QString restoreCharacters(QString text)
{
    for (QChar& character : text) {
        const int index = character.unicode() - firstPlaceholder;
        if (index >= 0 && index < markupCharacters.size())
            character = markupCharacters[index];
    }
    return text;
}

/// A run of *, _ or ~, which may open or close emphasis.
struct DelimiterRun {
    qsizetype start = 0;
    qsizetype length = 0;

    qsizetype getEnd() const { return start + length; }
};

class LiteralProtector {
public:
    explicit LiteralProtector(const QString& markdown)
        : m_sourceText(markdown), m_protectedText(markdown)
    {
    }

    QString protectMarkdown()
    {
        static const QRegularExpression tokenPattern = createTokenPattern();
        bool isInLink = false;
        for (qsizetype offset = 0;;) {
            const QRegularExpressionMatch match = tokenPattern.match(
                m_sourceText, offset, QRegularExpression::NormalMatch,
                offset > 0 ? QRegularExpression::DontCheckSubjectStringMatchOption
                           : QRegularExpression::NoMatchOption);
            if (!match.hasMatch())
                break;
            const qsizetype start = match.capturedStart();
            offset = match.capturedEnd();
            if (match.hasCaptured(u"blankLine"))
                m_openRuns.clear();
            else if (match.hasCaptured(u"run"))
                addDelimiterRun({start, match.capturedLength()});
            else if (match.hasCaptured(u"literal"))
                protectRange(start, match.capturedLength());
            else if (match.hasCaptured(u"link"))
                isInLink = true;
            if (match.hasCaptured(u"linkTarget")
                    ? !std::exchange(isInLink, false)
                    : match.hasCaptured(u"escape") && !isEscape(start)) {
                protectRange(start, 1);
                offset = start + 1;
            }
        }
        // An item that starts with a nested block keeps Qt's automatic numbering.
        static const QRegularExpression listMarkerPattern(
            R"(^([ \t>]*)(\d{1,9}[.)]|\+)(?:[ \t](?!```|#+ |> \D)|$))",
            QRegularExpression::MultilineOption);
        return m_protectedText.replace(listMarkerPattern, QString(R"(\1\2 )") + listMarkerStart +
                                                              R"(\2)" + listMarkerEnd);
    }

private:
    QChar getCharacter(qsizetype index) const
    {
        return index >= 0 && index < m_sourceText.size() ? m_sourceText[index] : QChar(' ');
    }

    void protectRange(qsizetype start, qsizetype length)
    {
        m_protectedText.replace(start, length,
                                protectCharacters(m_sourceText.sliced(start, length)));
    }

    /// The backslash at `index` is not an escape in TeX's \( and \{, or in a Windows path.
    bool isEscape(qsizetype index) const
    {
        if (QStringView(u"(){},;").contains(getCharacter(index + 1)))
            return false;
        constexpr int maxPathLength = 260;
        static const QRegularExpression pathSeparatorPattern(R"(\\[\p{L}\p{N}]|^\W*[A-Za-z]:\\)");
        qsizetype start = index;
        qsizetype end = index;
        while (index - start < maxPathLength && !getCharacter(start - 1).isSpace())
            --start;
        while (end - index < maxPathLength && !getCharacter(end).isSpace())
            ++end;
        return !m_sourceText.sliced(start, end - start).contains(pathSeparatorPattern);
    }

    /// Whether the adjacent character `neighbor` makes `run` intraword. Han characters are exempt
    /// for runs longer than 1, since Chinese has no spaces around bold text.
    static bool isWordCharacter(QChar neighbor, DelimiterRun run)
    {
        return neighbor.isLetterOrNumber() &&
               (run.length == 1 || neighbor.script() != QChar::Script_Han);
    }

    bool canOpenEmphasis(DelimiterRun run) const
    {
        const QChar previousCharacter = getCharacter(run.start - 1);
        const QChar nextCharacter = getCharacter(run.getEnd());
        if (nextCharacter.isSpace() || QStringView(u".,;").contains(nextCharacter) ||
            isWordCharacter(previousCharacter, run))
            return false;
        const bool isAfterOperand = QStringView(u")]|`^").contains(previousCharacter);
        return !isAfterOperand || (run.length > 1 && nextCharacter.isLetter());
    }

    bool canCloseEmphasis(DelimiterRun run) const
    {
        const QChar previousCharacter = getCharacter(run.start - 1);
        const QChar nextCharacter = getCharacter(run.getEnd());
        return !previousCharacter.isSpace() && previousCharacter != '^' &&
               !isWordCharacter(nextCharacter, run) &&
               (run.length > 1 || !QStringView(u"([|`").contains(nextCharacter));
    }

    bool isAfterTypeName(DelimiterRun run) const
    {
        constexpr qsizetype maxNameLength = 16;
        static const QRegularExpression typeNamePattern(
            R"((\b(void|char|short|int|long|float|double)|_t) ?$)");
        return QStringView(m_sourceText)
            .first(run.start)
            .right(maxNameLength)
            .toString()
            .contains(typeNamePattern);
    }

    /// Pointer, multiplication and reserved-identifier syntax can resemble a pair of delimiters.
    bool isEnclosedTextCode(DelimiterRun opener, DelimiterRun closer) const
    {
        static const QRegularExpression identifierPattern(R"(^\w+$)");
        static const QRegularExpression operatorPattern(R"([=;+]|--)");
        static const QRegularExpression sentencePattern(R"([.!?:]$|\p{L}{2,} \p{L}{2,} \p{L}{2})");
        const QString content =
            m_sourceText.sliced(opener.getEnd(), closer.start - opener.getEnd());
        if (m_sourceText[opener.start] == '~')
            return opener.length == 1;
        if (m_sourceText[opener.start] == '_')
            return opener.length > 1 && content.contains(identifierPattern);
        if (isAfterTypeName(opener) && isAfterTypeName(closer))
            return true;
        const bool hasUnclosedParenthesis = content.count('(') > content.count(')');
        return opener.length == 1 &&
               (hasUnclosedParenthesis ||
                (content.contains(operatorPattern) && !content.contains(sentencePattern)));
    }

    /// Replaces `run` with placeholders, and restores it if it pairs with an opening or closing
    /// run.
    void addDelimiterRun(DelimiterRun run)
    {
        constexpr int maxOpenRuns = 16;
        protectRange(run.start, run.length);
        const qsizetype originalLength = run.length;
        // One run may close both italics and bold.
        for (qsizetype i = canCloseEmphasis(run) ? m_openRuns.size() : 0;
             run.length > 0 && i-- > 0;) {
            const DelimiterRun opener = m_openRuns[i];
            if (m_sourceText[opener.start] != m_sourceText[run.start] ||
                (opener.length != run.length && run.length != 3) || opener.length > run.length ||
                isEnclosedTextCode(opener, run))
                continue;
            for (const qsizetype start : {opener.start, run.start})
                m_protectedText.replace(start, opener.length,
                                        m_sourceText.sliced(start, opener.length));
            m_openRuns.resize(i);
            run = {run.start + opener.length, run.length - opener.length};
        }
        if (run.length == originalLength && canOpenEmphasis(run))
            m_openRuns = m_openRuns.last(std::min<qsizetype>(m_openRuns.size(), maxOpenRuns))
                         << run;
    }

    const QString& m_sourceText;
    /// Has the same length as m_sourceText until the list markers are inserted.
    QString m_protectedText;
    QList<DelimiterRun> m_openRuns;
};

/// Converts a list item to a paragraph with a hanging indent, starting with its original marker.
void restoreListMarker(const QTextBlock& block)
{
    const qsizetype markerEndIndex = block.text().indexOf(listMarkerEnd);
    if (!block.textList() || !block.text().startsWith(listMarkerStart) || markerEndIndex < 0)
        return;
    const QString marker = block.text().sliced(1, markerEndIndex - 1) + ' ';
    const int listDepth = block.textList()->format().indent();
    block.textList()->remove(block);

    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const double markerWidth =
        QFontMetricsF(block.document()->defaultFont()).horizontalAdvance(marker);
    format.setIndent(listDepth - 1);
    format.setLeftMargin(format.leftMargin() + markerWidth);
    format.setTextIndent(-markerWidth);
    cursor.setBlockFormat(format);
    cursor.setPosition(block.position() + static_cast<int>(markerEndIndex) + 1,
                       QTextCursor::KeepAnchor);
    cursor.insertText(marker);
}

} // namespace

QString convertToLiteralMarkdown(const QString& text)
{
    static const QRegularExpression codeSpanRegex(codeSpanPattern);
    // Markdown would join lines and collapse runs of spaces.
    const auto protectText = [](const QString& segment) {
        return protectCharacters(segment)
            .replace('\n', QChar::LineSeparator)
            .replace("  ", QChar(QChar::Nbsp) + QString(' '));
    };
    const QString trimmedText = text.trimmed();
    QString markdown;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch& match : codeSpanRegex.globalMatch(trimmedText)) {
        markdown += protectText(trimmedText.sliced(offset, match.capturedStart() - offset)) +
                    match.captured();
        offset = match.capturedEnd();
    }
    return markdown + protectText(trimmedText.sliced(offset));
}

QString protectLiterals(const QString& markdown)
{
    return LiteralProtector(QString(markdown).remove('\r')).protectMarkdown();
}

void restoreLiterals(QTextDocument& document)
{
    // Also remove marker copies from lines that were not list items, as in a code block.
    static const QRegularExpression markerCopyPattern(listMarkerStart + QString(".*?") +
                                                      listMarkerEnd);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        restoreListMarker(block);
        const QList<QTextLayout::FormatRange> ranges = block.textFormats();
        for (const QTextLayout::FormatRange& range : ranges | std::views::reverse) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            const QString text = restoreCharacters(cursor.selectedText()).remove(markerCopyPattern);
            if (text != cursor.selectedText())
                cursor.insertText(text, range.format);
        }
    }
}

} // namespace rasterlab
