#pragma once

#include "i18n/error.h"

#include <QCoreApplication>

namespace rasterlab {

/// A script error, with a message that a beginner can act on.
class ScriptError : public Error {
    Q_DECLARE_TR_FUNCTIONS(ScriptError)

public:
    /// `line` is 1-based, or 0 if the error has no location.
    ScriptError(int line, const QString& message) : Error(message), m_lineNumber(line) {}
    /// Converts one of Lua's error messages.
    static ScriptError fromLua(int line, const QString& message);

    int getLine() const { return m_lineNumber; }
    /// Returns "Line 3: ...", or only the message if there is no line number.
    QString formatWithLine() const;

private:
    int m_lineNumber;
};

} // namespace rasterlab
