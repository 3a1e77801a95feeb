#pragma once

#include "lesson/lesson.h"

#include <QObject>
#include <QUndoStack>

#include <deque>
#include <map>

namespace rasterlab {

/// One lesson's parameter values, with undo for user edits and rewind for animation frames.
class LessonState : public QObject {
    Q_OBJECT

public:
    LessonState(const Lesson& lesson, const ParameterValues& values);

    const Lesson& getLesson() const { return m_lesson; }
    const ParameterList& getParameters() const { return m_lesson.getParameters(); }
    const ParameterValues& getValues() const { return m_values; }
    Size getImageSize() const { return getParameters().getImageSize(m_values); }
    QUndoStack& getUndoStack() { return m_undoStack; }

    /// Null if no mistake is active.
    const Choice* getActiveMistake() const { return getParameters().getActiveMistake(m_values); }
    /// The values of the same simulation without the mistake. They are updated by the same events
    /// and frames, because the effect of some mistakes accumulates over time.
    const ParameterValues& getReferenceState() const { return m_referenceState; }

    void setValue(int parameterIndex, const ParameterValue& value);
    /// Also sets the parameters that are needed for `asset` to be visible.
    void setFile(int parameterIndex, const AssetPtr& asset);
    /// Called immediately before the values change; `isUndo` is true on undo.
    using UndoRedoCallback = std::function<void(bool isUndo)>;
    /// `description` is the undo command's text in the Edit menu.
    void setAllValues(const ParameterValues& values, const QString& description,
                      const UndoRedoCallback& callback = {});
    void resetAllValues() { setAllValues(getParameters().getDefaults(), tr("Reset all")); }
    void handleEvent(const InteractionEvent& event);

    /// All edits between beginGesture() and endGesture() merge into one undo command.
    void beginGesture() { m_gestureId = ++m_gestureCount; }
    void endGesture() { m_gestureId = -1; }

    /// Advances the animation by `frameCount` frames. Adds no undo commands.
    void advanceFrames(int frameCount, DirectionInput input);
    void rewindFrame();
    bool canRewind() const { return !m_rewindHistory.empty(); }
    int getFrameNumber() const { return m_frameNumber; }

Q_SIGNALS:
    void valuesChanged();

private:
    /// A subset of the values, keyed by parameter index.
    using ValuePatch = std::map<int, ParameterValue>;
    struct StatePatch {
        ValuePatch values;
        ValuePatch referenceState;

        bool operator==(const StatePatch&) const = default;
    };
    class ChangeValuesCommand;

    /// The patch that transforms the current state into `values` and `referenceState`.
    StatePatch computePatch(const ParameterValues& values,
                            const ParameterValues& referenceState) const;
    void applyPatch(const StatePatch& patch);
    void applyEdit(const StatePatch& patch);
    void pushEditCommand(const ParameterValues& values, ParameterValues referenceState,
                         const QString& description, const UndoRedoCallback& callback = {});

    const Lesson& m_lesson;
    ParameterValues m_values;
    ParameterValues m_referenceState;
    QUndoStack m_undoStack;
    int m_gestureId = -1;
    int m_gestureCount = 0;
    std::deque<StatePatch> m_rewindHistory;
    int m_frameNumber = 0;
};

} // namespace rasterlab
