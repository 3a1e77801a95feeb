#include "lessons/pixels/pixel_write_benchmark.h"

#include "core/stopwatch.h"
#include "i18n/language.h"

#include <QCoreApplication>
#include <QPainter>

#include <vector>

namespace rasterlab {
namespace {

class PixelWriteBenchmark {
    Q_DECLARE_TR_FUNCTIONS(PixelWriteBenchmark)
};

QRgb computeBenchmarkColor(int x, int y)
{
    return qRgb(x, y, 128);
}

/// One QPainter call per pixel, each applying the pen, transform and clip.
void fillByDrawPoint(QImage& screen)
{
    QPainter painter(&screen);
    for (int y = 0; y < screen.height(); ++y) {
        for (int x = 0; x < screen.width(); ++x) {
            painter.setPen(QColor(computeBenchmarkColor(x, y)));
            painter.drawPoint(x, y);
        }
    }
}

/// A cheaper call per pixel, which still checks the bounds and format.
void fillBySetPixel(QImage& screen)
{
    const int width = screen.width();
    const int height = screen.height();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            screen.setPixel(x, y, computeBenchmarkColor(x, y));
    }
}

/// Direct stores into `buffer`, then one blit to `screen`.
void fillByBufferCopy(QImage& screen, QImage& buffer)
{
    const int width = buffer.width();
    const int height = buffer.height();
    auto* pixel = reinterpret_cast<QRgb*>(buffer.bits());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            *pixel++ = computeBenchmarkColor(x, y);
    }
    QPainter(&screen).drawImage(0, 0, buffer);
}

BarChart::Bar measureFillMethod(const QString& label, ColorRole colorRole,
                                const std::function<void()>& fillImage)
{
    const double minTimeMs = measureMinTimeMs(3, fillImage);
    return {label, minTimeMs,
            PixelWriteBenchmark::tr("%1 ms").arg(minTimeMs, 0, 'f', 2),
            colorRole};
}

BarChart runPixelWriteBenchmark(QSize benchmarkSize)
{
    QImage screen(benchmarkSize, QImage::Format_RGB32);
    QImage buffer(benchmarkSize, QImage::Format_RGB32);
    return {{measureFillMethod("QPainter::drawPoint", ColorRole::Red,
                               [&] { fillByDrawPoint(screen); }),
             measureFillMethod("QImage::setPixel", ColorRole::Yellow,
                               [&] { fillBySetPixel(screen); }),
             measureFillMethod(PixelWriteBenchmark::tr("loop + copy"),
                               ColorRole::Green,
                               [&] { fillByBufferCopy(screen, buffer); })}};
}

} // namespace

BenchmarkFigure createPixelWriteBenchmark(Size imageSize)
{
    // Limit the size to 1920 x 1080: above that, the drawPoint method is too
    // slow for a live demonstration.
    const QSize benchmarkSize =
        QSize(imageSize.width, imageSize.height).boundedTo({1920, 1080});
    return {PixelWriteBenchmark::tr("Writes %1 pixels with one Qt call each, "
                                    "then by filling a buffer and copying it "
                                    "once.")
                .arg(formatGroupedNumber(benchmarkSize.width() *
                                         benchmarkSize.height())),
            [benchmarkSize] { return runPixelWriteBenchmark(benchmarkSize); }};
}

} // namespace rasterlab
