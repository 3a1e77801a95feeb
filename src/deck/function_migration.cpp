#include "deck/function_migration.h"

#include <QSettings>

namespace rasterlab {

QString migrateFunctionName(const Lesson& lesson, const QString& functionName)
{
    // The deck's `format` is ignored: it is optional, and updateDeck() may increment it while
    // preserving the text of unchanged keys. A former function name must therefore never be reused.
    const QSettings renameTable(":/migrations/format1_functions.ini", QSettings::IniFormat);
    const QVariant fallbackName = renameTable.value("shared/" + functionName, functionName);
    return renameTable.value(lesson.getId() + "/" + functionName, fallbackName).toString();
}

} // namespace rasterlab
