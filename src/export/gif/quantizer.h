#pragma once

#include <QRgb>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace rasterlab {

/// Colour quantizer. Call addSamples(), then buildPalette(), then ditherRow().
class Quantizer {
public:
    /// Adds every `stride`th colour from `firstIndex` to the histogram, and always at least one.
    void addSamples(std::span<const QRgb> colors, std::size_t firstIndex, std::size_t stride);

    /// Repeatedly splits the colour cluster with the largest error, up to `maxColors` clusters.
    std::vector<QRgb> buildPalette(std::size_t maxColors);

    /// Ordered dithering: writes a palette index for each of `colors`, which start at (x, y). The
    /// pattern depends only on position, so it is stable between frames.
    void ditherRow(std::span<const QRgb> colors, int x, int y, std::uint8_t* indices);

private:
    using RgbComponents = std::array<int, 3>;

    /// The histogram divides the RGB cube into cells of this many values per axis.
    static constexpr int cellSize = 4;
    static constexpr int cellsPerAxis = 256 / cellSize;
    static constexpr std::size_t cellCount =
        std::size_t{cellsPerAxis} * cellsPerAxis * cellsPerAxis;
    static constexpr std::uint8_t uncachedIndex = 255;

    struct HistogramCell {
        std::uint32_t pixelCount = 0;
        /// Per-channel sums of the pixels' offsets from the cell's minimum.
        std::array<std::uint32_t, 3> offsetSums{};
    };

    static int computeCellIndex(int red, int green, int blue)
    {
        return (red * cellsPerAxis + green) * cellsPerAxis + blue;
    }
    static int mapColorToCellIndex(QRgb color)
    {
        return computeCellIndex(qRed(color) / cellSize, qGreen(color) / cellSize,
                                qBlue(color) / cellSize);
    }
    std::array<float, 3> computeCellMean(int cellIndex) const;
    std::uint8_t findNearestPaletteIndex(int cellIndex) const;

    std::vector<HistogramCell> m_histogram = std::vector<HistogramCell>(cellCount);
    std::vector<std::uint8_t> m_nearestIndexCache =
        std::vector<std::uint8_t>(cellCount, uncachedIndex);
    std::vector<QRgb> m_palette;
    /// For each palette colour, the dither offset at each position of the 4 x 4 Bayer matrix.
    std::vector<std::array<RgbComponents, 16>> m_ditherOffsets;
};

} // namespace rasterlab
