#include "deck/built_in_decks.h"
#include "labs/checking/diagnosis.h"
#include "labs/checking/lab_checker.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"

#include <QTest>

using namespace rasterlab;

namespace {

Step getBuiltInLab(const QString& labId)
{
    const Deck labDeck = collectBuiltInLabs();
    return labDeck.steps.at(labDeck.requireStepIndex(labId));
}

/// The values for which the C++ lesson renders the lab's expected image.
ParameterValues computeLessonValues(const Step& step, ParameterValues values)
{
    const ParameterList& parameters = step.lesson->getParameters();
    int remainingFrames = step.id == "gradient-speed" ? 2 * framesPerSecond : 0;
    if (step.id == "scroll-camera") {
        remainingFrames = std::get<int>(values.getValue(parameters.findIndex("clock")));
        setValueFromText(parameters, values, "clock", "0");
    }
    for (; remainingFrames > 0; --remainingFrames)
        step.lesson->advanceFrame(values, {});
    return values;
}

void addSolutionRow(const char* labId, const char* description, const QString& studentCode,
                    const char* expectedDiagnosis = nullptr)
{
    QTest::addRow("%s: %s", labId, description)
        << QString(labId) << studentCode << QString(expectedDiagnosis);
}

} // namespace

class BuiltInLabsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void providesThreeLabsAndPlaygroundPerLesson()
    {
        for (const Lesson* lesson : getLessons()) {
            const Deck& deck = getBuiltInLabs(*lesson);
            QCOMPARE(getGradedLabs(deck).size(), 3);
            QCOMPARE(deck.steps.size(), 4);
            for (const Step& step : deck.steps) {
                const ScriptResult scriptResult =
                    runScript(step, step.lab->starterCode, step.viewState.values);
                QVERIFY2(
                    !scriptResult.error,
                    qPrintable(step.id +
                               scriptResult.error.value_or(ScriptError(0, {})).formatWithLine()));
                QVERIFY(step.lab->referenceSolution.isEmpty() || step.lab->hints.size() >= 2);
            }
        }
    }

    void matchesLessonWithReferenceSolution_data()
    {
        QTest::addColumn<QString>("labId");
        for (const Step& step : collectBuiltInLabs().steps)
            QTest::newRow(qPrintable(step.id)) << step.id;
    }

    void matchesLessonWithReferenceSolution()
    {
        QFETCH(QString, labId);
        const Step step = getBuiltInLab(labId);
        for (const ParameterValues& values : QList{step.viewState.values} + step.lab->testInputs) {
            const ScriptResult scriptResult = runScript(step, step.lab->referenceSolution, values);
            QVERIFY2(!scriptResult.error,
                     qPrintable(scriptResult.error.value_or(ScriptError(0, {})).formatWithLine()));
            RenderTarget actualTarget;
            RenderTarget expectedTarget;
            scriptResult.drawList->execute(actualTarget);
            step.lesson->renderFrame(computeLessonValues(step, values), expectedTarget);
            QCOMPARE(findImageMismatch(expectedTarget.screen, actualTarget.screen,
                                       step.lab->channelTolerance)
                         .pixelCount,
                     0);
        }
    }

    void passesReferenceSolutionAndFailsStarter_data()
    {
        matchesLessonWithReferenceSolution_data();
    }

    void passesReferenceSolutionAndFailsStarter()
    {
        QFETCH(QString, labId);
        const Lab lab = *getBuiltInLab(labId).lab;
        LabChecker checker(getBuiltInLab(labId));
        QVERIFY(checker.checkScript(lab.referenceSolution).hasPassed);
        const CheckResult starterResult = checker.checkScript(lab.starterCode);
        QVERIFY(!starterResult.hasPassed && starterResult.firstMismatchPixel);
        for (const Lab::Mistake& mistake : lab.mistakes) {
            const CheckResult checkResult =
                checker.checkScript(QString(lab.referenceSolution)
                                        .replace(mistake.searchText, mistake.replacementText));
            QVERIFY2(checkResult.firstMismatchPixel,
                     qPrintable(mistake.message.getString() + checkResult.getFullMessage()));
            QVERIFY2(!checkResult.diagnosis.isEmpty(), qPrintable(mistake.message.getString()));
        }
    }

    /// Each lab has one correct solution that differs from the reference, and at least two
    /// incorrect solutions.
    void diagnosesStudentSolutions_data();

    void diagnosesStudentSolutions()
    {
        QFETCH(QString, labId);
        QFETCH(QString, studentCode);
        QFETCH(QString, expectedDiagnosis);
        const CheckResult checkResult = LabChecker(getBuiltInLab(labId)).checkScript(studentCode);
        QVERIFY2(checkResult.hasPassed == expectedDiagnosis.isEmpty(),
                 qPrintable(checkResult.getFullMessage()));
        QVERIFY2(checkResult.getFullMessage().contains(expectedDiagnosis),
                 qPrintable(checkResult.getFullMessage()));
    }

    void reportsMismatchCountAndFirstPixel()
    {
        // Blue is x + 40 and green is y + 20.
        const CheckResult checkResult = LabChecker(getBuiltInLab("gradient-pack")).checkScript(R"(
            function pixel(x, y, a, b)
              if y == 7 and x >= 790 then return 0xFF0000 end
              return (y + b) % 256 * 256 + (x + a) % 256
            end)");
        QCOMPARE(checkResult.firstMismatchPixel, (Point{790, 7}));
        QVERIFY(checkResult.message.contains("10 of 480"));
        QVERIFY(checkResult.message.contains("expected (0, 27, 62), got (255, 0, 0)"));
    }
};

