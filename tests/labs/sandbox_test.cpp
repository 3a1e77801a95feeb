#include "deck/built_in_decks.h"
#include "labs/checking/diagnosis.h"
#include "labs/lua/script_runner.h"
#include "lessons/catalog.h"

#include <QTest>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

using namespace rasterlab;

namespace {

/// 480x300, with the controls x_offset, y_offset and speed.
const Step& getPlaygroundStep()
{
    return getBuiltInLabs(requireLesson("gradient")).steps.back();
}

ScriptResult runInPlayground(const QString& scriptCode, const ScriptOptions& options = {})
{
    return runScript(getPlaygroundStep(), scriptCode, getPlaygroundStep().viewState.values,
                     options);
}

RenderTarget renderScript(const QString& scriptCode, const ScriptOptions& options = {})
{
    const ScriptResult scriptResult = runInPlayground(scriptCode, options);
    if (scriptResult.error)
        throw ScriptError(*scriptResult.error);
    RenderTarget target;
    scriptResult.drawList->execute(target);
    return target;
}

QStringList formatLocals(const QString& scriptCode, Point pixel)
{
    QStringList lines;
    for (const ScriptLocal& localVariable : recordPixelLocals(
             getPlaygroundStep(), scriptCode, getPlaygroundStep().viewState.values, pixel))
        lines.append(QString("%1: %2 = %3")
                         .arg(localVariable.lineNumber)
                         .arg(localVariable.name, localVariable.value));
    return lines;
}

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsErrorMessageAndLine_data()
    {
        QTest::addColumn<QString>("scriptCode");
        QTest::addColumn<int>("expectedLine");
        QTest::addColumn<QString>("expectedText");
        const auto addErrorRow = [](const char* scriptCode, int expectedLine,
                                    const char* expectedText) {
            QTest::newRow(qPrintable(QString(scriptCode).simplified()))
                << scriptCode << expectedLine << expectedText;
        };
        addErrorRow("\nwhile true do end", 2, "infinite loop");
        addErrorRow(
            "function pixel(x, y)\n if y > 200 then\n  repeat until false\n end return 0 end", 3,
            "infinite loop");
        addErrorRow("local function loop_forever()\n while true do end\nend\nwhile true do "
                    "pcall(loop_forever) end",
                    2, "infinite loop");
        addErrorRow("local function f()\n return f() end f()", 2, "infinite loop");
        addErrorRow(
            "local t = {}\nfor i = 62, 0, -1 do t[1 << i] = 1 end\nwhile true do table.insert(t, "
            "1, 0) end",
            3, "");
        addErrorRow("local function f()\n return 1 + f()\nend f()", 2, "infinite recursion");
        addErrorRow("local s = 'x'\nwhile true do s = s .. s end", 2, "64 MB");
        addErrorRow("local t = {}\nfor i = 1, 1e9 do t[i] = i end", 2, "64 MB");
        addErrorRow("while true do\n fill_rect(0, 0, 480, 300, 0)\nend", 2, "infinite loop");
        addErrorRow("\nos.exit(1)", 2, "“os” is not available");
        addErrorRow("io.open('x', 'w')", 1, "“io” is not available");
        addErrorRow("load('return 1')()", 1, "“load” is not available");
        addErrorRow("require 'os'", 1, "“require” is not available");
        addErrorRow("dofile('x')", 1, "“dofile” is not available");
        addErrorRow("local s = ('x'):rep(10)", 1, "no methods");
        addErrorRow("\x1bLua", 0, "compiled Lua");
        addErrorRow("\n\nset_pixel(480, 0, 0)", 3, "Pixel (480, 0) is outside");
        addErrorRow("poke(-1, 0)", 1, "Byte -1 is outside");
        addErrorRow("poke(576000, 0)", 1, "range from 0 to 575999");
        addErrorRow("poke(0, 256)", 1, "256 is out of range");
        addErrorRow("fill_rect(0/0, 0, 1, 1, 0)", 1, "not a valid position");
        addErrorRow("draw_image('/etc/passwd', 0, 0)", 1, "no image");
        addErrorRow("\nfunction pixel(x, y) end", 2, "For (0, 0) it returned nil");
        addErrorRow("function pixel(x, y) return 0.5 end", 1, "returned 0.5");
        addErrorRow("function pixel(x, y)\n set_pixel(x, y, 0) end", 2, "called from draw()");
        addErrorRow("function pixel(x, y)\n return (x + 1) / 2 & 255 end", 2,
                    "Expected an integer");
        addErrorRow("\nfunction pixel(x, y) if x ~= 37 or y ~= 5 then return 0 end end", 2,
                    "For (37, 5) it returned nil");
        addErrorRow("local blue = 1\nprint(bleu + 1)", 2, "“bleu” is nil");
        addErrorRow("local a = 1\na += 1", 2, "a = a + b");
        addErrorRow("if 1 != 2 then end", 1, "~=");
        addErrorRow("if true && true then end", 1, "instead of &&");
        addErrorRow("if x = 1 then end", 1, "write ==");
        addErrorRow("// a comment", 1, "integer division");
        addErrorRow("print（1）", 1, "character");
        addErrorRow("function draw()\n local a = 1\n", 3, "“function” on line 1 is never closed");
        addErrorRow("print(1 // 0)", 1, "Division by zero");
        addErrorRow("error({})", 1, "error()");
    }

