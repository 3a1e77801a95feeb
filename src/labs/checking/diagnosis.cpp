#include "labs/checking/diagnosis.h"

#include <QCoreApplication>

#include <array>
#include <functional>

namespace rasterlab {
namespace {

class Diagnosis {
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)
};

bool isWithinTolerance(Color a, Color b, int tolerance)
{
    return std::abs(a.getRed() - b.getRed()) <= tolerance &&
           std::abs(a.getGreen() - b.getGreen()) <= tolerance &&
           std::abs(a.getBlue() - b.getBlue()) <= tolerance;
}

/// Predicts a pixel's colour under a particular mistake. std::nullopt matches any colour.
using ColorPredictor = std::function<std::optional<Color>(Point)>;

bool isPredictionCorrect(const Framebuffer& actual, const ColorPredictor& predictColor,
                         int tolerance)
{
    for (int y = 0; y < actual.getSize().height; ++y) {
        for (int x = 0; x < actual.getSize().width; ++x) {
            const std::optional<Color> color = predictColor({x, y});
            if (color && !isWithinTolerance(*color, actual.getPixel({x, y}), tolerance))
                return false;
        }
    }
    return true;
}

} // namespace

ImageMismatch findImageMismatch(const Framebuffer& expected, const Framebuffer& actual,
                                int tolerance)
{
    const auto [width, height] = expected.getSize();
    std::vector<std::uint32_t> expectedRow(width);
    std::vector<std::uint32_t> actualRow(width);
    ImageMismatch mismatch;
    for (int y = 0; y < height; ++y) {
        expected.getSurface().getRow({0, y}, expectedRow, nullProbe);
        actual.getSurface().getRow({0, y}, actualRow, nullProbe);
        for (int x = 0; x < width; ++x) {
            if (expectedRow[x] != actualRow[x] &&
                !isWithinTolerance({expectedRow[x]}, {actualRow[x]}, tolerance) &&
                mismatch.pixelCount++ == 0)
                mismatch.firstPixel = {x, y};
        }
    }
    return mismatch;
}

QString diagnoseImage(const Framebuffer& expected, const Framebuffer& actual, int tolerance)
{
    const Point lastPixel{expected.getSize().width - 1, expected.getSize().height - 1};
    const auto createRemapPredictor =
        [&](const std::function<Point(Point)>& mapPixel) -> ColorPredictor {
        return [&, mapPixel](Point pixel) {
            const bool isInBounds = Rect::fromSize(expected.getSize()).contains(mapPixel(pixel));
            return isInBounds ? std::optional(expected.getPixel(mapPixel(pixel))) : std::nullopt;
        };
    };
    // Each argument is a source channel index: 0 for red, 1 for green, 2 for blue.
    const auto createSwizzlePredictor = [&](int redSource, int greenSource,
                                            int blueSource) -> ColorPredictor {
        return [&, redSource, greenSource, blueSource](Point pixel) {
            const Color color = expected.getPixel(pixel);
            const std::array components{color.getRed(), color.getGreen(), color.getBlue()};
            return Color::fromRgb(components.at(redSource), components.at(greenSource),
                                  components.at(blueSource));
        };
    };
    const auto createChannelErrorPredictor = [&](std::uint32_t channelMask) -> ColorPredictor {
        return [&, channelMask](Point pixel) {
            return Color{(expected.getPixel(pixel).argb & ~channelMask) |
                         (actual.getPixel(pixel).argb & channelMask)};
        };
    };

    const Color firstColor = actual.getPixel({});
    QList<std::pair<ColorPredictor, QString>> candidates{
        {[firstColor](Point /*pixel*/) { return firstColor; },
         Diagnosis::tr("Every pixel has the same colour.")},
        {createSwizzlePredictor(0, 2, 1), Diagnosis::tr("Green and blue are swapped.")},
        {createSwizzlePredictor(2, 1, 0), Diagnosis::tr("Red and blue are swapped.")},
        {createSwizzlePredictor(1, 0, 2), Diagnosis::tr("Red and green are swapped.")},
        {createSwizzlePredictor(1, 2, 0),
         Diagnosis::tr("Each channel is shifted left by one byte.")},
        {createSwizzlePredictor(2, 0, 1),
         Diagnosis::tr("Each channel is shifted right by one byte.")},
        {createRemapPredictor(
             [lastPixel](Point pixel) { return Point{pixel.x, lastPixel.y - pixel.y}; }),
         Diagnosis::tr("The image is flipped vertically.")},
        {createRemapPredictor(
             [lastPixel](Point pixel) { return Point{lastPixel.x - pixel.x, pixel.y}; }),
         Diagnosis::tr("The image is flipped horizontally.")},
        {createRemapPredictor([](Point pixel) { return Point{pixel.y, pixel.x}; }),
         Diagnosis::tr("x and y are swapped.")},
    };
    for (const Point offset : {Point{1, 1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        candidates.append({createRemapPredictor([offset](Point pixel) { return pixel - offset; }),
                           Diagnosis::tr("The image has a one-pixel offset of (%1, %2).")
                               .arg(offset.x)
                               .arg(offset.y)});
    }
    candidates.append(
        {createChannelErrorPredictor(0xFF0000), Diagnosis::tr("Only the red channel differs.")});
    candidates.append(
        {createChannelErrorPredictor(0x00FF00), Diagnosis::tr("Only the green channel differs.")});
    candidates.append(
        {createChannelErrorPredictor(0x0000FF), Diagnosis::tr("Only the blue channel differs.")});

    for (const auto& [predictColor, message] : std::as_const(candidates)) {
        if (isPredictionCorrect(actual, predictColor, tolerance))
            return message;
    }
    return {};
}

} // namespace rasterlab
