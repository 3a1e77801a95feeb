#include "gui/panels/code_panel.h"

#include "gui/theme/icons.h"
#include "gui/theme/theme.h"
#include "ui_code_panel.h"

#include <QAbstractTextDocumentLayout>

namespace rasterlab {
namespace {

/// The line numbers of the statements in `function` that do not occur in `otherFunction`.
QList<int> findDifferingStatements(const SourceSpan& function, const SourceSpan& otherFunction)
{
    static const QRegularExpression statementPattern(R"(^    (?! *(//|PROBE_INPUTS)))");
    const QStringList lines = getSourceLines(function.filePath);
    const QStringList otherLines =
        getSourceLines(otherFunction.filePath)
            .mid(otherFunction.firstLine - 1, otherFunction.lastLine - otherFunction.firstLine + 1);
    QList<int> differingLines;
    // Skip the signature, whose continuation lines are indented like statements.
    const int braceLine = static_cast<int>(lines.indexOf("{", function.firstLine)) + 1;
    for (int lineNumber = braceLine; lineNumber <= function.lastLine; ++lineNumber) {
        if (lines.value(lineNumber - 1).contains(statementPattern) &&
            !otherLines.contains(lines[lineNumber - 1]))
            differingLines.append(lineNumber);
    }
    return differingLines;
}

/// The span from the first of `statementLines` to the end of the last statement, or the body of
/// `function` if the list is empty.
SourceSpan computeEnclosingSpan(const SourceSpan& function, const QList<int>& statementLines)
{
    const QStringList lines = getSourceLines(function.filePath);
    SourceSpan span = function;
    if (statementLines.isEmpty()) {
        static const QRegularExpression preamblePattern(R"(^(?!    (?!PROBE_INPUTS)[^ /]))");
        while (span.firstLine < span.lastLine &&
               lines.value(span.firstLine - 1).contains(preamblePattern))
            ++span.firstLine;
        span.lastLine = std::max(span.firstLine, span.lastLine - 1);
        return span;
    }
    span.firstLine = statementLines.front();
    span.lastLine = statementLines.back();
    while (span.lastLine < function.lastLine && !lines.value(span.lastLine - 1).contains(';'))
        ++span.lastLine;
    return span;
}

} // namespace

CodePanel::CodePanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::CodePanel>())
{
    m_ui->setupUi(this);
    m_ui->backButton->setIcon(createIcon("up"));
    m_ui->forwardButton->setIcon(createIcon("down"));
    m_ui->mistakeButton->setIcon(createIcon("compare"));
    m_ui->mistakeButton->hide();
    m_ui->reasonLabel->hide();
    for (const CodeView* view : {m_ui->correctCodeView, m_ui->incorrectCodeView}) {
        connect(view->document()->documentLayout(),
                &QAbstractTextDocumentLayout::documentSizeChanged, this, &CodePanel::updateLayout,
                Qt::QueuedConnection);
    }
    connect(m_ui->probesButton, &QToolButton::toggled, m_ui->codeView, &CodeView::setProbesVisible);
    connect(m_ui->mistakeButton, &QToolButton::toggled, this, [this](bool isDiffVisible) {
        m_ui->pageStack->setCurrentWidget(isDiffVisible ? m_ui->diffPage : m_ui->codeView);
        m_ui->navigationBar->setHidden(isDiffVisible);
        updateLayout();
        m_lastScrollTarget = {};
        syncWithCursor();
    });
}

CodePanel::~CodePanel() = default;

void CodePanel::attachSession(Session& session)
{
    m_session = &session;
    connect(&session, &Session::traceCursorChanged, this, &CodePanel::syncWithCursor);
    connect(&session, &Session::panelsChanged, this, &CodePanel::updateReasonLabel);
    connect(&session, &Session::parameterHovered, this, &CodePanel::highlightParameterUses);
    connect(&session.getState(), &LessonState::valuesChanged, this, &CodePanel::syncWithMistake);
    connect(&session, &Session::viewStateApplied, this, [this](const ViewState& viewState) {
        m_lastScrollTarget = {};
        m_ui->mistakeButton->setChecked(m_activeMistake && viewState.functionName.isEmpty());
    });
    connect(m_ui->backButton, &QToolButton::clicked, this, [this] { stepLine(-1); });
    connect(m_ui->forwardButton, &QToolButton::clicked, this, [this] { stepLine(1); });
    connect(m_ui->codeView, &CodeView::lineClicked, this, &CodePanel::goToLine);
    connect(m_ui->fileBox, &QComboBox::activated, this,
            [this] { showFile(m_ui->fileBox->currentData().toString()); });
    for (const QString& filePath : listSourceFiles(session.getLesson()))
        m_ui->fileBox->addItem(filePath.section('/', 2), filePath);
    syncWithMistake();
}

