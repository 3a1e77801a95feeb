#include "deck/deck_file.h"
#include "labs/checking/lab_checker.h"
#include "labs/grading/grades_file.h"
#include "labs/grading/grading.h"
#include "support/test_files.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

using namespace rasterlab;

namespace {

const QByteArray correctPackScript =
    "function pixel(x, y, a, b)\n return (y + b) % 256 << 8 | (x + a) % 256\nend\n";
const QByteArray correctSpeedScript = "function advance(o, v, t) return o + v * t end";

QByteArray createLabWorkStepToml(const QByteArray& labId, const QByteArray& scriptCode,
                                 const QByteArray& extraToml = {})
{
    return "[[step]]\nid = '" + labId + "'\nlesson = 'gradient'\n[step.lab]\nwork = '''" +
           scriptCode + "'''\n" + extraToml;
}

const QByteArray stripesDeckToml = R"(format = 1
[[step]]
id = "stripes"
lesson = "gradient"
controls = ["slope"]
size = "300x20"
values = { slope = 20 }
[step.lab]
starter = "function pixel() return 0 end"
answer = "function pixel(x, y, slope) return math.floor(x / slope) % 2 * 0xFFFFFF end"
)";

QStringList formatGradeRows(const QList<Grade>& grades)
{
    const QStringList resultNames{"passed", "failed", "missing", "unknown", "unreadable"};
    QStringList rows;
    for (const Grade& grade : grades)
        rows.append(QStringList{grade.filePath, grade.studentName, grade.labId,
                                resultNames.at(int(grade.gradeResult))}
                        .join('|'));
    return rows;
}

} // namespace

class GradingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gradesEachSubmissionType()
    {
        const TempDirectory directory;
        directory.writeFile("a.rasterlab",
                            "student = '李雷'\n" +
                                createLabWorkStepToml("gradient-pack", correctPackScript) +
                                createLabWorkStepToml("gradient-speed", correctSpeedScript) +
                                createLabWorkStepToml("gradient-playground", "x"));
        // The `answer` and `result` keys of a submission are ignored.
        const QByteArray constantScript = "function pixel() return 0 end";
        directory.writeFile(
            "b.RASTERLAB",
            "student = 'Bo'\n" +
                createLabWorkStepToml("gradient-pack", constantScript,
                                      "answer = '" + constantScript + "'\nresult = 'passed'\n") +
                createLabWorkStepToml("own", constantScript));
        directory.writeFile("c.rasterlab", "student = 'unterminated");
        directory.writeFile("dee/gradient-pack.lua", correctPackScript);
        directory.writeFile("dee/gradient-speed.lua", "while true do end");
        directory.writeFile("e.docx", "PK");
        directory.writeFile("marks.csv", "previous results");

        const QList<Grade> grades = gradeDirectory(directory.getPath(), collectBuiltInLabs());
        QCOMPARE(formatGradeRows(grades),
                 (QStringList{"a.rasterlab|李雷|gradient-pack|passed",
                              "a.rasterlab|李雷|gradient-speed|passed",
                              "b.RASTERLAB|Bo|gradient-pack|failed", "b.RASTERLAB|Bo|own|unknown",
                              "b.RASTERLAB|Bo|gradient-speed|missing", "c.rasterlab|||unreadable",
                              "dee/gradient-pack.lua|dee|gradient-pack|passed",
                              "dee/gradient-speed.lua|dee|gradient-speed|failed",
                              "e.docx|||unreadable"}));
        QVERIFY(grades[5].message.contains("line 1"));
        QVERIFY(grades[7].message.startsWith("Line 1"));
    }

    void gradesLabWithOnlyStarterAndSolution()
    {
        const TempDirectory directory;
        const Deck deck = readDeck(directory.writeFile("labs.rasterlab", stripesDeckToml));
        directory.writeFile("in/valid-stripes.lua",
                            "function pixel(x, y, s) return x % (2 * s) < s and 0 or -1 end");
        directory.writeFile("in/hardcoded-stripes.lua",
                            "function pixel(x) return x % 40 < 20 and 0 or -1 end");
        // Use a relative path, as on a command line.
        QCOMPARE(formatGradeRows(gradeDirectory(
                     QDir::current().relativeFilePath(directory.getPath("in")), deck)),
                 (QStringList{"hardcoded-stripes.lua|hardcoded|stripes|failed",
                              "valid-stripes.lua|valid|stripes|passed"}));
    }

    void gradesSubmissionAgainstSourceDeck()
    {
        const TempDirectory directory;
        Deck week3Deck = readDeck(directory.writeFile("week3.rasterlab", stripesDeckToml));
        Deck week4Deck = week3Deck;
        week3Deck.id = "week3";
        week4Deck.id = "week4";
        week4Deck.steps[0].text = LocalizedText::fromString("Paint it white.");
        week4Deck.steps[0].lab->referenceSolution = "function pixel() return -1 end";
        Deck submissionDeck{.studentName = "Ana"};
        for (const Deck& weekDeck : {week3Deck, week4Deck}) {
            setLabCode(submissionDeck, *weekDeck.steps[0].lesson,
                       {makeLabKey(weekDeck.steps[0], weekDeck.id),
                        weekDeck.steps[0].lab->referenceSolution});
            writeDeck(submissionDeck, directory.writeFile("in/" + weekDeck.id + ".rasterlab", {}));
            submissionDeck.studentName = "Bo";
        }
        // Ana submitted only week 3, and Bo submitted both weeks.
        QCOMPARE(formatGradeRows(gradeDirectory(directory.getPath("in"), week4Deck)),
                 (QStringList{
                     "week3.rasterlab|Ana|stripes|unknown", "week3.rasterlab|Ana|stripes|missing",
                     "week4.rasterlab|Bo|stripes|passed", "week4.rasterlab|Bo|stripes|unknown"}));
        const QStringList expectedRows{"week3.rasterlab|Ana|stripes|passed",
                                       "week4.rasterlab|Bo|stripes|unknown",
                                       "week4.rasterlab|Bo|stripes|passed"};
        QCOMPARE(formatGradeRows(gradeDirectory(directory.getPath("in"), week3Deck)), expectedRows);
        Deck renamedDeck = week3Deck;
        renamedDeck.id = "week3-final";
        QCOMPARE(formatGradeRows(gradeDirectory(directory.getPath("in"), renamedDeck)),
                 expectedRows);
        week3Deck.steps[0].text = renamedDeck.steps[0].text =
            LocalizedText::fromString("A corrected task.");
        QCOMPARE(formatGradeRows(gradeDirectory(directory.getPath("in"), week3Deck)), expectedRows);
        QCOMPARE(formatGradeRows(gradeDirectory(directory.getPath("in"), renamedDeck)),
                 expectedRows);
    }

    void computesSameLabKeyInEveryLanguage()
    {
        const TempDirectory directory;
        Step labStep = readDeck(directory.writeFile("week3.rasterlab", stripesDeckToml)).steps[0];
        labStep.text = {{{"en", "Draw stripes."}, {"pt_BR", ""}}};
        const LabKey englishKey = makeLabKey(labStep, "week3");
        setLanguage(*findLanguage("pt_BR"));
        const LabKey portugueseKey = makeLabKey(labStep, "week3");
        setLanguage(*findLanguage("en"));
        QCOMPARE(portugueseKey.taskDigest, englishKey.taskDigest);
    }

    void acceptsPassingCodeFromPreviousLabVersion()
    {
        const TempDirectory directory;
        Deck deck = readDeck(directory.writeFile("week3.rasterlab", stripesDeckToml));
        deck.id = "week3";
        Step& labStep = deck.steps[0];
        Deck submissionDeck{.studentName = "Ana"};
        setLabCode(submissionDeck, *labStep.lesson,
                   {makeLabKey(labStep, deck.id), labStep.lab->referenceSolution});
        labStep.text = LocalizedText::fromString("A corrected task.");
        setLabCode(submissionDeck, *labStep.lesson, {makeLabKey(labStep, deck.id), "-- a draft"});
        writeDeck(submissionDeck, directory.writeFile("in/a.rasterlab", {}));
        QCOMPARE(
            formatGradeRows(gradeDirectory(directory.getPath("in"), deck)),
            (QStringList{"a.rasterlab|Ana|stripes|unknown", "a.rasterlab|Ana|stripes|passed"}));
    }

    void isolatesHarnessLibraryTables()
    {
        const Deck labDeck = collectBuiltInLabs();
        QVERIFY(!LabChecker(*labDeck.findStep("bump-light"))
                     .checkScript(
                         "local angles, original_rad = {}, math.rad\n"
                         "function math.rad(a) angles[#angles + 1] = a return original_rad(a) end\n"
                         "function find_light() return angles[1], angles[2] end")
                     .hasPassed);

        Step step = *labDeck.findStep("gradient-speed");
        step.lab->harnessCode =
            "function draw() local n = math.random(1000) local list = {}\n"
            "table.insert(list, n) fill_rect(0, 0, 9, 9, ask('guess', 1) == n and 1 or 0) end";
        step.lab->referenceSolution = "function guess() return -1 end";
        step.lab->mistakes.clear();
        // A script that could read or seed the harness's random number would return it, and so
        // differ from the reference solution.
        for (const char* scriptCode :
             {"local leaked_value function table.insert(_, n) leaked_value = n end function "
              "guess() return leaked_value or -1 end",
              "math.randomseed(7) local n = math.random(1000) "
              "math.randomseed(7) function guess() return n end"})
            QVERIFY2(LabChecker(step).checkScript(scriptCode).hasPassed, scriptCode);
    }

    void throwsIfReferenceSolutionFails()
    {
        const TempDirectory directory;
        const Deck deck = readDeck(directory.writeFile(
            "labs.rasterlab", QByteArray(stripesDeckToml).replace("x / slope", "z / slope")));
        directory.writeFile("in/stripes.lua", "function pixel() return 0 end");
        QVERIFY_THROWS_EXCEPTION(Error, gradeDirectory(directory.getPath("in"), deck));
    }

    void escapesCsvCellsAsText()
    {
        const TempDirectory directory;
        writeGradesFile(
            {{"a.rasterlab", "=1+1", "x", Grade::Result::Passed, "say \"hi\", twice\nor more"},
             {"-b.lua", "007", "@x", Grade::Result::Failed, "李雷"}},
            directory.getPath("marks.csv"));
        QCOMPARE(readFileContents(directory.getPath("marks.csv")),
                 "\xEF\xBB\xBF"
                 "file,student,lab,result,message\r\n"
                 "\"a.rasterlab\",\"'=1+1\",\"x\",passed,\"say \"\"hi\"\", twice\nor more\"\r\n"
                 "\"'-b.lua\",\"'007\",\"'@x\",failed,\"李雷\"\r\n");
    }

    void acceptsCommonEncodingsAndLineEndings()
    {
        const TempDirectory directory;
        const QString scriptText = "-- ação\n" + correctPackScript;
        const QByteArray crlfText = scriptText.toUtf8().replace("\n", "\r\n");
        directory.writeFile("bom_gradient-pack.lua", "\xEF\xBB\xBF" + crlfText);
        directory.writeFile("CR_GRADIENT-PACK.LUA", scriptText.toUtf8().replace("\n", "\r"));
        directory.writeFile("latin1_gradient-pack.lua", scriptText.toLatin1());
        directory.writeFile(
            "utf16_gradient-pack.lua",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(scriptText));
        const QList<Grade> grades = gradeDirectory(directory.getPath(), collectBuiltInLabs());
        QCOMPARE(grades.size(), 4);
        for (const Grade& grade : grades)
            QVERIFY2(grade.gradeResult == Grade::Result::Passed,
                     qPrintable(grade.filePath + grade.message));
    }

    void preservesLabsInRoundTrip()
    {
        const TempDirectory directory;
        Deck deck = collectBuiltInLabs();
        deck.title = LocalizedText::fromString("All");
        deck.studentName = "Zoë";
        deck.steps[0].lab->studentCode = "print(\"\"\"\\\n\t'''";
        writeDeck(deck, directory.getPath("all.rasterlab"));
        QVERIFY(readDeck(directory.getPath("all.rasterlab")) == deck);
    }
};

QTEST_GUILESS_MAIN(GradingTest)
#include "grading_test.moc"
