#include "gui/theme/labels.h"

#include "i18n/language.h"

#include <QAction>
#include <QListWidget>
#include <QRegularExpression>
#include <QStyle>
#include <QTextDocument>
#include <QToolButton>

namespace rasterlab {

QLabel* createPlainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

void setStyleRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QString formatPlainToolTip(const QString& text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString escapeMenuText(const QString& text)
{
    return text.simplified().replace('&', "&&");
}

QString getActionName(const QAction& action)
{
    static const QRegularExpression mnemonicPattern(R"(\(&\w\)|&|…)");
    return action.text().remove(mnemonicPattern);
}

void setButtonAction(QToolButton& button, QAction& action)
{
    action.setIconText(getActionName(action));
    button.setDefaultAction(&action);
}

void setItemCount(QListWidget& list, qsizetype itemCount)
{
    while (list.count() > itemCount)
        delete list.takeItem(list.count() - 1);
    while (list.count() < itemCount)
        list.addItem(QString());
}

QString formatCount(qint64 count)
{
    return formatGroupedNumber(static_cast<double>(count));
}

} // namespace rasterlab
