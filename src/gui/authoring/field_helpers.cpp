#include "gui/authoring/field_helpers.h"

#include <QKeyEvent>

namespace rasterlab {
namespace {

class UndoKeyFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* keyEvent = static_cast<QKeyEvent*>(event);
        const auto isHistoryExhausted = [keyEvent](const auto& history) {
            return (keyEvent->matches(QKeySequence::Undo) && !history.isUndoAvailable()) ||
                   (keyEvent->matches(QKeySequence::Redo) && !history.isRedoAvailable());
        };
        const auto* lineEdit = qobject_cast<QLineEdit*>(field);
        return lineEdit ? isHistoryExhausted(*lineEdit)
                        : isHistoryExhausted(*qobject_cast<QPlainTextEdit*>(field)->document());
    }
};

} // namespace

void setTextIfChanged(QLineEdit& field, const QString& text)
{
    if (field.text() != text) {
        field.setText(text);
        field.setCursorPosition(0);
    }
}

void setTextIfChanged(QPlainTextEdit& field, const QString& text)
{
    const QSignalBlocker blocker(field);
    if (field.toPlainText() != text)
        field.setPlainText(text);
}

void installUndoKeyFilter(QWidget& field)
{
    field.installEventFilter(new UndoKeyFilter(&field));
}

void enableRowClickToggle(QListWidget& list)
{
    // A press on the check box itself does not emit itemPressed.
    QObject::connect(&list, &QListWidget::itemPressed, [](QListWidgetItem* item) {
        item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
}

} // namespace rasterlab
