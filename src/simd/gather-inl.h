// SIMD gather: each lane loads from a different address.

/// Lane i of the result is values[index[i]], with 0 <= index[i] < laneCount.
inline Int shuffleLanes(Int values, Int index)
{
    return Int(hn::TableLookupLanes(values.lanes,
                                    hn::IndicesFromVec(IntTag(), index.lanes)));
}

/// Four consecutive 32-bit values per lane.
struct GatheredQuad {
    Float first;
    Float second;
    Float third;
    Float fourth;
};

/// Loads each group of four lanes from one address: getAddress(lane),
/// getAddress(lane + 4), and so on.
template <class Tag>
hn::Vec<Tag> loadGroups(Tag tag, auto getAddress, int lane)
{
    if constexpr (hn::MaxLanes(Tag()) <= 4) {
        // Highway's load requires float alignment, but this may be the address
        // of a 16-bit value.
        hn::Vec<Tag> group;
        std::memcpy(static_cast<void*>(&group), getAddress(lane), sizeof group);
        return group;
    } else {
        const hn::Half<Tag> halfTag;
        const int middleLane = lane + static_cast<int>(hn::MaxLanes(halfTag));
        return Combine(tag, loadGroups(halfTag, getAddress, middleLane),
                       loadGroups(halfTag, getAddress, lane));
    }
}

Float loadLaneGroups(auto getAddress)
{
    return Float(loadGroups(FloatTag(), getAddress, 0));
}

#if HWY_TARGET == HWY_SCALAR

GatheredQuad gatherQuads(auto getAddress)
{
    std::array<float, 4> values;
    std::memcpy(values.data(), getAddress(0), sizeof values);
    return {values[0], values[1], values[2], values[3]};
}

#else

/// Loads four values from getAddress(lane) for each lane. 128-bit loads and a
/// transpose are faster than hardware gather instructions, which load one value
/// at a time.
GatheredQuad gatherQuads(auto getAddress)
{
    const FloatTag tag;
    const auto a = loadGroups(tag, getAddress, 0);
    const auto b = loadGroups(tag, getAddress, 1);
    const auto c = loadGroups(tag, getAddress, 2);
    const auto d = loadGroups(tag, getAddress, 3);
    const auto acLow = hn::InterleaveLower(tag, a, c);
    const auto bdLow = hn::InterleaveLower(tag, b, d);
    const auto acHigh = hn::InterleaveUpper(tag, a, c);
    const auto bdHigh = hn::InterleaveUpper(tag, b, d);
    return {Float(hn::InterleaveLower(tag, acLow, bdLow)),
            Float(hn::InterleaveUpper(tag, acLow, bdLow)),
            Float(hn::InterleaveLower(tag, acHigh, bdHigh)),
            Float(hn::InterleaveUpper(tag, acHigh, bdHigh))};
}

#endif

/// Loads four values per lane, from an address computed from the lane's key.
class PerLaneGather {
public:
    explicit PerLaneGather(Int keys) : m_keys(toLaneArray(keys)) {}

    GatheredQuad gatherQuad(auto getAddress) const
    {
        return gatherQuads([&](int lane) { return getAddress(m_keys[lane]); });
    }

private:
    PerLane<int> m_keys;
};

/// Like PerLaneGather, with a quarter of the loads. Applicable if the keys form
/// at most maxRunCount runs of equal values.
class RunLengthGather {
public:
    explicit RunLengthGather(Int keys)
    {
        const PerLane<int> laneKeys = toLaneArray(keys);
        const Int lane = Int::makeSequence(0);
        unsigned runStartBits =
            toBits(!(keys == shuffleLanes(keys, max(lane - 1, 0))));
        m_isApplicable =
            laneCount > 4 && std::popcount(runStartBits) < maxRunCount;
        m_keys[0] = laneKeys[0];
        for (int runIndex = 1; runIndex < maxRunCount;
             ++runIndex, runStartBits &= runStartBits - 1) {
            const int startLane =
                std::countr_zero(runStartBits | 1U << (laneCount - 1));
            m_keys[runIndex] = laneKeys[startLane];
            m_sourceLane = select(lane < startLane, m_sourceLane, 4 * runIndex);
        }
    }

    bool isApplicable() const { return m_isApplicable; }

    GatheredQuad gatherQuad(auto getAddress) const
    {
        const Int values = toBits(loadLaneGroups(
            [&](int lane) { return getAddress(m_keys[lane / 4]); }));
        return {intBitsToFloat(shuffleLanes(values, m_sourceLane)),
                intBitsToFloat(shuffleLanes(values, m_sourceLane + 1)),
                intBitsToFloat(shuffleLanes(values, m_sourceLane + 2)),
                intBitsToFloat(shuffleLanes(values, m_sourceLane + 3))};
    }

private:
    static constexpr int maxRunCount = std::max(laneCount / 4, 1);

    /// The lane into which each lane's first value is loaded.
    Int m_sourceLane;
    std::array<int, maxRunCount> m_keys;
    bool m_isApplicable;
};

/// Like PerLaneGather, for lanes that all have the same key.
class UniformGather {
public:
    explicit UniformGather(int key) : m_key(key) {}

    GatheredQuad gatherQuad(auto getAddress) const
    {
        const void* address = getAddress(m_key);
        return {broadcastValue(address, 0), broadcastValue(address, 1),
                broadcastValue(address, 2), broadcastValue(address, 3)};
    }

private:
    static Float broadcastValue(const void* address, std::size_t index)
    {
        int bits = 0;
        std::memcpy(&bits,
                    static_cast<const char*>(address) + index * sizeof bits,
                    sizeof bits);
        return intBitsToFloat(bits);
    }

    int m_key;
};

struct TexelPair {
    Int left;
    Int right;
};

/// Loads texels[index] and texels[index + 1]. Two further texels must be
/// readable.
inline TexelPair gatherPairs(const std::uint32_t* texels,
                             const PerLane<int>& index)
{
    const GatheredQuad quad =
        gatherQuads([&](int lane) { return texels + index[lane]; });
    return {toBits(quad.first), toBits(quad.second)};
}

/// Indices are contiguous when an image is drawn at 1:1 scale. One vector load
/// then replaces the gather.
inline bool isContiguous(Int index)
{
    return all(index == Int::makeSequence(index.getFirstLane()));
}

/// Loads texels[index] and texels[index + 1]. Six further texels must be
/// readable.
inline TexelPair gatherPairs(const std::uint16_t* texels, Int index)
{
    if (isContiguous(index))
        return {loadUint16s(texels + index.getFirstLane()),
                loadUint16s(texels + index.getFirstLane() + 1)};
    const Int packedPair = toBits(
        PerLaneGather(index)
            .gatherQuad([&](int texelIndex) { return texels + texelIndex; })
            .first);
    return {packedPair & 0xFFFF, packedPair >> 16 & 0xFFFF};
}

/// Loads texels[index]. Three further texels must be readable.
inline Int gatherTexels(const std::uint32_t* texels, Int index)
{
    if (isContiguous(index))
        return loadInts(texels + index.getFirstLane());
    return gatherPairs(texels, toLaneArray(index)).left;
}
