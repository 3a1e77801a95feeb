// Generates a C++ file for lupdate with the strings that it cannot extract: the text of the
// built-in decks, and the source comments that explanations quote.
// Usage: list_translatable_strings application|LESSON OUTPUT.cpp

#include "assets/save_file.h"
#include "deck/built_in_decks.h"
#include "deck/built_in_texts.h"
#include "lesson/derivation.h"
#include "lesson/source_code.h"
#include "lessons/catalog.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace rasterlab;

namespace {

QString formatEntry(const char* translationContext, QString sourceText,
                    const QString& translatorComment)
{
    if (sourceText.isEmpty())
        return {};
    sourceText.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)");
    return QString("//: %1\nQT_TRANSLATE_NOOP(\"%2\", \"%3\");\n")
        .arg(translatorComment, translationContext, sourceText);
}

QString formatDeckEntries(const Lesson& lesson)
{
    QString entries;
    for (Deck deck : {getBuiltInDeck(lesson), getBuiltInLabs(lesson)}) {
        forEachText(deck, [&](const LocalizedText& text, const QString& textLocation) {
            entries += formatEntry(builtInTextContext, text.getString("en"),
                                   lesson.getId() + "/" + textLocation);
        });
    }
    return entries;
}

/// `catalogName` selects a lesson's directory, or the shared code for "application".
QString formatCommentEntries(const QString& catalogName)
{
    QStringList filePaths;
    for (QDirIterator it(":/src", QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString filePath = it.next().remove(":/");
        if ((filePath.startsWith("src/lessons/") ? filePath.section('/', 2, 2) : "application") ==
            catalogName)
            filePaths.append(filePath);
    }
    filePaths.sort();

    // The probed value's name may be on the next line.
    const QRegularExpression probeCallPattern(R"(^\s*[^/\s].*\bprobe\(("|$)|^\s*probe\(("|$))");
    QString entries;
    for (const QString& filePath : std::as_const(filePaths)) {
        const QStringList sourceLines = getSourceLines(filePath);
        for (int lineNumber = 1; lineNumber <= sourceLines.size(); ++lineNumber) {
            if (!sourceLines[lineNumber - 1].contains(probeCallPattern))
                continue;
            const QString fileName = filePath.section('/', -1);
            entries +=
                formatEntry(explanationContext, getFunctionSummary(filePath, lineNumber), fileName);
            entries +=
                formatEntry(explanationContext, getCommentAbove(filePath, lineNumber), fileName);
        }
    }
    return entries;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString catalogName = QCoreApplication::arguments().value(1);
    const Lesson* lesson = findLesson(catalogName);
    const QByteArray outputBytes =
        ((lesson ? formatDeckEntries(*lesson) : QString()) + formatCommentEntries(catalogName))
            .toUtf8();
    saveFile(QCoreApplication::arguments().value(2),
             [&](QIODevice& file) { return file.write(outputBytes) == outputBytes.size(); });
}
