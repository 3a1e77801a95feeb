#include "gui/session/lesson_state.h"

namespace rasterlab {
namespace {

constexpr std::size_t maxRewindFrames = std::size_t{60} * framesPerSecond;

std::map<int, ParameterValue> computeValueDiff(const ParameterValues& oldValues,
                                               const ParameterValues& newValues)
{
    std::map<int, ParameterValue> patch;
    for (int i = 0; i < oldValues.getValueCount(); ++i) {
        if (oldValues.getValue(i) != newValues.getValue(i))
            patch[i] = newValues.getValue(i);
    }
    return patch;
}

ParameterValues applyValuePatch(ParameterValues values, const std::map<int, ParameterValue>& patch)
{
    for (const auto& [parameterIndex, value] : patch)
        values.setValue(parameterIndex, value);
    return values;
}

} // namespace

/// Stores only the changed values, so undo does not revert other values that the animation has
/// changed since.
class LessonState::ChangeValuesCommand : public QUndoCommand {
public:
    ChangeValuesCommand(LessonState& state, StatePatch undoPatch, StatePatch redoPatch,
                        const QString& description, UndoRedoCallback callback)
        : QUndoCommand(description), m_state(state), m_gestureId(state.m_gestureId),
          m_undoPatch(std::move(undoPatch)), m_redoPatch(std::move(redoPatch)),
          m_undoRedoCallback(std::move(callback))
    {
    }

    void undo() override { applyChange(true); }
    void redo() override { applyChange(false); }
    int id() const override { return m_undoRedoCallback ? -1 : m_gestureId; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& newerCommand = *static_cast<const ChangeValuesCommand*>(command);
        // map::insert_range and map::merge do not overwrite existing keys, which retains the oldest
        // undo value and the newest redo value.
        m_undoPatch.values.insert_range(newerCommand.m_undoPatch.values);
        m_undoPatch.referenceState.insert_range(newerCommand.m_undoPatch.referenceState);
        StatePatch redoPatch = newerCommand.m_redoPatch;
        redoPatch.values.merge(m_redoPatch.values);
        redoPatch.referenceState.merge(m_redoPatch.referenceState);
        m_redoPatch = std::move(redoPatch);
        setObsolete(m_undoPatch == m_redoPatch);
        return true;
    }

private:
    void applyChange(bool isUndo)
    {
        if (m_undoRedoCallback)
            m_undoRedoCallback(isUndo);
        m_state.applyEdit(isUndo ? m_undoPatch : m_redoPatch);
    }

    LessonState& m_state;
    int m_gestureId;
    StatePatch m_undoPatch;
    StatePatch m_redoPatch;
    UndoRedoCallback m_undoRedoCallback;
};

LessonState::LessonState(const Lesson& lesson, const ParameterValues& values)
    : m_lesson(lesson), m_values(values),
      m_referenceState(getParameters().copyWithoutMistake(values))
{
    m_undoStack.setUndoLimit(1000);
}

void LessonState::setValue(int parameterIndex, const ParameterValue& value)
{
    const ParameterValues values = applyValuePatch(m_values, {{parameterIndex, value}});
    const bool isMistakeParameter = parameterIndex == getParameters().mistakeIndex.index;
    pushEditCommand(
        values,
        isMistakeParameter ? values : applyValuePatch(m_referenceState, {{parameterIndex, value}}),
        getParameters().getParameter(parameterIndex).label);
}

void LessonState::setFile(int parameterIndex, const AssetPtr& asset)
{
    ParameterValues values = applyValuePatch(m_values, {{parameterIndex, asset}});
    m_lesson.adjustForLoadedFile(values, parameterIndex);
    pushEditCommand(values, applyValuePatch(m_referenceState, computeValueDiff(m_values, values)),
                    getParameters().getParameter(parameterIndex).label);
}

void LessonState::setAllValues(const ParameterValues& values, const QString& description,
                               const UndoRedoCallback& callback)
{
    m_rewindHistory.clear();
    m_frameNumber = 0;
    pushEditCommand(values, values, description, callback);
}

void LessonState::handleEvent(const InteractionEvent& event)
{
    ParameterValues values = m_values;
    ParameterValues referenceState = m_referenceState;
    m_lesson.handleEvent(values, event);
    m_lesson.handleEvent(referenceState, event);
    // A resize is not a user edit, and undoing it would only trigger another resize.
    if (event.kind == InteractionEvent::Kind::Resize)
        applyPatch(computePatch(values, referenceState));
    else
        pushEditCommand(values, referenceState, tr("Image edit"));
}

void LessonState::advanceFrames(int frameCount, DirectionInput input)
{
    for (int frameIndex = 0; frameIndex < frameCount; ++frameIndex) {
        const ParameterValues previousValues = m_values;
        const ParameterValues previousReferenceState = m_referenceState;
        m_lesson.advanceFrame(m_values, input);
        m_lesson.advanceFrame(m_referenceState, input);
        m_rewindHistory.push_back(computePatch(previousValues, previousReferenceState));
        if (m_rewindHistory.size() > maxRewindFrames)
            m_rewindHistory.pop_front();
    }
    m_frameNumber += frameCount;
    Q_EMIT valuesChanged();
}

void LessonState::rewindFrame()
{
    if (!canRewind())
        return;
    const StatePatch patch = std::move(m_rewindHistory.back());
    m_rewindHistory.pop_back();
    --m_frameNumber;
    applyPatch(patch);
}

LessonState::StatePatch LessonState::computePatch(const ParameterValues& values,
                                                  const ParameterValues& referenceState) const
{
    return {computeValueDiff(m_values, values), computeValueDiff(m_referenceState, referenceState)};
}

void LessonState::applyPatch(const StatePatch& patch)
{
    m_values = applyValuePatch(m_values, patch.values);
    m_referenceState =
        getActiveMistake() ? applyValuePatch(m_referenceState, patch.referenceState) : m_values;
    Q_EMIT valuesChanged();
}

void LessonState::applyEdit(const StatePatch& patch)
{
    // Discard the rewind history if rewinding would overwrite an edited value.
    const auto containsEditedValue = [&](const StatePatch& framePatch) {
        return std::ranges::any_of(framePatch.values, [&](const auto& entry) {
            return patch.values.contains(entry.first);
        });
    };
    if (std::ranges::any_of(m_rewindHistory, containsEditedValue))
        m_rewindHistory.clear();
    applyPatch(patch);
}

void LessonState::pushEditCommand(const ParameterValues& values, ParameterValues referenceState,
                                  const QString& description, const UndoRedoCallback& callback)
{
    referenceState = getParameters().copyWithoutMistake(referenceState);
    if (values == m_values && referenceState == m_referenceState && !callback)
        return;
    const StatePatch undoPatch{computeValueDiff(values, m_values),
                               computeValueDiff(referenceState, m_referenceState)};
    m_undoStack.push(new ChangeValuesCommand(*this, undoPatch, computePatch(values, referenceState),
                                             description, callback));
}

} // namespace rasterlab
