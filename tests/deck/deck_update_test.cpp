// An in-place update of a deck file preserves comments, paths and unchanged steps byte for byte.

#include "deck/deck_file.h"
#include "deck/random_deck_generator.h"
#include "i18n/error.h"
#include "support/test_files.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace rasterlab;

namespace {

const QByteArray headerToml = "# Week 3, not before Friday\n"
                              "format = 1\n"
                              "title.en = 'Week 3'   # also on the handout\n"
                              "title.pt_BR = 'Semana 3'\n";
const QByteArray firstStepToml = "\n# Introduction\n"
                                 "[[step]]  # first\n"
                                 "id='a'\n"
                                 "lesson = 'gradient'\n"
                                 "title = 'One # not a comment' # heading\n"
                                 "zoom = 0\n"
                                 "[step.values]\n"
                                 "x_offset = 1_00 # try 256\n"
                                 "# y_offset = 5\n"
                                 "slope = 2\n"
                                 "[step.question]\n"
                                 "choices = [\n  'Right', # wrong\n  'Left',\n]\n"
                                 "answer=2\n";
const QByteArray secondStepToml =
    "\n[[ step ]]\n  lesson = \"scroll\"\n  text = \"\"\"\n[[step]]\n# text\"\"\"\n";
const QByteArray commentedOutStepToml = "# [[step]]\n# lesson = 'bump'";
const QByteArray deckToml = headerToml + firstStepToml + secondStepToml + commentedOutStepToml;

QByteArray replaceText(QByteArray deckText, const QByteArray& oldText, const QByteArray& newText)
{
    if (!deckText.contains(oldText))
        throw std::logic_error("deckText does not contain oldText: " + oldText.toStdString());
    return deckText.replace(oldText, newText);
}

void setParameterValue(Step& step, const QString& parameterKey, const ParameterValue& value)
{
    ParameterValues values = step.viewState.values;
    values.setValue(step.lesson->getParameters().findIndex(parameterKey), value);
    step.setValues(values);
}

AssetPtr getImageAsset(const Step& step)
{
    return std::get<AssetPtr>(
        step.viewState.values.getValue(step.lesson->getParameters().findIndex("image")));
}

} // namespace

class DeckUpdateTest : public QObject {
    Q_OBJECT

    std::optional<TempDirectory> m_directory;

    QString getDeckPath() const { return m_directory->getPath("week3.rasterlab"); }

    /// Opens `deckText` as a deck, applies `editDeck`, saves, and returns the file's contents.
    QByteArray editAndSave(const QByteArray& deckText, const std::function<void(Deck&)>& editDeck)
    {
        Deck deck = readDeck(m_directory->writeFile("week3.rasterlab", deckText));
        editDeck(deck);
        updateDeck(deck, getDeckPath());
        return readFileContents(getDeckPath());
    }

private Q_SLOTS:
    void init() { m_directory.emplace(); }

