#pragma once

#include "raster/draw/draw_list.h"

namespace rasterlab {

/// Assigns frame-wide indices to the writes of a DrawList, for stepping. The
/// list must outlive this object.
class WriteOrder {
public:
    explicit WriteOrder(const DrawList& drawList);

    WriteIndex getWriteCount() const { return m_callOffsets.back(); }
    /// The index of each call's first write, followed by the total.
    const std::vector<WriteIndex>& getCallOffsets() const
    {
        return m_callOffsets;
    }

    struct FrameWriteLocation : WriteLocation {
        std::size_t callIndex = 0;
        /// The screen pixels that display the write; may be empty.
        Rect screenRect;
    };
    /// Requires 0 <= writeIndex < getWriteCount(). The result's write ranges
    /// are frame-relative.
    FrameWriteLocation locateWrite(WriteIndex writeIndex) const;

    /// The screen regions covered by the first `writeLimit` writes.
    std::vector<Rect> getWrittenRects(WriteIndex writeLimit) const;

private:
    const DrawList& m_drawList;
    std::vector<WriteIndex> m_callOffsets;
};

/// The screen pixels that display `byteRange` of the buffer.
std::vector<Rect> mapBytesToScreen(const BackBuffer& buffer,
                                   ByteRange byteRange);

} // namespace rasterlab
