#include "labs/grading/grades_file.h"

#include "assets/save_file.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace rasterlab {

namespace {

/// Indexed by Grade::Result. Not translated, so that spreadsheet formulas can match them.
const QStringList gradeResultNames{"passed", "failed", "missing", "unknown", "unreadable"};

const QString gradesHeader = "file,student,lab,result,message";

/// Prefixes an apostrophe where a spreadsheet would evaluate "=1+1" or convert "007" or "3-4".
QString escapeCsvCell(QString text)
{
    static const QRegularExpression formulaOrNumberPattern(
        R"(^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/%eE+-]*\d%?$)");
    if (text.contains(formulaOrNumberPattern))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

void writeGradesFile(const QList<Grade>& grades, const QString& path)
{
    // Without the byte-order mark, Excel does not detect UTF-8.
    QString text = QChar(QChar::ByteOrderMark) + gradesHeader + "\r\n";
    for (const Grade& grade : grades) {
        text += QStringList{escapeCsvCell(grade.filePath), escapeCsvCell(grade.studentName),
                            escapeCsvCell(grade.labId),
                            gradeResultNames.at(std::to_underlying(grade.gradeResult)),
                            escapeCsvCell(grade.message)}
                    .join(',') +
                "\r\n";
    }
    saveFile(path, text.toUtf8());
}

bool isGradesFile(const QString& path)
{
    QFile file(path);
    // A spreadsheet may have re-saved the file with quotes or semicolons.
    return file.open(QIODevice::ReadOnly) &&
           QTextStream(&file).readLine(200).remove('"').replace(';', ',') == gradesHeader;
}

} // namespace rasterlab
