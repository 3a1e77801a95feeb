#pragma once

#include "raster/draw/write_order.h"

namespace rasterlab {

/// One fragment event in a pixel's history.
struct HistoryEntry {
    std::string callName;
    FragmentEvent event; ///< writeIndex is frame-relative
    /// The pixel after the event, decoded in the presentation's source format.
    Color colorAfter;
    bool hasChangedPixel = false;
    Trace trace;

    /// The frame's write count immediately after this event.
    WriteIndex getEndWriteIndex() const
    {
        return event.writeIndex +
               (event.result == FragmentResult::Written ? 1 : 0);
    }
};

/// The history and traces of one screen pixel.
struct Explanation {
    Point pixel;
    Color color;
    /// The pixel's byte range in the draw buffer; `bytes` holds its contents.
    /// Both are empty if no source pixel is presented here.
    ByteRange byteRange;
    std::vector<std::uint8_t> bytes;
    /// The computation of the byte offset from the pixel's coordinates.
    Trace addressTrace;
    /// The events of the entire frame, including those after the write limit.
    std::vector<HistoryEntry> history;
    /// The entry of `history` that produced the current colour; -1 if the pixel
    /// is unwritten.
    int visibleEntryIndex = -1;
    /// The copy from the back buffer to the screen; empty without a back
    /// buffer.
    Trace presentationTrace;

    /// The entry's trace, followed by `presentationTrace` if `entryIndex` is
    /// `visibleEntryIndex`.
    Trace getEntryTrace(int entryIndex) const;
    Trace getVisibleTrace() const { return getEntryTrace(visibleEntryIndex); }
};

/// Re-renders `pixel` with the frame's own drawing code and a recording probe.
/// `drawList` must have been recorded with tracing enabled, and `pixel` must be
/// on the screen.
Explanation explainPixel(const DrawList& drawList, const WriteOrder& writeOrder,
                         Point pixel, WriteIndex writeLimit = allWrites);

} // namespace rasterlab
