// SIMD vector types. Float, Int and Mask hold one value for each of several
// adjacent pixels: 16, 8, 4 or 1, depending on the instruction set. Each
// element is a lane. Read them as float, int and bool. Every operation gives
// bit-identical results at every vector width.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::ScalableTag<float>;
using IntTag = hn::RebindToSigned<FloatTag>;
using UnsignedTag = hn::RebindToUnsigned<FloatTag>;

inline constexpr int laneCount = static_cast<int>(hn::MaxLanes(FloatTag()));

// No code modifies a const vector. The members are mutable because GCC does not
// keep a fully const struct in registers, which makes long kernels much slower.

template <class Tag>
struct SimdVector {
    explicit SimdVector(hn::Vec<Tag> values) : lanes(values) {}
    SimdVector(const SimdVector&) = default;
    // GCC's default assignment copies 16 bytes at a time, which causes a
    // store-forwarding stall on the next full-width load.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    SimdVector& operator=(const SimdVector& rhs)
    {
        lanes = rhs.lanes;
        return *this;
    }

    hn::TFromD<Tag> getFirstLane() const { return hn::GetLane(lanes); }
    hn::TFromD<Tag> getLane(int lane) const
    {
        hn::TFromD<Tag> value;
        std::memcpy(&value,
                    reinterpret_cast<const char*>(&lanes) + sizeof value * lane,
                    sizeof value);
        return value;
    }

    mutable hn::Vec<Tag> lanes;
};

struct Mask {
    mutable hn::Mask<IntTag> lanes;
};

struct Int : SimdVector<IntTag> {
    Int() : SimdVector(hn::Zero(IntTag())) {}
    Int(int value) : SimdVector(hn::Set(IntTag(), value)) {}
    explicit Int(hn::Vec<IntTag> values) : SimdVector(values) {}

    /// start, start + 1, start + 2, ...: the x coordinates of adjacent pixels.
    static Int makeSequence(int start)
    {
        return Int(hn::Iota(IntTag(), 0) + hn::Set(IntTag(), start));
    }
};

struct Float : SimdVector<FloatTag> {
    Float() : SimdVector(hn::Zero(FloatTag())) {}
    Float(float value) : SimdVector(hn::Set(FloatTag(), value)) {}
    explicit Float(hn::Vec<FloatTag> values) : SimdVector(values) {}
    explicit Float(Int integers)
        : SimdVector(hn::ConvertTo(FloatTag(), integers.lanes))
    {
    }
};

/// An Int that holds packed 32-bit pixels. Explanations display it in
/// hexadecimal.
struct PackedPixel : Int {
    PackedPixel() : Int(0) {}
    PackedPixel(Int value) : Int(value) {}
    PackedPixel(std::uint32_t value) : Int(static_cast<int>(value)) {}
};

inline Mask operator&(Mask a, Mask b)
{
    return {hn::And(a.lanes, b.lanes)};
}

inline Mask operator|(Mask a, Mask b)
{
    return {hn::Or(a.lanes, b.lanes)};
}

inline Mask operator!(Mask a)
{
    return {hn::Not(a.lanes)};
}

inline bool any(Mask a)
{
    return !hn::AllFalse(IntTag(), a.lanes);
}

inline bool all(Mask a)
{
    return hn::AllTrue(IntTag(), a.lanes);
}

inline int countTrue(Mask a)
{
    return static_cast<int>(hn::CountTrue(IntTag(), a.lanes));
}

/// The index of the first true lane. At least one lane must be true.
inline int findFirstTrue(Mask a)
{
    return static_cast<int>(hn::FindKnownFirstTrue(IntTag(), a.lanes));
}

inline Int operator+(Int a, Int b)
{
    return Int(hn::Add(a.lanes, b.lanes));
}

inline Int operator-(Int a, Int b)
{
    return Int(hn::Sub(a.lanes, b.lanes));
}

inline Int operator*(Int a, Int b)
{
    return Int(hn::Mul(a.lanes, b.lanes));
}

inline Int operator&(Int a, Int b)
{
    return Int(hn::And(a.lanes, b.lanes));
}

inline Int operator|(Int a, Int b)
{
    return Int(hn::Or(a.lanes, b.lanes));
}

inline Int operator<<(Int a, int shift)
{
    return Int(hn::ShiftLeftSame(a.lanes, shift));
}

inline Int operator>>(Int a, int shift)
{
    return Int(hn::ShiftRightSame(a.lanes, shift));
}

inline Mask operator==(Int a, Int b)
{
    return {hn::Eq(a.lanes, b.lanes)};
}

inline Mask operator<(Int a, Int b)
{
    return {hn::Lt(a.lanes, b.lanes)};
}

inline Mask operator>(Int a, Int b)
{
    return b < a;
}

inline Mask operator>=(Int a, Int b)
{
    return !(a < b);
}

inline Int min(Int a, Int b)
{
    return Int(hn::Min(a.lanes, b.lanes));
}

inline Int max(Int a, Int b)
{
    return Int(hn::Max(a.lanes, b.lanes));
}

