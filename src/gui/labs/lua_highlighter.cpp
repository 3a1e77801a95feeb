#include "gui/labs/lua_highlighter.h"

#include "gui/theme/theme.h"

#include <QRegularExpression>

namespace rasterlab {

void LuaHighlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression tokenPattern(
        R"((?<comment>--\[\[.*?\]\]|(?<unclosed>--\[\[.*)|--.*))"
        R"(|(?<keyword>\b(?:and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)\b))"
        R"(|\b(?:0[xX][0-9A-Fa-f]+|\d+\.?\d*(?:[eE]-?\d+)?)|"(?:\\.|[^"])*"?|'(?:\\.|[^'])*'?)");
    constexpr int longCommentState = 1;

    // Prefix the opening delimiter to a long comment that continues from the previous line.
    const QString commentPrefix = previousBlockState() == longCommentState ? "--[[" : "";
    const QString line = commentPrefix + text;
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch& token : tokenPattern.globalMatch(line)) {
        QColor color = token.hasCaptured("keyword") ? getTheme().blue : getTheme().red;
        if (token.hasCaptured("comment"))
            color = getTheme().green;
        if (token.hasCaptured("unclosed"))
            setCurrentBlockState(longCommentState);
        const qsizetype startIndex =
            std::max<qsizetype>(0, token.capturedStart() - commentPrefix.size());
        setFormat(static_cast<int>(startIndex),
                  static_cast<int>(token.capturedEnd() - commentPrefix.size() - startIndex), color);
    }
}

} // namespace rasterlab
