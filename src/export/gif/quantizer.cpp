#include "export/gif/quantizer.h"

#include <cmath>
#include <limits>
#include <span>

namespace rasterlab {
namespace {

struct WeightedColor {
    std::array<float, 3> components;
    double weight;
};

struct ColorCluster {
    explicit ColorCluster(std::span<WeightedColor> clusterColors) : colors(clusterColors)
    {
        std::array<double, 3> sumOfSquares{};
        for (const WeightedColor& color : colors) {
            totalWeight += color.weight;
            for (int channel = 0; channel < 3; ++channel) {
                mean[channel] += color.weight * color.components[channel];
                sumOfSquares[channel] +=
                    color.weight * color.components[channel] * color.components[channel];
            }
        }
        for (int channel = 0; channel < 3; ++channel) {
            mean[channel] /= totalWeight;
            variance[channel] =
                std::max(0.0, sumOfSquares[channel] / totalWeight - std::pow(mean[channel], 2));
        }
        // Weight by the square root of the pixel count, so that large areas do not dominate small
        // bright details.
        weightedError = colors.size() > 1
                            ? std::sqrt(totalWeight) * (variance[0] + variance[1] + variance[2])
                            : 0;
    }

    std::span<WeightedColor> colors;
    double totalWeight = 0;
    std::array<double, 3> mean{};
    std::array<double, 3> variance{};
    double weightedError = 0;
};

std::vector<ColorCluster> splitIntoClusters(std::span<WeightedColor> colors,
                                            std::size_t maxClusters)
{
    std::vector<ColorCluster> clusters{ColorCluster(colors)};
    while (clusters.size() < maxClusters) {
        ColorCluster& maxErrorCluster =
            *std::ranges::max_element(clusters, {}, &ColorCluster::weightedError);
        const std::span<WeightedColor> clusterColors = maxErrorCluster.colors;
        const auto splitChannel =
            std::ranges::max_element(maxErrorCluster.variance) - maxErrorCluster.variance.begin();
        const auto splitPoint = std::partition(
            clusterColors.begin(), clusterColors.end(), [&](const WeightedColor& color) {
                return color.components[splitChannel] < maxErrorCluster.mean[splitChannel];
            });
        if (splitPoint == clusterColors.begin() || splitPoint == clusterColors.end())
            break;
        maxErrorCluster = ColorCluster(clusterColors.first(splitPoint - clusterColors.begin()));
        clusters.emplace_back(clusterColors.last(clusterColors.end() - splitPoint));
    }
    return clusters;
}

} // namespace

void Quantizer::addSamples(std::span<const QRgb> colors, std::size_t firstIndex, std::size_t stride)
{
    for (std::size_t i = std::min(firstIndex, colors.size() - 1); i < colors.size(); i += stride) {
        const QRgb color = colors[i];
        HistogramCell& cell = m_histogram[mapColorToCellIndex(color)];
        ++cell.pixelCount;
        cell.offsetSums[0] += qRed(color) % cellSize;
        cell.offsetSums[1] += qGreen(color) % cellSize;
        cell.offsetSums[2] += qBlue(color) % cellSize;
    }
}

void Quantizer::ditherRow(std::span<const QRgb> colors, int x, int y, std::uint8_t* indices)
{
    // Cache the member pointers: a byte store may alias them, forcing a reload for every pixel.
    std::uint8_t* const nearestIndexCache = m_nearestIndexCache.data();
    const QRgb* const palette = m_palette.data();
    const auto* const ditherOffsets = m_ditherOffsets.data();
    const auto getNearestIndex = [&](int cellIndex) {
        if (nearestIndexCache[cellIndex] == uncachedIndex)
            nearestIndexCache[cellIndex] = findNearestPaletteIndex(cellIndex);
        return nearestIndexCache[cellIndex];
    };
    // Dither offsets are within (-256, 256), and a lookup table is faster than clamping.
    static constexpr auto cellCoordTable = [] {
        std::array<std::uint8_t, 768> table{};
        for (int component = -256; component < 512; ++component)
            table[component + 256] = std::clamp(component, 0, 255) / cellSize;
        return table;
    }();
    const auto getCellCoord = [](int component) { return cellCoordTable[component + 256]; };
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const QRgb color = colors[i];
        if (i >= 4 && color == colors[i - 4]) {
            indices[i] = indices[i - 4];
            continue;
        }
        const std::uint8_t nearestIndex = getNearestIndex(mapColorToCellIndex(color));
        const RgbComponents& offset = ditherOffsets[nearestIndex][y % 4 * 4 + (x + i) % 4];
        const int ditheredCellIndex = computeCellIndex(getCellCoord(qRed(color) + offset[0]),
                                                       getCellCoord(qGreen(color) + offset[1]),
                                                       getCellCoord(qBlue(color) + offset[2]));
        indices[i] =
            color == palette[nearestIndex] ? nearestIndex : getNearestIndex(ditheredCellIndex);
    }
}

