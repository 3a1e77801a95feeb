#pragma once

#include <QProcess>

#include <stdexcept>

namespace rasterlab {

/// Returns the standard output of a Poppler program. Throws if the program is missing, fails or
/// writes to standard error.
inline QString runPoppler(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool hasFinished = process.waitForFinished(-1);
    const QByteArray standardError = process.readAllStandardError();
    if (!hasFinished || process.exitCode() != 0 || !standardError.isEmpty())
        throw std::runtime_error(
            QString("%1 %2 (package poppler-utils) failed; stderr: %3")
                .arg(program, arguments.join(' '), QString::fromUtf8(standardError))
                .toStdString());
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// The PDF's text, with whitespace collapsed and ligatures decomposed.
inline QString extractPdfText(const QString& path)
{
    return runPoppler("pdftotext", {path, "-"})
        .normalized(QString::NormalizationForm_KC)
        .simplified();
}

} // namespace rasterlab
