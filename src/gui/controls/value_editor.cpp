#include "gui/controls/value_editor.h"

#include "gui/controls/file_dialogs.h"
#include "gui/controls/number_box.h"
#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "lesson/value_text.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>

#include <QFileDialog>
#include <QPushButton>
#include <QSlider>
#include <QWheelEvent>

#include <cmath>

namespace rasterlab {
namespace {

/// Ignores wheel events, so that scrolling the panel does not change values under the pointer.
template <class Widget>
class WheelIgnoringWidget : public Widget {
public:
    WheelIgnoringWidget() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Uses open() instead of exec(): a step change while `dialog` is open deletes its parent control,
/// and with it the dialog, so no nested event loop may be running for it.
void openAsyncDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

class NumberEditor : public ValueEditor {
public:
    NumberEditor(const Parameter& parameter, QObject* parent)
        : ValueEditor(parent), m_isInteger(parameter.type == ParameterType::Int),
          m_ticksPerUnit(std::pow(10, parameter.decimalCount))
    {
        inputWidget = m_numberBox;
        slider = m_slider;

        m_numberBox->setDecimals(m_isInteger ? 0 : parameter.decimalCount + 2);
        m_numberBox->setRange(parameter.range.min, parameter.range.max);
        m_numberBox->setSingleStep(1 / m_ticksPerUnit);
        const QString unit = parameter.unit;
        m_numberBox->setSuffix(unit.size() <= 1 ? unit : " " + unit);

        const Range sliderRange = parameter.sliderRange.value_or(parameter.range);
        m_slider->setOrientation(Qt::Horizontal);
        m_slider->setRange(convertToTicks(sliderRange.min), convertToTicks(sliderRange.max));
        m_slider->setPageStep(std::max(1, (m_slider->maximum() - m_slider->minimum()) / 10));

        connect(m_numberBox, &QDoubleSpinBox::valueChanged, this, &NumberEditor::emitValueEdited);
        connect(m_slider, &QSlider::valueChanged, this,
                [this](int ticks) { emitValueEdited(ticks / m_ticksPerUnit); });
        m_slider->installEventFilter(this);
    }

    void setValue(const ParameterValue& value) override
    {
        const double number = m_isInteger ? std::get<int>(value) : std::get<double>(value);

        const QSignalBlocker sliderBlocker(m_slider);
        m_numberBox->setValueSilently(number);
        m_slider->setValue(convertToTicks(number));
    }

protected:
    // QSlider::sliderPressed is emitted only after the click has changed the value.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress ||
            event->type() == QEvent::MouseButtonDblClick)
            Q_EMIT dragStarted();
        if (event->type() == QEvent::MouseButtonRelease)
            Q_EMIT dragFinished();
        return false;
    }

private:
    int convertToTicks(double number) const { return qRound(number * m_ticksPerUnit); }
    void emitValueEdited(double number)
    {
        Q_EMIT valueEdited(m_isInteger ? ParameterValue(qRound(number)) : ParameterValue(number));
    }

    bool m_isInteger;
    double m_ticksPerUnit;
    NumberBox* m_numberBox = new NumberBox;
    QSlider* m_slider = new WheelIgnoringWidget<QSlider>;
};

class BoolEditor : public ValueEditor {
public:
    explicit BoolEditor(QObject* parent) : ValueEditor(parent)
    {
        inputWidget = m_checkBox;

        connect(m_checkBox, &QCheckBox::clicked, this,
                [this](bool isChecked) { Q_EMIT valueEdited(isChecked); });
    }

    void setValue(const ParameterValue& value) override
    {
        m_checkBox->setChecked(std::get<bool>(value));
        m_checkBox->setText(std::get<bool>(value) ? ValueEditor::tr("On") : ValueEditor::tr("Off"));
    }

private:
    QCheckBox* m_checkBox = new QCheckBox;
};

/// A combo box whose popup fits the longest item, regardless of the box's width.
class ChoiceBox : public WheelIgnoringWidget<QComboBox> {
public:
    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0));
        QComboBox::showPopup();
    }
};

QComboBox* createChoiceBox(const Parameter& parameter)
{
    auto* comboBox = new ChoiceBox;
    for (const Choice& choice : parameter.choices)
        comboBox->addItem(choice.label);
    comboBox->setMaxVisibleItems(20);
    comboBox->view()->setTextElideMode(Qt::ElideNone);
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->setMinimumContentsLength(8);
    comboBox->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return comboBox;
}

class ChoiceEditor : public ValueEditor {
public:
    ChoiceEditor(const Parameter& parameter, QObject* parent)
        : ValueEditor(parent), m_comboBox(createChoiceBox(parameter))
    {
        inputWidget = m_comboBox;
        connect(m_comboBox, &QComboBox::activated, this,
                [this](int index) { Q_EMIT valueEdited(index); });
    }

