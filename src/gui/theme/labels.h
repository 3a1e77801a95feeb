#pragma once

#include "lesson/history_text.h"

#include <QLabel>

class QListWidget;
class QToolButton;

namespace rasterlab {

/// A word-wrapped plain-text label. `role` selects its rule in the style sheet.
QLabel* createPlainLabel(const QString& text, const char* role = "");

/// Sets the `role` property that style sheet rules select on, and repolishes `widget`.
void setStyleRole(QWidget* widget, const char* role);

/// Escapes `text` as a word-wrapped tooltip, so that it is never parsed as markup.
QString formatPlainToolTip(const QString& text);

/// Escapes `text` so that a menu parses no mnemonic or shortcut from it.
QString escapeMenuText(const QString& text);

/// The text of `action` without its ellipsis and its mnemonic, which Chinese appends in
/// parentheses.
QString getActionName(const QAction& action);
/// Makes `action` the default action of `button`, labelled with getActionName().
void setButtonAction(QToolButton& button, QAction& action);

/// Resizes `list` to `itemCount` items. Existing items are reused, which preserves the scroll
/// position.
void setItemCount(QListWidget& list, qsizetype itemCount);

/// Formats `count` with group separators: "1,920,000".
QString formatCount(qint64 count);

} // namespace rasterlab
