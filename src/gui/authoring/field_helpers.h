#pragma once

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace rasterlab {

// These do nothing if `field` already holds `text`, which preserves its cursor position.

void setTextIfChanged(QLineEdit& field, const QString& text);
void setTextIfChanged(QPlainTextEdit& field, const QString& text);

/// Propagates the Undo and Redo shortcuts to the window once the field's own history is empty.
void installUndoKeyFilter(QWidget& field);

/// Makes a press anywhere on a row toggle its check box.
void enableRowClickToggle(QListWidget& list);

} // namespace rasterlab
