// Reading decks: valid input, and the error message for each kind of invalid input.

#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "deck/deck_warnings.h"
#include "i18n/error.h"
#include "labs/checking/lab_checker.h"
#include "lessons/catalog.h"
#include "support/lesson_fixture.h"
#include "support/test_files.h"

#include <QStringEncoder>

using namespace rasterlab;

namespace {

const QByteArray gradientStepToml = "[[step]]\nlesson = 'gradient'\n";

QByteArray makeImageStepToml(const QString& imagePath)
{
    return "[[step]]\nlesson = 'pixels'\nvalues.image = '" + imagePath.toUtf8() + "'\n";
}

LessonFixture createFixture(const Step& step)
{
    LessonFixture fixture(step.lesson->getId());
    fixture.values = step.viewState.values;
    return fixture;
}

AssetPtr getStepAsset(const Step& step, const QString& parameterKey)
{
    return std::get<AssetPtr>(
        step.viewState.values.getValue(step.lesson->getParameters().findIndex(parameterKey)));
}

QString getDeckError(const QString& path)
{
    try {
        readDeck(path);
    } catch (const FileError& error) {
        return error.getMessage();
    }
    return "accepted";
}

QByteArray readManualExample()
{
    const QString manualText = readFileContents(QFINDTESTDATA("../../docs/decks.md"));
    return manualText.section("```toml\n", 1).section("```", 0, 0).toUtf8();
}

} // namespace

class DeckFileTest : public QObject {
    Q_OBJECT

    TempDirectory m_directory;

    Deck readDeckText(const QByteArray& deckText)
    {
        return readDeck(m_directory.writeFile("week.rasterlab", deckText));
    }

private Q_SLOTS:
    void readsExampleFromManual()
    {
        const Deck deck = readDeckText(readManualExample());
        QCOMPARE(deck.title.getString(), "Week 3");
        QCOMPARE(deck.steps.size(), 2);
        const Step& offsetStep = deck.steps[0];
        QCOMPARE(offsetStep.title.getString("pt_BR"), "Nada se move");
        QCOMPARE(offsetStep.title.getString("de"), "Nothing moves");
        QCOMPARE(offsetStep.controlKeys, QStringList{"x_offset"});
        QCOMPARE(createFixture(offsetStep).renderPixel(0, 0), Color{0xFF002564});
        const auto multipleChoice = std::get<Question::MultipleChoice>(offsetStep.question->answer);
        QCOMPARE(multipleChoice.choices.at(multipleChoice.correctIndex).getString(), "Left");
        QVERIFY(offsetStep.question->revealState == offsetStep.viewState);

        const Step& wrapStep = deck.steps[deck.requireStepIndex("wrap")];
        QCOMPARE(createFixture(wrapStep).renderImage().size(), QSize(400, 300));
        QCOMPARE(std::get<double>(wrapStep.question->answer),
                 createFixture(wrapStep).renderPixel(300, 10).getBlue());
        QVERIFY(wrapStep.viewState.writeLimit == 4000 && !wrapStep.viewState.selectedPixel);
        const ViewState expectedState{.values = wrapStep.viewState.values,
                                      .panels = {Panel::Pixel, Panel::Memory},
                                      .selectedPixel = Point{300, 10},
                                      .zoom = 16};
        QVERIFY(wrapStep.question->revealState == expectedState);
    }

    void opensFormat1Deck()
    {
        const Deck deck = readDeck(QFINDTESTDATA("fixtures/format1.rasterlab"));
        QCOMPARE(deck.title.getString("zh_CN"), "格式 1");
        QCOMPARE(createFixture(deck.steps[0]).renderPixel(1, 1), Color{0xFFFF8000});
        QCOMPARE(std::get<Point>(deck.steps[0].question->answer), (Point{0, 1}));
        QCOMPARE(createFixture(deck.steps[1]).renderPixel(32, 24), Color{0xFF28A05A});
    }

