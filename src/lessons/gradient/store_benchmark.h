#pragma once

#include "core/geometry.h"

namespace rasterlab {

/// Time to fill a buffer with each store width.
struct StoreTimes {
    double byteStoresMs = 0;
    double uint32StoresMs = 0;
};

/// Fills a buffer of `size` several times with each store width, and returns
/// the minimum times.
StoreTimes benchmarkStores(Size size);

} // namespace rasterlab
