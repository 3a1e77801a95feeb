#pragma once

#include "labs/lua/script_canvas.h"
#include "labs/lua/watchdog.h"

namespace rasterlab {

/// A student's script and its lab's harness, in their own sandbox, monitored by a watchdog.
class ScriptInstance {
    Q_DECLARE_TR_FUNCTIONS(ScriptInstance)

public:
    /// If `canvas` is null, the drawing functions raise an error.
    ScriptInstance(ScriptInputs& inputs, Watchdog& watchdog, ScriptCanvas* canvas = nullptr)
        : m_inputs(inputs), m_canvas(canvas), m_watchdogRegistration(watchdog, m_sandbox)
    {
    }

    Sandbox& getSandbox() { return m_sandbox; }

    // Call these functions only within getSandbox().run().

    /// Executes the harness and then `code`, so that their functions are defined.
    void loadScript(lua_State* lua, const QString& code);
    /// Whether the harness, or the script if there is no harness, defines `functionName`.
    static bool hasFunction(lua_State* lua, const char* functionName);
    void callDrawFunction(lua_State* lua) const;
    /// Sets up the Lua stack for any number of callPixelFunction() and callPixelBatch() calls.
    void preparePixelFunction(lua_State* lua);

    Color callPixelFunction(lua_State* lua, Point pixel)
    {
        lua_pushvalue(lua, pixelFunctionIndex);
        lua_pushinteger(lua, pixel.x);
        lua_pushinteger(lua, pixel.y);
        for (int i = 1; i <= m_controlCount; ++i)
            lua_pushvalue(lua, pixelFunctionIndex + i);
        lua_call(lua, 2 + m_controlCount, 1);
        const Color color = readColorResult(lua, -1, pixel);
        lua_pop(lua, 1);
        m_sandbox.incrementProgress();
        return color;
    }

    static constexpr int pixelBatchSize = 32;
    /// Computes `pixelBatchSize` pixels of a row from `firstPixel`. This amortises the cost of
    /// entering Lua, which is comparable to that of a short function.
    void callPixelBatch(lua_State* lua, Point firstPixel, std::uint32_t* colors);

private:
    // Fixed Lua stack indices. The control values follow them, and then the batch function.
    static constexpr int scriptGlobalsIndex = 1;
    static constexpr int entryPointGlobalsIndex = 2;
    static constexpr int pixelFunctionIndex = 3;

    void registerCommonApi(lua_State* lua, int globalsIndex);
    static int callStudentFunction(lua_State* lua);
    void pushBatchFunction(lua_State* lua) const;
    static Color readColorResult(lua_State* lua, int stackIndex, Point pixel)
    {
        int isInteger = 0;
        const lua_Integer rgb = lua_tointegerx(lua, stackIndex, &isInteger);
        if (isInteger == 0)
            raiseColorError(lua, stackIndex, pixel);
        return toOpaqueColor(rgb);
    }
    [[noreturn]] static void raiseColorError(lua_State* lua, int stackIndex, Point pixel);

    ScriptInputs& m_inputs;
    ScriptCanvas* m_canvas;
    Sandbox m_sandbox;
    Watchdog::Registration m_watchdogRegistration;
    int m_controlCount = 0;
};

} // namespace rasterlab
