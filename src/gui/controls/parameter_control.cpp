#include "gui/controls/parameter_control.h"

#include "gui/controls/drop_zones.h"
#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "lesson/value_text.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QToolButton>

namespace rasterlab {

ParameterControl::ParameterControl(Session& session, int parameterIndex, bool isOnSlide)
    : m_session(session), m_parameterIndex(parameterIndex), m_isOnSlide(isOnSlide),
      m_parameter(session.getState().getParameters().getParameter(parameterIndex)),
      m_editor(ValueEditor::create(m_parameter, this)),
      m_label(createPlainLabel(m_parameter.label)), m_noteLabel(createPlainLabel({}, "muted")),
      m_resetButton(new QToolButton)
{
    setObjectName(m_parameter.key);
    setToolTip(formatPlainToolTip(m_parameter.help));
    setAcceptDrops(m_parameter.type == ParameterType::File);
    buildLayout();

    LessonState* state = &session.getState();
    connect(m_editor, &ValueEditor::valueEdited, this,
            [state, parameterIndex](const ParameterValue& value) {
                state->setValue(parameterIndex, value);
            });
    connect(m_editor, &ValueEditor::dragStarted, state, &LessonState::beginGesture);
    connect(m_editor, &ValueEditor::dragFinished, state, &LessonState::endGesture);
    // Changing the step can destroy the control during a drag.
    connect(m_editor, &QObject::destroyed, state, &LessonState::endGesture);
    connect(m_editor, &ValueEditor::builtInSelected, this, [this](int choiceIndex) {
        m_session.getFileLoader().loadBuiltInAsset(choiceIndex, m_parameterIndex);
    });
    connect(m_editor, &ValueEditor::fileSelected, this, [this](const QString& path) {
        m_session.getFileLoader().loadFile(path, m_parameterIndex);
    });
    connect(m_resetButton, &QToolButton::clicked, this, &ParameterControl::resetValue);
    connect(state, &LessonState::valuesChanged, this, &ParameterControl::updateWidgets);
    updateWidgets();
}

void ParameterControl::buildLayout()
{
    m_resetButton->setIcon(createIcon("reset"));

    m_resetButton->setProperty("role", "small");
    m_resetButton->setFocusPolicy(Qt::TabFocus);
    m_resetButton->setAccessibleName(tr("Reset %1").arg(m_parameter.label));
    m_resetButton->setToolTip(m_resetButton->accessibleName());
    QSizePolicy resetButtonPolicy = m_resetButton->sizePolicy();
    resetButtonPolicy.setRetainSizeWhenHidden(true);
    m_resetButton->setSizePolicy(resetButtonPolicy);

    const bool hasComboBox = !m_parameter.choices.isEmpty();
    const bool hasLongChoices = std::ranges::any_of(m_parameter.choices, [](const Choice& choice) {
        return choice.label.toString().size() > 24;
    });
    m_label->setMinimumWidth(hasComboBox && !hasLongChoices ? 88 : 0);
    auto* columnLayout = new QVBoxLayout(this);
    columnLayout->setContentsMargins(0, 2, 0, 2);
    columnLayout->setSpacing(1);
    auto* rowLayout = new QHBoxLayout;
    rowLayout->setSpacing(scaleLength(4));
    columnLayout->addLayout(rowLayout);
    rowLayout->addWidget(m_label, hasComboBox && !m_isOnSlide ? 0 : 1);
    if (m_isOnSlide) {
        // On a slide the label occupies the first row and the editors a second row. There is no
        // reset button, because Page Up resets the step.
        m_resetButton->setParent(this);

        if (hasComboBox || m_editor->slider)
            columnLayout->addLayout(rowLayout = new QHBoxLayout);
        rowLayout->setSpacing(scaleLength(4));
        if (m_editor->slider)
            rowLayout->addWidget(m_editor->slider, 1);
        rowLayout->addWidget(m_editor->inputWidget);
    } else {
        m_label->setWordWrap(!hasComboBox);
        rowLayout->addWidget(m_editor->inputWidget, hasComboBox ? 1 : 0);
        rowLayout->addWidget(m_resetButton);
        if (m_editor->slider)
            columnLayout->addWidget(m_editor->slider);
    }
    for (QWidget* widget : {m_editor->inputWidget, m_editor->slider}) {
        if (!widget)
            continue;
        widget->setAccessibleName(m_parameter.label);
        widget->setAccessibleDescription(m_parameter.help);
    }
    columnLayout->addWidget(m_noteLabel);
}

void ParameterControl::updateWidgets()
{
    const ParameterValues& values = m_session.getState().getValues();
    const ParameterValue& value = values.getValue(m_parameterIndex);
    if (m_displayedValue != value) {
        m_displayedValue = value;
        m_editor->setValue(value);
        const bool isDefault =
            m_parameter.type == ParameterType::File
                ? isBuiltIn(std::get<AssetPtr>(value)) &&
                      formatValue(m_parameter, value) == formatDefaultValue(m_parameter)
                : value == m_parameter.initialValue;
        m_resetButton->setHidden(isDefault || m_isOnSlide);
    }

    const QString disabledReason = m_parameter.getDisabledReason(values);
    const bool isApplicable = disabledReason.isEmpty();
    m_label->setEnabled(isApplicable);
    m_editor->inputWidget->setEnabled(isApplicable);
    if (m_editor->slider)
        m_editor->slider->setVisible(isApplicable);

    const QString noteText = getNoteText(disabledReason);
    setStyleRole(m_noteLabel, isApplicable ? "caution" : "muted");
    m_noteLabel->setText(noteText);
    m_noteLabel->setHidden(noteText.isEmpty() || m_isOnSlide);
}

QString ParameterControl::getNoteText(const QString& disabledReason) const
{
    const LessonState& state = m_session.getState();
    if (m_parameterIndex == state.getParameters().mistakeIndex.index && state.getActiveMistake())
        return findFailureReason(state.getActiveMistake()->preconditions, state.getValues());
    return disabledReason;
}

void ParameterControl::resetValue()
{
    // A default asset is already in memory, so no background load is needed.
    m_session.getState().setValue(m_parameterIndex, m_parameter.getDefaultValue());
}

void ParameterControl::enterEvent(QEnterEvent* /*event*/)
{
    Q_EMIT m_session.parameterHovered(m_parameterIndex);
}

void ParameterControl::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT m_session.parameterHovered(-1);
}

void ParameterControl::dragEnterEvent(QDragEnterEvent* event)
{
    const QStringList paths = getDraggedFilePaths(*event);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(paths.size() == 1 && detectAssetKind(paths.front()) == m_parameter.fileKind);
}

void ParameterControl::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_session.getFileLoader().loadFile(getDraggedFilePaths(*event).front(), m_parameterIndex);
}

} // namespace rasterlab
