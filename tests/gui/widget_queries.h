#pragma once

// A three-step sample deck, and functions that enumerate a window's visible widgets.

#include "deck/deck_file.h"
#include "gui/window_driver.h"
#include "support/test_files.h"

#include <QAccessible>

namespace rasterlab {

inline const QByteArray sampleDeckText = R"(format = 1
[[step]]
id = "ask"
lesson = "gradient"
title = "First"
notes = "Let them vote."
controls = ["x_offset", "red_from"]
panels = ["memory"]
question = { text = "How many?", answer = 4242, reason = "Count them." }
reveal = { values = { x_offset = 9 } }

[[step]]
id = "write"
lesson = "gradient"
title = "Second"
lab = { starter = "function pixel(x, y) return x end" }

[[step]]
id = "tell"
lesson = "scroll"
title = "Third"
)";

inline DocumentData loadSampleDeck()
{
    return {.deck = readDeck(TempDirectory().writeFile("short.rasterlab", sampleDeckText))};
}

inline QList<QWidget*> findVisibleWidgets(const QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

inline QString collectVisibleText(const QWidget& window)
{
    QStringList texts;
    for (QWidget* widget : findVisibleWidgets(window))
        texts << widget->property("text").toString() << widget->accessibleName();
    return texts.join('\n');
}

inline QString describeWidget(const QWidget& widget)
{
    return QString("%1 %2 in %3")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.parent()->objectName());
}

inline QList<QWidget*> findControls(const QWidget& window)
{
    QList<QWidget*> controls = findVisibleWidgets(window);
    controls.removeIf([](const QWidget* widget) {
        const bool isInteractive =
            qobject_cast<const QAbstractButton*>(widget) || (widget->focusPolicy() & Qt::TabFocus);
        return !isInteractive || widget->focusProxy();
    });
    return controls;
}

inline QStringList findUnnamedControls(const QWidget& window)
{
    QStringList descriptions;
    for (QWidget* control : findControls(window)) {
        // On Linux, Qt reports a combo box's current item as its name, so read accessibleName
        // directly.
        const QString accessibleName =
            qobject_cast<QComboBox*>(control)
                ? control->accessibleName()
                : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        if (accessibleName.isEmpty())
            descriptions.append(describeWidget(*control));
    }
    return descriptions;
}

/// Shows each panel and mode of a lesson page in turn, and calls `visitPanel` after each.
inline void visitAllPanels(WindowDriver& driver, const std::function<void()>& visitPanel)
{
    for (const Parameter& parameter :
         driver.getSession().getState().getParameters().getAllParameters()) {
        if (parameter.type != ParameterType::EditList &&
            driver.getPage().findChildren<ParameterControl*>(parameter.key).isEmpty())
            driver.getControl(parameter.key);
    }
    driver.getSession().getState().setValue(
        driver.getSession().getState().getParameters().mistakeIndex.index, 1);
    for (const Qt::Key panelKey : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
        driver.pressKey(panelKey, Qt::AltModifier);
        visitPanel();
    }
    for (const auto& [key, modifiers] : {std::pair{Qt::Key_PageDown, Qt::NoModifier},
                                         {Qt::Key_L, Qt::ControlModifier},
                                         {Qt::Key_F5, Qt::NoModifier}}) {
        driver.pressKey(key, modifiers);
        visitPanel();
    }
    driver.pressKey(Qt::Key_Escape);
}

} // namespace rasterlab
