// Highway includes this file once per instruction set, each time with a
// different HWY_NAMESPACE.

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rasterlab::HWY_NAMESPACE {

#include "simd/simd_types-inl.h"

#include "simd/colors-inl.h"
#include "simd/memory-inl.h"
#include "simd/vectors-inl.h"
#include "simd/wide_int-inl.h"

#include "simd/gather-inl.h"
#include "simd/pixel_block-inl.h"

#include RASTERLAB_KERNEL_FILE

} // namespace rasterlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
