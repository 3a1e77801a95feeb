#include "gui/controls/number_box.h"

#include "gui/theme/theme.h"
#include "i18n/language.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

#include <cmath>

namespace rasterlab {

std::optional<double> parseUserNumber(QString text, double maxMagnitude)
{
    static const QRegularExpression groupedPattern(R"(^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
    text.remove(' ').remove(QChar::Nbsp).replace(QChar(0x2212), '-');
    const QString ungroupedText = QString(text).remove(',');
    const bool isDecimalComma =
        !text.contains(groupedPattern) ||
        (text.count(',') == 1 && std::abs(ungroupedText.toDouble()) > maxMagnitude);

    bool isNumber = false;
    const double number =
        text.startsWith("0x", Qt::CaseInsensitive)
            ? text.toUInt(&isNumber, 16)
            : (isDecimalComma ? text.replace(',', '.') : ungroupedText).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

NumberBox::NumberBox(QWidget* parent) : QDoubleSpinBox(parent)
{
    setKeyboardTracking(false);
    setButtonSymbols(QAbstractSpinBox::NoButtons);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QAbstractSpinBox::editingFinished, this,
            [this] { lineEdit()->setModified(false); });
}

QSize NumberBox::sizeHint() const
{
    // A common width aligns the boxes. In presentation mode each box fits only its own suffix.
    const QString widestText = getAppearance().isPresenting ? "-000.0" + suffix() : "-000.0 texels";
    return {fontMetrics().horizontalAdvance(widestText) + 10, QDoubleSpinBox::sizeHint().height()};
}

void NumberBox::setValueSilently(double number)
{
    const QSignalBlocker blocker(this);
    if (!hasPendingEdit() && number != value())
        setValue(number);
}

bool NumberBox::hasPendingEdit() const
{
    return hasFocus() && lineEdit()->isModified();
}

std::optional<double> NumberBox::parseText(QString text) const
{
    // An integer has no fractional part, so its comma is always a thousands separator.
    const double maxMagnitude =
        decimals() == 0 ? std::numeric_limits<double>::max() : std::max(maximum(), -minimum());
    return parseUserNumber(text.remove(suffix()), maxMagnitude);
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const
{
    return parseText(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

double NumberBox::valueFromText(const QString& text) const
{
    const double number = std::clamp(parseText(text).value_or(value()), minimum(), maximum());
    return QString::number(number, 'f', decimals()).toDouble();
}

QString NumberBox::textFromValue(double number) const
{
    // The decimal separator is a point, as in source code, regardless of the system locale.
    return isGroupSeparatorShown() ? formatGroupedNumber(number)
                                   : QString::number(number, 'f', QLocale::FloatingPointShortest);
}

bool NumberBox::event(QEvent* event)
{
    // Ignore the wheel, so that scrolling the panel does not change the value. With no pending
    // edit, propagate the Undo and Redo shortcuts to the window.
    const auto* keyEvent =
        event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool isUndoRedoKey = keyEvent && keyEvent->modifiers().testFlag(Qt::ControlModifier) &&
                               (keyEvent->key() == Qt::Key_Z || keyEvent->key() == Qt::Key_Y);
    if (event->type() == QEvent::Wheel || (isUndoRedoKey && !hasPendingEdit())) {
        event->ignore();
        return false;
    }
    return QDoubleSpinBox::event(event);
}

} // namespace rasterlab
