#pragma once

#include "gui/session/frame.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace rasterlab {

/// Renders on a worker thread. It finishes the current frame, then takes the newest request and
/// drops older ones, so during a drag no requests accumulate and frames are still published.
class RenderThread : public QObject {
    Q_OBJECT

public:
    explicit RenderThread(const Lesson& lesson);
    ~RenderThread() override;

    void submitRequest(FrameRequest request);
    /// Returns the latest rendered frame, or null if it was already taken.
    FramePtr takeFrame();

Q_SIGNALS:
    // Both are emitted from the worker thread. The frame is passed under m_mutex, not as a signal
    // argument.
    void frameRendered();
    void allocationFailed();

private:
    void runRenderLoop(const Lesson& lesson);
    std::optional<FrameRequest> waitForRequest();
    bool isSuperseded(const FrameRequest& activeRequest, bool shouldCompareValues);
    void publishFrame(FramePtr frame);

    std::mutex m_mutex;
    std::condition_variable m_wakeCondition;
    std::optional<FrameRequest> m_pendingRequest;
    FramePtr m_latestFrame;
    bool m_isStopping = false;
    std::thread m_thread;
};

} // namespace rasterlab
