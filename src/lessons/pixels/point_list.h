#pragma once

#include "raster/draw/write_list_call.h"

#include <functional>

namespace rasterlab {

struct ColoredPoint {
    Point pixel;
    Color color;
};

/// A sequence of points, computed on demand so that each can be replayed with a
/// recording probe.
struct PointList {
    /// The draw call's name. Must be a string literal.
    const char* drawCallName = "";
    int pointCount = 0;
    std::function<ColoredPoint(int pointIndex, DynamicProbe probe)>
        computePoint;
};

/// Draw call that sets single pixels: clip, pack, compute the address, store. A
/// clipped point does not count as a write.
class PointListCall : public WriteListCall {
public:
    PointListCall(PointList points, const BufferFormat& format,
                  bool shouldCheckBounds);

    std::string getName() const override { return m_points.drawCallName; }
    WriteIndex getWriteCount() const override { return std::ssize(m_writes); }
    WriteLocation locateWrite(const BufferFormat& format,
                              WriteIndex writeIndex) const override;

protected:
    ByteRange getByteRange(const BufferFormat& format,
                           WriteIndex writeIndex) const override;
    void performWrite(const Surface& surface, WriteIndex writeIndex,
                      DynamicProbe probe) const override;

private:
    struct PointWrite {
        Point pixel;
        int pointIndex = 0; ///< index into m_points
    };

    bool isPointAccepted(Point pixel, Size bufferSize,
                         DynamicProbe probe) const;

    PointList m_points;
    bool m_shouldCheckBounds;
    std::vector<PointWrite> m_writes;
};

} // namespace rasterlab
