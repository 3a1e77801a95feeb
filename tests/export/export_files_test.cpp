// Exports are decoded by independent implementations: stb_image for images and GIFs, and Poppler's
// command-line tools for PDFs.

#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "export/gif/lesson_animation.h"
#include "export/handout/handout.h"
#include "export/image/image_file.h"
#include "i18n/error.h"
#include "lessons/catalog.h"
#include "support/lesson_fixture.h"
#include "support/pdf_text.h"
#include "support/test_files.h"

#include <QDir>

#include <stb_image.h>

using namespace rasterlab;

namespace {

struct DecodedGif {
    QList<QImage> frames;
    QList<int> delaysMs;
};

QImage convertRgbaToImage(const stbi_uc* bytes, int width, int height)
{
    return QImage(bytes, width, height, QImage::Format_RGBX8888)
        .convertToFormat(QImage::Format_RGB32);
}

QImage readImageWithStb(const QString& path)
{
    int width = 0;
    int height = 0;
    stbi_uc* bytes = stbi_load(QFile::encodeName(path), &width, &height, nullptr, 4);
    QImage image = bytes ? convertRgbaToImage(bytes, width, height) : QImage();
    stbi_image_free(bytes);
    return image;
}

DecodedGif readGif(const QString& path)
{
    const QByteArray gifBytes = readFileContents(path);
    int* delays = nullptr;
    int width = 0;
    int height = 0;
    int frameCount = 0;
    stbi_uc* bytes = stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(gifBytes.data()),
                                               static_cast<int>(gifBytes.size()), &delays, &width,
                                               &height, &frameCount, nullptr, 4);
    DecodedGif gif;
    for (int i = 0; bytes && i < frameCount; ++i) {
        gif.frames.append(
            convertRgbaToImage(bytes + std::size_t{4} * width * height * i, width, height));
        gif.delaysMs.append(delays[i]);
    }
    stbi_image_free(bytes);
    stbi_image_free(delays);
    return gif;
}

/// Computes the expected output of the gradient lesson.
QImage createGradientImage(Size size, int xOffset)
{
    QImage image(size.width, size.height, QImage::Format_RGB32);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            image.setPixel(x, y, qRgb(0, y & 255, (x + xOffset) & 255));
    }
    return image;
}

LessonFixture createGradientFixture(Size size)
{
    return LessonFixture("gradient",
                         QString("width=%1 height=%2 speed=60").arg(size.width).arg(size.height));
}

const QByteArray courseDeckText = R"(format = 1
title = "Week <b>3</b>"

[[step]]
lesson = "gradient"
title = "Counting"
text = "Look <img src='x'> closely."
notes = "Speaker notes."
size = "1000x700"
question = { text = "How many?", answer = 4321, reason = "The explanation." }

[[step]]
id = "stripes"
lesson = "gradient"
title = "Stripes"
text = "Draw a plain orange."
size = "1000x600"
[step.lab]
starter = "function pixel(x, y) return 0 end -- unfinished"
answer = "function pixel(x, y) return 0xFF8000 end"
hints = ["Red and half green."]
)";

} // namespace

class ExportFilesTest : public QObject {
    Q_OBJECT

    std::optional<TempDirectory> m_directory;

    Deck parseDeck(const QByteArray& text)
    {
        return readDeck(m_directory->writeFile("d.rasterlab", text));
    }
    QString writeHandout(const Deck& deck, const HandoutOptions& options = {})
    {
        QString path = m_directory->getPath("handout.pdf");
        saveHandout(deck, options, path);
        return path;
    }
    DecodedGif encodeAndDecodeGif(const Animation& animation)
    {
        saveGif(animation, m_directory->getPath("animation.gif"));
        return readGif(m_directory->getPath("animation.gif"));
    }

private Q_SLOTS:
    void init() { m_directory.emplace(); }

    void exportsImagesLosslessly()
    {
        // At this width, BMP rows need padding.
        const Size size{301, 7};
        const LessonFixture fixture = createGradientFixture(size);
        for (const char* fileName : {"a.png", "b.BMP"}) {
            saveImage(ZoomedRegion{Rect::fromSize(size)}.renderImage(
                          renderSnapshot(fixture.lesson, fixture.values, allWrites)),
                      m_directory->getPath(fileName));
            QCOMPARE(readImageWithStb(m_directory->getPath(fileName)),
                     createGradientImage(size, 0));
        }
    }

    void zoomsByPixelReplication()
    {
        const LessonFixture fixture = createGradientFixture({40, 30});
        const QImage image = ZoomedRegion{{10, 20, 15, 23}, 3}.renderImage(
            renderSnapshot(fixture.lesson, fixture.values, allWrites));
        QCOMPARE(image, createGradientImage({40, 30}, 0).copy(10, 20, 5, 3).scaled(15, 9));
    }