    void preservesEncodingAndLineEndings_data()
    {
        QTest::addColumn<QByteArray>("originalText");
        QTest::addColumn<QByteArray>("expectedText");
        const auto addRow = [](const char* rowName,
                               const std::function<QByteArray(QByteArray)>& encodeText) {
            QTest::newRow(rowName)
                << encodeText(deckToml + '\n')
                << encodeText(replaceText(deckToml, "zoom = 0\n",
                                          "zoom = 0\nnotes = \"\"\"\nLição\n2\"\"\"\n") +
                              '\n');
        };
        addRow("UTF-8", [](QByteArray deckText) { return deckText; });
        addRow("Windows",
               [](QByteArray deckText) { return "\xEF\xBB\xBF" + deckText.replace("\n", "\r\n"); });
        addRow("UTF-16", [](const QByteArray& deckText) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE,
                                  QStringEncoder::Flag::WriteBom)(QString(deckText));
        });
    }

    void preservesEncodingAndLineEndings()
    {
        QFETCH(QByteArray, originalText);
        QFETCH(QByteArray, expectedText);
        QCOMPARE(editAndSave(originalText, [](Deck&) {}), originalText);
        QCOMPARE(editAndSave(originalText,
                             [](Deck& deck) {
                                 deck.steps[0].notes = LocalizedText::fromString("Lição\n2");
                             }),
                 expectedText);
    }

    void preservesBytesOfUnchangedDeck()
    {
        QCOMPARE(editAndSave(deckToml, [](Deck&) {}), deckToml);
    }

    void preservesBytesAfterLanguageChange()
    {
        const auto languageGuard = qScopeGuard([] { setLanguage(*findLanguage("en")); });
        QCOMPARE(editAndSave(deckToml, [](Deck&) { setLanguage(*findLanguage("pt_BR")); }),
                 deckToml);
    }

    void rewritesOnlyEditedValue()
    {
        const QByteArray deckText = deckToml + '\n';
        QCOMPARE(
            editAndSave(deckText,
                        [](Deck& deck) { deck.steps[0].title = LocalizedText::fromString("Two"); }),
            replaceText(deckText, "'One # not a comment'", "\"Two\""));
        QCOMPARE(
            editAndSave(deckText, [](Deck& deck) { deck.title.translations["en"] = "Week 4"; }),
            replaceText(deckText, "'Week 3'", "\"Week 4\""));
        QCOMPARE(
            editAndSave(deckText, [](Deck& deck) { setParameterValue(deck.steps[0], "slope", 3); }),
            replaceText(deckText, "slope = 2", "slope = 3"));
    }

    void preservesCommentsOfRemovedKeys()
    {
        const QByteArray deckText =
            editAndSave(deckToml, [](Deck& deck) { deck.steps.removeFirst(); });
        QCOMPARE(deckText,
                 headerToml +
                     "\n# Introduction\n# first\n# heading\n# try 256\n# y_offset = 5\n# wrong\n" +
                     secondStepToml + commentedOutStepToml + '\n');
    }

    void preservesStepTextWhenMovingAndAdding()
    {
        const QByteArray deckText = editAndSave(deckToml, [](Deck& deck) {
            deck.steps.move(0, 1);
            const Lesson& lesson = requireLesson("gradient");
            deck.steps.prepend({.id = "new",
                                .lesson = &lesson,
                                .viewState = {lesson.getParameters().getDefaults()}});
        });
        QCOMPARE(deckText, headerToml + "\n[[step]]\nid = \"new\"\nlesson = \"gradient\"\n" +
                               secondStepToml + firstStepToml + commentedOutStepToml + '\n');
    }

    void preservesPathReferences()
    {
        const QByteArray deckText = "[[step]]\nlesson = 'pixels'\nvalues.image = './maps/a.png'\n";
        m_directory->writeFile("maps/a.png", readFileContents(":/sprites/tile.png"));
        QCOMPARE(
            editAndSave(deckText,
                        [](Deck& deck) { deck.steps[0].title = LocalizedText::fromString("A"); }),
            deckText + "title = \"A\"\n");

        // A change to the referenced file takes effect on the next read, and writeDeck embeds the
        // file.
        m_directory->writeFile("maps/a.png", readFileContents(":/sprites/font.png"));
        const Deck deck = readDeck(getDeckPath());
        const Size fontSize =
            loadAsset(":/sprites/font.png", AssetKind::Image)->image->colors.getSize();
        QCOMPARE(getImageAsset(deck.steps[0])->image->colors.getSize(), fontSize);
        writeDeck(deck, m_directory->getPath("copy.rasterlab"));
        QVERIFY(
            readFileContents(m_directory->getPath("copy.rasterlab")).contains("[files.\"a.png\"]"));
    }

    void restoresPathWithDeletedStep()
    {
        m_directory->writeFile("a.png", readFileContents(":/sprites/tile.png"));
        const Deck deck = readDeck(m_directory->writeFile(
            "week3.rasterlab", "[[step]]\nlesson = 'gradient'\n[[step]]\nlesson "
                               "= 'pixels'\nvalues.image = 'a.png'\n"));
        updateDeck({.title = deck.title, .steps = deck.steps.first(1)}, getDeckPath());
        updateDeck(deck, getDeckPath());
        const QByteArray deckText = readFileContents(getDeckPath());
        QVERIFY2(deckText.contains("a.png") && !deckText.contains("[files"), deckText);
    }

    void preservesExplicitDefaultValue()
    {
        const QByteArray deckText =
            "[[step]]\nlesson = 'gradient'\n[step.values]\ny_offset = 0 # explicit default\n";
        QCOMPARE(
            editAndSave(deckText, [](Deck& deck) { setParameterValue(deck.steps[0], "slope", 7); }),
            deckText + "slope = 7\n");
    }

    void embedsDeletedFile()
    {
        const QString imagePath =
            m_directory->writeFile("maps/a.png", readFileContents(":/sprites/tile.png"));
        editAndSave("[[step]]\nlesson = 'pixels'\nvalues.image = 'maps/a.png'\n",
                    [&](Deck&) { QFile::remove(imagePath); });
        QCOMPARE(getImageAsset(readDeck(getDeckPath()).steps[0])->name, "a.png");
    }

    void renamesEmbeddedFileThatShadowsPath()
    {
        m_directory->writeFile("a.png", readFileContents(":/sprites/tile.png"));
        const AssetPtr conflictingImage = loadAsset(
            "a.png", {{"a.png", readFileContents(":/sprites/font.png")}}, AssetKind::Image);
        const QByteArray stepToml = "[[step]]\nlesson = 'pixels'\nvalues.image = 'a.png'\n";
        const QByteArray deckText = editAndSave(stepToml + stepToml, [&](Deck& deck) {
            setParameterValue(deck.steps[1], "image", conflictingImage);
        });
        QVERIFY2(deckText.startsWith(stepToml + replaceText(stepToml, "'a.png'", "\"2/a.png\"") +
                                     "\n[files.\"2/a.png\"]"),
                 deckText);
        QCOMPARE(getImageAsset(readDeck(getDeckPath()).steps[1])->files, conflictingImage->files);
    }

    void removesEmbeddedFileWithLastReference()
    {
        const QByteArray pngBase64 =
            loadAsset(":/sprites/tile.png", AssetKind::Image)->files.first().toBase64();
        const QByteArray unreferencedFileToml =
            "files.'unused.png'.'unused.png' = '" + pngBase64 + "'\n";
        const QByteArray stepToml = "[[step]]\nlesson = 'gradient'\n";
        const QByteArray deckText = unreferencedFileToml + stepToml +
                                    "[[step]]\nlesson = 'pixels'\nvalues.image = 'a.png'\n" +
                                    "[files.'a.png']\n'a.png' = '" + pngBase64 + "'\n";
        QCOMPARE(editAndSave(deckText, [](Deck&) {}), deckText);
        QCOMPARE(editAndSave(deckText, [](Deck& deck) { deck.steps.removeLast(); }),
                 unreferencedFileToml + stepToml);
    }

    void stripsMetadataFromEmbeddedFile()
    {
        const QByteArray pngBytes =
            loadAsset(":/sprites/tile.png", AssetKind::Image)->files.first();
        const QByteArray stepToml =
            "[[step]]\nlesson = 'pixels'\nvalues.image = 'a.png' # comment\n";
        const QByteArray deckText = editAndSave(stepToml + "[files.'a.png']\n'a.png' = '" +
                                                    (pngBytes + "Ana").toBase64() + "'\n",
                                                [](Deck&) {});
        QCOMPARE(deckText, stepToml + DeckWriter::formatFiles("a.png", {{"a.png", pngBytes}}));
    }

    void editsAlternativeTomlSyntax_data()
    {
        QTest::addColumn<QByteArray>("deckText");
        const auto addRow = [](const char* rowName, const QByteArray& deckText) {
            QTest::newRow(rowName) << "# preserved\n" + deckText;
        };
        addRow("inline steps",
               "step = [\n{ lesson = 'gradient', question.answer = 1 }, # preserved\n]\n");
        addRow("inline tables", "[[step]]\nlesson = 'gradient'\nquestion = { answer = 1 } # "
                                "preserved\nreveal = { zoom = 2 }\n");
        addRow(
            "dotted keys",
            "[[step]]\nlesson = 'gradient'\nquestion.answer = 1\nvalues.width = 9 # preserved\n");
        addRow("tables for localized text", "[title]\nen = 'A' # preserved\n[[step]]\nlesson = "
                                            "'gradient'\n[step.question.text]\nen "
                                            "= 'B'\n[step.question]\nanswer = 1\n");
        addRow("a reveal that repeats a value",
               "[[step]]\nlesson = 'gradient'\nquestion.answer = "
               "1\n[step.reveal.values]\nx_offset = 0 # preserved\n");
        addRow("a files table between step tables",
               "[[step]]\nlesson = 'gradient'\n[files] # preserved\n[step.question]\nanswer = 1\n");
    }

    void editsAlternativeTomlSyntax()
    {
        QFETCH(QByteArray, deckText);
        Deck expectedDeck;
        const QByteArray updatedText = editAndSave(deckText, [&](Deck& deck) {
            deck.title = LocalizedText::fromString("New");
            setParameterValue(deck.steps[0], "x_offset", 7.0);
            setParameterValue(deck.steps[0], "height", 20);
            deck.steps[0].question->text = LocalizedText::fromString("Why?");
            expectedDeck = deck;
        });
        QVERIFY2(readDeck(getDeckPath()) == expectedDeck, updatedText);
        QCOMPARE(updatedText.count("# preserved"), 2);
    }

    void appliesRandomEditsAndPreservesComments()
    {
        static const QRegularExpression statementPattern("^(?=lesson = \"|\\[step\\.)",
                                                         QRegularExpression::MultilineOption);
        for (const unsigned seed : generateSeeds(200)) {
            RandomDeckGenerator generator(seed);
            writeDeck(generator.generateDeck(), getDeckPath());
            const QByteArray deckText = QString(readFileContents(getDeckPath()))
                                            .replace(statementPattern, "# preserved\n")
                                            .toUtf8();
            Deck expectedDeck;
            const QByteArray updatedText = editAndSave(deckText, [&](Deck& deck) {
                for (Step& step : deck.steps) {
                    Step randomStep = generator.generateStep(step.id);
                    while (randomStep.lesson != step.lesson)
                        randomStep = generator.generateStep(step.id);
                    const auto randomizeMembers = [&](auto... members) {
                        ((step.*members =
                              (generator.generateIndex(2) == 0 ? step : randomStep).*members),
                         ...);
                    };
                    randomizeMembers(&Step::text, &Step::notes, &Step::lab);
                    if (generator.generateIndex(2) == 0)
                        std::tie(step.viewState, step.question) =
                            std::tie(randomStep.viewState, randomStep.question);
                }
                deck.steps.append(generator.generateStep("new"));
                deck.steps.move(0, generator.generateIndex(static_cast<int>(deck.steps.size())));
                deck.steps.removeAt(generator.generateIndex(static_cast<int>(deck.steps.size())));
                deck.startStepIndex = generator.generateIndex(static_cast<int>(deck.steps.size()));
                deck.introduction = generator.generateLocalizedText();
                expectedDeck = deck;
            });
            QVERIFY2(readDeck(getDeckPath()) == expectedDeck, updatedText);
            QCOMPARE(updatedText.count("# preserved\n"), deckText.count("# preserved\n"));
        }
    }

    void preservesStepsWithoutIdOverRepeatedSaves()
    {
        const auto makeStepToml = [](const QByteArray& title) {
            return "[[step]]\nlesson = 'gradient'\ntitle = '" + title + "' # " + title + "\n";
        };
        Deck deck = readDeck(
            m_directory->writeFile("week3.rasterlab", makeStepToml("A") + makeStepToml("B")));
        deck.steps.move(0, 1);
        updateDeck(deck, getDeckPath());
        updateDeck(deck, getDeckPath());
        QCOMPARE(readFileContents(getDeckPath()), makeStepToml("B") + makeStepToml("A"));
        deck.startStepIndex = 1;
        updateDeck(deck, getDeckPath());
        const Deck reopenedDeck = readDeck(getDeckPath());
        QCOMPARE(reopenedDeck.steps[reopenedDeck.startStepIndex].title.getString(), "A");
    }
};

QTEST_GUILESS_MAIN(DeckUpdateTest)
#include "deck_update_test.moc"
