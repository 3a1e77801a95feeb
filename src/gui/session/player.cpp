#include "gui/session/player.h"

namespace rasterlab {
namespace {

WriteRange getStepUnitRange(const WriteLocation& location, WriteIndex writeIndex, StepUnit unit)
{
    if (unit == StepUnit::Write)
        return {writeIndex, writeIndex + 1};
    return unit == StepUnit::Row ? location.rowWrites : location.primitiveWrites;
}

WriteIndex computeStepTarget(const DrawProgress& progress, StepUnit unit, int direction)
{
    if (direction > 0)
        return progress.nextWrite
                   ? getStepUnitRange(*progress.nextWrite, progress.completedWriteCount, unit).end
                   : progress.completedWriteCount;
    return progress.lastWrite
               ? getStepUnitRange(*progress.lastWrite, progress.completedWriteCount - 1, unit).begin
               : 0;
}

} // namespace

Player::Player(Session& session) : m_session(session)
{
    m_tickTimer.setTimerType(Qt::PreciseTimer);
    m_tickTimer.setInterval(1000 / framesPerSecond);
    connect(&m_tickTimer, &QTimer::timeout, this, &Player::onTimerTick);
    connect(&session, &Session::frameChanged, this, &Player::processPendingSteps);
    connect(&session, &Session::historyEntrySelected, this, [this] { setMode(Mode::Paused); });
    connect(&session, &Session::viewStateApplied, this, [this](const ViewState& viewState) {
        m_pendingSteps.clear();
        setMode(viewState.shouldAutoplay && m_session.getInteraction().isAnimated ? Mode::Animating
                                                                                  : Mode::Paused);
    });
}

void Player::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    if (mode == Mode::Animating)
        m_session.setWriteLimit(allWrites);
    if (mode == Mode::Drawing && m_session.getWriteLimit() == allWrites)
        m_session.setWriteLimit(0);
    m_stepAccumulator = 0;
    updateTimer();
    Q_EMIT modeChanged();
}

void Player::setHeldDirection(DirectionInput heldDirection)
{
    m_heldDirection = heldDirection;
    updateTimer();
}

bool Player::isAnimating() const
{
    const bool hasHeldKeys =
        m_heldDirection != DirectionInput() && m_session.getInteraction().shouldAdvanceOnKeys;
    return m_mode == Mode::Animating || (m_mode == Mode::Paused && hasHeldKeys);
}

void Player::updateTimer()
{
    if (m_mode != Mode::Drawing && !isAnimating()) {
        m_tickTimer.stop();
    } else if (!m_tickTimer.isActive()) {
        m_elapsedTimer.start();
        m_tickTimer.start();
        // Advance immediately, so that a key press shorter than one tick has an effect.
        if (isAnimating())
            m_session.getState().advanceFrames(1, m_heldDirection);
        // Start at half a frame, so that timer jitter does not skip one frame and double the next.
        m_stepAccumulator = 0.5;
    }
}

void Player::onTimerTick()
{
    // Clamp the time step, so that a stall does not cause a burst of catch-up frames.
    const double elapsedSeconds =
        std::min(0.1, static_cast<double>(m_elapsedTimer.nsecsElapsed()) / 1e9);
    m_elapsedTimer.start();
    m_stepAccumulator += elapsedSeconds * (isAnimating() ? framesPerSecond : m_writesPerSecond);
    const int stepCount = static_cast<int>(m_stepAccumulator);
    m_stepAccumulator -= stepCount;
    if (stepCount == 0)
        return;
    if (isAnimating()) {
        m_session.getState().advanceFrames(stepCount, m_heldDirection);
        return;
    }
    const FramePtr& frame = m_session.getFrame();
    if (frame && frame->drawProgress &&
        m_session.getWriteLimit() >= frame->drawProgress->getTotalWriteCount() - stepCount)
        seekToWrite(allWrites);
    else if (m_session.getWriteLimit() != allWrites)
        m_session.setWriteLimit(m_session.getWriteLimit() + stepCount);
}

void Player::stepByUnit(StepUnit unit, int direction)
{
    setMode(Mode::Paused);
    if (unit != StepUnit::Frame) {
        // Bound the queue, so that auto-repeated steps stop soon after the key is released.
        if (m_pendingSteps.size() < 16)
            m_pendingSteps.emplace_back(unit, direction);
        m_session.requestWriteCount();
        processPendingSteps();
    } else if (direction > 0) {
        m_session.getState().advanceFrames(1, m_heldDirection);
    } else {
        m_session.getState().rewindFrame();
    }
}

void Player::seekToWrite(WriteIndex writeCount)
{
    setMode(Mode::Paused);
    const FramePtr& frame = m_session.getFrame();
    // Use allWrites at the end, so that the frame stays complete if an edit adds writes.
    const bool isAtEnd =
        frame && frame->drawProgress && writeCount >= frame->drawProgress->getTotalWriteCount();
    m_session.setWriteLimit(isAtEnd ? allWrites : writeCount);
}

void Player::processPendingSteps()
{
    while (!m_pendingSteps.empty() && m_session.isFrameUpToDate() &&
           m_session.getFrame()->drawProgress) {
        const auto [unit, direction] = m_pendingSteps.front();
        m_pendingSteps.pop_front();
        seekToWrite(computeStepTarget(*m_session.getFrame()->drawProgress, unit, direction));
    }
}

} // namespace rasterlab
