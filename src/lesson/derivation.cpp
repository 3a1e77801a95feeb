#include "lesson/derivation.h"

#include "lesson/source_code.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace rasterlab {
namespace {

using SymbolTable = QHash<QString, TraceValue>;

/// Formats the value of `name`, such as `pitch`, `camera.focalLength` or
/// `vertex.x`. Returns std::nullopt if it is not in `symbols`.
std::optional<QString> formatSymbolValue(const QString& name,
                                         const SymbolTable& symbols)
{
    if (const auto exactMatch = symbols.find(name); exactMatch != symbols.end())
        return QString::fromStdString(toString(*exactMatch));

    static const QHash<QString, int> componentIndices{
        {"x", 0},          {"y", 1},         {"z", 2},
        {"width", 0},      {"height", 1},    {"getRed()", 0},
        {"getGreen()", 1}, {"getBlue()", 2}, {"getAlpha()", 3}};
    const auto parentSymbol = symbols.find(name.section('.', 0, -2));
    const auto componentIndex = componentIndices.find(name.section('.', -1));
    if (parentSymbol == symbols.end() ||
        componentIndex == componentIndices.end() ||
        *componentIndex >= parentSymbol->componentCount)
        return std::nullopt;
    return QString::fromStdString(
        toString(toTraceValue(parentSymbol->components.at(*componentIndex))));
}

QString substituteValues(const QString& formula, const SymbolTable& symbols)
{
    // Matches an identifier with its member accesses and subscripts, unless it
    // is itself a member or a function call.
    static const QRegularExpression identifierPattern(
        R"((?<![\w.:])[A-Za-z_]\w*+(?:\.\w++(?:\(\))?+|\[\d\])*+(?![(:]))");
    QString result;
    qsizetype copiedLength = 0;
    for (const QRegularExpressionMatch& match :
         identifierPattern.globalMatch(formula)) {
        const std::optional<QString> valueText =
            formatSymbolValue(match.captured(), symbols);
        if (!valueText)
            continue;
        const bool needsParentheses =
            valueText->startsWith('-') && match.capturedStart() > 0 &&
            !formula.left(match.capturedStart()).trimmed().endsWith(',') &&
            formula[match.capturedStart() - 1] != '(';
        result +=
            formula.mid(copiedLength, match.capturedStart() - copiedLength) +
            (needsParentheses ? '(' + *valueText + ')' : *valueText);
        copiedLength = match.capturedEnd();
    }
    return result + formula.mid(copiedLength);
}

/// Removes syntax that only the compiler needs: 0.5F becomes 0.5,
/// PackedPixel(x) becomes x, and static_cast<int>(x) becomes int(x).
QString simplifyFormula(QString formula)
{
    static const QRegularExpression literalSuffixPattern(
        R"((?<=\d)((\.0)?F|U)\b)");
    static const QRegularExpression staticCastPattern(
        R"(static_cast<(?:std::)?(\w+)>)");
    static const QRegularExpression outerConversionPattern(
        R"(^PackedPixel\(([^()]*)\)$)");
    return formula.remove(literalSuffixPattern)
        .replace(outerConversionPattern, "\\1")
        .replace(staticCastPattern, "\\1")
        .remove("std::")
        .remove("glm::")
        .remove(", probe");
}

QString translateComment(const QString& sourceText)
{
    return sourceText.isEmpty() ? sourceText
                                : QCoreApplication::translate(
                                      explanationContext, sourceText.toUtf8());
}

} // namespace

QString DerivationLine::formatEquation() const
{
    QStringList expressions{name, formula, substitutedFormula, value};
    expressions.removeAll(QString());
    expressions.removeDuplicates();
    return expressions.join(" = ");
}

QList<DerivationLine> buildDerivation(const Trace& trace)
{
    QList<DerivationLine> lines;
    // Each function has its own symbol table, because names are local to it.
    QHash<QString, SymbolTable> symbolsByFunction;
    QString previousFunctionKey;
    for (int i = 0; i < std::ssize(trace); ++i) {
        const TraceEvent& event = trace[i];
        const QString file = toQString(event.filePath);
        const QString functionKey = file + toQString(event.functionName);
        SymbolTable& symbols = symbolsByFunction[functionKey];
        if (!event.isInput) {
            DerivationLine line{
                .eventIndex = i,
                .comment =
                    translateComment(getCommentAbove(file, event.lineNumber)),
                .name = toQString(event.name),
                .formula = simplifyFormula(extractFormula(event)),
                .value = QString::fromStdString(toString(event.value))};
            line.substitutedFormula = substituteValues(line.formula, symbols);
            if (line.substitutedFormula == line.formula ||
                line.substitutedFormula == line.value)
                line.substitutedFormula.clear();
            if (std::exchange(previousFunctionKey, functionKey) != functionKey)
                line.heading = translateComment(
                    getFunctionSummary(file, event.lineNumber));
            lines.append(line);
        }
        symbols[toQString(event.name)] = event.value;
    }
    return lines;
}

} // namespace rasterlab