void CodePanel::stepLine(int direction)
{
    m_ui->mistakeButton->setChecked(false);
    m_lastScrollTarget = {};
    m_session->moveTraceCursor(direction > 0 ? &TraceCursor::stepForward : &TraceCursor::stepBack);
}

std::optional<int> CodePanel::computeDiffHeight() const
{
    if (!m_ui->mistakeButton->isChecked())
        return std::nullopt;
    const int labelHeight = m_ui->correctLabel->sizeHint().height();
    return std::max(labelHeight, m_ui->correctCodeView->computeContentHeight()) +
           std::max(labelHeight, m_ui->incorrectCodeView->computeContentHeight()) +
           fontMetrics().height();
}

void CodePanel::showEvent(QShowEvent* /*event*/)
{
    m_lastScrollTarget = {};
    syncWithCursor();
}

void CodePanel::syncWithCursor()
{
    if (!isVisible())
        return;
    const TraceCursor& cursor = m_session->getTraceCursor();
    const TraceEvent* event = cursor.getEvent();
    m_ui->backButton->setEnabled(cursor.getLineOrdinal() > 1);
    m_ui->forwardButton->setEnabled(cursor.getLineOrdinal() < cursor.getLineCount());
    m_ui->positionLabel->setText(event ? tr("Step %1 of %2 for this pixel")
                                             .arg(cursor.getLineOrdinal())
                                             .arg(cursor.getLineCount())
                                       : tr("No writes to this pixel yet."));
    annotateView(*m_ui->incorrectCodeView);

    const std::pair sourceLocation =
        event ? std::pair(toQString(event->filePath), event->lineNumber) : m_lastScrollTarget;
    if (m_parameterUses.isEmpty() &&
        std::exchange(m_lastScrollTarget, sourceLocation) != sourceLocation) {
        showFile(sourceLocation.first);
        m_ui->codeView->scrollToLine(sourceLocation.second);
    } else {
        showFile(m_ui->codeView->getFilePath().isEmpty() ? m_ui->fileBox->itemData(0).toString()
                                                         : m_ui->codeView->getFilePath());
    }
}

void CodePanel::syncWithMistake()
{
    const Choice* mistake = m_session->getState().getActiveMistake();
    if (std::exchange(m_activeMistake, mistake) == mistake)
        return;
    updateDiffViews();
    updateReasonLabel();
    m_ui->mistakeButton->setChecked(mistake != nullptr);
    updateLayout();
}

void CodePanel::updateDiffViews()
{
    if (!m_activeMistake)
        return;
    const Lesson& lesson = m_session->getLesson();
    const SourceSpan correctSpan =
        findFunction(lesson, m_activeMistake->correctFunction).value_or(SourceSpan());
    const SourceSpan incorrectSpan =
        findFunction(lesson, m_activeMistake->incorrectFunction).value_or(SourceSpan());
    for (const auto& [view, displayedFunction, otherFunction] :
         {std::tuple{m_ui->correctCodeView, correctSpan, incorrectSpan},
          {m_ui->incorrectCodeView, incorrectSpan, correctSpan}}) {
        const QList<int> differingLines = findDifferingStatements(displayedFunction, otherFunction);
        view->showSpan(getAppearance().isPresenting
                           ? computeEnclosingSpan(displayedFunction, differingLines)
                           : displayedFunction);
        view->setMarkedLines(differingLines);
    }
}

