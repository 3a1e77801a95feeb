#include "i18n/language.h"

#include <QCoreApplication>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>
#include <map>

namespace rasterlab {
namespace {

struct Translators {
    QTranslator applicationTranslator;
    QTranslator qtTranslator;
};

/// Loaded once and never modified, since other threads may be reading the translators.
std::map<QString, Translators>& getTranslatorsByCode()
{
    static std::map<QString, Translators> translatorCache = [] {
        std::map<QString, Translators> translatorsByCode;
        for (const Language& language : getLanguages()) {
            // If either file is missing, its strings stay in English.
            Translators& translators = translatorsByCode[language.code];
            std::ignore =
                translators.applicationTranslator.load(":/translations/rasterlab_" + language.code);
            std::ignore = translators.qtTranslator.load(
                "qtbase_" + language.code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }
        return translatorsByCode;
    }();
    return translatorCache;
}

std::atomic<const Language*>& getCurrentLanguagePointer()
{
    static std::atomic<const Language*> language = &getLanguages().front();
    return language;
}

} // namespace

const QList<Language>& getLanguages()
{
    static const QList<Language> languages{
        {"en", "English"},
        {"zh_CN",
         "简体中文",
         {"Noto Sans CJK SC", "Source Han Sans SC", "Noto Sans SC", "Microsoft YaHei UI",
          "PingFang SC", "WenQuanYi Micro Hei"}},
        {"zh_TW",
         "繁體中文",
         {"Noto Sans CJK TC", "Source Han Sans TC", "Noto Sans TC", "Microsoft JhengHei UI",
          "PingFang TC", "WenQuanYi Micro Hei"}},
        // In Brazil the comma is the decimal separator, so "480,000" would be read as 480.
        {"pt_BR", "Português (Brasil)", {}, QChar::Nbsp},
    };
    return languages;
}

QStringList getLanguageCodes()
{
    QStringList codes;
    for (const Language& language : getLanguages())
        codes.append(language.code);
    return codes;
}

const Language* findLanguage(const QString& code)
{
    for (const Language& language : getLanguages()) {
        if (language.code.compare(QString(code).replace('-', '_'), Qt::CaseInsensitive) == 0)
            return &language;
    }
    return nullptr;
}

const Language& matchLanguage(const QStringList& localeNames)
{
    for (const QString& localeName : localeNames) {
        // Match by script rather than country, so that Hong Kong gets Traditional Chinese.
        const QLocale requestedLocale(localeName);
        for (const Language& language : getLanguages()) {
            const QLocale supportedLocale(language.code);
            if (supportedLocale.language() == requestedLocale.language() &&
                supportedLocale.script() == requestedLocale.script())
                return language;
        }
    }
    return getLanguages().front();
}

const Language& getSystemLanguage()
{
    return matchLanguage(QLocale::system().uiLanguages());
}

const Language& getCurrentLanguage()
{
    return *getCurrentLanguagePointer();
}

void setLanguage(const Language& language)
{
    Translators& oldTranslators =
        getTranslatorsByCode().at(getCurrentLanguagePointer().exchange(&language)->code);
    QCoreApplication::removeTranslator(&oldTranslators.qtTranslator);
    QCoreApplication::removeTranslator(&oldTranslators.applicationTranslator);
    Translators& newTranslators = getTranslatorsByCode().at(language.code);
    QCoreApplication::installTranslator(&newTranslators.qtTranslator);
    QCoreApplication::installTranslator(&newTranslators.applicationTranslator);
}

QString findTranslation(const Language& language, const char* context, const QString& sourceText)
{
    return getTranslatorsByCode()
        .at(language.code)
        .applicationTranslator.translate(context, sourceText.toUtf8());
}

QFont addFallbackFontFamilies(QFont font)
{
    // Any installed family takes precedence over an alias such as "monospace", so the resolved
    // family precedes the fallbacks.
    if (const QStringList& fallbackFamilies = getCurrentLanguage().fontFamilies;
        !fallbackFamilies.isEmpty())
        font.setFamilies(font.families() << QFontInfo(font).family() << fallbackFamilies);
    return font;
}

QString formatGroupedNumber(double number)
{
    return QLocale(QLocale::English)
        .toString(number, 'f', QLocale::FloatingPointShortest)
        .replace(',', getCurrentLanguage().groupSeparator);
}

} // namespace rasterlab
