#include "gui/authoring/question_form.h"

#include "gui/authoring/deck_edits.h"
#include "gui/authoring/field_helpers.h"
#include "gui/theme/icons.h"
#include "ui_question_form.h"

#include <QRadioButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace rasterlab {
namespace {

Question::MultipleChoice& getMultipleChoice(Question& question)
{
    return std::get<Question::MultipleChoice>(question.answer);
}

} // namespace

QuestionForm::QuestionForm(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::QuestionForm>())
{
    m_ui->setupUi(this);
    m_ui->resetAnswerViewButton->setIcon(createIcon("reset"));
    connect(m_ui->kindBox, &QComboBox::activated, this, &QuestionForm::selectQuestionKind);
    for (const auto& [field, textMember] :
         {std::pair{m_ui->questionEdit, &Question::text}, {m_ui->reasonEdit, &Question::reason}}) {
        installUndoKeyFilter(*field);
        connect(field, &QPlainTextEdit::textChanged, this,
                [this, textEdit = field, member = textMember] {
                    editQuestion(textEdit->objectName(), [&](Question& question) {
                        setLocalizedText(question.*member, textEdit->toPlainText());
                    });
                });
    }
    connect(m_ui->addChoiceButton, &QPushButton::clicked, this, [this] {
        editQuestion({}, [](Question& question) {
            getMultipleChoice(question).choices.append(LocalizedText::fromString({}));
        });
        m_choiceRows.back()->findChild<QLineEdit*>()->setFocus();
    });
    // As with the text fields, each keystroke updates the deck.
    m_ui->numberBox->setKeyboardTracking(true);
    m_ui->toleranceBox->setKeyboardTracking(true);
    connect(m_ui->numberBox, &QDoubleSpinBox::valueChanged, this, [this](double number) {
        editQuestion("number", [&](Question& question) { question.answer = number; });
    });
    connect(m_ui->toleranceBox, &QDoubleSpinBox::valueChanged, this, [this](double tolerance) {
        editQuestion("tolerance", [&](Question& question) { question.tolerance = tolerance; });
    });
    connect(m_ui->autoplayCheckBox, &QCheckBox::clicked, this, [this](bool isChecked) {
        editQuestion({},
                     [&](Question& question) { question.revealState.shouldAutoplay = isChecked; });
    });
    connect(m_ui->resetAnswerViewButton, &QToolButton::clicked, this, [this] {
        editQuestion({}, [this](Question& question) { question.revealState = m_step.viewState; });
    });
    connect(m_ui->captureAnswerViewButton, &QPushButton::clicked, this,
            &QuestionForm::answerViewStateRequested);
    connect(m_ui->pixelAnswerButton, &QPushButton::clicked, this,
            &QuestionForm::selectedPixelRequested);
}

QuestionForm::~QuestionForm() = default;

void QuestionForm::editQuestion(const QString& mergeKey,
                                const std::function<void(Question&)>& mutator)
{
    if (m_isUpdating || !m_step.question)
        return;
    Question question = *m_step.question;
    mutator(question);
    Q_EMIT questionEdited(question, mergeKey);
}

/// `kindIndex` is 0 for no question, and otherwise 1 + the variant index of Question::answer.
void QuestionForm::selectQuestionKind(int kindIndex)
{
    if (kindIndex == 0) {
        Q_EMIT questionEdited(std::nullopt, {});
        return;
    }
    if (m_step.question && static_cast<int>(m_step.question->answer.index()) == kindIndex - 1)
        return;
    const std::array<decltype(Question::answer), 3> defaultAnswers{
        Question::MultipleChoice{{LocalizedText::fromString({}), LocalizedText::fromString({})}},
        0.0, Point()};
    Question question = m_step.question.value_or(Question{.revealState = m_step.viewState});
    question.answer = defaultAnswers.at(kindIndex - 1);
    question.tolerance = 0;
    Q_EMIT questionEdited(question, {});
}

