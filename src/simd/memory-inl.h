// SIMD loads and stores. Addresses need not be vector-aligned.

/// An array with one element per lane, for scalar loops.
template <class Element>
using PerLane = std::array<Element, laneCount>;

/// Storage that skips zero-initialisation, for values that are all written
/// before they are read.
template <class Storage>
union UninitializedStorage {
    // A defaulted constructor would be deleted, because `value` is non-trivial.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    UninitializedStorage() {}
    Storage value;
};

/// Loads one 32-bit value per lane.
inline Int loadInts(const void* source)
{
    return Int(hn::LoadU(IntTag(), static_cast<const std::int32_t*>(source)));
}

inline void storeInts(void* destination, Int values)
{
    hn::StoreU(values.lanes, IntTag(), static_cast<std::int32_t*>(destination));
}

inline PerLane<int> toLaneArray(Int values)
{
    PerLane<int> laneValues;
    storeInts(laneValues.data(), values);
    return laneValues;
}

/// Loads at most `maxCount` values, for the end of a row. Other lanes are 0.
inline Int loadInts(const void* source, int maxCount)
{
    if (maxCount >= laneCount)
        return loadInts(source);
    PerLane<int> laneValues{};
    std::memcpy(laneValues.data(), source, sizeof(int) * maxCount);
    return loadInts(laneValues.data());
}

/// Stores at most `maxCount` values, for the end of a row.
inline void storeInts(void* destination, Int values, int maxCount)
{
    if (maxCount >= laneCount)
        storeInts(destination, values);
    else
        std::memcpy(destination, toLaneArray(values).data(),
                    sizeof(int) * maxCount);
}

/// Starts loading `address` into the cache, without blocking.
inline void prefetchAddress(const void* address)
{
    hwy::Prefetch(static_cast<const std::uint8_t*>(address));
}

/// Loads one 16-bit value per lane, zero-extended.
inline Int loadUint16s(const std::uint16_t* source)
{
    return Int(hn::PromoteTo(
        IntTag(), hn::LoadU(hn::Rebind<std::uint16_t, IntTag>(), source)));
}
