#include "bench/obj_file.h"
#include "bench/rows.h"
#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "export/gif/lesson_animation.h"
#include "export/handout/handout.h"
#include "export/image/image_file.h"
#include "lesson/qimage_wrapper.h"
#include "lessons/catalog.h"

namespace rasterlab::bench {
namespace {

Workload prepareModelLoad(const QString& directory)
{
    return [path = writeLargeModel(directory)](int) { loadAsset(path, AssetKind::Model); };
}

Workload prepareImageSave(const QString& directory)
{
    const auto fixture = std::make_shared<BenchmarkFixture>("bump", Size{3840, 2160});
    fixture->renderFrame();
    return [=](int) {
        saveImage(wrapAsQImage(fixture->renderTarget.screen), directory + "/frame.png");
    };
}

QString writeLargeImage(const QString& directory)
{
    QString path = directory + "/map.png";
    saveImage(wrapAsQImage(loadTiledTexture("brick_color", {4096, 4096})->colors), path);
    return path;
}

Workload prepareImageLoad(const QString& directory)
{
    return [path = writeLargeImage(directory)](int) { loadAsset(path, AssetKind::Image); };
}

Workload prepareDeckRoundTrip(const QString& directory)
{
    BenchmarkFixture fixture("bump", fullHdSize);
    fixture.setValue("color_map", loadAsset(writeLargeImage(directory), AssetKind::Image));
    return [=, deck = createSingleStepDeck(fixture.lesson, {fixture.values})](int) {
        writeDeck(deck, directory + "/state.rasterlab");
        readDeck(directory + "/state.rasterlab");
    };
}

Workload prepareAnimationSave(const QString& directory)
{
    constexpr Size size{800, 600};
    const auto fixture = std::make_shared<BenchmarkFixture>("bump", size);
    return [=](int) {
        saveGif(
            createLessonAnimation(fixture->lesson, fixture->values, {{Rect::fromSize(size)}, 60}),
            directory + "/animation.gif");
    };
}

Workload prepareHandoutSave(const QString& directory)
{
    return [=](int) {
        saveHandout(getBuiltInDeck(requireLesson("bump")), {}, directory + "/handout.pdf");
    };
}

} // namespace

QList<TimedTask> createFileTasks()
{
    return {{"load an OBJ of 1,048,576 triangles", 0, prepareModelLoad},
            {"load a 4096x4096 PNG", 0, prepareImageLoad},
            {"save a deck that embeds that PNG, and open it", 0, prepareDeckRoundTrip},
            {"save a 3840x2160 bump frame as PNG", 0, prepareImageSave},
            {"save 60 bump frames of 800x600 as GIF", 0, prepareAnimationSave},
            {"save the bump deck's handout", 0, prepareHandoutSave}};
}

} // namespace rasterlab::bench
