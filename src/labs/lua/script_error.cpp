#include "labs/lua/script_error.h"

#include <QRegularExpression>

namespace rasterlab {
namespace {

/// A pattern for a Lua error message, and its replacement. %1, %2 and %3 are the capture groups.
struct ErrorRewriteRule {
    const char* pattern;
    const char* replacement;
};

// The first matching rule is used.
constexpr ErrorRewriteRule errorRewriteRules[] = {
    {R"(nil value \(global '(os|io|load|loadfile|dofile|require|package|debug|string|utf8|)"
     R"(coroutine|setmetatable|getmetatable|rawget|rawset|next|xpcall|collectgarbage)'\))",
     QT_TRANSLATE_NOOP("ScriptError", "“%1” is not available here. A script has arithmetic, math, "
                                      "tables, print and the drawing functions.")},
    {R"(^attempt to call a nil value \(\w+ '(.+)'\))",
     QT_TRANSLATE_NOOP("ScriptError", "There is no function “%1”. Check its spelling.")},
    {R"(^attempt to .* a nil value \(field '(?:\?|integer index)'\))",
     QT_TRANSLATE_NOOP("ScriptError",
                       "The table has no element at that index. Lua indices start at 1.")},
    {R"(^attempt to .* a nil value \(\w+ '(.+)'\))",
     QT_TRANSLATE_NOOP("ScriptError",
                       "“%1” is nil. Check its spelling, and assign it before you use it.")},
    {R"(^attempt to (?:compare .*nil|.* a nil value))",
     QT_TRANSLATE_NOOP("ScriptError", "A value on this line is nil. Check the names, and "
                                      "that each function returns a value.")},
    {R"(^attempt to call a \w+ value \(\w+ '(.+)'\))",
     QT_TRANSLATE_NOOP("ScriptError", "“%1” is not a function. To multiply, write *.")},
    {R"(^attempt to index a string value)",
     QT_TRANSLATE_NOOP("ScriptError",
                       "Strings have no methods here. Concatenate them with the .. operator.")},
    {R"(^attempt to index a \w+ value \(\w+ '(.+)'\))",
     QT_TRANSLATE_NOOP("ScriptError", "“%1” is not a table, so it cannot be indexed.")},
    {R"(^attempt to (?:perform (?:arithmetic|bitwise)|compare))",
     QT_TRANSLATE_NOOP("ScriptError",
                       "This operator requires numbers, but an operand is not a number.")},
    {R"(has no integer representation)",
     QT_TRANSLATE_NOOP("ScriptError", "Expected an integer, but got a fraction. Round it with "
                                      "math.floor, or divide with // instead of /.")},
    {R"(^attempt to (?:perform 'n|divide by zero))",
     QT_TRANSLATE_NOOP("ScriptError", "Division by zero.")},
    {R"(^bad argument #(\d+) to '(.+)' \(number expected)",
     QT_TRANSLATE_NOOP("ScriptError", "Argument %1 of %2 must be a number.")},
    {R"(stack overflow)",
     QT_TRANSLATE_NOOP("ScriptError", "Stack overflow, probably from infinite recursion. Give "
                                      "the function a base case.")},
    {R"(near '!')",
     QT_TRANSLATE_NOOP("ScriptError", "In Lua, use ~= instead of !=, and “not” instead of !.")},
    {R"(^unexpected symbol near '[&|]')",
     QT_TRANSLATE_NOOP("ScriptError", "In Lua, use “and” instead of &&, and “or” instead of ||.")},
    {R"(^unexpected symbol near '//?')",
     QT_TRANSLATE_NOOP("ScriptError",
                       "“//” is integer division in Lua. A comment starts with “--”.")},
    {R"(^syntax error near '([-+*/|&])')",
     QT_TRANSLATE_NOOP("ScriptError", "The result must be assigned, as in a = a %1 b. Lua has no "
                                      "compound assignment such as += or ++.")},
    {R"(near '<\\\d+>')",
     QT_TRANSLATE_NOOP("ScriptError", "This line contains an invalid character. Type "
                                      "names, brackets and quotes in ASCII characters.")},
    {R"(^'then' expected near '=')",
     QT_TRANSLATE_NOOP("ScriptError", "To compare, write ==. A single = is an assignment.")},
    {R"(^'(.+)' expected \(to close '(.+)' at line (\d+)\))",
     QT_TRANSLATE_NOOP("ScriptError", "The “%2” on line %3 is never closed: “%1” is missing.")},
    {R"(^'(.+)' expected near <eof>)",
     QT_TRANSLATE_NOOP("ScriptError", "“%1” is missing at the end.")},
    {R"(^'(.+)' expected near '(.+)')",
     QT_TRANSLATE_NOOP("ScriptError", "“%1” is missing before “%2”.")},
    {R"(^<eof> expected near 'end')",
     QT_TRANSLATE_NOOP("ScriptError", "This “end” has no matching block.")},
    {R"(^unfinished string)", QT_TRANSLATE_NOOP("ScriptError", "A closing quote is missing.")},
    {R"(^malformed number near '(.+)')",
     QT_TRANSLATE_NOOP("ScriptError", "“%1” is not a number. To multiply, write *.")},
    {R"(near <eof>$)",
     QT_TRANSLATE_NOOP("ScriptError", "The script ends in the middle of a statement.")},
    {R"(^(?:unexpected symbol|syntax error|<\w+> expected) near '(.+)')",
     QT_TRANSLATE_NOOP("ScriptError",
                       "Syntax error: unexpected “%1”. Check the code just before it.")},
    {R"(^attempt to load a binary chunk)",
     QT_TRANSLATE_NOOP("ScriptError", "This is compiled Lua. Only source code is run.")},
};

} // namespace

ScriptError ScriptError::fromLua(int line, const QString& message)
{
    static const QRegularExpression locationPattern(R"(^(\w+):(\d+): )");
    const QRegularExpressionMatch locationMatch = locationPattern.match(message);
    if (locationMatch.captured(1) == "script")
        line = locationMatch.captured(2).toInt();
    const QString description = message.mid(locationMatch.capturedLength());

    for (const auto& [pattern, replacement] : errorRewriteRules) {
        const QRegularExpressionMatch match = QRegularExpression(pattern).match(description);
        if (!match.hasMatch())
            continue;
        QString rewrittenMessage = tr(replacement);
        for (int groupIndex = match.lastCapturedIndex(); groupIndex > 0; --groupIndex)
            rewrittenMessage.replace('%' + QString::number(groupIndex), match.captured(groupIndex));
        return {line, rewrittenMessage};
    }
    return {line, description};
}

QString ScriptError::formatWithLine() const
{
    return m_lineNumber > 0 ? tr("Line %1: %2").arg(QString::number(m_lineNumber), getMessage())
                            : getMessage();
}

} // namespace rasterlab