    void drawsGridAndValuesAtHighZoom()
    {
        const LessonFixture fixture = createGradientFixture({40, 30});
        const QImage image = ZoomedRegion{{10, 20, 12, 21}, 64}.renderImage(
            renderSnapshot(fixture.lesson, fixture.values, allWrites));
        QCOMPARE(image.size(), QSize(128 + defaultRulerMargins.x(), 64 + defaultRulerMargins.y()));
        const QImage cellImage =
            image.copy(QRect(defaultRulerMargins + QPoint(64, 0), QSize(64, 64)));
        QCOMPARE(cellImage.pixel(2, 2), qRgb(0, 20, 11));
        QVERIFY(cellImage.pixel(0, 2) != qRgb(0, 20, 11));
        // The pixel's red channel is 0, so any red in the cell comes from the white text of its
        // value label.
        int glyphPixelCount = 0;
        for (int i = 0; i < 64 * 64; ++i)
            glyphPixelCount += qRed(cellImage.pixel(i % 64, i / 64)) > 128 ? 1 : 0;
        QVERIFY(glyphPixelCount > 40);
        QVERIFY_THROWS_EXCEPTION(UsageError,
                                 (ZoomedRegion{{0, 0, 129, 1}, 64}.validateOutputSize()));
    }

    void preservesGifTimingAndSmallPalette()
    {
        const Size size{20, 12};
        const LessonFixture fixture = createGradientFixture(size);
        const DecodedGif gif = encodeAndDecodeGif(createLessonAnimation(
            fixture.lesson, fixture.values, {{Rect::fromSize(size)}, 60, 30}));
        QCOMPARE(gif.frames.size(), 60);
        for (int i = 0; i < 60; ++i)
            QCOMPARE(gif.frames[i], createGradientImage(size, 2 * i));
        QCOMPARE(std::accumulate(gif.delaysMs.begin(), gif.delaysMs.end(), 0), 2000);
    }

    void limitsGifQuantizationError()
    {
        const Size size{256, 256};
        const LessonFixture fixture = createGradientFixture(size);
        const DecodedGif gif = encodeAndDecodeGif(
            createLessonAnimation(fixture.lesson, fixture.values, {{Rect::fromSize(size)}, 2, 1}));
        const QImage expectedImage = createGradientImage(size, 60);
        double totalError = 0;
        for (int i = 0; i < 256 * 256; ++i) {
            const QRgb actualColor = gif.frames.at(1).pixel(i % 256, i / 256);
            const QRgb expectedColor = expectedImage.pixel(i % 256, i / 256);
            totalError += qRed(actualColor) +
                          std::abs(qGreen(actualColor) - qGreen(expectedColor)) +
                          std::abs(qBlue(actualColor) - qBlue(expectedColor));
        }
        // A 255-colour palette is a grid of about 16 × 16. Dithering between entries 16 levels
        // apart has a mean error of 16/3 in each of two channels.
        QVERIFY2(
            totalError / (256 * 256) < 12,
            qPrintable(QString("Mean error %1 is not below 12").arg(totalError / (256 * 256))));
    }

    void preservesSparseAndUnchangedGifFrames()
    {
        std::mt19937 rng(1);
        QList<QImage> frames{createGradientImage({23, 9}, 0)};
        for (int frameIndex = 1; frameIndex < 40; ++frameIndex) {
            QImage nextFrame = frames.back();
            for (int changeIndex = 0; changeIndex < frameIndex % 5 * 9; ++changeIndex)
                nextFrame.setPixel(static_cast<int>(rng() % 23), static_cast<int>(rng() % 9),
                                   0xFF000000 | rng());
            frames.append(nextFrame);
        }
        QCOMPARE(encodeAndDecodeGif({40, 10, 0, [&](int i) { return frames[i]; }}).frames, frames);
    }

    void exportsOneStepperFramePerWrite()
    {
        const Size size{4, 3};
        const LessonFixture fixture = createGradientFixture(size);
        const DecodedGif gif = encodeAndDecodeGif(createStepperAnimation(
            fixture.lesson, fixture.values, {{Rect::fromSize(size), 15}, 100, 10}));
        QCOMPARE(gif.frames.size(), 13);
        for (int writeCount = 0; writeCount <= 12; ++writeCount) {
            for (int i = 0; i < 12; ++i) {
                const QRgb actualColor =
                    gif.frames[writeCount].pixel(i % 4 * 15 + 7, i / 4 * 15 + 7);
                QCOMPARE(actualColor == qRgb(0, i / 4, i % 4), i < writeCount);
            }
        }
        QCOMPARE(gif.delaysMs.back(), 2100);
    }

