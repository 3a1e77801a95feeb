#include "lesson/source_code.h"

#include <QDirIterator>
#include <QFile>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <mutex>

namespace rasterlab {
namespace {

/// The embedded files outside the lessons' directories.
const QStringList& getSharedFiles()
{
    static const QStringList sharedFiles = [] {
        QStringList files;
        for (QDirIterator it(":/src", QDir::Files,
                             QDirIterator::Subdirectories);
             it.hasNext();)
            files.append(it.next().remove(":/"));
        files.removeIf([](const QString& file) {
            return file.startsWith("src/lessons/");
        });
        files.sort();
        return files;
    }();
    return sharedFiles;
}

/// Joins the comment lines directly above lines[index], without the slashes.
QString extractPrecedingComment(const QStringList& lines, qsizetype index)
{
    static const QRegularExpression commentPattern(R"(^\s*///?\s*(.*)$)");
    QStringList commentLines;
    while (--index >= 0) {
        const QRegularExpressionMatch match =
            commentPattern.match(lines[index]);
        if (!match.hasMatch())
            break;
        commentLines.prepend(match.captured(1));
    }
    return commentLines.join(' ');
}

/// Relies on the project's formatting: a function's signature starts in column
/// 1, and its braces are alone on their lines in that column.
bool isSignatureStart(const QString& line)
{
    return !line.isEmpty() && line.front().isLetter();
}

/// Returns the index of the parenthesis that closes the one open at
/// `startIndex`, or text.size() if there is none.
qsizetype findClosingParenthesis(const QString& text, qsizetype startIndex)
{
    int nestingDepth = 0;
    for (qsizetype i = startIndex; i < text.size(); ++i) {
        if (text[i] == '(')
            ++nestingDepth;
        else if (text[i] == ')' && --nestingDepth < 0)
            return i;
    }
    return text.size();
}

QString toCamelCase(const QString& key)
{
    QStringList segments = key.split('_', Qt::SkipEmptyParts);
    for (qsizetype i = 1; i < segments.size(); ++i)
        segments[i][0] = segments[i][0].toUpper();
    return segments.join("");
}

} // namespace

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QStringList getSourceLines(const QString& filePath)
{
    static std::mutex cacheMutex;
    static QHash<QString, QStringList> linesByFile;
    const std::scoped_lock lock(cacheMutex);
    if (!linesByFile.contains(filePath)) {
        QFile resourceFile(":/" + filePath);
        const bool isOpen =
            resourceFile.open(QIODevice::ReadOnly | QIODevice::Text);
        linesByFile[filePath] =
            isOpen ? QString::fromUtf8(resourceFile.readAll()).split('\n')
                   : QStringList();
    }
    return linesByFile[filePath];
}

QStringList listSourceFiles(const Lesson& lesson)
{
    QStringList files;
    for (const QString& pattern : lesson.getSourceFiles()) {
        const QString directory = "src/" + pattern.section('/', 0, -2) + '/';
        const QStringList fileNames =
            QDir(":/" + directory)
                .entryList({pattern.section('/', -1)}, QDir::Files, QDir::Name);
        for (const QString& fileName : fileNames)
            files.append(directory + fileName);
    }
    files.removeDuplicates();
    return files;
}

std::optional<SourceSpan> findFunction(const Lesson& lesson,
                                       const QString& name)
{
    const QRegularExpression signaturePattern(
        "^[A-Za-z][^(=]*\\b" + QRegularExpression::escape(name) + "\\(");
    for (const QString& file : listSourceFiles(lesson) + getSharedFiles()) {
        const QStringList lines = getSourceLines(file);
        for (int signatureIndex = 0; signatureIndex < lines.size();
             ++signatureIndex) {
            if (!signaturePattern.match(lines[signatureIndex]).hasMatch())
                continue;
            int bodyIndex = signatureIndex;
            while (bodyIndex + 1 < lines.size() && lines[bodyIndex] != "{" &&
                   !lines[bodyIndex].endsWith(';'))
                ++bodyIndex;
            if (lines[bodyIndex] != "{")
                continue;
            int firstIndex = signatureIndex;
            while (firstIndex > 0 && lines[firstIndex - 1].startsWith("//"))
                --firstIndex;
            return SourceSpan{file, firstIndex + 1,
                              static_cast<int>(lines.indexOf("}", bodyIndex)) +
                                  1};
        }
    }
    return std::nullopt;
}

QList<SourceSpan> findUses(const Lesson& lesson, const Parameter& parameter)
{
    const QString identifier = parameter.identifier.isEmpty()
                                   ? toCamelCase(parameter.key)
                                   : parameter.identifier;
    const QRegularExpression identifierPattern(
        "\\b" + QRegularExpression::escape(identifier) + "\\b");
    static const QRegularExpression commentOrStringPattern(R"(//.*|"[^"]*")");
    QList<SourceSpan> uses;
    for (const QString& file : listSourceFiles(lesson)) {
        // The rasteriser has no access to parameters, so a match in its files
        // is a false positive.
        if (file.contains("_parameters") || file.startsWith("src/raster/"))
            continue;
        const QStringList lines = getSourceLines(file);
        for (int i = 0; i < lines.size(); ++i) {
            if (lines[i].contains(identifierPattern) &&
                QString(lines[i])
                    .remove(commentOrStringPattern)
                    .contains(identifierPattern))
                uses.append({file, i + 1, i + 1});
        }
    }
    return uses;
}

QString getCommentAbove(const QString& filePath, int lineNumber)
{
    const QStringList lines = getSourceLines(filePath);
    qsizetype startIndex = std::min<qsizetype>(lineNumber, lines.size()) - 1;
    // A wrapped statement may start on a preceding line.
    while (startIndex > 0 && (lines[startIndex - 1].endsWith('=') ||
                              lines[startIndex - 1].endsWith('(')))
        --startIndex;
    return extractPrecedingComment(lines, startIndex);
}

QString getFunctionSummary(const QString& filePath, int lineNumber)
{
    const QStringList lines = getSourceLines(filePath);
    qsizetype startIndex = std::min<qsizetype>(lineNumber, lines.size()) - 1;
    while (startIndex > 0 && !isSignatureStart(lines[startIndex]))
        --startIndex;
    if (startIndex > 0 && lines[startIndex - 1].startsWith("template"))
        --startIndex;
    return extractPrecedingComment(lines, startIndex);
}

QString extractFormula(const TraceEvent& event)
{
    const QString text = getSourceLines(toQString(event.filePath))
                             .mid(event.lineNumber - 1, 6)
                             .join(' ');
    const QString prefix = '"' + toQString(event.name) + "\",";
    const qsizetype prefixIndex = text.indexOf(prefix);
    if (event.isInput || prefixIndex < 0)
        return {};
    const qsizetype startIndex = prefixIndex + prefix.size();
    return text
        .mid(startIndex, findClosingParenthesis(text, startIndex) - startIndex)
        .simplified();
}

QString stripProbes(QString code)
{
    // A formula that starts below its probe() moves up a line. The line break
    // moves to the end of the statement, so that line numbers are preserved.
    static const QRegularExpression wrappedCallPattern(
        R"re((\bprobe\(\s*"\w+",)\n +([^;]*;))re");
    code.replace(wrappedCallPattern, "\\1 \\2\n");

    static const QRegularExpression probeCallPattern(
        R"re(\bprobe\((\s*)"\w+", ?)re");
    for (QRegularExpressionMatch match = probeCallPattern.match(code);
         match.hasMatch(); match = probeCallPattern.match(code)) {
        code.remove(findClosingParenthesis(code, match.capturedEnd()), 1);
        code.replace(match.capturedStart(), match.capturedLength(),
                     match.captured(1));
    }
    // If the probe argument is the only one on its line, the closing
    // parenthesis moves to the previous line.
    static const QRegularExpression probeArgumentPattern(
        R"(,(?:(\n) +| )(?:Probe auto& |DynamicProbe )?probe(\).*))");
    return code.replace(probeArgumentPattern, R"(\2\1)");
}

} // namespace rasterlab
