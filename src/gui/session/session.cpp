#include "gui/session/session.h"

#include "lesson/source_code.h"

namespace rasterlab {

Session::Session(const Lesson& lesson, const ParameterValues& values)
    : m_state(lesson, values), m_renderThread(lesson)
{
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(120);
    connect(&m_idleTimer, &QTimer::timeout, this, &Session::requestWriteCount);
    connect(&m_state, &LessonState::valuesChanged, this, &Session::onValuesChanged);
    connect(&m_fileLoader, &FileLoader::errorReported, this, &Session::errorReported);
    connect(&m_renderThread, &RenderThread::frameRendered, this, &Session::onFrameRendered);
    connect(&m_renderThread, &RenderThread::allocationFailed, this, [this] {
        Q_EMIT errorReported(
            tr("There is not enough memory for a %1 × %2 image. Undo the last change, or "
               "reduce the image size.")
                .arg(m_state.getImageSize().width)
                .arg(m_state.getImageSize().height));
    });
    onValuesChanged();
}

void Session::onValuesChanged()
{
    m_interaction = getLesson().getInteraction(m_state.getValues());
    setSelectedPixel(m_selectedPixel);
    if (const std::optional<ViewState> viewState =
            std::exchange(m_pendingViewState, std::nullopt)) {
        Q_EMIT selectedPixelChanged();
        Q_EMIT panelsChanged();
        Q_EMIT viewStateApplied(*viewState);
        if (isFrameUpToDate())
            syncTraceCursor();
    }
}

void Session::setSelectedPixel(std::optional<Point> pixel)
{
    const Size imageSize = m_state.getImageSize();

    if (pixel)
        pixel = Point{std::clamp(pixel->x, 0, imageSize.width - 1),
                      std::clamp(pixel->y, 0, imageSize.height - 1)};
    const bool hasMoved = std::exchange(m_selectedPixel, pixel) != pixel;
    requestFrame();
    if (hasMoved)
        Q_EMIT selectedPixelChanged();
}

void Session::setScript(const std::optional<Script>& script)
{
    const bool isSameLab = m_script.value_or(Script()).step == script.value_or(Script()).step;
    m_script = script;
    requestFrame();
    if (!isSameLab)
        Q_EMIT labChanged();
}

void Session::setWriteLimit(WriteIndex writeLimit)
{
    m_writeLimit = std::max<WriteIndex>(0, writeLimit);
    requestFrame(true);
}

void Session::requestWriteCount()
{
    requestFrame(true);
}

bool Session::needsExplanation() const
{
    return m_openPanels.size() > (isPanelOpen(Panel::Compare) ? 1 : 0);
}

Point Session::getExplainedPixel() const
{
    return m_selectedPixel.value_or(m_state.getImageSize().getCenter());
}

void Session::setPanelOpen(Panel panel, bool isOpen)
{
    if (isOpen == m_openPanels.contains(panel))
        return;
    if (isOpen)
        m_openPanels.append(panel);
    else
        m_openPanels.removeAll(panel);
    if (panel == Panel::Figures)
        m_figureIds.clear();
    if (panel == Panel::Compare)
        m_pinnedValues = m_baselineValues = std::nullopt;
    setSelectedPixel(isOpen && needsExplanation() ? getExplainedPixel() : m_selectedPixel);
    Q_EMIT panelsChanged();
}

void Session::setPinned(bool isPinned)
{
    m_pinnedValues = isPinned ? std::optional(m_state.getValues()) : std::nullopt;
    requestFrame();
    Q_EMIT panelsChanged();
}

void Session::selectHistoryEntry(int historyIndex)
{
    if (!m_latestFrame->explanation ||
        historyIndex >= std::ssize(m_latestFrame->explanation->history))
        return;
    Q_EMIT historyEntrySelected();
    const HistoryEntry& entry = m_latestFrame->explanation->history.at(historyIndex);
    m_selectedHistoryIndex = historyIndex;
    m_historySelectionKey = {m_latestFrame->explanation->pixel, entry.getEndWriteIndex()};
    setWriteLimit(entry.getEndWriteIndex());
    syncTraceCursor();
}

void Session::moveTraceCursor(const std::function<void(TraceCursor&)>& operation)
{
    operation(m_traceCursor);
    Q_EMIT traceCursorChanged();
}

void Session::applyViewState(const ViewState& viewState, const QString& description)
{
    m_state.setAllValues(viewState.values, description,
                         [this, viewState, previousViewState = this->captureViewState(),
                          pinnedValues = m_pinnedValues](bool isUndo) {
                             loadViewState(isUndo ? previousViewState : viewState);
                             m_pinnedValues = isUndo ? pinnedValues : std::nullopt;
                             if (isUndo)
                                 Q_EMIT viewStateUndone();
                         });
}

void Session::emitCurrentViewState(const ViewState& viewState)
{
    m_latestFrame.reset();
    m_latestRequest = {};
    m_pendingViewState = viewState;
    Q_EMIT m_state.valuesChanged();
}

void Session::loadViewState(const ViewState& viewState)
{
    m_openPanels = viewState.panels;
    m_figureIds = viewState.figureIds;
    m_selectedPixel = viewState.selectedPixel;
    m_writeLimit = viewState.writeLimit.value_or(allWrites);
    m_initialFunctionName = viewState.functionName;
    m_shouldResetCursor = true;
    m_baselineValues.reset();
    m_pendingViewState = viewState;
}

ViewState Session::captureViewState() const
{
    return {.values = m_state.getValues(),
            .panels = m_openPanels,
            .figureIds = m_figureIds,
            .selectedPixel = m_selectedPixel,
            .writeLimit = m_writeLimit == allWrites ? std::nullopt : std::optional(m_writeLimit)};
}

ParameterValues Session::resolveReferenceValues()
{
    if (m_script)
        return m_state.getValues();
    if (m_pinnedValues)
        return *m_pinnedValues;
    if (m_state.getActiveMistake()) {
        m_baselineValues.reset();
        return m_state.getReferenceState();
    }
    // With no pinned values and no mistake, the current values become the baseline for later edits.
    if (!m_baselineValues)
        m_baselineValues = m_state.getValues();
    return *m_baselineValues;
}

void Session::resizeView(Size availableSize)
{
    const InteractionEvent event{.kind = InteractionEvent::Kind::Resize, .size = availableSize};
    for (std::optional<ParameterValues>* storedValues : {&m_pinnedValues, &m_baselineValues}) {
        if (*storedValues)
            getLesson().handleEvent(**storedValues, event);
    }
    m_state.handleEvent(event);
}

void Session::requestFrame(bool shouldCountWrites)
{
    FrameRequest request{
        .values = m_state.getValues(),
        .writeLimit = m_writeLimit,
        .shouldCountWrites = shouldCountWrites || (m_latestRequest.shouldCountWrites &&
                                                   m_latestRequest.values == m_state.getValues()),
        .explainedPixel = needsExplanation() ? std::optional(getExplainedPixel()) : std::nullopt,
        .needsFigures = isPanelOpen(Panel::Figures),
        .script = m_script,
        .tracedPixel = m_script ? m_selectedPixel : std::nullopt};
    if (isPanelOpen(Panel::Compare))
        request.referenceValues = resolveReferenceValues();

    if (request == m_latestRequest)
        return;
    m_latestRequest = request;
    m_renderThread.submitRequest(std::move(request));
}

void Session::onFrameRendered()
{
    FramePtr frame = m_renderThread.takeFrame();
    if (!frame)
        return;
    m_latestFrame = std::move(frame);
    if (m_latestFrame->drawProgress)
        m_idleTimer.stop();
    else
        m_idleTimer.start();
    syncTraceCursor();
    Q_EMIT frameChanged();
}

void Session::syncTraceCursor()
{
    if (!m_latestFrame->explanation)
        return;
    const Explanation& explanation = *m_latestFrame->explanation;
    const bool isSelectionValid =
        m_historySelectionKey == std::pair(explanation.pixel, m_writeLimit) &&
        m_selectedHistoryIndex < std::ssize(explanation.history);
    m_currentHistoryIndex =
        isSelectionValid ? m_selectedHistoryIndex : explanation.visibleEntryIndex;

    const bool isLinePreserved =
        m_traceCursor.setTrace(explanation.getEntryTrace(m_currentHistoryIndex));
    if (!isLinePreserved || m_shouldResetCursor)
        m_traceCursor.moveToEvent(findInitialEventIndex());
    m_shouldResetCursor = m_shouldResetCursor && !isFrameUpToDate();
    Q_EMIT traceCursorChanged();
}

int Session::findInitialEventIndex() const
{
    const Trace& trace = m_traceCursor.getTrace();
    QStringList preferredFunctions = getLesson().getMainFunctions();
    preferredFunctions.prepend(m_initialFunctionName);
    const auto computeRank = [&](const TraceEvent& event) {
        const qsizetype preferenceIndex = preferredFunctions.indexOf(toQString(event.functionName));
        return std::tuple(!event.isInput, preferenceIndex >= 0, -preferenceIndex,
                          event.filePath.starts_with("src/lessons/"));
    };
    const auto bestEventIt = std::ranges::max_element(trace, {}, computeRank);
    return static_cast<int>(bestEventIt - trace.begin());
}

} // namespace rasterlab
