#include "lessons/gradient/buffer_memory.h"

#include <numeric>

namespace rasterlab {

/// Pitch: the byte distance between consecutive rows.
int computePitchInBytes(int width, DynamicProbe probe)
{
    PROBE_INPUTS(width);
    // The row pointer is a byte pointer, and each pixel is 4 bytes.
    return probe("pitch", width * 4);
}

/// Mistake: use the width as the pitch.
int computePitchInPixels(int width, DynamicProbe probe)
{
    PROBE_INPUTS(width);
    // width is in pixels, but the row pointer advances in bytes.
    return probe("pitch", width);
}

void SimulatedHeap::release(const void* address)
{
    m_blockSizes.remove_if([address](const std::int64_t& blockSize) {
        return &blockSize == address;
    });
}

std::int64_t SimulatedHeap::getAllocatedBytes() const
{
    return std::accumulate(m_blockSizes.begin(), m_blockSizes.end(),
                           std::int64_t{0});
}

/// Free the old buffer.
void freeBuffer(SimulatedHeap& heap, void* memory)
{
    // The pointer's value is the address of the buffer.
    heap.release(memory);
}

/// Mistake: free the address of the pointer variable.
void freeAddressOfPointer(SimulatedHeap& heap, void* memory)
{
    // &memory is the address of the pointer, so the buffer leaks.
    heap.release(&memory);
}

void* reallocateBuffer(SimulatedHeap& heap, void* memory,
                       std::int64_t byteCount, FreeFunction freeFunction)
{
    freeFunction(heap, memory);
    return heap.allocate(byteCount);
}

} // namespace rasterlab
