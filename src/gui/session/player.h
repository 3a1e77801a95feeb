#pragma once

#include "gui/session/session.h"

#include <QElapsedTimer>

namespace rasterlab {

/// A Primitive is a triangle, or else an entire draw call, such as a tile.
enum class StepUnit { Write, Row, Primitive, Frame };

/// Plays a session's animation, or replays the writes of one frame.
class Player : public QObject {
    Q_OBJECT

public:
    enum class Mode { Paused, Animating, Drawing };

    explicit Player(Session& session);

    Mode getMode() const { return m_mode; }
    /// Mode::Drawing restarts from the first write if the frame is complete.
    void setMode(Mode mode);
    void setWritesPerSecond(double writesPerSecond) { m_writesPerSecond = writesPerSecond; }
    void setHeldDirection(DirectionInput heldDirection);

    /// Pauses, and moves one `unit` forward (`direction` = 1) or back (-1).
    void stepByUnit(StepUnit unit, int direction);
    bool hasPendingSteps() const { return !m_pendingSteps.empty(); }
    /// Pauses, and shows the frame after `writeCount` writes.
    void seekToWrite(WriteIndex writeCount);

Q_SIGNALS:
    void modeChanged();

private:
    bool isAnimating() const;
    void updateTimer();
    void onTimerTick();
    void processPendingSteps();

    Session& m_session;
    Mode m_mode = Mode::Paused;
    double m_writesPerSecond = 1;
    DirectionInput m_heldDirection;
    QTimer m_tickTimer;
    QElapsedTimer m_elapsedTimer;
    /// Fixed-timestep accumulator: the fractional number of frames or writes not yet processed.
    double m_stepAccumulator = 0;
    /// Steps are queued because row and triangle boundaries are available only from a rendered
    /// frame.
    std::deque<std::pair<StepUnit, int>> m_pendingSteps;
};

} // namespace rasterlab