    void setValue(const ParameterValue& value) override
    {
        m_comboBox->setCurrentIndex(std::get<int>(value));
    }

private:
    QComboBox* m_comboBox;
};

/// Lists the built-in assets, then the user's file if there is one, then "Open a file".
class FileEditor : public ValueEditor {
public:
    FileEditor(const Parameter& parameter, QObject* parent)
        : ValueEditor(parent), m_parameter(parameter), m_comboBox(createChoiceBox(parameter))
    {
        inputWidget = m_comboBox;
        m_comboBox->addItem(createIcon("open"), ValueEditor::tr("Open a file…"));
        connect(m_comboBox, &QComboBox::activated, this, &FileEditor::onItemActivated);
    }

    void setValue(const ParameterValue& value) override
    {
        const auto builtInCount = static_cast<int>(m_parameter.choices.size());
        if (m_comboBox->count() > builtInCount + 1)
            m_comboBox->removeItem(builtInCount);
        const QString name = formatValue(m_parameter, value);
        m_currentIndex = builtInCount;
        if (isBuiltIn(std::get<AssetPtr>(value)))
            m_currentIndex = static_cast<int>(getChoiceKeys(m_parameter).indexOf(name));
        else
            m_comboBox->insertItem(builtInCount, name);
        m_comboBox->setCurrentIndex(m_currentIndex);
    }

private:
    void onItemActivated(int index)
    {
        // Restore the index: it reflects the value, which changes only after the file has loaded.
        m_comboBox->setCurrentIndex(m_currentIndex);
        if (index < m_parameter.choices.size()) {
            Q_EMIT builtInSelected(index);
        } else if (index == m_comboBox->count() - 1) {
            auto* dialog = new QFileDialog(m_comboBox, m_parameter.label, {},
                                           getAssetFileFilter(m_parameter.fileKind));
            dialog->setFileMode(QFileDialog::ExistingFile);
            connect(dialog, &QFileDialog::fileSelected, this, &ValueEditor::fileSelected);
            openAsyncDialog(dialog);
        }
    }

    const Parameter& m_parameter;
    QComboBox* m_comboBox;
    int m_currentIndex = 0;
};

class ColorEditor : public ValueEditor {
public:
    ColorEditor(const Parameter& parameter, QObject* parent)
        : ValueEditor(parent), m_parameter(parameter)
    {
        inputWidget = m_colorButton;
        connect(m_colorButton, &QPushButton::clicked, this, &ColorEditor::openColorDialog);
    }

    void setValue(const ParameterValue& value) override
    {
        m_color = std::get<Color>(value);
        QPixmap swatch(scaleLength(16), scaleLength(16));
        swatch.fill(QColor(m_color.argb));
        m_colorButton->setIcon(swatch);
        m_colorButton->setText(formatValue(m_parameter, value));
    }

private:
    /// Previews each colour in the image while the dialog is open, as a single undo command.
    void openColorDialog()
    {
        auto* dialog = new QColorDialog(QColor(m_color.argb), m_colorButton);
        dialog->setWindowTitle(m_parameter.label);
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this](const QColor& color) { Q_EMIT valueEdited(Color{color.rgb()}); });
        connect(
            dialog, &QDialog::finished, this, [this, dialog, originalColor = m_color](int result) {
                Q_EMIT valueEdited(result == QDialog::Accepted ? Color{dialog->currentColor().rgb()}
                                                               : originalColor);
                Q_EMIT dragFinished();
            });
        Q_EMIT dragStarted();
        openAsyncDialog(dialog);
    }

    const Parameter& m_parameter;
    QPushButton* m_colorButton = new QPushButton;
    Color m_color;
};

/// Displays only the number of edits. They are made in the image and cleared by the reset button.
class EditListEditor : public ValueEditor {
public:
    explicit EditListEditor(QObject* parent) : ValueEditor(parent) { inputWidget = m_countLabel; }

    void setValue(const ParameterValue& value) override
    {
        const qsizetype editCount = std::get<EditRecords>(value).size();
        m_countLabel->setText(editCount == 0 ? ValueEditor::tr("none") : formatCount(editCount));
    }

private:
    QLabel* m_countLabel = createPlainLabel({}, "muted");
};

} // namespace

ValueEditor* ValueEditor::create(const Parameter& parameter, QObject* parent)
{
    switch (parameter.type) {
    case ParameterType::Int:
    case ParameterType::Float:
        return new NumberEditor(parameter, parent);
    case ParameterType::Bool:
        return new BoolEditor(parent);
    case ParameterType::Choice:
        return new ChoiceEditor(parameter, parent);
    case ParameterType::Color:
        return new ColorEditor(parameter, parent);
    case ParameterType::File:
        return new FileEditor(parameter, parent);
    case ParameterType::EditList:
        return new EditListEditor(parent);
    }
    Q_UNREACHABLE();
}

} // namespace rasterlab