inline Int clamp(Int a, Int minValue, Int maxValue)
{
    return min(max(a, minValue), maxValue);
}

inline int reduceMin(Int a)
{
    return hn::GetLane(hn::MinOfLanes(IntTag(), a.lanes));
}

inline int reduceMax(Int a)
{
    return hn::GetLane(hn::MaxOfLanes(IntTag(), a.lanes));
}

/// `condition ? ifTrue : ifFalse`, per lane.
inline Int select(Mask condition, Int ifTrue, Int ifFalse)
{
    return Int(hn::IfThenElse(condition.lanes, ifTrue.lanes, ifFalse.lanes));
}

inline Float operator+(Float a, Float b)
{
    return Float(hn::Add(a.lanes, b.lanes));
}

inline Float operator-(Float a, Float b)
{
    return Float(hn::Sub(a.lanes, b.lanes));
}

inline Float operator*(Float a, Float b)
{
    return Float(hn::Mul(a.lanes, b.lanes));
}

inline Float operator/(Float a, Float b)
{
    return Float(hn::Div(a.lanes, b.lanes));
}

inline Float operator-(Float a)
{
    return Float(hn::Neg(a.lanes));
}

inline Mask operator<(Float a, Float b)
{
    return {hn::RebindMask(IntTag(), hn::Lt(a.lanes, b.lanes))};
}

inline Mask operator>(Float a, Float b)
{
    return b < a;
}

inline Mask operator==(Float a, Float b)
{
    return {hn::RebindMask(IntTag(), hn::Eq(a.lanes, b.lanes))};
}

inline Float sqrt(Float a)
{
    return Float(hn::Sqrt(a.lanes));
}

inline Float abs(Float a)
{
    return Float(hn::Abs(a.lanes));
}

inline Float floor(Float a)
{
    return Float(hn::Floor(a.lanes));
}

inline Float select(Mask condition, Float ifTrue, Float ifFalse)
{
    return Float(hn::IfThenElse(hn::RebindMask(FloatTag(), condition.lanes),
                                ifTrue.lanes, ifFalse.lanes));
}

// Both return `limit` if `a` is NaN, as the x86 instructions do.
#if HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
inline Float min(Float a, Float limit)
{
    return Float(hn::Min(a.lanes, limit.lanes));
}

inline Float max(Float a, Float limit)
{
    return Float(hn::Max(a.lanes, limit.lanes));
}
#else
inline Float min(Float a, Float limit)
{
    return select(a < limit, a, limit);
}

inline Float max(Float a, Float limit)
{
    return select(a > limit, a, limit);
}
#endif
inline Float clamp(Float a, Float minValue, Float maxValue)
{
    return min(max(a, minValue), maxValue);
}

inline Int toBits(Float a)
{
    return Int(hn::BitCast(IntTag(), a.lanes));
}

inline Float intBitsToFloat(Int a)
{
    return Float(hn::BitCast(FloatTag(), a.lanes));
}

/// One bit per lane, with lane 0 in the least significant bit.
inline unsigned toBits(Mask a)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(IntTag(), a.lanes, bytes.data());
    return static_cast<unsigned>(std::bit_cast<std::uint64_t>(bytes));
}

inline Mask broadcastMask(bool isSet)
{
    return Int(isSet ? 1 : 0) > 0;
}

/// The indices of a mask's true lanes, for a range-based for loop.
class ActiveLanes {
public:
    explicit ActiveLanes(Mask mask) : m_remainingBits(toBits(mask)) {}

    ActiveLanes begin() const { return *this; }
    static std::nullptr_t end() { return nullptr; }
    bool operator!=(std::nullptr_t) const { return m_remainingBits != 0; }
    int operator*() const { return std::countr_zero(m_remainingBits); }
    void operator++() { m_remainingBits &= m_remainingBits - 1; }

private:
    unsigned m_remainingBits;
};

/// Rounds to the nearest integer, ties to even. Valid for |a| < 2^22.
inline Int roundToInt(Float a)
{
    // Floats near 1.5 * 2^23 have no fraction bits, so the addition rounds.
    const Float roundingBias = 12582912.0F;
    return toBits(a + roundingBias) - toBits(roundingBias);
}

/// Rounds down. Valid for |a| < 2^22.
inline Int floorToInt(Float a)
{
    return roundToInt(floor(a));
}

inline Int roundHalfUp(Float a)
{
    return floorToInt(a + 0.5F);
}

// The selected pixel is always in lane 0 when it is traced.

inline TraceValue toTraceValue(Mask a)
{
    return rasterlab::toTraceValue(select(a, Int(1), Int(0)).getFirstLane() !=
                                   0);
}

inline TraceValue toTraceValue(Int a)
{
    return rasterlab::toTraceValue(a.getFirstLane());
}

inline TraceValue toTraceValue(PackedPixel a)
{
    return rasterlab::toTraceValue(
        static_cast<std::uint32_t>(a.getFirstLane()));
}

inline TraceValue toTraceValue(Float a)
{
    return rasterlab::toTraceValue(double{a.getFirstLane()});
}
