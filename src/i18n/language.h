#pragma once

#include <QFont>
#include <QList>
#include <QString>
#include <QStringList>

namespace rasterlab {

struct Language {
    /// As used in decks, in --lang and in the name of the .ts file.
    QString code;
    QString nativeName;
    /// Fallback fonts for glyphs that the system font lacks. Han characters have regional variants,
    /// and by default Qt may select the Japanese one.
    QStringList fontFamilies;
    /// The thousands separator. The decimal separator is a point in every language, as in source
    /// code.
    QChar groupSeparator = u',';
};

/// The source language, English, is first.
const QList<Language>& getLanguages();
QStringList getLanguageCodes();
/// Null if `code` is unknown. Ignores case and accepts a hyphen, so "pt-br" matches "pt_BR".
const Language* findLanguage(const QString& code);
/// The language of the first supported locale in `localeNames`, or English.
const Language& matchLanguage(const QStringList& localeNames);
const Language& getSystemLanguage();

/// Thread-safe.
const Language& getCurrentLanguage();
/// Installs the translators for tr() and Qt's dialogs, so call it for each application object.
/// Existing strings are not retranslated.
void setLanguage(const Language& language);

/// Independent of the current language. Empty if there is no translation. Thread-safe.
QString findTranslation(const Language& language, const char* context, const QString& sourceText);

/// Returns `font` with the current language's font families appended as fallbacks.
QFont addFallbackFontFamilies(QFont font);
/// "1,920,000" or "0.25", with the current language's separator.
QString formatGroupedNumber(double number);

} // namespace rasterlab
