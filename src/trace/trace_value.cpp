#include "trace/trace_value.h"

#include <format>

namespace rasterlab {
namespace {

std::string formatDecimal(double number)
{
    std::string text = std::format("{:.3f}", number);
    if (text.contains('.'))
        text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.')
        text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string formatTuple(const TraceValue& traceValue, int firstIndex,
                        int componentCount)
{
    std::string text;
    for (int i = firstIndex; i < firstIndex + componentCount; ++i)
        text += (i == firstIndex ? "(" : ", ") +
                formatDecimal(traceValue.components.at(i));
    return text + ")";
}

} // namespace

std::string toString(const TraceValue& traceValue)
{
    const double scalar = traceValue.components[0];
    switch (traceValue.kind) {
    case TraceValue::Kind::Integer:
    case TraceValue::Kind::Float:
        return formatDecimal(scalar);
    case TraceValue::Kind::Boolean:
        return scalar != 0 ? "true" : "false";
    case TraceValue::Kind::Hex32:
        return std::format("0x{:08X}", static_cast<std::uint32_t>(scalar));
    case TraceValue::Kind::Color:
        return formatTuple(traceValue, 0,
                           traceValue.components[3] == 255 ? 3 : 4);
    case TraceValue::Kind::Vector:
        return formatTuple(traceValue, 0, traceValue.componentCount);
    case TraceValue::Kind::Matrix3x3:
        return formatTuple(traceValue, 0, 3) + " " +
               formatTuple(traceValue, 3, 3) + " " +
               formatTuple(traceValue, 6, 3);
    }
    return {};
}

} // namespace rasterlab
