// Runs the built program as a user would, with no display.

#include "cli/command_runner.h"
#include "support/lesson_fixture.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <clocale>

using namespace rasterlab;

namespace {

const QByteArray twoStepDeckText = R"(format = 1
[[step]]
id = "first"
lesson = "gradient"
size = "40x30"
values = { x_offset = 100, y_offset = 37 }

[[step]]
id = "second"
lesson = "gradient"
notes = "Preserved."
size = "20x10"
writes = 3
values = { x_offset = 7, y_offset = 9 }
question.answer = 1
reveal.values.x_offset = 50
)";

QJsonObject findJsonObject(const QJsonValue& array, const QString& key, const QString& value)
{
    for (const auto& item : array.toArray()) {
        if (item.toObject().value(key) == value)
            return item.toObject();
    }
    return {};
}

} // namespace

class CommandsTest : public QObject, CommandRunner {
    Q_OBJECT

    QImage renderImage(const QString& source)
    {
        runExpectingSuccess("render " + source + " -o out.png");
        return QImage(m_directory->getPath("out.png"));
    }

    void writeImage(const QString& fileName, const QImage& image)
    {
        QVERIFY(image.save(m_directory->writeFile(fileName, {})));
    }

private Q_SLOTS:
    void init()
    {
        m_locale = "C.UTF-8";
        m_directory.emplace().writeFile("two.rasterlab", twoStepDeckText);
    }

    void listsKeysAndSteps()
    {
        const QJsonObject lesson = findJsonObject(
            runExpectingSuccess("list --json").parseJson()["lessons"], "id", "gradient");
        const QJsonObject speedParameter = findJsonObject(lesson["parameters"], "key", "speed");
        QCOMPARE(speedParameter["type"], "float");
        QCOMPARE(speedParameter["default"], 60);
        const QJsonValue step = lesson["steps"][0];
        QVERIFY(!step["title"].toString().isEmpty());
        const QString outputText = runExpectingSuccess("list").standardOutput;
        QVERIFY(outputText.contains("speed=60") &&
                outputText.contains("--step " + step["id"].toString()));
    }

    void rendersPngAndBmp()
    {
        const QImage image = renderImage("gradient");
        QCOMPARE(image.size(), QSize(800, 600));
        QCOMPARE(image.pixel(300, 10), qRgb(0, 10, 44));
        runExpectingSuccess("render gradient -o out.BMP");
        QVERIFY(readFileContents(m_directory->getPath("out.png")).startsWith("\x89PNG"));
        QCOMPARE(countDifferingPixels(QImage(m_directory->getPath("out.BMP"), "BMP"), image), 0);
    }

    void checksRendersAndGradesScripts()
    {
        const QByteArray scriptPrefix = "function pixel(x, y, dx, dy) return ";
        m_directory->writeFile("in/ana-gradient-pack.lua",
                               scriptPrefix + "(y + dy) % 256 * 256 + (x + dx) % 256 end");
        m_directory->writeFile("in/bo-gradient-pack.lua",
                               scriptPrefix + "(x + dx) % 256 * 256 + (y + dy) % 256 end");
        QVERIFY(runExpectingSuccess("check gradient-pack in/ana-gradient-pack.lua")
                    .standardOutput.contains("passed"));

        const CommandResult checkResult =
            runCommand("check gradient-pack in/bo-gradient-pack.lua -o failure.png");
        QCOMPARE(checkResult.exitCode, 1);
        QVERIFY2(checkResult.standardError.contains("swapped"),
                 qPrintable(checkResult.standardError));
        QVERIFY(QImage(m_directory->getPath("failure.png")).width() > 3 * 256);

        const QImage image = renderImage("gradient --step gradient-pack --set x_offset=0 --set "
                                         "y_offset=0 --script in/bo-gradient-pack.lua");
        QCOMPARE(image.pixel(300, 10), qRgb(0, 44, 10));

        runExpectingSuccess("mark in -o grades.csv");
        const QByteArray gradesCsv = readFileContents(m_directory->getPath("grades.csv"));
        QVERIFY(gradesCsv.contains(R"("ana","gradient-pack",passed)"));
        QVERIFY(gradesCsv.contains(R"("bo","gradient-pack",failed)"));
    }