void CodePanel::updateLayout()
{
    // In presentation mode the diff views are stacked, and cropped to the differing lines.
    const bool isStacked = getAppearance().isPresenting;
    const bool isDiffVisible = m_ui->mistakeButton->isChecked();
    m_ui->reasonLabel->setVisible(isDiffVisible && !isStacked);
    m_ui->mistakeButton->setVisible(m_activeMistake && !isStacked);
    m_ui->probesButton->setHidden(isStacked);
    m_ui->diffLayout->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const int labelWidth =
        std::max(m_ui->correctLabel->sizeHint().width(), m_ui->incorrectLabel->sizeHint().width());
    for (const auto& [columnLayout, label] : {std::pair{m_ui->correctLayout, m_ui->correctLabel},
                                              {m_ui->incorrectLayout, m_ui->incorrectLabel}}) {
        columnLayout->setDirection(isStacked ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        label->setMinimumWidth(isStacked ? labelWidth : 0);
        label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    }
    // Allow each stacked view to shrink to a single line.
    for (CodeView* view : {m_ui->correctCodeView, m_ui->incorrectCodeView})
        view->setMinimumHeight(isStacked ? 1 : 0);
    m_ui->diffLayout->activate();
    m_ui->diffLayout->setStretch(0, isStacked ? m_ui->correctCodeView->computeContentHeight() : 1);
    m_ui->diffLayout->setStretch(1,
                                 isStacked ? m_ui->incorrectCodeView->computeContentHeight() : 1);
    Q_EMIT diffHeightChanged();
}

void CodePanel::resizeEvent(QResizeEvent* /*event*/)
{
    updateDiffViews();
    updateLayout();
}

void CodePanel::updateReasonLabel()
{
    // The Compare panel already shows the reason when it is open.
    const bool shouldShowReason = m_activeMistake && !m_session->isPanelOpen(Panel::Compare);
    m_ui->reasonLabel->setText(shouldShowReason ? m_activeMistake->description
                                                : tr("The marked lines differ."));
}

void CodePanel::showFile(const QString& filePath)
{
    if (m_ui->fileBox->findData(filePath) < 0)
        m_ui->fileBox->addItem(filePath.section('/', 1), filePath);
    m_ui->fileBox->setCurrentIndex(m_ui->fileBox->findData(filePath));
    m_ui->codeView->showFile(filePath);
    annotateView(*m_ui->codeView);

    QList<int> markedLines;
    for (const SourceSpan& parameterUse : std::as_const(m_parameterUses)) {
        if (parameterUse.filePath == filePath)
            markedLines.append(parameterUse.firstLine);
    }
    m_ui->codeView->setMarkedLines(markedLines);
}

void CodePanel::annotateView(CodeView& view) const
{
    const TraceCursor& cursor = m_session->getTraceCursor();
    const Trace& trace = cursor.getTrace();
    QMap<int, CodeView::LineValue> lineValues;
    for (int firstIndex = 0, endIndex = 0; firstIndex < std::ssize(trace); firstIndex = endIndex) {
        QStringList valueTexts;
        for (endIndex = firstIndex;
             endIndex == firstIndex || !cursor.isLastEventOfLine(endIndex - 1); ++endIndex)
            valueTexts.append(
                (trace[endIndex].isInput ? toQString(trace[endIndex].name) + "=" : "") +
                QString::fromStdString(toString(trace[endIndex].value)));
        // A line that executes repeatedly shows its last execution up to the cursor, or else its
        // first.
        const bool isPending = firstIndex > cursor.getEventIndex();
        if (toQString(trace[firstIndex].filePath) == view.getFilePath() &&
            !(isPending && lineValues.contains(trace[firstIndex].lineNumber)))
            lineValues[trace[firstIndex].lineNumber] = {valueTexts.join(' '), isPending};
    }
    const bool isDiffView = &view == m_ui->incorrectCodeView;
    view.setLineValues(isDiffView && view.width() < scaleLength(560) ? decltype(lineValues)()
                                                                     : lineValues);
    const TraceEvent* event = cursor.getEvent();
    view.setCurrentLine(!isDiffView && event && toQString(event->filePath) == view.getFilePath()
                            ? event->lineNumber
                            : 0);
}

void CodePanel::goToLine(int lineNumber)
{
    const Trace& trace = m_session->getTraceCursor().getTrace();
    const auto eventIt = std::ranges::find_if(trace, [&](const TraceEvent& event) {
        return event.lineNumber == lineNumber &&
               toQString(event.filePath) == m_ui->codeView->getFilePath();
    });
    if (eventIt == trace.end())
        return;
    m_lastScrollTarget = {m_ui->codeView->getFilePath(), lineNumber};
    m_session->moveTraceCursor([&](TraceCursor& cursor) {
        cursor.moveToEvent(static_cast<int>(eventIt - trace.begin()));
    });
}

void CodePanel::highlightParameterUses(int parameterIndex)
{
    if (!isVisible())
        return;
    const Lesson& lesson = m_session->getLesson();
    m_parameterUses =
        parameterIndex < 0
            ? QList<SourceSpan>()
            : findUses(lesson, m_session->getState().getParameters().getParameter(parameterIndex));
    if (m_parameterUses.isEmpty()) {
        showFile(m_ui->codeView->getFilePath());
        return;
    }

    // Prefer a use in a formula that was executed for the selected pixel.
    const Trace& trace = m_session->getTraceCursor().getTrace();
    const auto computeRank = [&](const SourceSpan& parameterUse) {
        const auto eventIt = std::ranges::find_if(trace, [&](const TraceEvent& event) {
            return event.lineNumber == parameterUse.firstLine &&
                   toQString(event.filePath) == parameterUse.filePath;
        });
        return std::tuple(eventIt != trace.end() && !eventIt->isInput, eventIt != trace.end(),
                          parameterUse.filePath == m_ui->codeView->getFilePath(),
                          parameterUse.filePath.endsWith(".cpp"));
    };
    const SourceSpan bestUse = *std::ranges::max_element(m_parameterUses, {}, computeRank);
    showFile(bestUse.filePath);
    m_ui->codeView->scrollToLine(bestUse.firstLine);
}

} // namespace rasterlab
