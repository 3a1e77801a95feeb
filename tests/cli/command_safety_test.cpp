// By default, no command overwrites a user's file, leaks a reference solution, or grades against a
// student's deck.

#include "cli/command_runner.h"

#include <QImage>
#include <QTest>

using namespace rasterlab;

namespace {

const QByteArray whiteScript = "function pixel() return 0xFFFFFF end";
const QByteArray labStepText =
    "[[step]]\nid = 'white'\nlesson = 'pixels'\nsize = '8x8'\nnotes = 'NOTE'\n"
    "values.image = 'image.png'\n[step.lab]\nstarter = 'function pixel() return 0 end'\n";
const QByteArray courseDeckText = "# COMMENT\n" + labStepText + "answer = '" + whiteScript + "'\n";

} // namespace

class CommandSafetyTest : public QObject, CommandRunner {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_directory.emplace().writeFile("course.rasterlab", courseDeckText);
        m_directory->writeFile("image.png", readFileContents(":/sprites/tile.png"));
        m_directory->writeFile("a.mtl", "newmtl a\nmap_Kd image.png\n");
        m_directory->writeFile(
            "a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n");
        m_directory->writeFile("in/ana_white.lua", whiteScript);
        m_directory->writeFile("black.lua", "function pixel() return 0 end");
        m_directory->writeFile("empty.lua", "function draw() end");
        m_directory->writeFile("roster.csv", "name,grade\nAna,9\n");
        m_directory->writeFile("annotated.csv", "file,student,lab,result,message,my comment\n");
        QVERIFY(QFile::link(m_directory->getPath("image.png"), m_directory->getPath("link.png")));
    }

    void requiresForceToOverwrite_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"normalmap image.png -o image.png", "normalmap image.png -o in/../link.png",
              "render pixels --set image=image.png -o image.png",
              "render bump --set model=a.obj -o image.png", "render course.rasterlab -o image.png",
              "check white black.lua --labs course.rasterlab -o image.png",
              "save gradient -o course.rasterlab",
              "save course.rasterlab --size 9x9 -o course.rasterlab",
              "mark in --labs course.rasterlab -o roster.csv",
              "mark in --labs course.rasterlab -o annotated.csv"})
            QTest::newRow(command) << command;
    }

    void requiresForceToOverwrite()
    {
        QFETCH(QString, command);
        const QString path = m_directory->getPath(command.section(' ', -1));
        const QByteArray originalContents = readFileContents(path);
        const CommandResult result = runCommand(command);
        QCOMPARE(readFileContents(path), originalContents);
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.standardError.contains("--force"), qPrintable(result.standardError));
        runCommand(command + " --force");
        QVERIFY(readFileContents(path) != originalContents);
    }

    void overwritesPreviousOutput()
    {
        for (const char* command :
             {"render gradient -o image.png", "handout course.rasterlab -o a.pdf",
              "mark in --labs course.rasterlab -o grades.csv"}) {
            runExpectingSuccess(command);
            runExpectingSuccess(command);
        }
        m_directory->writeFile("grades.csv",
                               "\"file\";\"student\";\"lab\";\"result\";\"message\"\r\n");
        runExpectingSuccess("mark in --labs course.rasterlab -o grades.csv");
    }

    void preservesDeckTextWhenResaving()
    {
        runExpectingSuccess("save course.rasterlab --size 9x9 -o course.rasterlab --force");
        QCOMPARE(readFileContents(m_directory->getPath("course.rasterlab")),
                 QByteArray(courseDeckText).replace("'8x8'", "\"9x9\""));
    }

    void checksStudentCopyWithoutSolution()
    {
        QVERIFY(runExpectingSuccess("save course.rasterlab -o copy.rasterlab")
                    .standardOutput.contains("--student"));
        QCOMPARE(runExpectingSuccess("save course.rasterlab --student -o students.rasterlab")
                     .standardOutput,
                 "");
        const QByteArray studentDeckText =
            readFileContents(m_directory->getPath("students.rasterlab"));
        QVERIFY(!studentDeckText.contains("NOTE") && !studentDeckText.contains("COMMENT") &&
                !studentDeckText.contains("0xFFFFFF"));
        runExpectingSuccess("check white in/ana_white.lua --labs students.rasterlab");
        QVERIFY(runCommand("check white black.lua --labs students.rasterlab")
                    .standardError.contains("Mismatched pixels: 64 of 64"));
        runExpectingSuccess("handout students.rasterlab --answers -o key.pdf");
    }

    void rejectsSubmissionAsLabSource()
    {
        m_directory->writeFile(
            "bo.rasterlab", labStepText + "answer = 'function pixel() return 0 end'\nwork = ''\n");
        for (const char* command : {"mark in --labs bo.rasterlab -o grades.csv",
                                    "check white black.lua --labs bo.rasterlab"}) {
            const CommandResult result = runCommand(command);
            QVERIFY2(result.standardError.contains("student's work"),
                     qPrintable(result.standardError));
            QCOMPARE(result.exitCode, 1);
        }
    }

    void rejectsStateOptionsWhenSavingLabWork()
    {
        m_directory->writeFile("bo.rasterlab", labStepText + "work = ''\n");
        const CommandResult result =
            runCommand("save bo.rasterlab --size 4x4 -o resized.rasterlab");
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.contains("is lab work"), qPrintable(result.standardError));
        QVERIFY(!QFile::exists(m_directory->getPath("resized.rasterlab")));
        runExpectingSuccess("save bo.rasterlab -o resaved.rasterlab");
    }

    void exportsScriptWithNoWrites()
    {
        const QString commandPrefix =
            "render gradient --step gradient-playground --size 8x6 --script empty.lua ";
        for (const char* options :
             {"--writes 0 --zoom 48 -o a.png", "--stepper -o a.gif", "--stepper --zoom 16 -o a.gif",
              "--frames 3 --stats -o a.gif", "--writes 5 -o a.png"})
            runExpectingSuccess(commandPrefix + options);
        QCOMPARE(QImage(m_directory->getPath("a.png")).pixel(7, 5), qRgb(0, 0, 0));
        m_directory->writeFile(
            "empty.rasterlab",
            "[[step]]\nid = 'a'\nlesson = 'gradient'\nwrites = 3\nprobe = [1, 1]\n"
            "panels = ['pixel', 'memory', 'code']\nlab.starter = ''\n");
        runExpectingSuccess("handout empty.rasterlab -o a.pdf");
    }
};

QTEST_GUILESS_MAIN(CommandSafetyTest)
#include "command_safety_test.moc"