    void rendersScriptIndependentlyOfLocale()
    {
        m_locale = "pt_BR.UTF-8";
        m_directory->writeFile("a.lua", "function pixel() return ('B' < 'a' and 0xFF0000 or 0) + "
                                        "(tostring(0.5) == '0.5' and 0xFF or 0) end");
        const QImage image = renderImage("gradient --step gradient-playground --script a.lua");
        QCOMPARE(image.pixel(0, 0), qRgb(255, 0, 255));
    }

    void acceptsFileNameWithLeadingColon()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows file names cannot contain a colon.");
#endif
        runExpectingSuccess("render pixels --set shade=9 --size 8x8 -o :a.png");
        runExpectingSuccess("save pixels --set scene=image --set image=:a.png -o :a.rasterlab");
        QCOMPARE(renderImage(":a.rasterlab").pixel(1, 1), qRgb(9, 9, 9));
    }

    void stopsAtWriteLimit()
    {
        const QString arguments = "gradient --size 10x10 --set y_offset=50";
        QCOMPARE(countDifferingPixels(renderImage(arguments + " --writes 0"),
                                      renderImage(arguments + " --writes 25")),
                 25);
        QCOMPARE(
            countDifferingPixels(renderImage(arguments + " --writes 25"), renderImage(arguments)),
            75);
    }

    void advancesFrames()
    {
        QCOMPARE(renderImage("gradient --frame 30 --set speed=120").pixel(0, 0), qRgb(0, 0, 60));
        const QJsonObject stats =
            runExpectingSuccess("render gradient --frames 5 --stats -o a.png").parseJson();
        QCOMPARE(stats["frames"], 5);
        QVERIFY(stats["median_ms"].isDouble());
        QCOMPARE(QImage(m_directory->getPath("a.png")).pixel(0, 0), qRgb(0, 0, 4));
    }

    void explainsPixel()
    {
        const QJsonObject json = runExpectingSuccess("explain gradient 300 10 --json").parseJson();
        QCOMPARE(json["rgb"], (QJsonArray{0, 10, 44}));
        QCOMPARE(json["offset"], (10 * 800 + 300) * 4);
        QCOMPARE(json["bytes"], (QJsonArray{44, 10, 0, 255}));
        const QJsonObject blueEvent = findJsonObject(json["trace"], "name", "blue");
        QCOMPARE(blueEvent["value"], 44);
        const QString sourceCode =
            readFileContents(QFINDTESTDATA("../../" + blueEvent["file"].toString()));
        QVERIFY(sourceCode.split('\n').value(blueEvent["line"].toInt() - 1).contains("blue"));

        const QString outputText =
            runExpectingSuccess("explain two.rasterlab 2 1 --step second").standardOutput;
        QVERIFY2(outputText.contains("(0, 10, 9)") && outputText.contains("blue = "),
                 qPrintable(outputText));
    }

    void generatesNormalMap()
    {
        // A height step of 15/255 per texel, at strength 17, is a 45-degree slope.
        QImage rampImage(16, 4, QImage::Format_RGB32);
        for (int i = 0; i < 64; ++i)
            rampImage.setPixel(i % 16, i / 16, 0xFF000000 + 0x010101 * 15 * (i % 16));
        writeImage("ramp.png", rampImage);
        runExpectingSuccess("normalmap ramp.png --set strength=17 -o normals.png");
        const QImage normalMap(m_directory->getPath("normals.png"));
        QCOMPARE(normalMap.size(), rampImage.size());
        QCOMPARE(normalMap.pixel(8, 2), qRgb(37, 128, 218));
    }

    void appliesStepThenOverridesThenFrames()
    {
        QCOMPARE(renderImage("two.rasterlab").pixel(39, 29), qRgb(0, 66, 139));
        // The step's `writes` limit and `reveal` values are not applied.
        QCOMPARE(renderImage("two.rasterlab --step second").pixel(19, 9), qRgb(0, 18, 26));
        const QImage image =
            renderImage("two.rasterlab --frame 3 --set x_offset=20 --size 5x4 --step second");
        QCOMPARE(image.size(), QSize(5, 4));
        QCOMPARE(image.pixel(0, 0), qRgb(0, 9, 23));
    }

    void savesAllStepsAndStartStep()
    {
        runExpectingSuccess(
            "save two.rasterlab --step second --set y_offset=1 --frame 2 -o two.rasterlab --force");
        QCOMPARE(renderImage("two.rasterlab").pixel(0, 0), qRgb(0, 1, 9));
        QCOMPARE(renderImage("two.rasterlab --step first").pixel(0, 0), qRgb(0, 37, 100));
        const QByteArray deckText = readFileContents(m_directory->getPath("two.rasterlab"));
        QVERIFY(deckText.indexOf("id = \"first\"") < deckText.indexOf("id = \"second\""));
        QVERIFY(deckText.contains("notes = \"Preserved.\""));
        QVERIFY2(deckText.contains("reveal.values.x_offset = 50\n"), deckText);
    }

    void savesEachLessonAsOneStep()
    {
        for (const QJsonValue lesson :
             runExpectingSuccess("list --json").parseJson().value("lessons").toArray()) {
            const QString lastStepId = lesson["steps"].toArray().last().toObject()["id"].toString();
            for (const QString& arguments : QStringList{" --size 97x61", " --step " + lastStepId}) {
                const QString source = lesson["id"].toString() + arguments + " --frame 7";
                runExpectingSuccess("save " + source + " -o a.rasterlab --force");
                QCOMPARE(readFileContents(m_directory->getPath("a.rasterlab")).count("[[step]]"),
                         1);
                QCOMPARE(countDifferingPixels(renderImage("a.rasterlab"), renderImage(source)), 0);
            }
        }
    }

    void savesSelfContainedDeck_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("source");
        for (const char* locale : {"C.UTF-8", "pt_BR.UTF-8"}) {
            QTest::addRow("image, %s", locale)
                << locale
                << "pixels --set scene=image --set image=in/maps/céu.png --set light=0.75";
            QTest::addRow("model, %s", locale)
                << locale << "bump --set model=in/card.obj --set yaw=12.5 --size 160x120";
            QTest::addRow("deck, %s", locale) << locale << "in/Lição.RASTERLAB";
        }
    }

    void savesSelfContainedDeck()
    {
        QFETCH(QString, locale);
        QFETCH(QString, source);
        if (!std::setlocale(LC_TIME, qPrintable(locale)))
            QSKIP("This locale is not installed. On Debian it is in locales-all.");
        m_directory->writeFile("in/maps/céu.png", readFileContents(":/images/balloon.png"));
        m_directory->writeFile("in/maps/bumps.png",
                               readFileContents(":/textures/brick_height.png"));
        m_directory->writeFile("in/card.mtl",
                               "newmtl a\nmap_Kd maps/céu.png\nbump maps/bumps.png\n");
        m_directory->writeFile("in/card.obj",
                               "mtllib card.mtl\nv -1.5 -1 0\nv 1 -1 0\nv 0 0.75 0\n"
                               "vt 0 0\nvt 1 0\nvt 0.5 1\nusemtl a\nf 1/1 2/2 3/3\n");
        m_directory->writeFile("in/Lição.RASTERLAB",
                               "[[step]]\nlesson = 'bump'\nsize = '160x120'\n"
                               "values = { model = 'card.obj', ambient = 0.35 }\n");
        const QImage expectedImage = renderImage(source);

        m_locale = locale;
        runExpectingSuccess("save " + source + " -o saved.rasterlab");
        const QByteArray savedContents = readFileContents(m_directory->getPath("saved.rasterlab"));
        m_directory.emplace().writeFile("destination/moved.rasterlab",
                                        savedContents); // deletes the old directory
        QCOMPARE(countDifferingPixels(renderImage("destination/moved.rasterlab"), expectedImage),
                 0);
    }

