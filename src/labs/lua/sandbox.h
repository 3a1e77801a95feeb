#pragma once

#include "labs/lua/script_error.h"

#include <QStringList>

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include <lauxlib.h>
#include <lua.h>

namespace rasterlab {

inline constexpr int scriptMemoryLimitMb = 64;

/// A Lua interpreter for untrusted code. It provides arithmetic, math, tables and print, with no
/// access to files, processes, native code, bytecode, the clock or memory addresses.
class Sandbox {
    Q_DECLARE_TR_FUNCTIONS(Sandbox)

public:
    enum class StopReason { None, CallTimeout, FrameTimeout, Cancelled };

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    static Sandbox& fromState(lua_State* lua)
    {
        return **static_cast<Sandbox**>(lua_getextraspace(lua));
    }

    /// Runs `callback`, within which all Lua API calls must be made. May be called only once.
    /// Throws ScriptError.
    void run(const std::function<void(lua_State*)>& callback);

    /// Pushes a table of the allowed globals, with its own copies of the library tables.
    static void pushGlobals(lua_State* lua);
    static constexpr char scriptChunkName[] = "=script";
    /// Runs `code` with the table at `globalsIndex` as its environment.
    static void runCode(lua_State* lua, const QString& code, const char* chunkName,
                        int globalsIndex);
    /// Raises a Lua error with `message`.
    [[noreturn]] static void raiseError(lua_State* lua, const QString& message, int line = 0);
    /// Whether the stack frame `frameInfo` is in the student's script.
    static bool isScriptFrame(lua_State* lua, lua_Debug& frameInfo);
    /// Formats the value at `stackIndex` as print does, truncating long strings.
    static QString formatStackValue(lua_State* lua, int stackIndex);

    const QStringList& getPrintedLines() const { return m_printedLines; }
    static constexpr int maxPrintedLines = 100;

    /// Signals to the watchdog that a call has completed, which resets the call timeout.
    void incrementProgress()
    {
        m_progressCount.store(getProgressCount() + 1, std::memory_order_relaxed);
    }
    // These two functions may be called from another thread.
    unsigned getProgressCount() const { return m_progressCount.load(std::memory_order_relaxed); }
    void requestStop(StopReason reason);

private:
    static void* allocateMemory(void* userData, void* block, std::size_t oldSize,
                                std::size_t newSize);
    static int printArguments(lua_State* lua);
    static void interruptScript(lua_State* lua, lua_Debug* event);
    ScriptError createScriptError(int status) const;

    using MemoryBlock = std::unique_ptr<void, void (*)(void*)>;

    std::size_t m_bytesInUse = 0;
    std::atomic<StopReason> m_stopReason = StopReason::None;
    /// requestStop() traverses Lua's call frames from another thread, so frees are then deferred.
    std::vector<MemoryBlock> m_deferredFrees;
    std::unique_ptr<lua_State, decltype(&lua_close)> m_state;
    /// Scripts run in a coroutine, whose stack is not unwound and can be inspected after an error.
    lua_State* m_coroutine = nullptr;
    const std::function<void(lua_State*)>* m_callback = nullptr;
    QStringList m_printedLines;
    std::atomic<unsigned> m_progressCount = 0;

    int m_stopLine = 0;
};

/// Registers `object.method` as `name` in the table at `tableIndex`. `object` must outlive the run.
template <auto method, class Object>
void registerLuaMethod(lua_State* lua, int tableIndex, const char* name, Object& object)
{
    lua_pushlightuserdata(lua, &object);
    const auto invokeMethod = [](lua_State* callerState) {
        return (static_cast<Object*>(lua_touserdata(callerState, lua_upvalueindex(1)))->*method)(
            callerState);
    };
    lua_pushcclosure(lua, invokeMethod, 1);
    lua_setfield(lua, tableIndex, name);
}

} // namespace rasterlab
