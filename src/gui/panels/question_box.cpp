#include "gui/panels/question_box.h"

#include "gui/controls/number_box.h"
#include "gui/theme/labels.h"
#include "gui/theme/markdown_label.h"
#include "painting/markdown_literals.h"
#include "ui_question_box.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace rasterlab {

QuestionBox::QuestionBox(QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::QuestionBox>()),
      m_choiceGroup(new QButtonGroup(this))
{
    m_ui->setupUi(this);
    connect(m_ui->revealButton, &QPushButton::clicked, this, &QuestionBox::revealRequested);
    connect(m_ui->numberEdit, &QLineEdit::returnPressed, this, &QuestionBox::revealRequested);
}

QuestionBox::~QuestionBox() = default;

void QuestionBox::attachSession(Session& session)
{
    m_session = &session;
    connect(&session, &Session::selectedPixelChanged, this, &QuestionBox::updatePixelLabel);
}

void QuestionBox::setQuestion(const Question& question)
{
    m_question = question;
    m_ui->questionText->setMarkdown(question.text.getString());
    const auto* multipleChoice = std::get_if<Question::MultipleChoice>(&question.answer);
    qDeleteAll(m_ui->choiceContainer->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    addChoices(multipleChoice ? multipleChoice->choices : QList<LocalizedText>());
    m_ui->choiceContainer->setVisible(multipleChoice != nullptr);
    m_ui->numberEdit->clear();
    m_ui->numberEdit->setVisible(std::holds_alternative<double>(question.answer));
    m_ui->pixelLabel->setVisible(!std::holds_alternative<double>(question.answer));
    updatePixelLabel();
    m_ui->responseRow->show();
    m_ui->resultLabel->hide();
    m_ui->reasonText->hide();
}

void QuestionBox::addChoices(const QList<LocalizedText>& choices)
{
    for (int i = 0; i < choices.size(); ++i) {
        // QRadioButton does not wrap its text, so use a separate label.
        auto* rowWidget = new QWidget;
        auto* button = new QRadioButton;
        auto* label = new MarkdownLabel(rowWidget);
        auto* layout = new QHBoxLayout(rowWidget);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(2);
        layout->addWidget(button, 0, Qt::AlignTop);
        layout->addWidget(label, 1);
        m_ui->choiceContainer->layout()->addWidget(rowWidget);
        label->setMarkdown(convertToLiteralMarkdown(choices[i].getString()));
        label->installEventFilter(this);
        button->setAccessibleName(label->getPlainText());
        m_choiceGroup->addButton(button, i);
    }
}

bool QuestionBox::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        watched->parent()->findChild<QRadioButton*>()->click();
    return false;
}

void QuestionBox::updatePixelLabel()
{
    QString text;
    if (std::holds_alternative<Point>(m_question.answer))
        text = m_session->getSelectedPixel()
                   ? tr("Selected pixel: %1.").arg(formatPoint(*m_session->getSelectedPixel()))
                   : tr("Click the pixel.");
    m_ui->pixelLabel->setText(text);
}

std::optional<Question::Response> QuestionBox::getResponse() const
{
    if (std::holds_alternative<double>(m_question.answer))
        return parseUserNumber(m_ui->numberEdit->text());
    if (std::holds_alternative<Point>(m_question.answer))
        return m_session->getSelectedPixel();
    return m_choiceGroup->checkedId() < 0 ? std::nullopt
                                          : std::optional(m_choiceGroup->checkedId());
}

QString QuestionBox::getAnswerText() const
{
    const auto* multipleChoice = std::get_if<Question::MultipleChoice>(&m_question.answer);
    return multipleChoice ? m_choiceGroup->button(multipleChoice->correctIndex)->accessibleName()
                          : m_question.getAnswerText();
}

void QuestionBox::showAnswer()
{
    const auto response = getResponse();
    const bool isCorrect = response && m_question.isCorrect(*response);
    QString resultTemplate = tr("Answer: %1");
    if (response)
        resultTemplate = isCorrect ? tr("✓ Correct: %1") : tr("✗ Incorrect. Answer: %1");
    m_ui->resultLabel->setText(resultTemplate.arg(getAnswerText()));
    setStyleRole(m_ui->resultLabel, isCorrect ? "correct" : (response ? "incorrect" : "heading"));
    m_ui->resultLabel->show();
    m_ui->reasonText->setMarkdown(m_question.reason.getString());
    m_ui->choiceContainer->hide();
    m_ui->responseRow->hide();
}

} // namespace rasterlab
