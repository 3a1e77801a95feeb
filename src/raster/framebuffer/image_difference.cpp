#include "raster/framebuffer/image_difference.h"

#include "core/parallel.h"

#include <mutex>

namespace rasterlab {
namespace {

/// Writes |a[i] - b[i]| to `output` and returns the maximum.
std::uint8_t computeAbsoluteDifferences(const std::uint8_t* a,
                                        const std::uint8_t* b,
                                        std::uint8_t* output, int byteCount)
{
    std::uint8_t maxDifference = 0;
    for (int i = 0; i < byteCount; ++i) {
        const std::uint8_t maxValue = a[i] > b[i] ? a[i] : b[i];
        const std::uint8_t minValue = a[i] > b[i] ? b[i] : a[i];
        const auto difference = static_cast<std::uint8_t>(maxValue - minValue);
        output[i] = difference;
        maxDifference = difference > maxDifference ? difference : maxDifference;
    }
    return maxDifference;
}

/// Returns the number of non-black pixels. No channel overflows, so one
/// multiplication scales all three.
int applyGain(std::span<std::uint32_t> pixels, std::uint32_t gain)
{
    int nonZeroCount = 0;
    for (std::uint32_t& pixel : pixels) {
        nonZeroCount += pixel != 0 ? 1 : 0;
        pixel = pixel * gain | 0xFF000000;
    }
    return nonZeroCount;
}

} // namespace

ImageDifference computeImageDifference(const Framebuffer& a,
                                       const Framebuffer& b)
{
    const Rect unionRect =
        Rect::fromSize(a.getSize()).getUnion(Rect::fromSize(b.getSize()));
    const Rect intersection = Rect::fromSize(a.getSize())
                                  .getIntersection(Rect::fromSize(b.getSize()));
    ImageDifference difference;
    difference.image.setFormat(
        BufferFormat::createScreenFormat(unionRect.getSize()));
    const Surface output = difference.image.getSurface();
    if (intersection != unionRect) {
        output.fillRect(unionRect, Color::fromGrey(255));
        difference.differingPixelCount = a.getSize().getArea() +
                                         b.getSize().getArea() -
                                         2 * intersection.getArea();
    }

    std::mutex mutex;
    processBands(intersection, [&](Rect band) {
        int maxDifference = 0;
        for (Point rowStart = band.getTopLeft(); rowStart.y < band.bottom;
             ++rowStart.y) {
            maxDifference = std::max<int>(
                maxDifference,
                computeAbsoluteDifferences(
                    a.getSurface().getAddress(rowStart, nullProbe),
                    b.getSurface().getAddress(rowStart, nullProbe),
                    output.getAddress(rowStart, nullProbe),
                    4 * band.getWidth()));
        }
        const std::scoped_lock lock(mutex);
        difference.maxDifference =
            std::max(difference.maxDifference, maxDifference);
    });

    difference.displayGain =
        difference.maxDifference == 0 ? 1 : 255 / difference.maxDifference;
    processBands(intersection, [&](Rect band) {
        int nonZeroCount = 0;
        for (Point rowStart = band.getTopLeft(); rowStart.y < band.bottom;
             ++rowStart.y)
            nonZeroCount +=
                applyGain({output.getArgbPointer(rowStart),
                           static_cast<std::size_t>(band.getWidth())},
                          difference.displayGain);
        const std::scoped_lock lock(mutex);
        difference.differingPixelCount += nonZeroCount;
    });
    return difference;
}

} // namespace rasterlab
