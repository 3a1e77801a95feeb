#include "labs/lua/script_instance.h"

#include <cmath>

namespace rasterlab {
namespace {

void pushRequiredFunction(lua_State* lua, int globalsIndex, const char* name)
{
    if (lua_getfield(lua, globalsIndex, name) != LUA_TFUNCTION) {
        Sandbox::raiseError(
            lua,
            ScriptInstance::tr("The script must define %1 as a global function, without “local”. "
                               "Check its spelling.")
                .arg(name));
    }
}

/// The first line of the function at `stackIndex`, or 0 if it is not in the student's script.
int getFunctionStartLine(lua_State* lua, int stackIndex)
{
    lua_Debug functionInfo{};
    lua_pushvalue(lua, stackIndex);
    lua_getinfo(lua, ">S", &functionInfo);
    return qstrcmp(functionInfo.source, Sandbox::scriptChunkName) == 0 ? functionInfo.linedefined
                                                                       : 0;
}

} // namespace

void ScriptInstance::loadScript(lua_State* lua, const QString& code)
{
    const QString& harnessCode = m_inputs.getStep().lab->harnessCode;
    Sandbox::pushGlobals(lua);
    if (harnessCode.isEmpty())
        lua_pushvalue(lua, scriptGlobalsIndex);
    else
        Sandbox::pushGlobals(lua);

    // The harness controls which parameter values the student's script can read.
    m_inputs.registerParameterValues(lua, entryPointGlobalsIndex);
    registerCommonApi(lua, scriptGlobalsIndex);
    if (!harnessCode.isEmpty()) {
        registerCommonApi(lua, entryPointGlobalsIndex);
        m_inputs.registerHarnessFunctions(lua, entryPointGlobalsIndex);
        if (m_canvas)
            m_canvas->registerHarnessFunctions(lua, entryPointGlobalsIndex);
        lua_pushvalue(lua, scriptGlobalsIndex);
        lua_setfield(lua, entryPointGlobalsIndex, "student");
        lua_pushvalue(lua, scriptGlobalsIndex);
        lua_pushcclosure(lua, callStudentFunction, 1);
        lua_setfield(lua, entryPointGlobalsIndex, "ask");
        Sandbox::runCode(lua, harnessCode, "=harness", entryPointGlobalsIndex);
    }
    Sandbox::runCode(lua, code, Sandbox::scriptChunkName, scriptGlobalsIndex);
}

void ScriptInstance::registerCommonApi(lua_State* lua, int globalsIndex)
{
    m_inputs.registerImageApi(lua, globalsIndex);
    if (m_canvas)
        m_canvas->registerFunctions(lua, globalsIndex);
    else
        ScriptCanvas::registerErrorStubs(lua, globalsIndex);
}

/// Implements the harness function ask(name, count, ...): calls the student's function `name`,
/// which must return `count` numbers.
int ScriptInstance::callStudentFunction(lua_State* lua)
{
    const char* name = luaL_checkstring(lua, 1);
    const auto resultCount =
        static_cast<int>(std::clamp<lua_Integer>(luaL_checkinteger(lua, 2), 0, 8));
    pushRequiredFunction(lua, lua_upvalueindex(1), name);
    lua_copy(lua, -1, 2);
    lua_insert(lua, 3);
    lua_call(lua, lua_gettop(lua) - 3, resultCount);
    for (int resultNumber = 1; resultNumber <= resultCount; ++resultNumber) {
        if (lua_type(lua, 2 + resultNumber) == LUA_TNUMBER &&
            std::isfinite(lua_tonumber(lua, 2 + resultNumber)))
            continue;
        const QString actualText = Sandbox::formatStackValue(lua, 2 + resultNumber);
        Sandbox::raiseError(
            lua,
            resultCount == 1
                ? tr("%1 must return a number, and it returned %2.").arg(name, actualText)
                : tr("%1 must return %2 numbers, and return value %3 was %4.")
                      .arg(name, QString::number(resultCount), QString::number(resultNumber),
                           actualText),
            getFunctionStartLine(lua, 2));
    }
    return resultCount;
}

bool ScriptInstance::hasFunction(lua_State* lua, const char* functionName)
{
    const bool isFunction =
        lua_getfield(lua, entryPointGlobalsIndex, functionName) == LUA_TFUNCTION;
    lua_pop(lua, 1);
    return isFunction;
}

void ScriptInstance::callDrawFunction(lua_State* lua) const
{
    pushRequiredFunction(lua, entryPointGlobalsIndex, "draw");
    lua_call(lua, m_inputs.pushControlValues(lua), 0);
}

void ScriptInstance::preparePixelFunction(lua_State* lua)
{
    pushRequiredFunction(lua, entryPointGlobalsIndex, "pixel");
    m_controlCount = m_inputs.pushControlValues(lua);
    pushBatchFunction(lua);
}

/// Pushes a generated, unrolled Lua function of this form:
/// function(x, y, pixel, c0, c1) return (pixel(x + 0, y, c0, c1)), (pixel(x + 1, ...
void ScriptInstance::pushBatchFunction(lua_State* lua) const
{
    QByteArray controlArguments;
    for (int i = 0; i < m_controlCount; ++i)
        controlArguments += ", c" + QByteArray::number(i);
    QByteArrayList calls;
    for (int i = 0; i < pixelBatchSize; ++i)
        calls += "(pixel(x + " + QByteArray::number(i) + ", y" + controlArguments + "))";
    const QByteArray source =
        "return function(x, y, pixel" + controlArguments + ") return " + calls.join(", ") + " end";
    luaL_checkstack(lua, 5 + m_controlCount + pixelBatchSize, nullptr);
    if (luaL_loadbufferx(lua, source.constData(), source.size(), "=run", "t") != LUA_OK)
        lua_error(lua);
    lua_call(lua, 0, 1);
}

void ScriptInstance::callPixelBatch(lua_State* lua, Point firstPixel, std::uint32_t* colors)
{
    const int batchFunctionIndex = pixelFunctionIndex + m_controlCount + 1;
    lua_pushvalue(lua, batchFunctionIndex);
    lua_pushinteger(lua, firstPixel.x);
    lua_pushinteger(lua, firstPixel.y);
    for (int stackIndex = pixelFunctionIndex; stackIndex < batchFunctionIndex; ++stackIndex)
        lua_pushvalue(lua, stackIndex);
    lua_call(lua, 3 + m_controlCount, pixelBatchSize);
    for (int i = 0; i < pixelBatchSize; ++i)
        colors[i] =
            readColorResult(lua, batchFunctionIndex + 1 + i, {firstPixel.x + i, firstPixel.y}).argb;
    lua_settop(lua, batchFunctionIndex);
    m_sandbox.incrementProgress();
}

void ScriptInstance::raiseColorError(lua_State* lua, int stackIndex, Point pixel)
{
    Sandbox::raiseError(lua,
                        tr("pixel must return an integer, 0xRRGGBB. For (%1, %2) it returned %3.")
                            .arg(QString::number(pixel.x), QString::number(pixel.y),
                                 Sandbox::formatStackValue(lua, stackIndex)),
                        getFunctionStartLine(lua, pixelFunctionIndex));
}

} // namespace rasterlab
