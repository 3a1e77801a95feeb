#include "gui/labs/lab_panel.h"

#include "gui/controls/focus.h"
#include "gui/session/background_task.h"
#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "ui_lab_panel.h"

namespace rasterlab {
namespace {

bool isEqualExceptStarterCode(Step lhs, const Step& rhs)
{
    lhs.lab->starterCode = rhs.lab->starterCode;
    return lhs == rhs;
}

} // namespace

LabPanel::LabPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::LabPanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->editor);
    m_ui->starterButton->setIcon(createIcon("reset"));
    m_ui->outputLabel->setFont(m_ui->editor->font());
    connect(m_ui->editor, &QPlainTextEdit::textChanged, this, &LabPanel::runCode);
    connect(m_ui->checkButton, &QPushButton::clicked, this, &LabPanel::checkCode);
    connect(m_ui->hintButton, &QPushButton::clicked, this, &LabPanel::showNextHint);
    connect(m_ui->starterButton, &QToolButton::clicked, this, [this] {
        m_ui->editor->replaceAllText(m_latestStep.lab->starterCode);
        setFocus();
    });
    connect(m_ui->solutionButton, &QPushButton::clicked, this, [this](bool isChecked) {
        m_isSolutionVisible = isChecked;
        updateFeedback();
    });
}

LabPanel::~LabPanel()
{
    cancelCheck();
}

void LabPanel::attachSession(Session& session, const LabWorkStore& labWorkStore)
{
    m_session = &session;
    connect(&session, &Session::frameChanged, this, &LabPanel::onFrameChanged);
    m_labWorkStore = labWorkStore;
    connect(&labWorkStore.getDocument(), &Document::contentsReplaced, this,
            &LabPanel::syncWithStore);
    connect(&labWorkStore.getWorkspace(), &Workspace::editingDeckChanged, this,
            &LabPanel::syncWithStore);
}

void LabPanel::syncWithStore()
{
    if (!m_runningStep)
        return;
    // The first keystroke opens the lab document, which must not reload the editor.
    if (m_labWorkStore->getCode(m_latestStep) != m_code)
        loadCode();
    updateFeedback();
}

void LabPanel::setStep(const Step* step)
{
    const bool isLab = step && step->lab;
    if (isLab) {
        // Editing the starter code changes the step at each keystroke, which must not reset the
        // editor.
        const bool isSameLab = m_runningStep && isEqualExceptStarterCode(m_latestStep, *step);
        m_latestStep = *step;
        if (isSameLab) {
            syncWithStore();
            return;
        }
    }
    cancelCheck();
    m_runningStep = isLab ? std::make_shared<const Step>(*step) : nullptr;
    if (!m_runningStep) {
        m_session->setScript(std::nullopt);
        return;
    }
    m_hintIndex = -1;
    m_ui->checkButton->setVisible(step->isGradedLab());
    m_ui->hintButton->setVisible(!step->lab->hints.isEmpty());
    loadCode();
    requestFocus(*this);
}

void LabPanel::loadCode()
{
    if (!m_runningStep)
        return;
    {
        const QSignalBlocker blocker(m_ui->editor);
        m_ui->editor->setPlainText(m_labWorkStore->getCode(m_latestStep));
    }
    m_code = m_ui->editor->toPlainText();
    cancelCheck();
    m_session->setScript(Script{m_runningStep, m_code});
    updateFeedback();
}

void LabPanel::runCode()
{
    // Syntax highlighting also emits textChanged.
    if (!m_runningStep || std::exchange(m_code, m_ui->editor->toPlainText()) == m_code)
        return;
    cancelCheck();
    m_labWorkStore->setCode(Step(m_latestStep), m_code);
    m_session->setScript(Script{m_runningStep, m_code});
}

void LabPanel::onFrameChanged()
{
    if (!m_runningStep)
        return;
    const ScriptReport& report = m_session->getFrame()->scriptReport;
    QMap<int, QString> annotations;
    for (const auto& [lineNumber, name, value] : report.localVariables) {
        QString& annotation = annotations[lineNumber];
        annotation +=
            (annotation.isEmpty() ? "" : ",  ") + (name == "return" ? "→ " : name + " = ") + value;
    }
    m_ui->editor->setAnnotations(annotations);
    m_ui->editor->setErrorLine(report.error ? report.error->getLine() : 0);
    updateFeedback();
}