    void opensFormat1LabWork()
    {
        const QString path = QFINDTESTDATA("fixtures/format1.rasterlab");
        const Deck deck = readDeck(path);
        const Step& customLabStep = deck.steps[deck.requireStepIndex("own-negative")];
        QCOMPARE(deck.studentName, "Zoë");
        QVERIFY(customLabStep.lab->studentCode->startsWith("-- 负片\n"));
        LabChecker checker(customLabStep);
        QVERIFY(checker.checkScript(*customLabStep.lab->studentCode).hasPassed);
        QCOMPARE(
            checker.checkScript(QString(*customLabStep.lab->studentCode).remove('~')).diagnosis,
            "That is the image itself.");

        const Deck labDeck = collectBuiltInLabs();
        QVERIFY(LabChecker(labDeck.steps[labDeck.requireStepIndex("gradient-pack")])
                    .checkScript(readDeckSummary(path).labCodes.back().code)
                    .hasPassed);
    }

    void loadsBuiltInDeckOfEveryLesson()
    {
        for (const Lesson* lesson : getLessons()) {
            for (const Step& step : getBuiltInDeck(*lesson).steps)
                QCOMPARE(step.lesson, lesson);
            QCOMPARE(collectDeckWarnings(createBuiltInCourse(*lesson)), QStringList());
        }
    }