#ifdef Q_OS_LINUX
    void preservesExistingFileWhenDiskIsFull_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("maxFileBlocks");
        // The file size limit is reached while an embedded image is being written.
        QTest::newRow("handout") << "handout bump -o old.pdf" << 100;
        for (const char* command :
             {"save gradient --force -o old.rasterlab", "render gradient --size 9x9 -o old.png",
              "render gradient --size 9x9 --frames 2 -o old.gif", "mark in --force -o old.csv"})
            QTest::newRow(command) << command << 0;
    }

    void preservesExistingFileWhenDiskIsFull()
    {
        QFETCH(QString, command);
        QFETCH(int, maxFileBlocks);
        const QString path = m_directory->writeFile(command.section(' ', -1), "old");
        m_directory->writeFile("in/gradient-pack.lua", "x = 1");
        // A write beyond the file size limit (`ulimit -f`) fails, which simulates a full disk.
        QProcess shell;
        shell.setWorkingDirectory(m_directory->getPath());
        shell.start(
            "sh",
            {"-c", QString("trap '' XFSZ; ulimit -f %1; exec \"$0\" ").arg(maxFileBlocks) + command,
             RASTERLAB_PROGRAM});
        QVERIFY(shell.waitForFinished(-1));
        QCOMPARE(readFileContents(path), "old");
        QVERIFY(shell.readAllStandardError().contains("could not be written"));
        QCOMPARE(shell.exitCode(), 1);
    }

    void reportsMissingDisplay()
    {
        const CommandResult result = runCommand("--lesson gradient");
        QVERIFY2(result.standardError.contains("there is no display"),
                 qPrintable(result.standardError));
        QCOMPARE(result.exitCode, 1);
    }
