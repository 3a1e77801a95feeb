// Measures the cost of one autosave for a deck with 100 MB of images, and for the same deck without
// them.

#include "bench/window/window_bench.h"
#include "deck/deck_file.h"
#include "gui/persistence/autosave_store.h"
#include "support/lesson_fixture.h"
#include "support/test_files.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QRandomGenerator>

namespace rasterlab::bench {
namespace {

/// 25 MB as a BMP file.
AssetPtr createNoiseImage(int seed)
{
    QImage image(4096, 2048, QImage::Format_RGB32);
    QRandomGenerator(seed).fillRange(reinterpret_cast<quint32*>(image.bits()),
                                     image.sizeInBytes() / 4);
    QBuffer bmpBuffer;
    image.save(&bmpBuffer, "bmp");
    return loadAsset("noise.bmp", {{"noise.bmp", bmpBuffer.data()}}, AssetKind::Image);
}

DocumentData createUnsavedDeck(bool hasImages)
{
    DocumentData documentData{.id = Document::generateId(deckDocumentKind)};
    for (int index = 0; index < 4; ++index) {
        LessonFixture fixture("pixels", "scene=image");
        if (hasImages)
            fixture.values.setValue(fixture.lesson.getParameters().findIndex("image"),
                                    createNoiseImage(index));
        documentData.deck.steps +=
            createSingleStepDeck(fixture.lesson, {.values = fixture.values}).steps;
        documentData.deck.steps.back().id = QString::number(index);
    }
    return documentData;
}

/// Reads the `wchar` counter of /proc/self/io.
double getBytesWritten()
{
    QFile ioStatsFile("/proc/self/io");
    if (!ioStatsFile.open(QIODevice::ReadOnly))
        throw std::runtime_error("Cannot open /proc/self/io. This benchmark requires Linux.");
    return QString(ioStatsFile.readAll()).section("wchar:", 1).section('\n', 0, 0).toDouble();
}

} // namespace

void reportAutosave()
{
    constexpr int keystrokeCount = 40;
    const TempDirectory directory;
    AutosaveStore store(directory.getPath());
    std::array documents{createUnsavedDeck(false), createUnsavedDeck(true)};
    std::array<QList<double>, 2> durationsMs;
    std::array<QList<double>, 2> byteCounts;
    for (int keystrokeIndex = 0; keystrokeIndex <= keystrokeCount; ++keystrokeIndex) {
        for (std::size_t index = 0; index < documents.size(); ++index) {
            documents.at(index).deck.steps[0].text =
                LocalizedText::fromString(QString(keystrokeIndex, 'x'));
            const double initialByteCount = getBytesWritten();
            QElapsedTimer timer;
            timer.start();
            store.writeAutosave(documents.at(index));
            durationsMs.at(index).append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            byteCounts.at(index).append(getBytesWritten() - initialByteCount);
        }
    }

    printHeading("Autosave", {"Metric", "No images", "100 MB of images", "Ratio", "Target"});
    for (const auto& [name, samples] : {std::pair{"after a keystroke, ms", durationsMs},
                                        {"after a keystroke, bytes", byteCounts}}) {
        const double medianWithoutImages = computePercentile(samples[0], 50);
        const double medianWithImages = computePercentile(samples[1], 50);
        printCells({name, formatMeasurement(medianWithoutImages),
                    formatMeasurement(medianWithImages),
                    formatMeasurement(medianWithImages / medianWithoutImages) + "x",
                    formatGoalResult("within 2x", medianWithImages <= 2 * medianWithoutImages)});
    }
    printCells({"first autosave, which stores the images, ms",
                formatMeasurement(durationsMs[0].front()),
                formatMeasurement(durationsMs[1].front()), "", ""});
}

} // namespace rasterlab::bench
