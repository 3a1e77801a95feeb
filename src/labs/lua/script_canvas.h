#pragma once

#include "labs/lua/sandbox.h"
#include "labs/lua/script_calls.h"
#include "labs/lua/script_inputs.h"
#include "raster/canvas/canvas.h"

namespace rasterlab {

/// The Lua drawing API. It records draw calls as a lesson does, so a script's output can be stepped
/// through and explained.
class ScriptCanvas {
    Q_DECLARE_TR_FUNCTIONS(ScriptCanvas)

public:
    /// Invoked for each drawing function call, with the buffer rectangle that it writes.
    using DrawObserver = std::function<void(lua_State*, Rect)>;

    ScriptCanvas(ScriptInputs& inputs, DrawList& drawList, DrawObserver observer = {});

    void registerFunctions(lua_State* lua, int globalsIndex);
    void registerHarnessFunctions(lua_State* lua, int globalsIndex);
    /// Appends the pending stores to the draw list.
    void flushStores();

    /// For a script that defines pixel(): registers drawing functions that raise an explanatory
    /// error.
    static void registerErrorStubs(lua_State* lua, int globalsIndex);

private:
    int pokeByte(lua_State* lua);
    int setPixel(lua_State* lua);
    int fillRect(lua_State* lua);
    int drawImage(lua_State* lua);
    int translateOrigin(lua_State* lua);
    int getTranslation(lua_State* lua);
    int drawLessonImage(lua_State* lua);

    void appendStore(lua_State* lua, int byteCount, StoreCall::StoreOperation operation);
    /// Flushes the pending stores, counts `rect` against the limits and notifies the observer.
    void beginRectDraw(lua_State* lua, Rect rect);

    ScriptInputs& m_inputs;
    DrawList& m_drawList;
    DrawObserver m_drawObserver;
    BufferFormat m_format;
    Canvas m_canvas{m_drawList};
    std::vector<StoreCall::StoreOperation> m_pendingStores;
    int m_bytesPerStore = 0;
    std::int64_t m_storeCount = 0;
    std::int64_t m_pixelCount = 0;
};

} // namespace rasterlab
