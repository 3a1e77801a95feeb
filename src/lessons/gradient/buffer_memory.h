#pragma once

// A back buffer's pitch, allocation and deallocation.

#include "trace/probe.h"

#include <cstdint>
#include <list>

namespace rasterlab {

/// The operating system allocates virtual memory in pages of this size.
inline constexpr int bytesPerPage = 4096;

int computePitchInBytes(int width, DynamicProbe probe);
int computePitchInPixels(int width, DynamicProbe probe);

/// Simulates VirtualAlloc and VirtualFree. It records block sizes and allocates
/// no buffer memory.
class SimulatedHeap {
public:
    void* allocate(std::int64_t byteCount)
    {
        return &m_blockSizes.emplace_back(byteCount);
    }
    /// Like VirtualFree, fails silently if `address` is not an allocated block.
    void release(const void* address);
    std::int64_t getAllocatedBytes() const;

private:
    std::list<std::int64_t> m_blockSizes;
};

using FreeFunction = void (*)(SimulatedHeap& heap, void* memory);

void freeBuffer(SimulatedHeap& heap, void* memory);
void freeAddressOfPointer(SimulatedHeap& heap, void* memory);

/// Frees `memory` and allocates `byteCount` bytes, as on a window resize.
void* reallocateBuffer(SimulatedHeap& heap, void* memory,
                       std::int64_t byteCount, FreeFunction freeFunction);

} // namespace rasterlab
