#include "deck/built_in_decks.h"
#include "deck/built_in_texts.h"
#include "lesson/derivation.h"
#include "lessons/catalog.h"
#include "painting/markdown_document.h"
#include "support/translation_file.h"

#include <QRegularExpression>
#include <QTest>

using namespace rasterlab;

namespace {

/// Returns the distinct placeholders in `text`, such as "%1" and "%L2", sorted.
QStringList extractPlaceholders(const QString& text)
{
    static const QRegularExpression placeholderPattern(R"(%L?\d+|%n)");
    QStringList placeholders;
    for (const QRegularExpressionMatch& match : placeholderPattern.globalMatch(text))
        placeholders.append(match.captured());
    placeholders.sort();
    placeholders.removeDuplicates();
    return placeholders;
}

/// Markdown does not parse ** as bold if Chinese punctuation is directly inside the delimiters.
bool hasUnparsedBold(const QString& markdown)
{
    MarkdownDocument document;
    document.setDeckText(markdown);
    return document.toPlainText().contains("**");
}

QString validateTranslation(const QString& sourceText, const QString& translation)
{
    if (translation.isEmpty())
        return "translation is missing or unfinished";
    if (extractPlaceholders(translation) != extractPlaceholders(sourceText))
        return QString("expected placeholders [%1], actual [%2]")
            .arg(extractPlaceholders(sourceText).join(' '),
                 extractPlaceholders(translation).join(' '));
    if (hasUnparsedBold(translation) && !hasUnparsedBold(sourceText))
        return "translation has unparsed ** delimiters";
    return {};
}

void verifyNoErrors(const QStringList& errors)
{
    for (const QString& error : errors.mid(0, 10))
        qWarning().noquote() << error.left(200);
    QCOMPARE(errors.size(), 0);
}

void addLanguageRows()
{
    QTest::addColumn<QString>("languageCode");
    for (const char* languageCode : {"zh_CN", "zh_TW", "pt_BR"})
        QTest::newRow(languageCode) << languageCode;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    const Translations m_sourceStrings = readCatalogs(RASTERLAB_SOURCE_STRINGS, "en");

private Q_SLOTS:
    void cleanup() { setLanguage(getLanguages().front()); }

    void detectsInvalidTranslations()
    {
        QVERIFY(!validateTranslation("Row %1", "").isEmpty());
        QVERIFY(!validateTranslation("Row %1 of %2", "第 %1 行").isEmpty());
        QVERIFY(!validateTranslation("**Answer:** %1", "**答案：**是 %1").isEmpty());
        QCOMPARE(validateTranslation("**Row** %1 of %2", "共 %2 **行**中的第 %1 行"), "");
    }

    void translatesEveryString_data() { addLanguageRows(); }
    void translatesEveryString()
    {
        QFETCH(QString, languageCode);
        const Translations translations = readCatalogs(RASTERLAB_TRANSLATIONS, languageCode);
        QVERIFY(m_sourceStrings.size() > 1000);
        QStringList errors;
        for (const auto& key : m_sourceStrings.keys()) {
            const QString error = validateTranslation(key.second, translations.value(key));
            if (!error.isEmpty())
                errors.append(key.first + ", " + error + ": " + key.second);
        }
        verifyNoErrors(errors);
    }

    void translatesBuiltInDecks_data() { addLanguageRows(); }
    void translatesBuiltInDecks()
    {
        QFETCH(QString, languageCode);
        QStringList errors;
        for (const Lesson* lesson : getLessons()) {
            Deck courseDeck = createBuiltInCourse(*lesson);
            forEachText(courseDeck, [&](const LocalizedText& text, const QString& textLocation) {
                if (!text.translations.contains(languageCode))
                    errors.append(lesson->getId() + "/" + textLocation);
            });
        }
        verifyNoErrors(errors);
    }

    void extractsDerivationComments()
    {
        QStringList derivationComments;
        for (const Lesson* lesson : getLessons()) {
            for (const Step& step : getBuiltInDeck(*lesson).steps) {
                const Size size = lesson->getParameters().getImageSize(step.viewState.values);
                const Explanation explanation = lesson->createExplanation(
                    step.viewState.values, step.viewState.selectedPixel.value_or(size.getCenter()));
                for (const DerivationLine& line : buildDerivation(explanation.getVisibleTrace()))
                    derivationComments << line.heading << line.comment;
            }
        }
        derivationComments.removeDuplicates();
        QVERIFY(derivationComments.size() > 50);
        derivationComments.removeIf([this](const QString& text) {
            return text.isEmpty() || m_sourceStrings.contains({explanationContext, text});
        });
        verifyNoErrors(derivationComments);
    }

    void selectsLanguageFromSystemLocale()
    {
        QCOMPARE(matchLanguage({"zh-Hans-SG"}).code, "zh_CN");
        QCOMPARE(matchLanguage({"zh"}).code, "zh_CN");
        QCOMPARE(matchLanguage({"zh-HK"}).code, "zh_TW");
        QCOMPARE(matchLanguage({"pt-PT"}).code, "pt_BR");
        QCOMPARE(matchLanguage({"de-DE", "pt-BR", "en"}).code, "pt_BR");
        QCOMPARE(matchLanguage({"en-GB", "zh-CN"}).code, "en");
        QCOMPARE(matchLanguage({"ja-JP", "C"}).code, "en");
    }

    void retranslatesOnLanguageChange()
    {
        const ParameterList& parameters = getLessons().front()->getParameters();
        const TranslatableString& widthLabel =
            parameters.getParameter(parameters.width.index).label;
        const LocalizedText customText{{{"en", "Red"}, {"pt", "Vermelho"}}};
        QCOMPARE(widthLabel.toString(), "Width");
        QCOMPARE(formatGroupedNumber(1920000.5), "1,920,000.5");

        setLanguage(*findLanguage("pt-br"));
        QCOMPARE(widthLabel.toString(), "Largura");
        QCOMPARE(customText.getString(), "Vermelho");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancelar");
        QCOMPARE(formatGroupedNumber(1920000.5), "1\u00A0920\u00A0000.5");

        setLanguage(*findLanguage("en"));
        QCOMPARE(widthLabel.toString(), "Width");
        QCOMPARE(customText.getString(), "Red");
    }
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