void BuiltInLabsTest::diagnosesStudentSolutions_data()
{
    QTest::addColumn<QString>("labId");
    QTest::addColumn<QString>("studentCode");
    QTest::addColumn<QString>("expectedDiagnosis");

    addSolutionRow(
        "pixels-poke", "correct",
        "function put_pixel(x, y, ...) local c = {...} for i = 1, 3 do poke(bytes_per_pixel "
        "* x + pitch * y + 3 - i, c[i]) end end");
    addSolutionRow(
        "pixels-poke", "RGB",
        "function put_pixel(x, y, ...) for i, c in ipairs{...} do poke(bytes_per_pixel * x + "
        "pitch * y + i - 1, c) end end",
        "Red and blue are swapped");
    addSolutionRow("pixels-poke", "padding",
                   "function put_pixel(x, y, r, g, b) local o = (y * width + x) * bytes_per_pixel "
                   "poke(o + 2, r) poke(o + 1, g) poke(o, b) end",
                   "padding");
    addSolutionRow("pixels-poke", "out of bounds",
                   "function put_pixel(x, y, r)\n poke(y * pitch * 4, r) end",
                   "Line 2: Byte 768000 is outside the buffer");

    addSolutionRow(
        "pixels-present", "correct",
        "function screen_colour(x, y) local o = y * (width * 3 + width % 4) + 3 * x return "
        "peek(o) + 256 * peek(o + 1) + 65536 * peek(o + 2) end");
    addSolutionRow(
        "pixels-present", "stride",
        "function screen_colour(x, y) local o = (y * width + x) * 3 return peek(o) + 256 * "
        "peek(o + 1) + 65536 * peek(o + 2) end",
        "padding");
    addSolutionRow(
        "pixels-present", "channel order",
        "function screen_colour(x, y) local o = y * (width * 3 + width % 4) + 3 * x return "
        "peek(o + 2) + 256 * peek(o + 1) + 65536 * peek(o) end",
        "Red and blue are swapped");
    addSolutionRow(
        "pixels-present", "flipped",
        "function screen_colour(x, y) local o = (height - 1 - y) * (width * 3 + width % 4) + "
        "3 * x return peek(o) + 256 * peek(o + 1) + 65536 * peek(o + 2) end",
        "flipped vertically");
    addSolutionRow(
        "pixels-present", "off by one",
        "function screen_colour(x, y) x, y = x + 1, y + 1 if x >= width or y >= height then "
        "return 0 end local o = y * (width * 3 + width % 4) + 3 * x return peek(o) + 256 * "
        "peek(o + 1) + 65536 * peek(o + 2) end",
        "one-pixel offset of (-1, -1)");

    addSolutionRow(
        "pixels-light", "correct",
        "function lit(r, g, b, a, k) local function f(c) c = c * k // 1 if c > 255 then c = "
        "255 end return c end return f(r), f(g), f(b), a end");
    addSolutionRow("pixels-light", "overflow",
                   "function lit(r, g, b, a, k) return k * r, k * g, k * b, a end",
                   "not saturated");
    addSolutionRow(
        "pixels-light", "alpha",
        "function lit(r, g, b, a, k) local m = math.min return m(255, k * r), m(255, k * g), "
        "m(255, k * b), m(255, k * a) end",
        "Alpha is scaled");

    addSolutionRow("gradient-pack", "correct",
                   "function pixel(x, y, a, b) return (y + b) % 256 * 256 + (x + a) % 256 end");
    addSolutionRow("gradient-pack", "correct, with alpha",
                   "function pixel(x, y) return 0xFF000000 + (y + y_offset) % 256 * 2^8 + (x + "
                   "x_offset) % 256 end");
    addSolutionRow("gradient-pack", "swapped",
                   "function pixel(x, y, a, b) return (x + a) % 256 * 256 + (y + b) % 256 end",
                   "Green and blue are swapped");
    addSolutionRow("gradient-pack", "unmasked",
                   "function pixel(x, y, a, b) return ((y + b) << 8) | (x + a) end", "not masked");
    addSolutionRow(
        "gradient-pack", "flipped",
        "function pixel(x, y, a, b) return (height - 1 - y + b) % 256 * 256 + (x + a) % 256 end",
        "flipped vertically");
    addSolutionRow("gradient-pack", "hard-coded inputs",
                   "function pixel(x, y) return (y + 20) % 256 * 256 + (x + 40) % 256 end",
                   "Test input: x_offset = 0");

    addSolutionRow("gradient-match", "correct",
                   "function find_offsets(x, y, c) return (c - x) % 256, (c // 256 - y) % 256 end");
    addSolutionRow("gradient-match", "position ignored",
                   "function find_offsets(x, y, c) return c % 256, c // 256 end",
                   "position is forgotten");
    addSolutionRow("gradient-match", "inverted sign",
                   "function find_offsets(x, y, c) return x - c % 256, y - c // 256 end",
                   "wrong sign");
    addSolutionRow("gradient-match", "reads hidden globals",
                   "function find_offsets() return x_offset, y_offset end",
                   "return value 1 was nil");

    addSolutionRow("gradient-speed", "correct",
                   "function advance(o, v, t) return (o + v / (1 / t)) % 256 end");
    addSolutionRow("gradient-speed", "per frame",
                   "function advance(o, v) return o + v * (1 / 60) end", "faster screen");
    addSolutionRow("gradient-speed", "rounded",
                   "function advance(o, v, t) return o + v * t // 1 end", "rounded down");

    addSolutionRow(
        "scroll-hud", "correct",
        "function paint(x, y) local a, b = get_translate() translate(-x, -y) draw_world() "
        "translate(x - a, y - b) draw_hud() end");
    addSolutionRow(
        "scroll-hud", "absolute translation",
        "function paint(x, y) local a, b = get_translate() translate(-x, -y) draw_world() "
        "translate(a, b) draw_hud() end",
        "does not set it");
    addSolutionRow(
        "scroll-hud", "double translation",
        "function paint(x, y) translate(-x, -y) draw_world() translate(-x, -y) draw_hud() end",
        "made twice");

    addSolutionRow(
        "scroll-tiles", "correct",
        "function draw(a, b) local w, h = image_size('tile') for y = -(b % h), height, h do "
        "for x = -(a % w), width, w do draw_image('tile', x, y) end end end");
    addSolutionRow(
        "scroll-tiles", "truncated",
        "function draw(a, b) local w, h = image_size('tile') for y = -math.fmod(b, h), height, h "
        "do for x = -math.fmod(a, w), width, w do draw_image('tile', x, y) end end end",
        "toward zero");
    addSolutionRow(
        "scroll-tiles", "missing last tile",
        "function draw(a, b) local w, h = image_size('tile') for j = 0, height // h do for i "
        "= 0, width // w do draw_image('tile', i * w - a % w, j * h - b % h) end end end",
        "One more tile");

    addSolutionRow(
        "scroll-camera", "correct",
        "function follow(c, p, v, m, e) local t = p - v // 2 if t < 0 then t = 0 elseif t + "
        "v > m then t = m - v end return c * (1 - e) + t * e end");
    addSolutionRow(
        "scroll-camera", "integer truncation",
        "function follow(c, p, v, m, e) return c + (math.max(0, math.min(m - v, p - v // 2)) "
        "- c) * e // 1 end",
        "sticks short");
    addSolutionRow("scroll-camera", "unclamped",
                   "function follow(c, p, v, m, e) return c + (p - v // 2 - c) * e end",
                   "not clamped");

    const QString sobelPrefix =
        "function normal(x, y, s) local function h(i, j) return height_at(x + i, y + j) end "
        "local a = s * (h(-1, -1) + 2 * h(-1, 0) + h(-1, 1) - h(1, -1) - 2 * h(1, 0) - h(1, 1)) / "
        "8 "
        "local b = s * (h(-1, 1) + 2 * h(0, 1) + h(1, 1) - h(-1, -1) - 2 * h(0, -1) - h(1, -1)) / "
        "8 "
        "local k = (a ^ 2 + b ^ 2 + 1) ^ -0.5 ";
    addSolutionRow("bump-normals", "correct", sobelPrefix + "return a * k, b * k, k end");
    addSolutionRow("bump-normals", "inverted green", sobelPrefix + "return a * k, -b * k, k end",
                   "Green is the wrong way");
    addSolutionRow("bump-normals", "not normalized", sobelPrefix + "return a, b, 1 end",
                   "not scaled");

    const QString lightAnglesPrefix =
        "function find_light(z, r, u) local x, y, k = r * 2 ^ 0.5 - z, u * 2 ^ "
        "0.5 - z, 180 / math.pi ";
    addSolutionRow("bump-light", "correct",
                   lightAnglesPrefix +
                       "return k * math.atan(y, x), k * math.atan(z, (x * x + y * y) ^ 0.5) end");
    addSolutionRow("bump-light", "radians",
                   lightAnglesPrefix + "return math.atan(y, x), math.asin(z) end", "radians");
    addSolutionRow("bump-light", "quadrant",
                   lightAnglesPrefix + "return k * math.atan(y / x), k * math.asin(z) end",
                   "opposite side");

    const QString shadePrefix =
        "function shade(b, l, h) local c, g = b * ambient, specular * math.max(h, 0) ^ exponent ";
    addSolutionRow("bump-lighting", "correct",
                   shadePrefix +
                       "if l > 0 then c = c + b * l * diffuse + g end return c > 1 and 1 or c end");
    addSolutionRow("bump-lighting", "overflow",
                   shadePrefix + "if l > 0 then c = c + b * l * diffuse + g end return c end",
                   "not saturated");
    addSolutionRow("bump-lighting", "back-facing specular",
                   shadePrefix +
                       "if l > 0 then c = c + b * l * diffuse end return math.min(1, c + g) end",
                   "light is behind");
}

QTEST_GUILESS_MAIN(BuiltInLabsTest)
#include "built_in_labs_test.moc"
