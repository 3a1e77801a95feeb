// Integers too large for an Int, one per lane. They are stored as doubles,
// which represent every integer up to 2^53 exactly.

#if HWY_TARGET == HWY_SCALAR

struct WideInt {
    WideInt(Int integers) : value(integers.getFirstLane()) {}
    explicit WideInt(double exactValue) : value(exactValue) {}

    double value;
};

inline WideInt operator+(WideInt a, WideInt b)
{
    return WideInt(a.value + b.value);
}

inline WideInt operator-(WideInt a, WideInt b)
{
    return WideInt(a.value - b.value);
}

inline WideInt operator*(WideInt a, WideInt b)
{
    return WideInt(a.value * b.value);
}

inline Float toFloat(WideInt a)
{
    return static_cast<float>(a.value);
}

inline Int shiftRightAndClamp(WideInt a, int shift, int limit)
{
    return static_cast<int>(
        std::clamp<double>(std::floor(a.value / (1 << shift)), -limit, limit));
}

#else

using DoubleTag = hn::Repartition<double, FloatTag>;
using DoubleVector = hn::Vec<DoubleTag>;

struct WideInt {
    WideInt(Int integers)
        : lowerHalf(hn::PromoteTo(
              DoubleTag(), hn::LowerHalf(hn::Half<IntTag>(), integers.lanes))),
          upperHalf(hn::PromoteTo(
              DoubleTag(), hn::UpperHalf(hn::Half<IntTag>(), integers.lanes)))
    {
    }
    WideInt(DoubleVector lowerLanes, DoubleVector upperLanes)
        : lowerHalf(lowerLanes), upperHalf(upperLanes)
    {
    }

    mutable DoubleVector lowerHalf;
    mutable DoubleVector upperHalf;
};

inline WideInt operator+(WideInt a, WideInt b)
{
    return {a.lowerHalf + b.lowerHalf, a.upperHalf + b.upperHalf};
}

inline WideInt operator-(WideInt a, WideInt b)
{
    return {a.lowerHalf - b.lowerHalf, a.upperHalf - b.upperHalf};
}

inline WideInt operator*(WideInt a, WideInt b)
{
    return {a.lowerHalf * b.lowerHalf, a.upperHalf * b.upperHalf};
}

template <class Tag>
hn::Vec<Tag> demoteLanes(Tag tag, DoubleVector lowerHalf,
                         DoubleVector upperHalf)
{
    const hn::Half<Tag> halfTag;
    return hn::Combine(tag, hn::DemoteTo(halfTag, upperHalf),
                       hn::DemoteTo(halfTag, lowerHalf));
}

inline Float toFloat(WideInt a)
{
    return Float(demoteLanes(FloatTag(), a.lowerHalf, a.upperHalf));
}

inline DoubleVector shiftRightAndClamp(DoubleVector a, int shift, int limit)
{
    const DoubleTag tag;
    const DoubleVector quotient =
        hn::Floor(a * hn::Set(tag, 1.0 / (1 << shift)));
    return hn::Min(hn::Max(quotient, hn::Set(tag, -limit)),
                   hn::Set(tag, limit));
}

/// a >> shift, clamped to [-limit, limit].
inline Int shiftRightAndClamp(WideInt a, int shift, int limit)
{
    return Int(demoteLanes(IntTag(),
                           shiftRightAndClamp(a.lowerHalf, shift, limit),
                           shiftRightAndClamp(a.upperHalf, shift, limit)));
}

#endif