std::array<float, 3> Quantizer::computeCellMean(int cellIndex) const
{
    const RgbComponents cellCoords{cellIndex / cellsPerAxis / cellsPerAxis,
                                   cellIndex / cellsPerAxis % cellsPerAxis,
                                   cellIndex % cellsPerAxis};
    const auto& [pixelCount, offsetSums] = m_histogram[cellIndex];
    std::array<float, 3> mean{};
    for (int channel = 0; channel < 3; ++channel)
        mean[channel] =
            cellCoords[channel] * cellSize +
            (pixelCount > 0 ? 1.0 * offsetSums[channel] / pixelCount : (cellSize - 1) / 2.0);
    return mean;
}

std::vector<QRgb> Quantizer::buildPalette(std::size_t maxColors)
{
    std::vector<WeightedColor> colors;
    for (int cellIndex = 0; cellIndex < std::ssize(m_histogram); ++cellIndex) {
        if (m_histogram[cellIndex].pixelCount > 0)
            colors.push_back({computeCellMean(cellIndex),
                              static_cast<double>(m_histogram[cellIndex].pixelCount)});
    }
    constexpr std::array bayerMatrix{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    for (const ColorCluster& cluster : splitIntoClusters(colors, maxColors)) {
        m_palette.push_back(
            qRgb(qRound(cluster.mean[0]), qRound(cluster.mean[1]), qRound(cluster.mean[2])));
        auto& offsets = m_ditherOffsets.emplace_back();
        for (int channel = 0; channel < 3; ++channel) {
            // The range of a uniform distribution with this variance.
            const double ditherAmplitude = std::sqrt(12 * cluster.variance[channel]);
            for (std::size_t i = 0; i < offsets.size(); ++i)
                offsets[i][channel] = qRound(ditherAmplitude * (bayerMatrix[i] - 7.5) / 16);
        }
    }
    return m_palette;
}

std::uint8_t Quantizer::findNearestPaletteIndex(int cellIndex) const
{
    const std::array<float, 3> mean = computeCellMean(cellIndex);
    const RgbComponents components{qRound(mean[0]), qRound(mean[1]), qRound(mean[2])};
    // With `paletteIndex` in the key's low byte, the search is a min reduction, which vectorises.
    int minKey = std::numeric_limits<int>::max();
    for (int paletteIndex = 0; paletteIndex < std::ssize(m_palette); ++paletteIndex) {
        const int deltaRed = qRed(m_palette[paletteIndex]) - components[0];
        const int deltaGreen = qGreen(m_palette[paletteIndex]) - components[1];
        const int deltaBlue = qBlue(m_palette[paletteIndex]) - components[2];
        minKey = std::min(
            minKey, (deltaRed * deltaRed + deltaGreen * deltaGreen + deltaBlue * deltaBlue) << 8 |
                        paletteIndex);
    }
    return static_cast<std::uint8_t>(minKey);
}

} // namespace rasterlab
