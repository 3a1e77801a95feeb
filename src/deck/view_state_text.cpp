#include "deck/view_state_text.h"

#include "i18n/error.h"
#include "lesson/value_text.h"

#include <QRegularExpression>

namespace rasterlab {

void setSizeFromText(const ParameterList& parameters, ParameterValues& values, const QString& text)
{
    static const QRegularExpression separatorPattern("[xX×]");
    const QStringList dimensions = text.split(separatorPattern);
    if (dimensions.size() != 2) {
        throw UsageError(
            QCoreApplication::translate("ViewStateText",
                                        "size must be WIDTHxHEIGHT, such as 800x600, not “%1”.")
                .arg(text));
    }
    setValueFromText(parameters, values, "width", dimensions[0]);
    setValueFromText(parameters, values, "height", dimensions[1]);
}

QString formatSize(Size size)
{
    return QString("%1x%2").arg(size.width).arg(size.height);
}

} // namespace rasterlab
