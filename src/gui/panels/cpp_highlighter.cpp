#include "gui/panels/cpp_highlighter.h"

#include "gui/theme/theme.h"

#include <QRegularExpression>

namespace rasterlab {

void CppHighlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression keywordPattern(
        R"(\b(auto|bool|break|case|class|const|constexpr|continue|default|do|double|else|enum|explicit|false|float|for|if|inline|int|)"
        R"(namespace|nullptr|private|public|return|static|static_cast|struct|switch|template|true|using|void|while)\b)");
    static const QRegularExpression numberPattern(
        R"(\b(0x[0-9A-Fa-f]+|\d+\.?\d*(e-?\d+)?)[FU]?\b)");
    static const QRegularExpression probePattern(
        R"re(probe\("\w+",|PROBE_INPUTS\(.*\);|(, )?(Probe auto&|DynamicProbe) probe|, probe(?=\))|RASTERLAB_ENTRY)re");
    static const QRegularExpression commentPattern("//.*");

    // A later rule overrides an earlier one.
    for (const auto& [pattern, color] : {std::pair{&keywordPattern, getTheme().blue},
                                         {&numberPattern, getTheme().red},
                                         {&probePattern, applyAlpha(getTheme().mutedText, 130)},
                                         {&commentPattern, getTheme().green}}) {
        for (const QRegularExpressionMatch& match : pattern->globalMatch(text))
            setFormat(static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()), color);
    }
}

} // namespace rasterlab
