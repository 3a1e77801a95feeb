#include "lessons/gradient/store_benchmark.h"

#include "core/stopwatch.h"

#include <span>
#include <vector>

namespace rasterlab {
namespace {

// volatile makes the compiler emit each store as written. Otherwise it would
// merge the stores of both loops into the same vector stores.

void storeVolatileBytes(std::uint32_t& destination)
{
    volatile std::uint8_t* pixel =
        reinterpret_cast<std::uint8_t*>(&destination);
    pixel[0] = 0x2C;
    pixel[1] = 0x0A;
    pixel[2] = 0x00;
    pixel[3] = 0xFF;
}

void storeVolatileUint32(std::uint32_t& destination)
{
    volatile std::uint32_t* pixel = &destination;
    *pixel = 0xFF000A2C;
}

/// Unrolled by four, so that loop overhead does not hide the difference between
/// the store widths.
template <auto storePixel>
void fillBufferUnrolled(std::span<std::uint32_t> buffer)
{
    std::size_t i = 0;
    for (; i + 4 <= buffer.size(); i += 4) {
        storePixel(buffer[i]);
        storePixel(buffer[i + 1]);
        storePixel(buffer[i + 2]);
        storePixel(buffer[i + 3]);
    }
    for (; i < buffer.size(); ++i)
        storePixel(buffer[i]);
}

} // namespace

StoreTimes benchmarkStores(Size size)
{
    std::vector<std::uint32_t> buffer(static_cast<std::size_t>(size.getArea()));
    constexpr int repetitionCount = 9;
    return {measureMinTimeMs(
                repetitionCount,
                [&] { fillBufferUnrolled<storeVolatileBytes>(buffer); }),
            measureMinTimeMs(repetitionCount, [&] {
                fillBufferUnrolled<storeVolatileUint32>(buffer);
            })};
}

} // namespace rasterlab
