#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace rasterlab {

class Sandbox;

/// A thread that stops the scripts of one frame on timeout or cancellation. Unlike a permanent Lua
/// hook, it adds no overhead to a running script.
class Watchdog {
public:
    static constexpr double callTimeoutSeconds = 1.5;
    static constexpr double frameTimeoutSeconds = 10;

    /// `isCancelled` may be empty. It is called from the watchdog thread.
    explicit Watchdog(std::function<bool()> isCancelled);
    ~Watchdog();

    /// Registers a sandbox with the watchdog for the lifetime of this object.
    class Registration {
    public:
        Registration(Watchdog& watchdog, Sandbox& sandbox);
        Registration(const Registration&) = delete;
        Registration& operator=(const Registration&) = delete;
        ~Registration();

    private:
        Watchdog& m_watchdog;
        Sandbox& m_sandbox;
    };

private:
    using Clock = std::chrono::steady_clock;
    struct ProgressRecord {
        unsigned progressCount = 0;
        Clock::time_point lastChangeTime = Clock::now();
    };

    void monitorSandboxes();

    std::function<bool()> m_isCancelled;
    std::mutex m_mutex;
    std::condition_variable m_shutdownCondition;
    std::map<Sandbox*, ProgressRecord> m_progressBySandbox;
    bool m_isShuttingDown = false;
    std::thread m_thread;
};

} // namespace rasterlab