    void reportsErrorMessageAndLine()
    {
        QFETCH(QString, scriptCode);
        QFETCH(int, expectedLine);
        QFETCH(QString, expectedText);
        const ScriptResult scriptResult = runInPlayground(scriptCode);
        QVERIFY(scriptResult.error && !scriptResult.drawList);
        QVERIFY2(scriptResult.error->getMessage().contains(expectedText),
                 scriptResult.error->what());
        QCOMPARE(scriptResult.error->getLine(), expectedLine);
    }

    void hidesUnsafeGlobals()
    {
        const QStringList globalNames{"os",
                                      "io",
                                      "load",
                                      "loadfile",
                                      "dofile",
                                      "require",
                                      "package",
                                      "debug",
                                      "string",
                                      "utf8",
                                      "coroutine",
                                      "xpcall",
                                      "setmetatable",
                                      "getmetatable",
                                      "rawset",
                                      "next",
                                      "collectgarbage",
                                      "warn",
                                      "table.move",
                                      "_G",
                                      "lesson",
                                      "show",
                                      "ask"};
        for (const QString& globalName : globalNames)
            QCOMPARE(runInPlayground("print(" + globalName + ")").printedLines, QStringList{"nil"});
    }

    void supportsTableLibrary()
    {
        const ScriptResult scriptResult = runInPlayground(R"(
            local t = {5, 3, 9, 1, 7}
            table.sort(t) print(table.concat(t, " "))
            table.sort(t, function(a, b) return a > b end)
            table.insert(t, 0) table.insert(t, 2, 8)
            print(table.remove(t, 1), table.remove(t), table.concat(t, " "), table.remove({}))
            local keys = {}
            for key in pairs { pear = 1, apple = 1, 10, 20, [true] = 1, fig = 1 } do
              keys[#keys + 1] = tostring(key)
            end
            print(table.concat(keys, " "), tostring({})))");
        QCOMPARE(scriptResult.printedLines, (QStringList{"1 3 5 7 9", "9  0  8 7 5 3 1  nil",
                                                         "1 2 apple fig pear true  table"}));
    }

    void limitsPrintedLines()
    {
        const ScriptResult scriptResult =
            runInPlayground("print('start') function pixel(x, y) print(x, y) return 0 end");
        QCOMPARE(scriptResult.printedLines.size(), 100);
        QCOMPARE(scriptResult.printedLines.mid(0, 3), (QStringList{"start", "0  0", "1  0"}));
        QCOMPARE(runInPlayground("print('once') function pixel() return 0 end").printedLines,
                 QStringList{"once"});
    }

    void rendersIdenticallyOnAnyThreadCount()
    {
        const QString scriptCode =
            "math.randomseed() local n = 0 "
            "function pixel() n = n + 1 return n * 7 + math.random(0, 255) << 8 end";
        const RenderTarget expectedTarget = renderScript(scriptCode);
        QVERIFY(expectedTarget.screen.getPixel({0, 0}) != expectedTarget.screen.getPixel({1, 0}));
        for (const int threadCount : {1, 2, 7}) {
            const RenderTarget actualTarget =
                tbb::task_arena(threadCount).execute([&] { return renderScript(scriptCode); });
            QCOMPARE(findImageMismatch(expectedTarget.screen, actualTarget.screen, 0).pixelCount,
                     0);
        }
    }

    void reusesLessonImagesBetweenStrips()
    {
        Step step = getPlaygroundStep();
        // The harness requests the maximum number of lesson images.
        step.lab->harnessCode = "function pixel(x, y) "
                                "return colour_at(lesson { x_offset = x % 6 }, x, y) end";
        const tbb::global_control parallelismLimit(tbb::global_control::max_allowed_parallelism, 8);
        const ScriptResult scriptResult = tbb::task_arena(8).execute(
            [&] { return runScript(step, "", step.viewState.values, {.blockSize = 7}); });
        QVERIFY2(!scriptResult.error,
                 qPrintable(scriptResult.error ? scriptResult.error->getMessage() : ""));
    }

    void replicatesPixelsAtLowResolution()
    {
        const RenderTarget target =
            renderScript("function pixel(x, y) return x << 8 | y end", {.blockSize = 8});
        QCOMPARE(target.screen.getPixel({15, 7}), Color::fromRgb(0, 8, 0));
        QCOMPARE(target.screen.getPixel({16, 8}), Color::fromRgb(0, 16, 8));
    }

    void stopsCancelledScript()
    {
        const ScriptResult scriptResult =
            runInPlayground("while true do end", {.isCancelled = [] { return true; }});
        QVERIFY(scriptResult.error && !scriptResult.error->getMessage().contains("infinite loop"));
    }

    void recordsDrawCallsInOrder()
    {
        const ScriptResult scriptResult = runInPlayground(
            "translate(10, 5) fill_rect(0, 0, 4, 2, 0x102030) translate(3, 4) "
            "set_pixel(0, 0, 0xFF8000) poke(9 * pitch + 13 * 4, 77) print(get_translate())",
            {.isTraced = true});
        QCOMPARE(scriptResult.printedLines, QStringList{"13  9"});
        const WriteOrder writeOrder(*scriptResult.drawList);
        QCOMPARE(writeOrder.getWriteCount(), 10);
        const Explanation explanation = explainPixel(*scriptResult.drawList, writeOrder, {13, 9});
        QCOMPARE(explanation.color, Color::fromRgb(255, 128, 77));
        QCOMPARE(explanation.history.size(), 2U);
        QCOMPARE(explainPixel(*scriptResult.drawList, writeOrder, {13, 6}).color,
                 Color::fromRgb(16, 32, 48));
    }

    void recordsLocalsOfPixelFunction()
    {
        const QString scriptCode = "function pixel(x, y)\n"
                                   "  local blue = x & 255\n"
                                   "  local pair = {blue, k = y / 4}\n"
                                   "  blue = blue + 1\n"
                                   "  return y << 8 | blue\n"
                                   "end";
        QCOMPARE(formatLocals(scriptCode, {300, 10}),
                 (QStringList{"1: x = 300", "1: y = 10", "2: blue = 44", "3: pair = {44, k = 2.5}",
                              "4: blue = 45", "5: return = 2605 = 0x000A2D"}));
    }

    void recordsLocalsOfLastWrite()
    {
        const QString scriptCode = "function draw()\n"
                                   "  local side = 10\n"
                                   "  for i = 0, 29 do\n"
                                   "    local left = i * side\n"
                                   "    fill_rect(left, 0, side, side, i)\n"
                                   "  end\n"
                                   "end";
        QCOMPARE(formatLocals(scriptCode, {205, 3}),
                 (QStringList{"2: side = 10", "3: i = 20", "4: left = 200"}));
        QCOMPARE(formatLocals(scriptCode, {15, 3}),
                 (QStringList{"2: side = 10", "3: i = 1", "4: left = 10"}));
        QCOMPARE(formatLocals(scriptCode, {15, 30}), QStringList());
    }
};

QTEST_GUILESS_MAIN(SandboxTest)
#include "sandbox_test.moc"
