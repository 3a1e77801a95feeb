// Maps SIMD lanes to a block of pixels: either one row, or several rows of four
// columns.

template <int maxColumns>
struct PixelBlock {
    static constexpr int columnCount = std::min(maxColumns, laneCount);
    static constexpr int rowCount = laneCount / columnCount;

    /// Each lane's column and row within the block.
    static Int getLaneColumns()
    {
        return Int::makeSequence(0) & (columnCount - 1);
    }
    static Int getLaneRows()
    {
        return Int::makeSequence(0) >> std::countr_zero(unsigned{columnCount});
    }

    /// Loads 32-bit values from rows that are `pitch` values apart.
    static Int loadBlock(const auto* source, int pitch)
    {
        if constexpr (rowCount == 1)
            return loadInts(source);
        else
            return toBits(loadLaneGroups(
                [=](int lane) { return source + lane / columnCount * pitch; }));
    }

    static void storeBlock(auto* destination, int pitch, Int values)
    {
        storeRows(IntTag(), values.lanes,
                  reinterpret_cast<std::int32_t*>(destination), pitch);
    }

private:
    template <class Tag>
    static void storeRows(Tag tag, hn::Vec<Tag> values,
                          std::int32_t* destination, int pitch)
    {
        constexpr int vectorLength = static_cast<int>(hn::MaxLanes(Tag()));
        if constexpr (vectorLength == columnCount) {
            hn::StoreU(values, tag, destination);
        } else {
            const hn::Half<Tag> halfTag;
            storeRows(halfTag, hn::LowerHalf(halfTag, values), destination,
                      pitch);
            storeRows(halfTag, UpperHalf(halfTag, values),
                      destination + vectorLength / 2 / columnCount * pitch,
                      pitch);
        }
    }
};
