#include "lesson/value_text.h"

#include "assets/file_reader.h"
#include "i18n/error.h"
#include "lesson/suggestion.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <ranges>
#include <utility>

namespace rasterlab {
namespace {

class ValueText {
    Q_DECLARE_TR_FUNCTIONS(ValueText)
};

QString formatShortestNumber(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

double parseNumber(const QString& key, const QString& text, Range range,
                   bool isInteger)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    const QString minText = formatShortestNumber(range.min);
    const QString maxText = formatShortestNumber(range.max);
    if (isInteger && (!isNumber || number != std::floor(number))) {
        throw UsageError(
            ValueText::tr("%1 must be an integer from %2 to %3, not “%4”.")
                .arg(key, minText, maxText, text));
    }
    if (!isNumber || !std::isfinite(number)) {
        const QString hint =
            text.contains(',')
                ? ValueText::tr(" Use “.” as the decimal separator.")
                : "";
        throw UsageError(
            ValueText::tr("%1 must be a number from %2 to %3, not “%4”.")
                .arg(key, minText, maxText, text) +
            hint);
    }
    if (number < range.min || number > range.max)
        throw UsageError(ValueText::tr("%1 must be from %2 to %3, not %4.")
                             .arg(key, minText, maxText, text));
    return number;
}

int parseChoice(const QString& key, const QString& text,
                const QStringList& options)
{
    const auto index = options.indexOf(text.trimmed().toLower());
    if (index < 0) {
        throw UsageError(ValueText::tr("%1 must be one of %2, not “%3”.")
                             .arg(key, options.join(", "), text) +
                         formatSuggestion(text, options));
    }
    return static_cast<int>(index);
}

Color parseColor(const QString& key, const QString& text)
{
    static const QRegularExpression colorPattern("^\\s*#([0-9a-fA-F]{6})\\s*$");
    const QRegularExpressionMatch match = colorPattern.match(text);
    if (!match.hasMatch()) {
        throw UsageError(ValueText::tr("%1 must be a colour written #rrggbb, "
                                       "such as #ff8000, not “%2”.")
                             .arg(key, text));
    }
    return {0xFF000000 | match.captured(1).toUInt(nullptr, 16)};
}

AssetPtr parseFile(const Parameter& parameter, const QString& text)
{
    const QStringList builtInKeys = getChoiceKeys(parameter);
    if (const auto index = builtInKeys.indexOf(text); index >= 0)
        return parameter.choices[index].assetLoader();
    const QFileInfo fileInfo(escapeResourcePath(text));
    if (!fileInfo.exists() && fileInfo.suffix().isEmpty()) {
        throw FileError(
            ValueText::tr(
                "%1 must be a file or one of %2, and there is no file “%3”.")
                .arg(parameter.key, builtInKeys.join(", "), text) +
            formatSuggestion(text, builtInKeys));
    }
    return loadAsset(fileInfo.filePath(), parameter.fileKind);
}

EditRecords parseEdits(const Parameter& parameter, const QString& text)
{
    EditRecords edits;
    for (const QString& editText :
         text.simplified().split(';', Qt::SkipEmptyParts)) {
        const QStringList components = editText.split(',');
        if (components.size() != parameter.editRanges.size()) {
            throw UsageError(
                ValueText::tr("Each edit in %1 must be %2 comma-separated "
                              "integers, followed by a semicolon, not “%3”.")
                    .arg(parameter.key,
                         QString::number(parameter.editRanges.size()),
                         editText));
        }
        EditRecord& edit = edits.emplace_back();
        for (int i = 0; i < components.size(); ++i) {
            const QString componentName =
                ValueText::tr("Component %1 of each edit in %2")
                    .arg(i + 1)
                    .arg(parameter.key);
            edit.at(i) = static_cast<int>(parseNumber(
                componentName, components[i], parameter.editRanges[i], true));
        }
    }
    return edits;
}

QString formatEdits(const Parameter& parameter, const EditRecords& edits)
{
    QStringList editTexts;
    for (const EditRecord& edit : edits) {
        QStringList components;
        for (int i = 0; i < parameter.editRanges.size(); ++i)
            components.append(QString::number(edit.at(i)));
        editTexts.append(components.join(','));
    }
    return editTexts.join(';');
}

} // namespace

ParameterValue parseValue(const Parameter& parameter, const QString& text)
{
    switch (parameter.type) {
    case ParameterType::Int:
        return static_cast<int>(
            parseNumber(parameter.key, text, parameter.range, true));
    case ParameterType::Float:
        return parseNumber(parameter.key, text, parameter.range, false);
    case ParameterType::Bool:
        return parseChoice(parameter.key, text, {"on", "off"}) == 0;
    case ParameterType::Choice:
        return parseChoice(parameter.key, text, getChoiceKeys(parameter));
    case ParameterType::Color:
        return parseColor(parameter.key, text);
    case ParameterType::File:
        return parseFile(parameter, text);
    case ParameterType::EditList:
        return parseEdits(parameter, text);
    }
    Q_UNREACHABLE();
}

QString formatValue(const Parameter& parameter, const ParameterValue& value)
{
    switch (parameter.type) {
    case ParameterType::Int:
        return QString::number(std::get<int>(value));
    case ParameterType::Float:
        return formatShortestNumber(std::get<double>(value));
    case ParameterType::Bool:
        return std::get<bool>(value) ? "on" : "off";
    case ParameterType::Choice:
        return parameter.choices.at(std::get<int>(value)).key;
    case ParameterType::Color:
        return QString("#%1").arg(std::get<Color>(value).argb & 0xFFFFFF, 6, 16,
                                  QChar('0'));
    case ParameterType::File:
        return std::get<AssetPtr>(value) ? std::get<AssetPtr>(value)->name
                                         : "none";
    case ParameterType::EditList:
        return formatEdits(parameter, std::get<EditRecords>(value));
    }
    Q_UNREACHABLE();
}

QString formatDefaultValue(const Parameter& parameter)
{
    if (parameter.type == ParameterType::File)
        return parameter.choices.at(std::get<int>(parameter.initialValue)).key;
    return formatValue(parameter, parameter.initialValue);
}

int requireParameter(const ParameterList& parameters, const QString& key)
{
    if (const int index = parameters.findIndex(key); index >= 0)
        return index;
    QStringList keys;
    for (const Parameter& parameter : parameters.getAllParameters())
        keys.append(parameter.key);
    throw UsageError(
        ValueText::tr("This lesson has no parameter “%1”.").arg(key) +
        formatSuggestion(key, keys) +
        ValueText::tr(" “rasterlab list” prints the valid keys."));
}

void setValueFromText(const ParameterList& parameters, ParameterValues& values,
                      const QString& key, const QString& text)
{
    const int index = requireParameter(parameters, key);
    values.setValue(index, parseValue(parameters.getParameter(index), text));
}

QStringList getChoiceKeys(const Parameter& parameter)
{
    return parameter.choices | std::views::transform(&Choice::key) |
           std::ranges::to<QStringList>();
}

QString getParameterTypeName(ParameterType type)
{
    static const QStringList typeNames{"int",   "float", "bool", "choice",
                                       "color", "file",  "edits"};
    return typeNames.at(std::to_underlying(type));
}

} // namespace rasterlab
