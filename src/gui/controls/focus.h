#pragma once

#include <QAbstractSpinBox>
#include <QWidget>

namespace rasterlab {

/// While the focus is inside `widget`, requestFocus() does not move it.
inline void setRetainsFocus(QWidget& widget)
{
    widget.setProperty("retainsFocus", true);
}

/// A spin box commits its text when it loses the focus. Call this before the parameter values are
/// read or replaced, or the pending edit is lost or applied to the next step.
inline void commitPendingEdit(const QWidget& window)
{
    if (auto* spinBox = qobject_cast<QAbstractSpinBox*>(window.focusWidget()))
        spinBox->clearFocus();
}

/// Focuses `widget`, a newly displayed step or page, unless a visible widget retains the focus.
inline void requestFocus(QWidget& widget)
{
    for (QWidget* ancestor = widget.window()->focusWidget(); ancestor;
         ancestor = ancestor->parentWidget()) {
        if (ancestor->isVisible() && ancestor->property("retainsFocus").toBool())
            return;
    }
    widget.setFocus();
}

} // namespace rasterlab