    void preservesExistingFileOnCancellation()
    {
        const LessonFixture fixture = createGradientFixture({8, 8});
        const Deck deck = parseDeck(courseDeckText);
        const Animation animation =
            createLessonAnimation(fixture.lesson, fixture.values, {{{0, 0, 8, 8}}, 40});
        const QMap<QString, std::function<void(const QString&, const ProgressCallback&)>> exporters{
            {"a.png",
             [&](auto& path, auto& reportProgress) {
                 saveImage(fixture.renderImage(), path, reportProgress);
             }},
            {"a.gif",
             [&](auto& path, auto& reportProgress) { saveGif(animation, path, reportProgress); }},
            {"a.pdf", [&](auto& path, auto& reportProgress) {
                 saveHandout(deck, {}, path, reportProgress);
             }}};
        for (const auto& [fileName, exportFile] : exporters.asKeyValueRange()) {
            for (const double cancelFraction : {0.0, 0.5, 1.0}) {
                const TempDirectory directory;
                const QString path = directory.writeFile(fileName, "old");
                const ProgressCallback cancelExport = [cancelFraction](int completedCount,
                                                                       int totalCount) {
                    if (completedCount >= cancelFraction * totalCount)
                        throw Error("cancelled");
                };
                QVERIFY_THROWS_EXCEPTION(Error, exportFile(path, cancelExport));
                QCOMPARE(readFileContents(path), "old");
                QCOMPARE(QDir(directory.getPath()).entryList(QDir::Files | QDir::Hidden),
                         {fileName});
            }
        }
    }

    void includesAnswersOnlyInAnswerKey()
    {
        const Deck deck = parseDeck(courseDeckText);
        const QString worksheet = extractPdfText(writeHandout(deck));
        const QString answerKey = extractPdfText(writeHandout(deck, {.isAnswerKey = true}));
        for (const char* expectedText :
             {"Week <b>3</b>", "1. Counting", "Look <img src='x'> closely.", "How many?",
              "Draw a plain orange.", "return 0 end -- unfinished"})
            QVERIFY2(worksheet.contains(expectedText) && answerKey.contains(expectedText),
                     expectedText);
        for (const char* expectedText : {"4321", "The explanation.", "Speaker notes.",
                                         "return 0xFF8000 end", "Red and half green."})
            QVERIFY2(!worksheet.contains(expectedText) && answerKey.contains(expectedText),
                     expectedText);
    }

    void preservesHandoutImagesAndPaperSize()
    {
        const Deck deck = parseDeck(courseDeckText);
        QVERIFY(runPoppler("pdfinfo", {writeHandout(deck, {.pageSize = QPageSize::Letter})})
                    .contains("612 x 792"));
        const QString path = writeHandout(deck, {.pageSize = QPageSize::A4});
        QVERIFY(runPoppler("pdfinfo", {path}).contains("595 x 842"));
        runPoppler("pdfimages", {"-png", path, m_directory->getPath("image")});
        QCOMPARE(readImageWithStb(m_directory->getPath("image-000.png")),
                 createGradientImage({1000, 700}, 0));
        QImage expectedImage(1000, 600, QImage::Format_RGB32);
        expectedImage.fill(qRgb(255, 128, 0));
        QCOMPARE(readImageWithStb(m_directory->getPath("image-001.png")), expectedImage);
    }

    void paginatesLongTextWithoutLoss()
    {
        QByteArray text;
        for (int lineIndex = 0; lineIndex < 200; ++lineIndex)
            text += "Line" + QByteArray::number(lineIndex) + ".\n\n";
        const QString handoutText = extractPdfText(writeHandout(
            parseDeck("format = 1\n[[step]]\nlesson = 'gradient'\ntext = '''" + text + "'''")));
        for (int lineIndex = 0; lineIndex < 200; ++lineIndex)
            QVERIFY(handoutText.contains(QString("Line%1.").arg(lineIndex)));
    }

    void omitsLinkTargetsFromHandout()
    {
        const QString path = writeHandout(
            parseDeck("[[step]]\nlesson = 'gradient'\ntext = 'See [the notes](file:///private).'"));
        QVERIFY(extractPdfText(path).contains("the notes"));
        QVERIFY(!readFileContents(path).contains("private"));
    }

    void reportsLabIdOfInvalidSolution()
    {
        try {
            writeHandout(parseDeck(QByteArray(courseDeckText).replace("0xFF8000", "nil + 1")));
            QFAIL("Expected an Error for the invalid reference solution, but the handout was "
                  "written.");
        } catch (const Error& error) {
            QVERIFY2(error.getMessage().contains("stripes"), qPrintable(error.getMessage()));
        }
        QVERIFY(!QFile::exists(m_directory->getPath("handout.pdf")));
    }

    void includesEveryBuiltInStepInHandout()
    {
        for (const Lesson* lesson : getLessons()) {
            const Deck deck = createBuiltInCourse(*lesson);
            const QString answerKey = extractPdfText(writeHandout(deck, {.isAnswerKey = true}));
            for (const Step& step : deck.steps)
                QVERIFY2(answerKey.contains(step.title.getString()), qPrintable(step.id));
        }
    }
};

QTEST_MAIN(ExportFilesTest)
#include "export_files_test.moc"
