#include "labs/lua/local_variable_recorder.h"

#include <QRegularExpression>

namespace rasterlab {
namespace {

constexpr char recorderRegistryKey[] = "local recorder";
constexpr int maxRecordedCallDepth = 40;

int getCallStackDepth(lua_State* lua)
{
    lua_Debug frameInfo{};
    int depth = 0;
    while (depth < maxRecordedCallDepth && lua_getstack(lua, depth, &frameInfo) != 0)
        ++depth;
    return depth;
}

/// Pops the top of the stack and formats it. A table with at most `maxTableEntries` entries is
/// expanded.
QString popAndFormatValue(lua_State* lua)
{
    constexpr int maxTableEntries = 9;
    constexpr int maxTextLength = 80;
    QString text = Sandbox::formatStackValue(lua, -1).left(maxTextLength);
    if (lua_istable(lua, -1)) {
        QStringList arrayElements;
        QStringList fields;
        const int tableIndex = lua_gettop(lua);
        for (lua_pushnil(lua); arrayElements.size() + fields.size() <= maxTableEntries &&
                               lua_next(lua, tableIndex) != 0;
             lua_pop(lua, 1)) {
            const QString value = Sandbox::formatStackValue(lua, -1).left(maxTextLength);
            if (lua_isinteger(lua, -2) && lua_tointeger(lua, -2) == arrayElements.size() + 1)
                arrayElements.append(value);
            else
                fields.append(Sandbox::formatStackValue(lua, -2) + " = " + value);
        }
        lua_settop(lua, tableIndex);
        fields.sort();
        if (arrayElements.size() + fields.size() <= maxTableEntries)
            text = '{' + (arrayElements + fields).join(", ") + '}';
    }
    lua_pop(lua, 1);
    return text;
}

} // namespace

void LocalVariableRecorder::startRecording(lua_State* lua)
{
    lua_pushlightuserdata(lua, this);
    lua_setfield(lua, LUA_REGISTRYINDEX, recorderRegistryKey);
    lua_sethook(lua, dispatchHook, LUA_MASKCALL | LUA_MASKLINE | LUA_MASKRET, 0);
}

void LocalVariableRecorder::stopRecording(lua_State* lua)
{
    lua_sethook(lua, nullptr, 0, 0);
    const int depth = getCallStackDepth(lua);
    lua_Debug frameInfo{};
    for (int level = 0; level < depth && lua_getstack(lua, level, &frameInfo) != 0; ++level) {
        if (Sandbox::isScriptFrame(lua, frameInfo))
            recordChangedLocals(lua, frameInfo, m_framesByDepth[depth - level]);
    }
}

void LocalVariableRecorder::dispatchHook(lua_State* lua, lua_Debug* event)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, recorderRegistryKey);
    auto* recorder = static_cast<LocalVariableRecorder*>(lua_touserdata(lua, -1));
    lua_pop(lua, 1);
    if (Sandbox::isScriptFrame(lua, *event))
        recorder->handleHookEvent(lua, *event);
}

void LocalVariableRecorder::handleHookEvent(lua_State* lua, lua_Debug& event)
{
    CallFrame& frame = m_framesByDepth[getCallStackDepth(lua)];
    if (event.event == LUA_HOOKCALL || event.event == LUA_HOOKTAILCALL) {
        // Discard the values of a previous call, which had different arguments.
        m_localsByLine.erase(m_localsByLine.lower_bound(event.linedefined),
                             m_localsByLine.upper_bound(event.lastlinedefined));
        frame = {event.linedefined};
        return;
    }
    recordChangedLocals(lua, event, frame);
    frame.lastLine = event.currentline;
    if (event.event == LUA_HOOKRET)
        recordReturnValues(lua, event);
}

void LocalVariableRecorder::recordChangedLocals(lua_State* lua, lua_Debug& frameInfo,
                                                CallFrame& frame)
{
    QList<std::pair<QString, QString>> locals;
    for (int localIndex = 1; const char* name = lua_getlocal(lua, &frameInfo, localIndex);
         ++localIndex) {
        // The names of Lua's internal variables start with a parenthesis.
        if (name[0] == '(' || lua_isfunction(lua, -1)) {
            lua_pop(lua, 1);
            continue;
        }
        const std::pair<QString, QString> local(name, popAndFormatValue(lua));
        if (frame.localVariables.value(locals.size()) != local) {
            recordValue(frame.lastLine > 0
                            ? frame.lastLine
                            : findDeclarationLine(local.first, frameInfo.currentline),
                        local.first, local.second);
        }
        locals.append(local);
    }
    frame.localVariables = locals;
}

void LocalVariableRecorder::recordReturnValues(lua_State* lua, lua_Debug& event)
{
    lua_getinfo(lua, "r", &event);
    QStringList returnValues;
    for (int i = 0; i < std::min<int>(event.ntransfer, 8); ++i) {
        lua_getlocal(lua, &event, event.ftransfer + i);
        // A value above 255 is probably a packed colour, so also show it in hexadecimal.
        const lua_Integer integerValue = lua_isinteger(lua, -1) ? lua_tointeger(lua, -1) : 0;
        const QString hexText = QString::number(integerValue, 16).toUpper().rightJustified(6, '0');
        returnValues.append(popAndFormatValue(lua) +
                            (integerValue > 255 && event.ntransfer == 1 ? " = 0x" + hexText : ""));
    }
    if (!returnValues.isEmpty())
        recordValue(event.currentline, "return", returnValues.join(", "));
}

void LocalVariableRecorder::recordValue(int line, const QString& name, const QString& value)
{
    QList<ScriptLocal>& lineLocals = m_localsByLine[line];
    for (ScriptLocal& local : lineLocals) {
        if (local.name == name) {
            local.value = value;
            return;
        }
    }
    lineLocals.append({line, name, value});
}

/// Returns the last line up to `maxLine` that declares `name`, or 0 if there is none. Used for a
/// variable that was assigned before recording started.
int LocalVariableRecorder::findDeclarationLine(const QString& name, int maxLine) const
{
    const QRegularExpression declarationPattern(R"(.*\b(local|for|function)\b[^=]*\b)" + name +
                                                R"(\b.*)");
    return static_cast<int>(m_sourceLines.mid(0, maxLine).lastIndexOf(declarationPattern)) + 1;
}

QList<ScriptLocal> LocalVariableRecorder::getLocals() const
{
    QList<ScriptLocal> locals;
    for (const auto& [line, lineLocals] : m_localsByLine) {
        if (line > 0)
            locals += lineLocals;
    }
    return locals;
}

} // namespace rasterlab
