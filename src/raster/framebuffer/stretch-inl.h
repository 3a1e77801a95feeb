// Resampling a back buffer to the screen size.

/// The source index and fraction for each screen column of a region. The
/// indices are relative to `firstSourceColumn`.
struct ColumnTable {
    int firstSourceColumn = 0;
    int sourceColumnCount = 0;
    std::vector<int> indices;
    std::vector<int> fractions;
};

ColumnTable buildColumnTable(const Presentation& presentation, Rect region,
                             Probe auto& probe)
{
    ColumnTable columnTable;
    columnTable.indices.resize(region.getWidth() + laneCount);
    columnTable.fractions.resize(region.getWidth() + laneCount);
    for (int i = 0; i < region.getWidth(); ++i) {
        const auto [index, fraction] = computeSourcePosition(
            region.left - presentation.screenOffset.x + i,
            presentation.screenSize.width, presentation.sourceFormat.size.width,
            presentation.stretchFilter, probe);
        if (i == 0)
            columnTable.firstSourceColumn = index;
        columnTable.indices[i] = index - columnTable.firstSourceColumn;
        columnTable.fractions[i] = fraction;
        columnTable.sourceColumnCount =
            columnTable.indices[i] + (fraction > 0 ? 2 : 1);
    }
    // Lanes past the end of the row repeat its last column.
    std::fill_n(&columnTable.indices[region.getWidth()], laneCount,
                columnTable.indices[region.getWidth() - 1]);
    return columnTable;
}

/// Bilinear filtering: interpolate vertically between two rows.
Rgba interpolateRows(Rgba top, Rgba bottom, Int fracY, Probe auto& probe)
{
    PROBE_INPUTS(top, bottom, fracY);
    // Linear interpolation: fracY is the weight of the bottom row, in 256ths.
    return probe("columnColor", mix(top, bottom, fracY));
}

/// Bilinear filtering: interpolate horizontally between two columns.
Rgba interpolateColumns(Rgba left, Rgba right, Int fracX, Probe auto& probe)
{
    PROBE_INPUTS(left, right, fracX);
    // Linear interpolation: fracX is the weight of the right column, in 256ths.
    return probe("color", mix(left, right, fracX));
}

/// Loads sourceRow[index] and sourceRow[index + 1] for each lane.
inline TexelPair gatherSourcePairs(const std::uint32_t* sourceRow,
                                   const int* indices)
{
    const int firstIndex = indices[0];
    if (indices[laneCount - 1] - firstIndex >= laneCount)
        return gatherPairs(sourceRow, toLaneArray(loadInts(indices)));
    // Under magnification the indices span less than one SIMD vector, so a load
    // and a shuffle replace the gather.
    const Int laneIndices = loadInts(indices) - firstIndex;
    return {shuffleLanes(loadInts(sourceRow + firstIndex), laneIndices),
            shuffleLanes(loadInts(sourceRow + firstIndex + 1), laneIndices)};
}

void stretchRow(const std::uint32_t* sourceRow, const ColumnTable& columnTable,
                StretchFilter stretchFilter, std::uint8_t* destination,
                int nextRowOffset, int pixelCount, Probe auto& probe)
{
    const int* indices = columnTable.indices.data();
    const int* fractions = columnTable.fractions.data();
    if (stretchFilter == StretchFilter::Nearest) {
        for (int i = 0; i < pixelCount;
             i += laneCount, destination += sizeof(PerLane<int>))
            storeInts(destination,
                      gatherSourcePairs(sourceRow, indices + i).left,
                      pixelCount - i);
        return;
    }
    for (int i = 0; i < pixelCount;
         i += laneCount, destination += sizeof(PerLane<int>)) {
        prefetchAddress(destination + nextRowOffset); // avoids write misses
        const auto [left, right] = gatherSourcePairs(sourceRow, indices + i);
        const Rgba color = interpolateColumns(Rgba(left), Rgba(right),
                                              loadInts(fractions + i), probe);
        storeInts(destination, color.toArgb(), pixelCount - i);
    }
}

RASTERLAB_ENTRY void paintStretched(const Presentation& presentation,
                                    const Surface& backBuffer,
                                    const Surface& screen, Rect region,
                                    Probe auto& probe)
{
    const ColumnTable columnTable =
        buildColumnTable(presentation, region, probe);
    const auto columnCount =
        static_cast<std::size_t>(columnTable.sourceColumnCount);
    std::vector<std::uint32_t> topRow(columnCount + laneCount + 3);
    std::vector<std::uint32_t> bottomRow(topRow.size());
    std::vector<std::uint32_t> interpolatedRow(topRow.size());
    // The source rows cached in topRow and bottomRow. Consecutive screen rows
    // often use the same pair.
    int topRowIndex = -1;
    int bottomRowIndex = -1;

    SourcePosition previousRow{-1, 0};
    for (int y = region.top; y < region.bottom; ++y) {
        const SourcePosition row = computeSourcePosition(
            y - presentation.screenOffset.y, presentation.screenSize.height,
            presentation.sourceFormat.size.height, presentation.stretchFilter,
            probe);
        std::uint8_t* destination =
            screen.getAddress({region.left, y}, nullProbe);
        const int nextRowOffset =
            y + 1 < region.bottom ? screen.format.pitch : 0;
        if (row == std::exchange(previousRow, row)) {
            std::memcpy(destination, destination - screen.format.pitch,
                        sizeof(std::uint32_t) * region.getWidth());
            continue;
        }
        if (std::exchange(topRowIndex, row.index) != row.index)
            backBuffer.getRow({columnTable.firstSourceColumn, topRowIndex},
                              {topRow.data(), columnCount}, probe);
        if (row.fraction == 0) {
            stretchRow(topRow.data(), columnTable, presentation.stretchFilter,
                       destination, nextRowOffset, region.getWidth(), probe);
            continue;
        }
        if (std::exchange(bottomRowIndex, row.index + 1) != row.index + 1)
            backBuffer.getRow({columnTable.firstSourceColumn, bottomRowIndex},
                              {bottomRow.data(), columnCount}, probe);
        for (std::size_t i = 0; i < columnCount; i += laneCount) {
            const Rgba top(loadInts(&topRow[i]));
            const Rgba bottom(loadInts(&bottomRow[i]));
            storeInts(
                &interpolatedRow[i],
                interpolateRows(top, bottom, row.fraction, probe).toArgb());
        }
        stretchRow(interpolatedRow.data(), columnTable,
                   presentation.stretchFilter, destination, nextRowOffset,
                   region.getWidth(), probe);
    }
}
