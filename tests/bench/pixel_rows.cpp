#include "bench/rows.h"
#include "lesson/qimage_wrapper.h"
#include "raster/canvas/canvas.h"

#include <QPainter>

#include <random>

namespace rasterlab::bench {
namespace {

std::shared_ptr<QImage> createScreenImage()
{
    return std::make_shared<QImage>(fullHdSize.width, fullHdSize.height, QImage::Format_RGB32);
}

Benchmark createMemsetBenchmark(Workload candidate)
{
    const auto screen = createScreenImage();
    return {[=](int frameIndex) { std::memset(screen->bits(), frameIndex, screen->sizeInBytes()); },
            {std::move(candidate)}};
}

Benchmark createGradientBenchmark()
{
    const auto fixture = std::make_shared<BenchmarkFixture>("gradient", fullHdSize);
    return createMemsetBenchmark([=](int) {
        fixture->lesson.advanceFrame(fixture->values, {});
        fixture->renderFrame();
    });
}

Benchmark createClearBenchmark()
{
    const auto target = std::make_shared<RenderTarget>();
    return createMemsetBenchmark([=](int frameIndex) {
        DrawList drawList(fullHdSize);
        Canvas(drawList).fillRect(Rect::fromSize(fullHdSize), Color::fromRgb(frameIndex, 90, 160));
        drawList.execute(*target);
    });
}

Benchmark createTileBenchmark()
{
    const auto fixture = std::make_shared<BenchmarkFixture>("scroll", fullHdSize, "scene=tile");
    const auto tile =
        std::make_shared<Image>(Image{Texture({64, 64}, Color::fromRgb(30, 90, 160))});
    fixture->setValue("tile", createAsset(tile));
    return createMemsetBenchmark([=](int frameIndex) {
        fixture->setValue("camera_x", 7.0 * frameIndex);
        fixture->setValue("camera_y", 3.0 * frameIndex);
        fixture->renderFrame();
    });
}

/// A sprite with radial alpha falloff, so that every pixel needs blending.
std::shared_ptr<Texture> createSpriteTexture(int spriteSize)
{
    auto sprite = std::make_shared<Texture>(Size{spriteSize, spriteSize});
    for (int y = 0; y < spriteSize; ++y) {
        for (int x = 0; x < spriteSize; ++x) {
            const double centerDistance =
                std::hypot(x - spriteSize / 2, y - spriteSize / 2) / spriteSize;
            const int alpha = static_cast<int>(250 - 340 * centerDistance);
            sprite->getRow(y)[x] =
                Color::fromRgb(255 * x / spriteSize, 255 * y / spriteSize, 200, alpha).argb;
        }
    }
    sprite->updatePadding();
    return sprite;
}

Benchmark createSpriteBenchmark()
{
    constexpr int spriteSize = 32;
    const CanvasImage sprite(createSpriteTexture(spriteSize));
    // QPainter is fastest with premultiplied alpha.
    const QImage baselineSprite =
        wrapAsQImage(*sprite.texture).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    std::mt19937 randomEngine(1);
    std::vector<Point> positions(10000);
    for (Point& position : positions)
        position = {static_cast<int>(randomEngine() % (fullHdSize.width - spriteSize)),
                    static_cast<int>(randomEngine() % (fullHdSize.height - spriteSize))};

    const auto screen = createScreenImage();
    const auto target = std::make_shared<RenderTarget>();
    return {[=](int) {
                screen->fill(Qt::black);
                QPainter painter(screen.get());
                for (const Point position : positions)
                    painter.drawImage(position.x, position.y, baselineSprite);
            },
            {[=](int) {
                DrawList drawList(fullHdSize);
                Canvas canvas(drawList);
                canvas.fillRect(Rect::fromSize(fullHdSize), Color{});
                for (const Point position : positions)
                    canvas.drawImage(sprite, position);
                drawList.execute(*target);
            }},
            [=] { return std::pair(*screen, wrapAsQImage(target->screen)); }};
}

/// Both workloads stretch the gradient; Rasterlab's also redraws it on every frame.
Benchmark createStretchBenchmark(const QString& filterName)
{
    const auto fixture = std::make_shared<BenchmarkFixture>(
        "gradient", fullHdSize,
        "buffer=fixed buffer_width=640 buffer_height=480 stretch=" + filterName);
    fixture->renderFrame();
    const QImage source = wrapAsQImage(fixture->renderTarget.backBuffer).copy();
    const auto screen = createScreenImage();
    return {[=](int) {
                QPainter painter(screen.get());
                painter.setCompositionMode(QPainter::CompositionMode_Source);
                painter.setRenderHint(QPainter::SmoothPixmapTransform, filterName == "bilinear");
                painter.drawImage(screen->rect(), source);
            },
            {[=](int) { fixture->renderFrame(); }},
            [=] { return std::pair(*screen, wrapAsQImage(fixture->renderTarget.screen)); }};
}

} // namespace

QList<BenchmarkRow> createPixelRows()
{
    return {
        {"gradient", "memset", createSlowdownGoal(1.25), createGradientBenchmark},
        {"clear", "memset", createSlowdownGoal(1.25), createClearBenchmark},
        {"scrolled 64x64 tile", "memset", createSlowdownGoal(1.25), createTileBenchmark},
        {"10,000 blended 32x32 sprites", "QPainter", createSpeedupGoal(2), createSpriteBenchmark},
        {"stretch from 640x480, nearest", "QPainter", createSpeedupGoal(2),
         [] { return createStretchBenchmark("nearest"); }},
        {"stretch from 640x480, bilinear", "QPainter", createSpeedupGoal(2),
         [] { return createStretchBenchmark("bilinear"); }}};
}

} // namespace rasterlab::bench
