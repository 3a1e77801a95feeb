#pragma once

#include <QCoreApplication>
#include <QString>

/// Like Q_DECLARE_TR_FUNCTIONS, but the class's tr() returns a TranslatableString.
#define DECLARE_TRANSLATABLE(Context)                                                              \
public:                                                                                            \
    static TranslatableString tr(const char* sourceText)                                           \
    {                                                                                              \
        return {#Context, sourceText};                                                             \
    }                                                                                              \
                                                                                                   \
private:

namespace rasterlab {

/// A string that is translated on each access, so it can be declared once and follow language
/// changes. It stores pointers to its string literals, without copying them.
class TranslatableString {
public:
    TranslatableString() = default;
    /// A symbol, which is the same in every language.
    TranslatableString(const char* symbol) : m_sourceText(symbol) {}
    TranslatableString(const char* context, const char* sourceText)
        : m_context(context), m_sourceText(sourceText)
    {
    }

    /// Returns a copy that substitutes `number` for %1, like QString::arg().
    TranslatableString arg(int number) const
    {
        TranslatableString formattedString = *this;
        formattedString.m_argument = QString::number(number);
        return formattedString;
    }

    QString toString() const
    {
        const QString translation = m_context ? QCoreApplication::translate(m_context, m_sourceText)
                                              : QString(m_sourceText);
        return m_argument.isEmpty() ? translation : translation.arg(m_argument);
    }
    operator QString() const { return toString(); }

private:
    const char* m_context = nullptr;
    const char* m_sourceText = "";
    QString m_argument;
};

} // namespace rasterlab