void QuestionForm::setStep(const Step& step)
{
    const QScopedValueRollback updateGuard(m_isUpdating, true);
    m_step = step;
    m_ui->kindBox->setCurrentIndex(
        step.question ? static_cast<int>(step.question->answer.index()) + 1 : 0);
    m_ui->questionFields->setVisible(step.question.has_value());
    if (!step.question)
        return;
    const Question& question = *step.question;
    setTextIfChanged(*m_ui->questionEdit, question.text.getString());
    setTextIfChanged(*m_ui->reasonEdit, question.reason.getString());
    const auto* multipleChoice = std::get_if<Question::MultipleChoice>(&question.answer);
    const auto* number = std::get_if<double>(&question.answer);
    const auto* pixel = std::get_if<Point>(&question.answer);
    m_ui->choiceFields->setVisible(multipleChoice != nullptr);
    m_ui->numberFields->setVisible(number != nullptr);
    m_ui->pixelFields->setVisible(pixel != nullptr);
    m_ui->toleranceFields->setVisible(multipleChoice == nullptr);
    if (multipleChoice)
        updateChoiceRows(*multipleChoice);
    if (number && *number != m_ui->numberBox->value())
        m_ui->numberBox->setValue(*number);
    if (pixel)
        m_ui->pixelAnswerLabel->setText(tr("Answer: (%1, %2)").arg(pixel->x).arg(pixel->y));
    if (question.tolerance != m_ui->toleranceBox->value())
        m_ui->toleranceBox->setValue(question.tolerance);
    const bool hasViewChange = question.revealState != step.viewState;
    m_ui->answerViewLabel->setText(hasViewChange ? tr("The answer changes the view.")
                                                 : tr("The answer does not change the view."));
    m_ui->resetAnswerViewButton->setEnabled(hasViewChange);
    m_ui->autoplayCheckBox->setChecked(question.revealState.shouldAutoplay);
}

void QuestionForm::updateChoiceRows(const Question::MultipleChoice& multipleChoice)
{
    while (m_choiceRows.size() < multipleChoice.choices.size())
        addChoiceRow();
    while (m_choiceRows.size() > multipleChoice.choices.size()) {
        m_choiceRows.back()->hide();
        m_choiceRows.takeLast()->deleteLater();
    }
    for (int i = 0; i < m_choiceRows.size(); ++i) {
        const QWidget* row = m_choiceRows[i];
        row->findChild<QRadioButton*>()->setChecked(i == multipleChoice.correctIndex);
        setTextIfChanged(*row->findChild<QLineEdit*>(), multipleChoice.choices[i].getString());
        row->findChild<QToolButton*>()->setEnabled(m_choiceRows.size() > 2);
    }
}

void QuestionForm::addChoiceRow()
{
    const auto index = static_cast<int>(m_choiceRows.size());
    auto* row = new QWidget;
    auto* correctButton = new QRadioButton;
    auto* choiceEdit = new QLineEdit;
    auto* removeButton = new QToolButton;
    correctButton->setObjectName(QString("correctChoice%1").arg(index + 1));
    correctButton->setAccessibleName(tr("Choice %1 is correct").arg(index + 1));
    choiceEdit->setObjectName(QString("choice%1").arg(index + 1));
    choiceEdit->setAccessibleName(tr("Choice %1").arg(index + 1));
    installUndoKeyFilter(*choiceEdit);
    choiceEdit->setPlaceholderText(choiceEdit->accessibleName());
    removeButton->setObjectName(QString("removeChoice%1").arg(index + 1));
    removeButton->setAccessibleName(tr("Remove choice %1").arg(index + 1));
    removeButton->setToolTip(removeButton->accessibleName());
    removeButton->setIcon(createIcon("close"));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    m_ui->choiceListLayout->addWidget(row);
    QWidget* previousWidget = m_choiceRows.isEmpty()
                                  ? static_cast<QWidget*>(m_ui->questionEdit)
                                  : m_choiceRows.back()->findChild<QToolButton*>();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{correctButton, choiceEdit, removeButton}) {
        layout->addWidget(widget);
        setTabOrder(previousWidget, widget);
        previousWidget = widget;
    }
    row->show();
    m_choiceRows.append(row);

    connect(correctButton, &QRadioButton::clicked, this, [this, index, correctButton] {
        correctButton->setChecked(true);
        editQuestion({},
                     [&](Question& question) { getMultipleChoice(question).correctIndex = index; });
    });
    connect(choiceEdit, &QLineEdit::textEdited, this,
            [this, index, choiceEdit](const QString& newText) {
                editQuestion(choiceEdit->objectName(), [&](Question& question) {
                    setLocalizedText(getMultipleChoice(question).choices[index], newText);
                });
            });
    connect(removeButton, &QToolButton::clicked, this, [this, index] { removeChoice(index); });
}

void QuestionForm::removeChoice(int index)
{
    editQuestion({}, [&](Question& question) {
        Question::MultipleChoice& multipleChoice = getMultipleChoice(question);
        multipleChoice.choices.removeAt(index);
        multipleChoice.correctIndex =
            multipleChoice.correctIndex == index
                ? 0
                : multipleChoice.correctIndex - (multipleChoice.correctIndex > index ? 1 : 0);
    });
}

} // namespace rasterlab
