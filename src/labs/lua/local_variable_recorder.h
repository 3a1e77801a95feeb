#pragma once

#include "labs/lua/sandbox.h"
#include "labs/lua/script_runner.h"

#include <map>

namespace rasterlab {

/// Records, with a Lua debug hook, the last value that each line assigns to a local variable.
class LocalVariableRecorder {
public:
    explicit LocalVariableRecorder(const QString& code) : m_sourceLines(code.split('\n')) {}

    /// These two functions may be called while the script is running.
    void startRecording(lua_State* lua);
    void stopRecording(lua_State* lua);

    /// Sorted by line number.
    QList<ScriptLocal> getLocals() const;

private:
    /// An active function call.
    struct CallFrame {
        /// The last line executed, or 0 if it ran before recording started.
        int lastLine = 0;
        QList<std::pair<QString, QString>> localVariables;
    };

    static void dispatchHook(lua_State* lua, lua_Debug* event);
    void handleHookEvent(lua_State* lua, lua_Debug& event);
    void recordChangedLocals(lua_State* lua, lua_Debug& frameInfo, CallFrame& frame);
    void recordReturnValues(lua_State* lua, lua_Debug& event);
    void recordValue(int line, const QString& name, const QString& value);
    int findDeclarationLine(const QString& name, int maxLine) const;

    QStringList m_sourceLines;
    std::map<int, CallFrame> m_framesByDepth;
    std::map<int, QList<ScriptLocal>> m_localsByLine;
};

} // namespace rasterlab
