// A deck's text is Markdown, but its formulas, paths and numbers must be rendered verbatim.

#include "deck/built_in_decks.h"
#include "deck/built_in_texts.h"
#include "deck/deck_file.h"
#include "export/handout/handout.h"
#include "lessons/catalog.h"
#include "painting/markdown_document.h"
#include "support/literal_deck.h"
#include "support/pdf_text.h"
#include "support/test_files.h"

#include <QRegularExpression>
#include <QTest>
#include <QTextBlock>

using namespace rasterlab;

namespace {

/// Returns the rendered text, with <b> and <i> around emphasis and one line for each paragraph.
QString renderText(const QString& markdown)
{
    MarkdownDocument document;
    document.setDeckText(markdown);
    QStringList paragraphs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QString& paragraph = paragraphs.emplace_back(block.textList() ? "• " : "");
        for (const QTextLayout::FormatRange& formatRange : block.textFormats()) {
            QString text = block.text().mid(formatRange.start, formatRange.length);
            text = formatRange.format.fontItalic() ? "<i>" + text + "</i>" : text;
            paragraph +=
                formatRange.format.fontWeight() > QFont::Normal ? "<b>" + text + "</b>" : text;
        }
    }
    return paragraphs.join('\n').trimmed();
}

} // namespace

class MarkdownTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void preservesLiteralText_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {"y*pitch + x*4",
                                 "2*3*4",
                                 "void f(int *a, int* b)",
                                 "char **argv, int** p",
                                 "|a|*|b| and |c|*|d|",
                                 "x^*, y^*",
                                 "[0,1](1/2)",
                                 "*.png or *.*",
                                 "\\(u\\) in \\{0,1\\}",
                                 "*p++ then *q-- then x*",
                                 "a *b + c* d",
                                 "2**8 and 2**16",
                                 "(a+b)*(c+d)*(e+f)",
                                 "a * b * c",
                                 "int *p, *q;",
                                 "*p = (uint8_t*)q",
                                 "*dst++ = *src++",
                                 "x_offset and y_offset",
                                 "__LINE__",
                                 "table[i](x)",
                                 "a &lt; b &#65;",
                                 R"(C:\maps\_a)",
                                 R"(C:\maps\)",
                                 R"(\\server\maps\*.png)",
                                 "a<b and c>d",
                                 "<ana@example.org>",
                                 "~x & ~y",
                                 ">> 8",
                                 "> 255",
                                 "[i]: first",
                                 "44.",
                                 "44. A byte wraps.",
                                 "0) zero",
                                 "+ x*4",
                                 "-",
                                 "*",
                                 "宽*高*深",
                                 "α*β*γ"})
            QTest::newRow(text) << text;
    }

    void preservesLiteralText()
    {
        QFETCH(QString, text);
        QCOMPARE(renderText(text), text);
    }

    void formatsMarkup_data()
    {
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* markdown, const char* expected) {
            QTest::newRow(markdown) << expected;
        };
        addRow("Raise **x offset**, *slowly* or _fast_.",
               "Raise <b>x offset</b>, <i>slowly</i> or <i>fast</i>.");
        addRow("**y*pitch + x*4** and __two words__", "<b>y*pitch + x*4</b> and <b>two words</b>");
        addRow("***both*** **a *b***", "<b><i>both</i></b> <b>a </b><b><i>b</i></b>");
        addRow("拖动**偏移**滑块", "拖动<b>偏移</b>滑块");
        addRow("`a*b*c` `&lt;` `\\*`", "a*b*c &lt; \\*");
        addRow("y\\*pitch x\\_offset", "y*pitch x_offset");
        addRow("[the a*b page](https://example.org/a_b)", "the a*b page");
        addRow("* one\n* two*3", "• one\n• two*3");
        addRow("`w`*`h`*`4`", "w*h*4");
        addRow("*Hint: set slope = 3; then look.* _Try x = 3_",
               "<i>Hint: set slope = 3; then look.</i> <i>Try x = 3</i>");
        addRow("*a) first* (a)**bold**", "<i>a) first</i> (a)<b>bold</b>");
        addRow("[wiki](https://example.org/Gamma_(letter)) [docs](notes) [one][1]\n\n[1]: "
               "https://example.org",
               "wiki docs one");
        addRow("> 1. a\n> 2. b", "1. a\n2. b");
        addRow("> A quotation", "A quotation");
        addRow("1. first\n\n`code`\n\n2. second\n3. third", "1. first\ncode\n2. second\n3. third");
        addRow("1. a\n1. **b**\n   - c\n7) d", "1. a\n1. <b>b</b>\n• c\n7) d");
        addRow("It is\n44. That is all.", "It is 44. That is all.");
        addRow("```\n1. a*b*c\n*x* <y>\n```", "1. a*b*c\n*x* <y>");
        addRow("    2. a &lt; *b*", "2. a &lt; *b*");
    }

    void formatsMarkup() { QTEST(renderText(QTest::currentDataTag()), "expected"); }

    void rendersBuiltInTextsWithoutMarkup()
    {
        static const QRegularExpression codeSpanPattern("`[^`]*`");
        for (const Lesson* lesson : getLessons()) {
            Deck deck = createBuiltInCourse(*lesson);
            forEachText(deck, [](LocalizedText& text, const QString& location) {
                const bool isChoice = location.endsWith("choice");
                for (QString markdown : text.translations) {
                    markdown.replace(codeSpanPattern, "code");
                    QVERIFY2(!(isChoice ? markdown : renderText(markdown)).contains('*'),
                             qPrintable(markdown));
                }
            });
        }
    }

    void preservesLiteralTextInHandout()
    {
        const TempDirectory directory;
        const QString path = directory.getPath("key.pdf");
        saveHandout(readDeck(directory.writeFile("a.rasterlab", makeLiteralDeck())),
                    {.isAnswerKey = true}, path);
        const QString text = extractPdfText(path);
        for (const QString& expectedText :
             literalChoices + QStringList{literalText, literalReason, "Answer: " + literalNumber})
            QVERIFY2(text.contains(expectedText), qPrintable(expectedText + " is not in " + text));
    }
};

QTEST_MAIN(MarkdownTest)
#include "markdown_test.moc"
