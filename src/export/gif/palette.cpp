#include "export/gif/palette.h"

#include "export/gif/quantizer.h"

#include <algorithm>
#include <array>
#include <span>

namespace rasterlab {
namespace {

constexpr std::size_t maxGifColors = 255;

std::span<const QRgb> getScanline(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)),
            static_cast<std::size_t>(image.width())};
}

/// Returns at least one pixel, since a GIF frame cannot be empty.
QRect computeDirtyRect(const QImage& previousFrame, const QImage& frame)
{
    if (previousFrame.isNull())
        return frame.rect();
    QRect dirtyRect;
    for (int y = 0; y < frame.height(); ++y) {
        const auto previousRow = getScanline(previousFrame, y);
        const auto row = getScanline(frame, y);
        if (std::equal(row.begin(), row.end(), previousRow.begin()))
            continue;
        const auto firstChange = std::mismatch(row.begin(), row.end(), previousRow.begin()).first;
        const auto changeEnd =
            std::mismatch(row.rbegin(), row.rend(), previousRow.rbegin()).first.base();
        dirtyRect |= QRect(static_cast<int>(firstChange - row.begin()), y,
                           static_cast<int>(changeEnd - firstChange), 1);
    }
    return dirtyRect.isEmpty() ? QRect(0, 0, 1, 1) : dirtyRect;
}

/// A hash table of the first 255 distinct colours inserted.
class ExactPalette {
public:
    /// Returns the palette index of `color`, or -1 if it is new and the palette is full.
    int findOrInsert(QRgb color)
    {
        std::size_t slotIndex = color * 2654435761U >> (32 - slotBits);
        while (m_slots[slotIndex] != 0 && colors[m_slots[slotIndex] - 1] != color)
            slotIndex = (slotIndex + 1) % m_slots.size();
        if (m_slots[slotIndex] == 0 && colors.size() < maxGifColors) {
            colors.push_back(color);
            m_slots[slotIndex] = static_cast<std::uint8_t>(colors.size());
        }
        return m_slots[slotIndex] - 1;
    }

    std::vector<QRgb> colors;

private:
    static constexpr int slotBits = 12;
    /// Each slot holds the palette index plus 1, or 0 if it is empty.
    std::array<std::uint8_t, 1 << slotBits> m_slots{};
};

} // namespace

IndexedPatch computeIndexedPatch(const QImage& previousFrame, const QImage& frame)
{
    const QRect dirtyRect = computeDirtyRect(previousFrame, frame);
    const std::size_t width = dirtyRect.width();
    std::vector<std::uint8_t> indices(width * dirtyRect.height(), maxGifColors);
    // Calls visitRun(colors, x, y, outputIndices) for each run of changed pixels. Stops when
    // `visitRun` returns false.
    const auto visitChangedRuns = [&](const auto& visitRun) {
        for (int y = dirtyRect.top(); y <= dirtyRect.bottom(); ++y) {
            const auto row = getScanline(frame, y).subspan(dirtyRect.left(), width);
            const QRgb* previousRow =
                previousFrame.isNull() ? nullptr : &getScanline(previousFrame, y)[dirtyRect.left()];
            for (std::size_t runStart = 0, runEnd = 0; runEnd < width; runStart = runEnd) {
                while (previousRow && runStart < width && previousRow[runStart] == row[runStart])
                    ++runStart;
                for (runEnd = runStart;
                     runEnd < width && (!previousRow || previousRow[runEnd] != row[runEnd]);)
                    ++runEnd;
                if (!visitRun(row.subspan(runStart, runEnd - runStart),
                              dirtyRect.left() + static_cast<int>(runStart), y,
                              indices.data() + (y - dirtyRect.top()) * width + runStart))
                    return false;
            }
        }
        return true;
    };
    using PixelRun = std::span<const QRgb>;

    ExactPalette exactPalette;
    const bool isExact =
        visitChangedRuns([&](PixelRun colors, int /*x*/, int /*y*/, std::uint8_t* outputIndices) {
            int paletteIndex = 0;
            for (std::size_t i = 0; i < colors.size() && paletteIndex >= 0; ++i) {
                if (i == 0 || colors[i] != colors[i - 1])
                    paletteIndex = exactPalette.findOrInsert(colors[i]);
                outputIndices[i] = static_cast<std::uint8_t>(paletteIndex);
            }
            return paletteIndex >= 0;
        });

    std::vector<QRgb> palette = exactPalette.colors;
    if (!isExact) {
        Quantizer quantizer;
        // A sample of 500,000 pixels is enough to build the palette. Each row starts at a different
        // offset, so that thin vertical lines are sampled.
        const std::size_t stride = 1 + indices.size() / 500'000;
        visitChangedRuns([&](PixelRun colors, int /*x*/, int y, std::uint8_t* /*outputIndices*/) {
            quantizer.addSamples(colors, y % stride, stride);
            return true;
        });
        palette = quantizer.buildPalette(maxGifColors);
        visitChangedRuns([&](PixelRun colors, int x, int y, std::uint8_t* outputIndices) {
            quantizer.ditherRow(colors, x, y, outputIndices);
            return true;
        });
    }
    const auto transparentIndex = static_cast<std::uint8_t>(palette.size());
    for (std::uint8_t& paletteIndex : indices)
        paletteIndex = std::min(paletteIndex, transparentIndex);
    return {dirtyRect, std::move(palette), std::move(indices)};
}

} // namespace rasterlab
