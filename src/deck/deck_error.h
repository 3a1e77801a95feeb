#pragma once

#include "i18n/error.h"

#include <QCoreApplication>

namespace rasterlab {

/// An error in a deck's text, with its line number. The caller adds the file name.
class DeckError : public Error {
    Q_DECLARE_TR_FUNCTIONS(DeckError)

public:
    DeckError(qint64 lineNumber, const QString& message) : Error(message), m_lineNumber(lineNumber)
    {
    }
    qint64 getLineNumber() const { return m_lineNumber; }

private:
    qint64 m_lineNumber;
};

} // namespace rasterlab
