#include "gui/session/render_thread.h"

#include "gui/session/frame_renderer.h"

namespace rasterlab {

RenderThread::RenderThread(const Lesson& lesson)
    : m_thread([this, &lesson] { runRenderLoop(lesson); })
{
}

RenderThread::~RenderThread()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    m_wakeCondition.notify_one();
    m_thread.join();
}

void RenderThread::submitRequest(FrameRequest request)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_pendingRequest = std::move(request);
    }
    m_wakeCondition.notify_one();
}

FramePtr RenderThread::takeFrame()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_latestFrame, nullptr);
}

std::optional<FrameRequest> RenderThread::waitForRequest()
{
    std::unique_lock lock(m_mutex);
    m_wakeCondition.wait(lock, [this] { return m_pendingRequest || m_isStopping; });
    return m_isStopping ? std::nullopt : std::exchange(m_pendingRequest, std::nullopt);
}

bool RenderThread::isSuperseded(const FrameRequest& activeRequest, bool shouldCompareValues)
{
    const std::scoped_lock lock(m_mutex);
    return m_isStopping ||
           (m_pendingRequest &&
            (m_pendingRequest->script != activeRequest.script ||
             (shouldCompareValues && m_pendingRequest->values != activeRequest.values)));
}

void RenderThread::publishFrame(FramePtr frame)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_latestFrame.swap(frame);
    }
    Q_EMIT frameRendered();
}

void RenderThread::runRenderLoop(const Lesson& lesson)
{
    FrameRenderer renderer(lesson, {std::bind_front(&RenderThread::publishFrame, this),
                                    std::bind_front(&RenderThread::isSuperseded, this)});
    while (const std::optional<FrameRequest> request = waitForRequest()) {
        try {
            if (FramePtr frame = renderer.renderFrame(*request))
                publishFrame(std::move(frame));
        } catch (const std::bad_alloc&) {
            Q_EMIT allocationFailed();
        }
    }
}

} // namespace rasterlab