void LabPanel::updateFeedback()
{
    const ScriptReport report =
        m_session->getFrame() ? m_session->getFrame()->scriptReport : ScriptReport();
    const bool hasPassed = m_checkResult && m_checkResult->hasPassed;
    QString statusText = m_session->getSelectedPixel()
                             ? tr("Each line shows its variables for the selected pixel.")
                             : tr("The script runs as you type. Select a pixel to see variables.");
    const char* styleRole = "muted";
    if (m_checkResult) {
        statusText = (hasPassed ? tr("✓ Passed. %1") : tr("✕ Failed. %1"))
                         .arg(m_checkResult->getFullMessage());
        styleRole = hasPassed ? "correct" : "incorrect";
    } else if (m_checkCancelFlag) {
        statusText = tr("Checking…");
    } else if (report.error) {
        statusText = "✕ " + report.error->formatWithLine();
        styleRole = "incorrect";
    } else if (report.isPreview) {
        statusText = tr("This script is slow, so a low-resolution preview is rendered first.");
    }
    m_ui->starterLabel->setVisible(m_labWorkStore->isEditingStarterCode());
    m_ui->starterButton->setHidden(m_labWorkStore->isEditingStarterCode());
    m_ui->statusLabel->setText(statusText);
    setStyleRole(m_ui->statusLabel, styleRole);

    const QList<LocalizedText>& hints = m_runningStep->lab->hints;
    m_ui->hintButton->setText(
        m_hintIndex < 0 ? tr("Hint") : tr("Hint %1/%2").arg(m_hintIndex + 1).arg(hints.size()));

    m_ui->hintLabel->setMarkdown(hasPassed ? QString() : hints.value(m_hintIndex).getString());

    // The reference solution is available for comparison only after the check passes.
    m_isSolutionVisible = m_isSolutionVisible && hasPassed;
    m_ui->solutionButton->setVisible(hasPassed && !m_runningStep->lab->referenceSolution.isEmpty());
    m_ui->solutionButton->setChecked(m_isSolutionVisible);
    m_ui->outputLabel->setText(m_isSolutionVisible ? m_runningStep->lab->referenceSolution.trimmed()
                                                   : report.outputLines.join('\n'));
    m_ui->outputLabel->setVisible(!m_ui->outputLabel->text().isEmpty());
    updateFeedbackHeight();
}

/// Fits the feedback area to its contents, up to half of the panel's height.
void LabPanel::updateFeedbackHeight()
{
    const int contentHeight =
        m_ui->feedbackLayout->totalHeightForWidth(m_ui->feedbackArea->viewport()->width());
    m_ui->feedbackArea->setFixedHeight(
        std::max(m_ui->checkButton->sizeHint().height(), std::min(contentHeight, height() / 2)));
}

void LabPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // In a narrow panel, the feedback area gets its own row instead of sharing the button row.
    const bool isFeedbackInButtonRow = width() >= 32 * fontMetrics().height();
    if (isFeedbackInButtonRow && m_ui->buttonLayout->indexOf(m_ui->feedbackArea) < 0)
        m_ui->buttonLayout->insertWidget(0, m_ui->feedbackArea, 1);
    else if (!isFeedbackInButtonRow && m_ui->mainLayout->indexOf(m_ui->feedbackArea) < 0)
        m_ui->mainLayout->insertWidget(m_ui->mainLayout->indexOf(m_ui->editor) + 1,
                                       m_ui->feedbackArea);
    m_ui->feedbackLayout->setContentsMargins(
        isFeedbackInButtonRow ? 0 : m_ui->buttonLayout->contentsMargins().left(), 0, 0, 0);
    m_ui->mainLayout->activate();
    updateFeedbackHeight();
}

void LabPanel::showNextHint()
{
    m_hintIndex = m_hintIndex + 1 < m_runningStep->lab->hints.size() ? m_hintIndex + 1 : -1;
    m_checkResult.reset();
    updateFeedback();
}

void LabPanel::checkCode()
{
    cancelCheck();
    const auto cancelFlag = m_checkCancelFlag = std::make_shared<std::atomic<bool>>(false);
    updateFeedback();
    const auto finishCheck = [this, cancelFlag](const CheckResult& result) {
        if (!*cancelFlag)
            showCheckResult(result);
    };
    runInBackground(
        this,
        [step = m_latestStep, code = m_code, cancelFlag] {
            return LabChecker(step).checkScript(code, [&] { return cancelFlag->load(); });
        },
        finishCheck,
        [finishCheck](const QString& errorMessage) { finishCheck({.message = errorMessage}); });
}

void LabPanel::showCheckResult(const CheckResult& result)
{
    cancelCheck();
    m_checkResult = result;
    if (result.testInput)
        m_session->getState().setAllValues(*result.testInput, tr("Show the failing input"));
    if (result.firstMismatchPixel) {
        m_session->setPanelOpen(Panel::Compare, true);
        m_session->setSelectedPixel(result.firstMismatchPixel);
    }
    updateFeedback();
}

void LabPanel::cancelCheck()
{
    m_checkResult.reset();
    if (const auto cancelFlag = std::exchange(m_checkCancelFlag, nullptr))
        *cancelFlag = true;
}

} // namespace rasterlab