#endif

    void reportsErrorAndExitCode_data()
    {
        QTest::addColumn<int>("expectedExitCode");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char* command, int expectedExitCode,
                               const char* expectedMessage) {
            QTest::newRow(command) << expectedExitCode << expectedMessage;
        };
        addRow("render gradient", 2, "-o is missing");
        addRow("render gradeint -o a.png", 2, "Did you mean “gradient”?");
        addRow("render two.toml -o a.png", 2, ".rasterlab");
        addRow("render gradient -o a.txt", 2, ".png");
        addRow("render gradient --stpe a -o a.png", 2, "Did you mean “--step”?");
        addRow("render gradient --set x_ofset=1 -o a.png", 2, "Did you mean “x_offset”?");
        addRow("render gradient --set x_offset=2e6 -o a.png", 2, "from -1000000 to 1000000");
        addRow("render gradient --size 7681x1 -o a.png", 2, "7680");
        addRow("render gradient --size 800 -o a.png", 2, "WIDTHxHEIGHT");
        addRow("render two.rasterlab --step secnod -o a.png", 2, "Did you mean “second”?");
        addRow("explain gradient 800 0", 2, "from 0 to 799");
        addRow("check gradient-pak a.lua", 2, "Did you mean “gradient-pack”?");
        addRow("check gradient-pack missing.lua", 1, "“missing.lua” does not exist");
        addRow("mark missing -o a.csv", 1, "The directory “missing” does not exist");
        addRow("save gradient -o a.png", 2, "must end in .rasterlab");
        addRow("render missing.rasterlab -o a.png", 1, "“missing.rasterlab” does not exist");
        addRow("render pixels --set image=missing.png -o a.png", 1, "“missing.png” does not exist");
        addRow("render newer.rasterlab -o a.png", 1, "line 1: This deck has a newer format");
        addRow("save gradient --force -o newer.rasterlab", 1, "was not saved");
        addRow("save gradient -o missing/a.rasterlab", 1, "could not be written");
    }

    void reportsErrorAndExitCode()
    {
        QFETCH(int, expectedExitCode);
        QFETCH(QString, expectedMessage);
        m_directory->writeFile("newer.rasterlab", "format = 3\n");
        const CommandResult result = runCommand(QTest::currentDataTag());
        QVERIFY2(result.standardError.contains(expectedMessage), qPrintable(result.standardError));
        QCOMPARE(result.exitCode, expectedExitCode);
        QCOMPARE(result.standardOutput, "");
        QVERIFY(!QFile::exists(m_directory->getPath("a.png")));
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
