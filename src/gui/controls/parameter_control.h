#pragma once

#include "gui/controls/value_editor.h"
#include "gui/session/session.h"

class QLabel;
class QToolButton;

namespace rasterlab {

/// The control for one parameter: a label, an editor, a reset button and, when the parameter is
/// disabled, the reason.
class ParameterControl : public QWidget {
    Q_OBJECT

public:
    /// If `isOnSlide`, the reset button and the reason are hidden.
    ParameterControl(Session& session, int parameterIndex, bool isOnSlide);

protected:
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildLayout();
    void updateWidgets();
    void resetValue();
    QString getNoteText(const QString& disabledReason) const;

    Session& m_session;
    int m_parameterIndex;
    bool m_isOnSlide;
    const Parameter& m_parameter;
    ValueEditor* m_editor;
    QLabel* m_label;
    QLabel* m_noteLabel;
    QToolButton* m_resetButton;
    std::optional<ParameterValue> m_displayedValue;
};

} // namespace rasterlab
