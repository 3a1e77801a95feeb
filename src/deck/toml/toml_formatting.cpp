#include "deck/toml/toml_formatting.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace rasterlab {
namespace {

QString escapeTomlString(const QString& text)
{
    QString escapedText;
    for (const QChar character : text) {
        if (character == '"' || character == '\\')
            escapedText += '\\';
        if (character.category() == QChar::Other_Control || character == QChar::ByteOrderMark)
            escapedText +=
                QString("\\u%1").arg(static_cast<int>(character.unicode()), 4, 16, QChar('0'));
        else
            escapedText += character;
    }
    return escapedText;
}

} // namespace

QString formatTomlString(const QString& text)
{
    return '"' + escapeTomlString(text) + '"';
}

QString formatTomlMultilineString(const QString& text)
{
    if (!text.contains('\n'))
        return formatTomlString(text);
    QStringList lines;
    for (const QString& line : text.split('\n'))
        lines.append(escapeTomlString(line));
    return "\"\"\"\n" + lines.join('\n') + "\"\"\"";
}

QString formatTomlKey(const QString& key)
{
    static const QRegularExpression bareKeyPattern(
        QRegularExpression::anchoredPattern("[A-Za-z0-9_-]+"));
    return bareKeyPattern.match(key).hasMatch() ? key : formatTomlString(key);
}

QString formatTomlNumber(double number)
{
    // TOML parses a number with no decimal point or exponent as an integer, limited to 64 bits.
    const char notation = std::abs(number) >= 1e15 ? 'e' : number == std::floor(number) ? 'f' : 'g';
    return QString::number(number, notation, QLocale::FloatingPointShortest);
}

QString formatTomlArray(const QStringList& items)
{
    QStringList lines;
    for (const QString& item : items) {
        if (lines.isEmpty() || lines.back().size() + item.size() > maxTomlLineLength - 16)
            lines.append(item);
        else
            lines.back() += ", " + item;
    }
    if (lines.size() <= 1)
        return '[' + lines.value(0) + ']';
    return "[\n    " + lines.join(",\n    ") + ",\n]";
}

QString formatTomlInlineTable(const QStringList& keyValuePairs)
{
    return "{ " + keyValuePairs.join(", ") + " }";
}

QByteArray formatTomlBase64(const QByteArray& bytes)
{
    constexpr int bytesPerLine = maxTomlLineLength / 4 * 3;
    QByteArray text = "'''\n";
    for (qsizetype offset = 0; offset < bytes.size(); offset += bytesPerLine)
        text += bytes.mid(offset, bytesPerLine).toBase64() + '\n';
    return text + "'''";
}

} // namespace rasterlab
