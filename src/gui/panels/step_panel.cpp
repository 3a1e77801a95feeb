#include "gui/panels/step_panel.h"

#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "ui_step_panel.h"

namespace rasterlab {

StepPanel::StepPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StepPanel>())
{
    m_ui->setupUi(this);
    m_ui->backButton->setIcon(createIcon("left"));
    m_ui->resetButton->setIcon(createIcon("reset"));
    connect(m_ui->backButton, &QToolButton::clicked, this,
            [this] { m_navigator->goToPreviousStep(); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] { m_navigator->goToNextStep(); });
    connect(m_ui->resetButton, &QToolButton::clicked, this,
            [this] { m_navigator->goToStep(m_navigator->getStepIndex()); });
    connect(m_ui->questionBox, &QuestionBox::revealRequested, this,
            [this] { m_navigator->revealAnswer(); });
    connect(m_ui->stepBox, &QComboBox::activated, this, &StepPanel::goToRow);
    connect(m_ui->stepList, &QListWidget::currentRowChanged, this, &StepPanel::goToRow);
}

StepPanel::~StepPanel() = default;

void StepPanel::attachSession(Session& session)
{
    m_ui->questionBox->attachSession(session);
}

void StepPanel::setNavigator(DeckNavigator& navigator)
{
    if (m_navigator)
        m_navigator->disconnect(this);
    m_navigator = &navigator;
    connect(&navigator, &DeckNavigator::positionChanged, this, &StepPanel::updateContents);

    QStringList rowLabels{tr("Free play")};
    for (const Step& step : navigator.getDeck().steps) {
        rowLabels.append((step.isGradedLab() ? tr("%1. Lab: %2") : "%1. %2")
                             .arg(rowLabels.size())
                             .arg(step.title.getString()));
    }
    m_ui->stepBox->clear();
    m_ui->stepBox->addItems(rowLabels);
    const QSignalBlocker signalBlocker(m_ui->stepList);
    m_ui->stepList->clear();
    m_ui->stepList->addItems(rowLabels);
    updateContents();
}

void StepPanel::setExpanded(bool isExpanded)
{
    m_isExpanded = isExpanded;
    m_ui->stepList->setVisible(isExpanded);
    if (m_navigator && !m_navigator->getCurrentStep())
        showIntroduction();
}

void StepPanel::goToRow(int row)
{
    if (row == 0)
        m_navigator->leaveStep();
    else
        m_navigator->goToStep(row - 1);
}

void StepPanel::updateContents()
{
    const Step* step = m_navigator->getCurrentStep();
    const int row = step ? m_navigator->getStepIndex() + 1 : 0;
    m_ui->stepBox->setCurrentIndex(row);
    const QSignalBlocker signalBlocker(m_ui->stepList);
    m_ui->stepList->setCurrentRow(row);
    m_ui->backButton->setEnabled(step != nullptr);
    m_ui->resetButton->setEnabled(step != nullptr);
    m_ui->questionBox->setVisible(step && step->question);
    setStyleRole(m_ui->nextButton, m_navigator->isAnswerPending() ? "" : "primary");
    if (step)
        showStep(*step);
    else
        showIntroduction();
}

void StepPanel::showStep(const Step& step)
{
    m_ui->nextButton->setText(m_navigator->getStepIndex() + 1 < m_navigator->getDeck().steps.size()
                                  ? tr("Next")
                                  : tr("Finish"));
    m_ui->stepTitle->setText(step.title.getString());
    m_ui->stepTitle->show();
    m_ui->stepText->setMarkdown(step.text.getString());
    if (m_navigator->isAnswerPending())
        m_ui->questionBox->setQuestion(*step.question);
    else if (step.question)
        m_ui->questionBox->showAnswer();
}

void StepPanel::showIntroduction()
{
    m_ui->nextButton->setText(m_navigator->hasStarted()
                                  ? tr("Back to %1").arg(m_navigator->getStepIndex() + 1)
                                  : tr("Start"));
    // In a shared column, hide the introduction once the deck has started, to free space for the
    // controls.
    const bool isIntroductionVisible = m_isExpanded || !m_navigator->hasStarted();
    m_ui->stepTitle->setText(m_navigator->getDeck().title.getString());
    m_ui->stepTitle->setVisible(isIntroductionVisible);
    m_ui->stepText->setMarkdown(
        isIntroductionVisible ? m_navigator->getDeck().introduction.getString() : QString());
}

} // namespace rasterlab
