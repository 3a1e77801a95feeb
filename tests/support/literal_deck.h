#pragma once

// A deck in which every string would change if it were parsed as Markdown.

#include <QStringList>

namespace rasterlab {

inline const QString literalText = "y*pitch + x*4 is 2*3*4";
inline const QString literalReason = "44. A byte wraps.";
inline const QString literalNumber = "1234567.891";
inline const QStringList literalChoices{">> 8", "- 12", "45.",     "*p*",     "**q**",   "<b>x</b>",
                                        "___",  "# 34", "~x & ~y", R"(a\*b)", "[i](a.b)"};

inline QByteArray makeLiteralDeck()
{
    const QString stepHeader = "[[step]]\nlesson = 'gradient'\nsize = '64x16'\n";
    return (stepHeader + "text = '" + literalText + "'\nquestion.choices = ['" +
            literalChoices.join("', '") + "', '`a*b`']\nquestion.answer = 1\nquestion.reason = '" +
            literalReason + "'\n" + stepHeader + "question.answer = " + literalNumber)
        .toUtf8();
}

} // namespace rasterlab
