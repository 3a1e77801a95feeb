#include "labs/lua/sandbox.h"

#include "assets/file_reader.h"
#include "labs/lua/watchdog.h"

#include <cstdlib>
#include <cstring>

#include <lualib.h>

namespace rasterlab {
namespace {

constexpr int maxPrintedLineLength = 200;

/// Compiles the prelude once, since the sandbox of every strip of every frame loads it.
const std::string& getPreludeBytecode()
{
    static const std::string bytecode = [] {
        const QByteArray source = FileReader::readFile(":/labs/prelude.lua", bytesPerMegabyte);
        const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
        luaL_loadbufferx(lua.get(), source.constData(), source.size(), "=prelude", "t");
        const auto appendChunk = [](lua_State*, const void* bytes, std::size_t byteCount,
                                    void* userData) {
            static_cast<std::string*>(userData)->append(static_cast<const char*>(bytes), byteCount);
            return 0;
        };
        std::string buffer;
        lua_dump(lua.get(), appendChunk, &buffer, 0);
        return buffer;
    }();
    return bytecode;
}

/// Replaces the table at the top of the stack with a copy that has only the fields in `names`.
void filterTableFields(lua_State* lua, std::initializer_list<const char*> names)
{
    lua_createtable(lua, 0, 32);
    for (const char* name : names) {
        lua_getfield(lua, -2, name);
        lua_setfield(lua, -2, name);
    }
    lua_remove(lua, -2);
}

/// Lua's tostring would return a table's address, which is non-deterministic.
int convertToStringWithoutAddress(lua_State* lua)
{
    luaL_checkany(lua, 1);
    if (lua_istable(lua, 1) || lua_isfunction(lua, 1) || lua_isuserdata(lua, 1))
        lua_pushstring(lua, luaL_typename(lua, 1));
    else
        luaL_tolstring(lua, 1, nullptr);
    return 1;
}

/// Wraps math.randomseed (the upvalue), which would seed from the clock if given no argument.
int seedRandomDeterministically(lua_State* lua)
{
    lua_settop(lua, 1);
    lua_pushvalue(lua, lua_upvalueindex(1));
    if (lua_toboolean(lua, 1))
        lua_pushvalue(lua, 1);
    else
        lua_pushinteger(lua, 0);
    lua_call(lua, 1, 0);
    return 0;
}

/// Pushes a new math library with its own random number generator.
void pushMathLibrary(lua_State* lua)
{
    luaopen_math(lua);
    lua_getfield(lua, -1, "randomseed");
    lua_pushcclosure(lua, seedRandomDeterministically, 1);
    lua_pushvalue(lua, -1);
    lua_call(lua, 0, 0);
    lua_setfield(lua, -2, "randomseed");
}

void openLibraries(lua_State* lua)
{
    luaopen_table(lua);
    filterTableFields(lua, {"concat", "pack", "unpack"});
    lua_setglobal(lua, "table");
    luaopen_base(lua);
    lua_register(lua, "tostring", convertToStringWithoutAddress);

    const std::string& prelude = getPreludeBytecode();
    if (luaL_loadbufferx(lua, prelude.data(), prelude.size(), "=prelude", "b") != LUA_OK)
        lua_error(lua);
    lua_pushglobaltable(lua);
    lua_getglobal(lua, "next");
    lua_call(lua, 2, 0);
    lua_settop(lua, 0);
}

int getCurrentScriptLine(lua_State* lua)
{
    lua_Debug frameInfo{};
    for (int depth = 0; depth < 100 && lua_getstack(lua, depth, &frameInfo) != 0; ++depth) {
        if (Sandbox::isScriptFrame(lua, frameInfo))
            return frameInfo.currentline;
    }
    return 0;
}

} // namespace

Sandbox::Sandbox() : m_state(lua_newstate(allocateMemory, this), lua_close)
{
    if (!m_state)
        throw std::bad_alloc();
    *static_cast<Sandbox**>(lua_getextraspace(m_state.get())) = this;
    m_coroutine = lua_newthread(m_state.get());
}

void* Sandbox::allocateMemory(void* userData, void* block, std::size_t oldSize, std::size_t newSize)
{
    Sandbox& sandbox = *static_cast<Sandbox*>(userData);
    std::size_t& bytesInUse = sandbox.m_bytesInUse;
    // If `block` is null, `oldSize` holds the object type instead of a size.
    const std::size_t otherBlocksSize = bytesInUse - (block ? oldSize : 0);
    if (newSize > scriptMemoryLimitMb * bytesPerMegabyte - otherBlocksSize)
        return nullptr;
    if (newSize == 0) {
        MemoryBlock freedBlock(block, std::free);
        if (sandbox.m_stopReason != StopReason::None)
            sandbox.m_deferredFrees.push_back(std::move(freedBlock));
        bytesInUse = otherBlocksSize;
        return nullptr;
    }
    void* newBlock = std::realloc(block, newSize);
    if (newBlock)
        bytesInUse = otherBlocksSize + newSize;
    return newBlock;
}

void Sandbox::run(const std::function<void(lua_State*)>& callback)
{
    m_callback = &callback;
    lua_pushcfunction(m_coroutine, [](lua_State* lua) {
        openLibraries(lua);
        lua_register(lua, "print", printArguments);
        (*fromState(lua).m_callback)(lua);
        return 0;
    });
    int resultCount = 0;
    if (const int status = lua_resume(m_coroutine, nullptr, 0, &resultCount); status != LUA_OK)
        throw createScriptError(status);
}

ScriptError Sandbox::createScriptError(int status) const
{
    if (m_stopReason == StopReason::CallTimeout) {
        return {m_stopLine, tr("The call timed out after %1 seconds. "
                               "Check for an infinite loop.")
                                .arg(Watchdog::callTimeoutSeconds)};
    }
    if (m_stopReason != StopReason::None) {
        return {m_stopLine, tr("The script timed out: rendering the image took more than %1 "
                               "seconds. Reduce the work per pixel.")
                                .arg(Watchdog::frameTimeoutSeconds)};
    }
    const int line = getCurrentScriptLine(m_coroutine);
    // Deep recursion may exceed the memory limit before Lua's call depth limit.
    if (lua_Debug frameInfo{};
        status == LUA_ERRMEM && lua_getstack(m_coroutine, 10'000, &frameInfo) != 0)
        return ScriptError::fromLua(line, "stack overflow");
    // Lua returns a negative status for a C++ exception, which here is always std::bad_alloc.
    if (status == LUA_ERRMEM || status < 0) {
        return {line,
                tr("The script exceeded its %1 MB memory limit. Check for a table or a string that "
                   "grows without bound.")
                    .arg(scriptMemoryLimitMb)};
    }
    if (lua_type(m_coroutine, -1) != LUA_TSTRING)
        return {line, tr("The script called error().")};
    return ScriptError::fromLua(line, formatStackValue(m_coroutine, -1));
}

void Sandbox::pushGlobals(lua_State* lua)
{
    lua_pushglobaltable(lua);
    filterTableFields(lua, {"assert", "error", "ipairs", "pairs", "pcall", "print", "select",
                            "tonumber", "tostring", "type"});
    // Copy the library tables. If they were shared, a script could replace their functions and
    // intercept the arguments of the harness's calls.
    pushMathLibrary(lua);
    lua_setfield(lua, -2, "math");
    lua_getglobal(lua, "table");
    filterTableFields(lua, {"concat", "insert", "pack", "remove", "sort", "unpack"});
    lua_setfield(lua, -2, "table");
}

void Sandbox::runCode(lua_State* lua, const QString& code, const char* chunkName, int globalsIndex)
{
    const QByteArray source = code.toUtf8();
    if (luaL_loadbufferx(lua, source.constData(), source.size(), chunkName, "t") != LUA_OK)
        lua_error(lua);
    lua_pushvalue(lua, globalsIndex);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
}

void Sandbox::raiseError(lua_State* lua, const QString& message, int line)
{
    const QString locationPrefix = line > 0 ? QString("script:%1: ").arg(line) : QString();
    lua_pushstring(lua, qUtf8Printable(locationPrefix + message));
    lua_error(lua);
    Q_UNREACHABLE();
}

bool Sandbox::isScriptFrame(lua_State* lua, lua_Debug& frameInfo)
{
    lua_getinfo(lua, "Sl", &frameInfo);
    return std::strcmp(frameInfo.source, scriptChunkName) == 0;
}

QString Sandbox::formatStackValue(lua_State* lua, int stackIndex)
{
    switch (lua_type(lua, stackIndex)) {
    case LUA_TSTRING: {
        std::size_t length = 0;
        const char* characters = lua_tolstring(lua, stackIndex, &length);
        constexpr std::size_t maxBytes = std::size_t{3} * maxPrintedLineLength;
        return QString::fromUtf8(characters, std::min(length, maxBytes));
    }
    case LUA_TNUMBER:
        return lua_isinteger(lua, stackIndex) ? QString::number(lua_tointeger(lua, stackIndex))
                                              : QString::number(lua_tonumber(lua, stackIndex));
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, stackIndex) ? "true" : "false";
    default:
        return luaL_typename(lua, stackIndex);
    }
}

int Sandbox::printArguments(lua_State* lua)
{
    QStringList& printedLines = fromState(lua).m_printedLines;
    if (printedLines.size() >= maxPrintedLines)
        return 0;
    QString line;
    for (int i = 1; i <= lua_gettop(lua) && line.size() < maxPrintedLineLength; ++i)
        line += (i > 1 ? "  " : "") + formatStackValue(lua, i);
    printedLines.append(line.left(maxPrintedLineLength));
    return 0;
}

void Sandbox::requestStop(StopReason reason)
{
    StopReason expectedReason = StopReason::None;
    m_stopReason.compare_exchange_strong(expectedReason, reason);
    // The hook stays set, so a script that catches the error fails again at its next instruction.
    lua_sethook(m_coroutine, interruptScript, LUA_MASKCOUNT, 1);
}

void Sandbox::interruptScript(lua_State* lua, lua_Debug* /*event*/)
{
    int& line = fromState(lua).m_stopLine;
    if (line == 0)
        line = getCurrentScriptLine(lua);
    lua_pushnil(lua);
    lua_error(lua);
}

} // namespace rasterlab
