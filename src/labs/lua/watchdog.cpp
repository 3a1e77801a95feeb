#include "labs/lua/watchdog.h"

#include "labs/lua/sandbox.h"

namespace rasterlab {

Watchdog::Watchdog(std::function<bool()> isCancelled)
    : m_isCancelled(std::move(isCancelled)), m_thread([this] { monitorSandboxes(); })
{
}

Watchdog::~Watchdog()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isShuttingDown = true;
    }
    m_shutdownCondition.notify_one();
    m_thread.join();
}

void Watchdog::monitorSandboxes()
{
    const auto getElapsedSeconds = [](Clock::time_point timePoint) {
        return std::chrono::duration<double>(Clock::now() - timePoint).count();
    };
    const Clock::time_point startTime = Clock::now();
    std::unique_lock lock(m_mutex);
    while (!m_shutdownCondition.wait_for(lock, std::chrono::milliseconds(20),
                                         [this] { return m_isShuttingDown; })) {
        for (auto& [sandbox, record] : m_progressBySandbox) {
            if (const unsigned progressCount = sandbox->getProgressCount();
                progressCount != record.progressCount)
                record = {progressCount};
            if (getElapsedSeconds(record.lastChangeTime) > callTimeoutSeconds)
                sandbox->requestStop(Sandbox::StopReason::CallTimeout);
            else if (getElapsedSeconds(startTime) > frameTimeoutSeconds)
                sandbox->requestStop(Sandbox::StopReason::FrameTimeout);
            else if (m_isCancelled && m_isCancelled())
                sandbox->requestStop(Sandbox::StopReason::Cancelled);
        }
    }
}

Watchdog::Registration::Registration(Watchdog& watchdog, Sandbox& sandbox)
    : m_watchdog(watchdog), m_sandbox(sandbox)
{
    const std::scoped_lock lock(m_watchdog.m_mutex);
    m_watchdog.m_progressBySandbox.emplace(&m_sandbox, ProgressRecord());
}

Watchdog::Registration::~Registration()
{
    const std::scoped_lock lock(m_watchdog.m_mutex);
    m_watchdog.m_progressBySandbox.erase(&m_sandbox);
}

} // namespace rasterlab
