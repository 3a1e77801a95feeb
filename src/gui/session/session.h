#pragma once

#include "deck/deck.h"
#include "gui/session/file_loader.h"
#include "gui/session/render_thread.h"
#include "trace/cursor.h"

#include <QTimer>

namespace rasterlab {

/// The model of one tab: the parameter values, the selected pixel, the write limit and the open
/// panels. It requests a frame whenever they change. The tab's widgets communicate only through it.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const Lesson& lesson, const ParameterValues& values);

    const Lesson& getLesson() const { return m_state.getLesson(); }
    LessonState& getState() { return m_state; }
    const LessonState& getState() const { return m_state; }
    FileLoader& getFileLoader() { return m_fileLoader; }
    /// The lesson's Interaction for the current parameter values.
    const Interaction& getInteraction() const { return m_interaction; }

    /// The latest rendered frame; null until the first one is rendered.
    const FramePtr& getFrame() const { return m_latestFrame; }
    /// Whether getFrame() is the full-resolution result of the latest request.
    bool isFrameUpToDate() const
    {
        return m_latestFrame && m_latestFrame->request == m_latestRequest &&
               !m_latestFrame->scriptReport.isPreview;
    }

    /// When set, the script replaces the lesson's renderer.
    const std::optional<Script>& getScript() const { return m_script; }
    void setScript(const std::optional<Script>& script);

    std::optional<Point> getSelectedPixel() const { return m_selectedPixel; }
    /// Clamps `pixel` to the image bounds.
    void setSelectedPixel(std::optional<Point> pixel);

    WriteIndex getWriteLimit() const { return m_writeLimit; }
    void setWriteLimit(WriteIndex writeLimit);
    /// Requests the frame's DrawProgress immediately, instead of after the idle timeout.
    void requestWriteCount();

    bool isPanelOpen(Panel panel) const { return m_openPanels.contains(panel); }
    /// The open panels, in the order in which they were opened.
    const QList<Panel>& getOpenPanels() const { return m_openPanels; }
    void setPanelOpen(Panel panel, bool isOpen);
    /// The ids of the figures to display. An empty list selects all figures.
    const QStringList& getFigureIds() const { return m_figureIds; }

    /// The Compare panel's reference is, in order of priority: the pinned values, the values
    /// without the mistake, or the values when the panel was opened.
    bool isPinned() const { return m_pinnedValues.has_value(); }
    void setPinned(bool isPinned);
    /// Sends a Resize event with `availableSize`, for lessons whose image size tracks the window.
    void resizeView(Size availableSize);

    /// The index of the pixel history entry that the trace cursor belongs to.
    int getCurrentHistoryIndex() const { return m_currentHistoryIndex; }
    /// Selects the entry at `historyIndex`, and sets the write limit to its end write index.
    void selectHistoryEntry(int historyIndex);
    const TraceCursor& getTraceCursor() const { return m_traceCursor; }
    void moveTraceCursor(const std::function<void(TraceCursor&)>& operation);

    /// Applies `viewState` as one undo command. captureViewState() is the inverse, except for the
    /// zoom, which the view adds.
    void applyViewState(const ViewState& viewState, const QString& description);
    ViewState captureViewState() const;
    /// Emits the current `viewState` for a newly created page, and renders again to regenerate the
    /// frame's text.
    void emitCurrentViewState(const ViewState& viewState);

Q_SIGNALS:
    void frameChanged();
    void selectedPixelChanged();
    void panelsChanged();
    /// Emitted when a lab is entered or left.
    void labChanged();
    void traceCursorChanged();
    void historyEntrySelected();
    void viewStateUndone();
    void viewStateApplied(const rasterlab::ViewState& viewState);
    /// `parameterIndex` is that of the control under the pointer, or -1 when the pointer leaves.
    void parameterHovered(int parameterIndex);
    /// `message` is empty after a file loads without errors or warnings.
    void errorReported(const QString& message);

private:
    bool needsExplanation() const;
    Point getExplainedPixel() const;
    void loadViewState(const ViewState& viewState);
    ParameterValues resolveReferenceValues();
    void onValuesChanged();
    void requestFrame(bool shouldCountWrites = false);
    void onFrameRendered();
    void syncTraceCursor();
    int findInitialEventIndex() const;

    LessonState m_state;
    FileLoader m_fileLoader{m_state};
    Interaction m_interaction;
    std::optional<Script> m_script;
    std::optional<Point> m_selectedPixel;
    WriteIndex m_writeLimit = allWrites;
    QList<Panel> m_openPanels;
    QStringList m_figureIds;
    std::optional<ParameterValues> m_pinnedValues;
    std::optional<ParameterValues> m_baselineValues;
    /// Passed to viewStateApplied() after its values have also been applied.
    std::optional<ViewState> m_pendingViewState;

    /// The pixel and write limit for which m_selectedHistoryIndex is valid.
    std::pair<Point, WriteIndex> m_historySelectionKey{{}, -1};
    int m_selectedHistoryIndex = -1;
    int m_currentHistoryIndex = -1;
    TraceCursor m_traceCursor;
    QString m_initialFunctionName;
    bool m_shouldResetCursor = false;

    FrameRequest m_latestRequest;
    FramePtr m_latestFrame;
    QTimer m_idleTimer;
    RenderThread m_renderThread;
};

} // namespace rasterlab