    void reportsWarningsForEveryStep()
    {
        m_directory.writeFile("a.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        const QString warningText =
            collectDeckWarnings(readDeckText(gradientStepToml + gradientStepToml +
                                             "function = 'gardient'\n" +
                                             "[[step]]\nlesson = 'bump'\nvalues.model = 'a.obj'"))
                .join(' ');
        QVERIFY2(warningText.contains("“gardient”") && warningText.contains("“gone.mtl”"),
                 qPrintable(warningText));
    }

    void reportsUnknownFigureId()
    {
        const QStringList warnings = collectDeckWarnings(
            readDeckText(gradientStepToml + "figures = ['packing', 'pakcing']"));
        QCOMPARE(warnings.size(), 1);
        QVERIFY2(warnings.front().contains("“pakcing”"), qPrintable(warnings.front()));
    }

    void usesDefaultsForOmittedKeys()
    {
        const Deck deck = readDeckText(gradientStepToml + gradientStepToml + "id = 'step-1'\n" +
                                       gradientStepToml);
        const Lesson& lesson = requireLesson("gradient");
        QCOMPARE(deck.title.getString(), "week");
        QCOMPARE(deck.steps[0].id, "step-1b");
        QCOMPARE(deck.steps[2].id, "step-3");
        QCOMPARE(deck.steps[0].title.getString(), lesson.getTitle());
        QVERIFY(deck.steps[0].viewState == ViewState{lesson.getParameters().getDefaults()});
    }

    void readsBomCrlfAndUtf16()
    {
        const QString path = m_directory.writeFile(
            "Lição 1.RASTERLAB", "\xEF\xBB\xBF" + readManualExample().replace("\n", "\r\n"));
        QVERIFY(hasDeckExtension(path));
        QVERIFY(readDeck(path) == readDeckText(readManualExample()));
        QStringEncoder utf16Encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QVERIFY(readDeckText(utf16Encoder(QString(readManualExample()))) == readDeck(path));
    }

    void ignoresDotsInStringsAndComments()
    {
        const QByteArray dots(100, '.');
        const Deck deck =
            readDeckText("# it's" + dots + "\ntitle = \"\\\"" + dots + "\"\ntext = '''\n" + dots +
                         "\nformat = 3''''\n" + gradientStepToml + "text = '" + dots + "\\'");
        QCOMPARE(deck.introduction.getString(), dots + "\nformat = 3'");
    }

    void rejectsInvalidDeck_data()
    {
        QTest::addColumn<QByteArray>("deckText");
        QTest::addColumn<int>("expectedLine");
        QTest::addColumn<QString>("expectedError");
        const auto addDeckRow = [](const QByteArray& deckText, int expectedLine,
                                   const char* expectedError) {
            QTest::newRow(deckText.right(60).toPercentEncoding(" =[]',"))
                << deckText << expectedLine << expectedError;
        };
        const auto addStepRow = [&](const QByteArray& deckText, int expectedLine,
                                    const char* expectedError) {
            addDeckRow(gradientStepToml + deckText, expectedLine + 2, expectedError);
        };
        addDeckRow("title = 'x'\nformat = 3\nnovelty = ???", 2, "newer format version (3)");
        addDeckRow("format = 2.1", 1, "newer format version (2.1)");
        addDeckRow("format = 0\n" + gradientStepToml, 1, "format must be 1 or 2, not 0");
        addDeckRow("\ntitel = 'x'", 2, "Did you mean “title”?");
        addDeckRow("title = 'x'", 1, "at least one step");
        addDeckRow("\n[step]\nlesson = 'gradient'", 2, "[[step]]");
        addDeckRow("start = 'end'\n" + gradientStepToml + "#", 1, "no step “end”");
        addDeckRow("\n[[step]]\nid = 'a'", 2, "needs the key “lesson”");
        addDeckRow("[[step]]\nlesson = 'gradeint'", 2, "Did you mean “gradient”?");
        addDeckRow("\ntitle = 'Li\xE7\xE3o'", 2, "UTF-8");
        addDeckRow("[files.'a.png']\n'a.png' = '@@'", 2, "base64");
        addStepRow("control = []", 1, "Did you mean “controls”?");
        addStepRow("controls = [\n'x_offset',\n'sped']", 3, "Did you mean “speed”?");
        addStepRow("[step.values]\nspeed = 1\nx_ofset = 1", 3, "Did you mean “x_offset”?");
        addStepRow("values.x_offset = 2e6", 1, "from -1000000 to 1000000");
        addStepRow("values.x_offset = nan", 1, "must be a number");
        addStepRow("values.x_offset = '0,5'", 1, "decimal separator");
        addStepRow("values.x_offset = 0,5", 1, "Invalid TOML");
        addStepRow("values.x_offset = [1]", 1, "one number");
        addStepRow("values.width = 1.5", 1, "integer");
        addStepRow("values.width = 9\nsize = '9x9'", 2, "either size");
        addStepRow("size = '800'", 1, "WIDTHxHEIGHT");
        addStepRow("size = '9x9'\nprobe = [9, 0]", 2, "outside the image, which is 9x9");
        addStepRow("look = [0, -1]", 1, "outside the image");
        addStepRow("probe = [1]", 1, "column and row");
        addStepRow("zoom = 129", 1, "from 0 to 128");
        addStepRow("writes = -1", 1, "non-negative");
        addStepRow("panels = ['memroy']", 1, "Did you mean “memory”?");
        addStepRow("title.english = 'x'", 1, "language code");
        addStepRow("title.zh_cn = 'x'", 1, "language code");
        addStepRow("title.cn = 'x'", 1, "language code");
        addStepRow("title = “x”", 1, "straight quotes");
        addStepRow("title = \"maps\\old\"", 1, "backslash");
        addStepRow("title =\u00A0'x'", 1, "ASCII space");
        addStepRow("title = 'x'\rzoom = 2", 1, "line endings");
        addStepRow("title = 3", 1, "string");
        addStepRow("id = 'a'\n" + gradientStepToml + "id = 'a'", 4, "earlier step");
        addStepRow("[step.question]\ntext = 'x'", 1, "needs the key “answer”");
        addStepRow("[step.question]\nchoices = ['a', 'b']\nanswer = 0", 3, "from 1 to 2");
        addStepRow("[step.question]\nanswer = 1\ntolerance = -1", 3, "0 or more");
        addStepRow("[step.question]\nanswer = [800, 0]", 2, "outside the image");
        addStepRow("[step.reveal]\nzoom = 2", 1, "needs a question");
        addStepRow("question.answer = 1\nreveal.zom = 2", 2, "Did you mean “zoom”?");
        addStepRow("probe = [9, 9]\nquestion.answer = 1\nreveal.size = '5x5'", 3, "revealed image");
        addStepRow(QByteArray("a.").repeated(50'000) + "a = 1", 1, "dotted key");
        addStepRow("[" + QByteArray("'a' . ").repeated(50'000) + "a]", 1, "dotted key");
        addStepRow("figures = [" + QByteArray("1,").repeated(5'000'001) + "]", 1,
                   "5 million values");
        addDeckRow(QByteArray("a.b = 1\n").repeated(200'001), 200'001, "400,000 keys");
        addDeckRow(QByteArray("[a]\n").repeated(400'001), 400'001, "400,000 keys");
        addDeckRow(gradientStepToml.repeated(2001), 4001, "2,000 steps");
        addDeckRow("step = [" + QByteArray("{lesson='gradient'},").repeated(2001) + "]", 1,
                   "2,000 steps");
    }

    void rejectsInvalidDeck()
    {
        QFETCH(QByteArray, deckText);
        QFETCH(int, expectedLine);
        QFETCH(QString, expectedError);
        const QString errorMessage = getDeckError(m_directory.writeFile("bad.rasterlab", deckText));
        QVERIFY2(errorMessage.contains(QString("bad.rasterlab”, line %1:").arg(expectedLine)),
                 qPrintable(errorMessage));
        QVERIFY2(errorMessage.contains(expectedError), qPrintable(errorMessage));
    }

    void enforcesStepAndFileSizeLimits()
    {
        QCOMPARE(readDeckText(gradientStepToml.repeated(2000)).steps.size(), 2000);
        const QString path = m_directory.writeFile("oversized.rasterlab", gradientStepToml);
        QVERIFY(QFile::resize(path, 256 * 1024 * 1024 + 1));
        QVERIFY(getDeckError(path).contains("256 MB"));
    }

    void rejectsImagesOverMemoryLimit()
    {
        // Only the header declares 8192x8192 (256 MB), so the limit must be checked before
        // decoding.
        const QByteArray pngBytes = readFileContents(":/sprites/tile.png")
                                        .replace(16, 8, QByteArray::fromHex("0000200000002000"));
        QByteArray deckText = makeImageStepToml("1.png");
        for (const char* baseName : {"1", "2", "3", "4", "5", "6", "7", "8", "9"})
            deckText += QString("[files.'%1.png']\n'%1.png' = '%2'\n")
                            .arg(baseName, pngBytes.toBase64())
                            .toUtf8();
        const QString errorMessage =
            getDeckError(m_directory.writeFile("large_images.rasterlab", deckText));
        QVERIFY2(errorMessage.contains("9.png") && errorMessage.contains("2048 MB"),
                 qPrintable(errorMessage));

        deckText.clear();
        for (int fileNumber = 1; fileNumber <= 9; ++fileNumber) {
            const QByteArray fileName = QByteArray::number(fileNumber) + ".png";
            m_directory.writeFile(fileName, pngBytes);
            deckText += makeImageStepToml(fileName);
        }
        const QString externalFileError =
            getDeckError(m_directory.writeFile("large_images.rasterlab", deckText));
        QVERIFY2(externalFileError.contains("9.png") && externalFileError.contains("2048 MB"),
                 qPrintable(externalFileError));
    }

    void loadsEachFileOnce()
    {
        m_directory.writeFile("maps/céu.png", readFileContents(":/images/balloon.png"));
        const Deck deck =
            readDeckText(makeImageStepToml("maps/céu.png") + makeImageStepToml(".\\Maps\\CÉU.PNG"));
        QCOMPARE(getStepAsset(deck.steps[0], "image")->name, "céu.png");
        QCOMPARE(getStepAsset(deck.steps[0], "image"), getStepAsset(deck.steps[1], "image"));
    }

    void readsNoFileOutsideDeckDirectory()
    {
        const QString externalPath =
            m_directory.writeFile("private.png", readFileContents(":/images/balloon.png"));
        m_directory.writeFile("course/other/private.png", readFileContents(externalPath));
        QVERIFY(QFile::link(externalPath, m_directory.getPath("course/link.png")));
        QVERIFY(QFile::link(m_directory.getPath(), m_directory.getPath("course/up")));
        for (const QString& imagePath :
             QStringList{"../private.png", "other/../../private.png", externalPath, "link.png",
                         "up/private.png", ":/images/balloon.png"}) {
            const QString errorMessage = getDeckError(
                m_directory.writeFile("course/a.rasterlab", makeImageStepToml(imagePath)));
            QVERIFY2(errorMessage.contains("line 3:") && errorMessage.contains("nothing outside"),
                     qPrintable(errorMessage));
        }
    }
};

QTEST_GUILESS_MAIN(DeckFileTest)
#include "deck_file_test.moc"
