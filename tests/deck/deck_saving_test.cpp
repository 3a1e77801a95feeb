// Writing decks: a round trip loses no data, and a deck that the reader would reject is not
// written.

#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "deck/random_deck_generator.h"
#include "i18n/error.h"
#include "support/test_files.h"

using namespace rasterlab;

namespace {

Deck makeImageDeck(const QList<AssetPtr>& images)
{
    const Lesson& lesson = requireLesson("pixels");
    Deck deck;
    for (const AssetPtr& image : images) {
        ParameterValues values = lesson.getParameters().getDefaults();
        values.setValue(lesson.getParameters().findIndex("image"), image);
        deck.steps.append({.lesson = &lesson, .viewState = {values}});
    }
    return deck;
}

} // namespace

class DeckSavingTest : public QObject {
    Q_OBJECT

    TempDirectory m_directory;
    QString m_deckPath = m_directory.getPath("saved.rasterlab");

    void verifyWriteFails(const Deck& deck, const QByteArray& oldContents,
                          const QString& expectedError)
    {
        const QString path = m_directory.writeFile("old.rasterlab", oldContents);
        QString errorMessage;
        try {
            writeDeck(deck, path);
        } catch (const FileError& error) {
            errorMessage = error.getMessage();
        }
        QVERIFY2(errorMessage.contains(expectedError), qPrintable(errorMessage));
        QCOMPARE(readFileContents(path), oldContents);
    }

private Q_SLOTS:
    void preservesRandomDecksInRoundTrip()
    {
        for (const unsigned seed : generateSeeds(300)) {
            const Deck deck = RandomDeckGenerator(seed).generateDeck();
            writeDeck(deck, m_deckPath);
            QVERIFY2(readDeck(m_deckPath) == deck, readFileContents(m_deckPath));
        }
    }

    void omitsDefaultValues()
    {
        const LessonFixture fixture("gradient", "x_offset=0.1 y_offset=1000000 speed=60 width=64");
        Deck deck = createSingleStepDeck(fixture.lesson,
                                         {.values = fixture.values, .selectedPixel = Point{3, 4}});
        deck.title = LocalizedText::fromString("Lição");
        deck.steps[0].title = {};
        writeDeck(deck, m_deckPath);
        QCOMPARE(readFileContents(m_deckPath), "format = 2\n"
                                               "title = \"Lição\"\n\n"
                                               "[[step]]\n"
                                               "id = \"saved\"\n"
                                               "lesson = \"gradient\"\n"
                                               "size = \"64x600\"\n"
                                               "probe = [3, 4]\n"
                                               "values = { x_offset = 0.1, y_offset = 1000000 }\n");
    }

    void omitsOutOfBoundsSelectedPixel()
    {
        const LessonFixture fixture("gradient", "width=10");
        writeDeck(createSingleStepDeck(fixture.lesson,
                                       {.values = fixture.values, .selectedPixel = Point{10, 0}}),
                  m_deckPath);
        QVERIFY(!readDeck(m_deckPath).steps[0].viewState.selectedPixel);
    }

    void embedsEachDistinctFileOnce()
    {
        const QList<QByteArray> fileContents{readFileContents(":/sprites/tile.png"),
                                             readFileContents(":/sprites/font.png"),
                                             readFileContents(":/sprites/tile.png")};
        QList<AssetPtr> images;
        for (const QByteArray& fileBytes : fileContents)
            images.append(loadAsset("a.png", {{"a.png", fileBytes}}, AssetKind::Image));
        writeDeck(makeImageDeck(images), m_deckPath);
        QCOMPARE(readFileContents(m_deckPath).count("[files."), 2);

        const Deck deck = readDeck(m_deckPath);
        const int imageIndex = deck.steps[0].lesson->getParameters().findIndex("image");
        for (int i = 0; i < fileContents.size(); ++i) {
            const auto asset =
                std::get<AssetPtr>(deck.steps[i].viewState.values.getValue(imageIndex));
            QVERIFY(asset->name == "a.png" && asset->files == images[i]->files);
        }
    }

    void preservesFileOfNewerFormat()
    {
        const Deck& deck = getBuiltInDeck(requireLesson("gradient"));
        verifyWriteFails(deck,
                         "\xEF\xBB\xBF"
                         "format = 3\r\n<new syntax>",
                         "newer format");
        verifyWriteFails(deck, "tags = [\n[1],\n]\n'format' = 12 # new\n", "newer format");
        verifyWriteFails(deck, QByteArray::fromHex("fffe 6600 6f00 7200 6d00 6100 7400 3d00 3300"),
                         "newer format"); // in UTF-16
        // A lesson parameter called `format` is not the deck's format version.
        writeDeck(deck, m_directory.writeFile("old.rasterlab",
                                              "[[step]]\n[step.values]\nformat = 565\n"));
    }

    void rejectsDeckThatReaderWouldReject()
    {
        const Asset oversizedAsset{"oversized.png",
                                   {{"oversized.png", QByteArray(200 * 1024 * 1024, 'x')}}};
        verifyWriteFails(makeImageDeck({std::make_shared<Asset>(oversizedAsset)}), "old", "256 MB");

        // The pixels are never accessed, so no physical memory is committed.
        QList<AssetPtr> largeImages;
        for (const char* fileName : {"1", "2", "3", "4", "5", "6", "7", "8"}) {
            const auto image = std::make_shared<Image>(Image{Texture({8192, 8192})});
            largeImages.append(std::make_shared<Asset>(Asset{fileName, {{fileName, "x"}}, image}));
        }
        verifyWriteFails(makeImageDeck(largeImages), "old", "2048 MB");

        Deck deck = getBuiltInDeck(requireLesson("gradient"));
        deck.steps = QList<Step>(2, deck.steps.front());
        verifyWriteFails(deck, "old", "earlier step has the id");
        deck.steps = QList<Step>(2001, deck.steps.front());
        verifyWriteFails(deck, "old", "2,000 steps");
    }
};

QTEST_GUILESS_MAIN(DeckSavingTest)
#include "deck_saving_test.moc"
