#include "gui/presentation/slide_header.h"

#include "gui/panels/question_text.h"
#include "gui/theme/icons.h"
#include "gui/theme/markdown_label.h"
#include "gui/theme/theme.h"
#include "painting/markdown_literals.h"
#include "ui_slide_header.h"

#include <QScrollBar>

namespace rasterlab {

SlideHeader::SlideHeader(QAction& magnifierAction, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::SlideHeader>())
{
    m_ui->setupUi(this);
    m_ui->magnifierButton->setDefaultAction(&magnifierAction);
    m_ui->backButton->setIcon(createIcon("left"));
    m_ui->endButton->setIcon(createIcon("close"));
    connect(m_ui->backButton, &QToolButton::clicked, this,
            [this] { Q_EMIT navigationRequested(-1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this,
            [this] { Q_EMIT navigationRequested(1); });
    connect(m_ui->endButton, &QToolButton::clicked, this, &SlideHeader::stopRequested);
}

SlideHeader::~SlideHeader() = default;

QScrollBar& SlideHeader::getScrollBar() const
{
    return *m_ui->textScrollArea->verticalScrollBar();
}

void SlideHeader::setNextButtonText(const QString& text)
{
    m_ui->nextButton->setText(text);
}

void SlideHeader::showCurrentStep(const PresentationNavigator& presentation)
{
    const DeckNavigator& navigator = presentation.getDeckNavigator();
    const Step* step = navigator.getCurrentStep();
    const bool isRevealed = step && step->question && navigator.isRevealed();
    QString text = step ? step->text.getString() : navigator.getDeck().introduction.getString();
    if (isRevealed || (!step && navigator.hasStarted()))
        text.clear();
    m_ui->slideTitle->setText(presentation.getTitle());
    m_ui->slideText->setMarkdown(presentation.hasEnded() ? tr("End of presentation.") : text);
    m_ui->reasonText->setMarkdown(isRevealed ? step->question->reason.getString() : QString());
    m_ui->slideQuestion->setVisible(step && step->question);
    qDeleteAll(std::exchange(m_choiceLabels, {}));
    m_choiceColumnCount = 0;
    if (step && step->question)
        showQuestion(*step->question, isRevealed);
    getScrollBar().setValue(0);
}

void SlideHeader::showQuestion(const Question& question, bool isRevealed)
{
    m_ui->questionText->setMarkdown(question.text.getString());
    m_ui->answerText->setMarkdown(isRevealed ? formatLabelledAnswer(question) : QString());
    const auto* multipleChoice = std::get_if<Question::MultipleChoice>(&question.answer);
    if (!multipleChoice || isRevealed)
        return;
    for (const LocalizedText& choice : multipleChoice->choices) {
        auto* label = new MarkdownLabel(m_ui->slideQuestion);
        label->setMarkdown(formatLabelledChoice(m_choiceLabels.size(), choice.getString()));
        m_choiceLabels.append(label);
    }
}

void SlideHeader::layOutChoices(int width)
{
    // Find the maximum column count at which no choice wraps.
    const auto choiceCount = static_cast<int>(m_choiceLabels.size());
    const int columnSpacing = scaleLength(12);
    QList<int> columnWidths;
    int columnCount = choiceCount + 1;
    do {
        columnWidths = QList<int>(--columnCount, 0);
        for (int i = 0; i < choiceCount; ++i)
            columnWidths[i % columnCount] =
                std::max(columnWidths[i % columnCount],
                         m_choiceLabels[i]->computeUnwrappedWidth() + columnSpacing);
    } while (columnCount > 1 &&
             std::accumulate(columnWidths.begin(), columnWidths.end(), 0) > width);
    if (std::exchange(m_choiceColumnCount, columnCount) == columnCount)
        return;

    QGridLayout& grid = *m_ui->choiceGrid;
    grid.setSpacing(0);
    for (int i = 0; i < choiceCount; ++i) {
        grid.removeWidget(m_choiceLabels[i]);
        QSizePolicy policy = m_choiceLabels[i]->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        m_choiceLabels[i]->setSizePolicy(policy);
        grid.addWidget(m_choiceLabels[i], i / columnCount, i % columnCount);
    }
    for (int column = 0; column < grid.columnCount(); ++column)
        grid.setColumnStretch(column, columnWidths.value(column));
}

int SlideHeader::fitToWidth(int width)
{
    m_ui->textLayout->setSpacing(scaleLength(3));
    m_ui->questionLayout->setContentsMargins(scaleLength(4), scaleLength(2), scaleLength(2),
                                             scaleLength(2));
    layOutChoices(width - scaleLength(10));
    m_ui->questionLayout->activate();
    m_ui->textLayout->activate();
    const int textHeight =
        m_ui->textLayout->hasHeightForWidth() ? m_ui->textLayout->totalHeightForWidth(width) : 0;
    return m_ui->titleLayout->heightForWidth(width) + m_ui->mainLayout->spacing() + textHeight;
}

} // namespace rasterlab
