#pragma once

#include "core/color.h"
#include "core/geometry.h"

#include <array>
#include <concepts>
#include <cstdint>
#include <string>

namespace rasterlab {

/// A value recorded by a probe, with the type information needed to format it.
struct TraceValue {
    enum class Kind {
        Integer,
        Float,
        Boolean,
        Hex32,     ///< 32 bits, in hexadecimal
        Color,     ///< RGBA, each from 0 to 255
        Vector,    ///< two or three components
        Matrix3x3, ///< row-major
    };

    Kind kind = Kind::Integer;
    int componentCount = 1;
    std::array<double, 9> components{};
};

// To make a type traceable, overload toTraceValue() in its namespace.

template <std::integral IntegerType>
TraceValue toTraceValue(IntegerType value)
{
    TraceValue traceValue{
        TraceValue::Kind::Integer, 1, {static_cast<double>(value)}};
    if (std::same_as<IntegerType, std::uint32_t>)
        traceValue.kind = TraceValue::Kind::Hex32;
    if (std::same_as<IntegerType, bool>)
        traceValue.kind = TraceValue::Kind::Boolean;
    return traceValue;
}

inline TraceValue toTraceValue(double value)
{
    return {TraceValue::Kind::Float, 1, {value}};
}

inline TraceValue toTraceValue(Point point)
{
    return {TraceValue::Kind::Vector, 2, {1.0 * point.x, 1.0 * point.y}};
}

inline TraceValue toTraceValue(Size size)
{
    return toTraceValue(Point{size.width, size.height});
}

inline TraceValue toTraceValue(Color color)
{
    return {TraceValue::Kind::Color,
            4,
            {1.0 * color.getRed(), 1.0 * color.getGreen(),
             1.0 * color.getBlue(), 1.0 * color.getAlpha()}};
}

/// Locale-independent formatting: "0.707", "0xFF000A2C", "(255, 128, 0)".
std::string toString(const TraceValue& traceValue);

} // namespace rasterlab
