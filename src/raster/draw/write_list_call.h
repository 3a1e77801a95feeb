#pragma once

#include "raster/draw/draw_call.h"

namespace rasterlab {

/// A draw call that writes individual bytes or pixels in sequence. A subclass
/// supplies each write's byte range and performs it; this class provides
/// stepping and explanations.
class WriteListCall : public DrawCall {
public:
    void executeWrites(const Surface& surface,
                       WriteIndex writeLimit) const final;
    WriteLocation locateWrite(const BufferFormat& format,
                              WriteIndex writeIndex) const override;
    std::vector<FragmentEvent> findFragmentEvents(
        const BufferFormat& format, ByteRange byteRange) const final;
    void replayFragment(const Surface& surface, const FragmentEvent& event,
                        DynamicProbe probe) const final;

protected:
    virtual ByteRange getByteRange(const BufferFormat& format,
                                   WriteIndex writeIndex) const = 0;
    virtual void performWrite(const Surface& surface, WriteIndex writeIndex,
                              DynamicProbe probe) const = 0;
};

} // namespace rasterlab
