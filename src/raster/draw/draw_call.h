#pragma once

#include "raster/framebuffer/surface.h"

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace rasterlab {

/// An index into a sequence of pixel writes, or a count of writes.
using WriteIndex = std::int64_t;

inline constexpr WriteIndex allWrites = std::numeric_limits<WriteIndex>::max();

/// The write indices in [begin, end).
struct WriteRange {
    WriteIndex begin = 0;
    WriteIndex end = 0;
};

/// The destination of one write, and the ranges of writes that contain it.
struct WriteLocation {
    ByteRange byteRange;
    WriteRange rowWrites;
    WriteRange primitiveWrites; ///< its triangle, or else the call
    int triangleIndex = -1;
};

enum class FragmentResult { Written, DepthTestFailed, Culled };

/// One fragment that a draw call generated for a pixel, and its result.
/// An addressing mistake can make `pixel` differ from the pixel that is
/// actually written.
struct FragmentEvent {
    Point pixel; ///< as computed by the call
    /// The number of the call's writes that precede this event.
    WriteIndex writeIndex = 0;
    FragmentResult result = FragmentResult::Written;
    int triangleIndex = -1;
    /// The last preceding triangle that passed the depth test at `pixel`.
    int previousTriangleIndex = -1;
};

/// A recorded drawing command that can be executed fully or partially, or
/// queried about one pixel. Its write order is independent of threading: by
/// triangle, then row, then column. Only one thread may use a DrawCall at a
/// time.
class DrawCall {
public:
    DrawCall() = default;
    DrawCall(const DrawCall&) = delete;
    DrawCall& operator=(const DrawCall&) = delete;
    virtual ~DrawCall() = default;

    /// The call in source-code form: "clear", "drawRegion(player)".
    virtual std::string getName() const = 0;

    virtual WriteIndex getWriteCount() const = 0;
    /// Performs the first `writeLimit` writes.
    virtual void executeWrites(const Surface& surface,
                               WriteIndex writeLimit) const = 0;
    virtual WriteLocation locateWrite(const BufferFormat& format,
                                      WriteIndex writeIndex) const = 0;
    /// The call's fragment events that overlap `byteRange`, in order.
    virtual std::vector<FragmentEvent> findFragmentEvents(
        const BufferFormat& format, ByteRange byteRange) const = 0;
    /// Re-executes `event` and records its trace in `probe`.
    virtual void replayFragment(const Surface& surface,
                                const FragmentEvent& event,
                                DynamicProbe probe) const = 0;
};

} // namespace rasterlab
