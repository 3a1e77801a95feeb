#pragma once

#include "lesson/parameter.h"

#include <QWidget>

namespace rasterlab {

/// The widgets that display and edit one value. There is one subclass for each parameter type.
class ValueEditor : public QObject {
    Q_OBJECT

public:
    /// The caller adds the widgets to a layout, and thereby takes ownership of them.
    static ValueEditor* create(const Parameter& parameter, QObject* parent);

    using QObject::QObject;

    virtual void setValue(const ParameterValue& value) = 0;

    /// Displayed next to the label.
    QWidget* inputWidget = nullptr;
    /// Displayed below the label. Null for non-numeric parameters.
    QWidget* slider = nullptr;

Q_SIGNALS:
    void valueEdited(const rasterlab::ParameterValue& value);
    void dragStarted();
    void dragFinished();
    void builtInSelected(int choiceIndex);
    void fileSelected(const QString& path);
};

} // namespace rasterlab
