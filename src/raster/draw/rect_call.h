#pragma once

#include "raster/draw/draw_call.h"

#include <array>

namespace rasterlab {

/// A draw call that writes each pixel of a rectangle once, in row-major order.
/// A subclass implements paintRegion(); this class provides threading, stepping
/// and explanations.
class RectCall : public DrawCall {
public:
    /// `rect` must already be clipped to the buffer. It may be empty.
    explicit RectCall(Rect rect) : m_rect(rect) {}

    Rect getRect() const { return m_rect; }
    /// The pixels of the first `writeLimit` writes: the complete rows, and one
    /// partial row.
    std::array<Rect, 2> getWrittenRects(WriteIndex writeLimit) const;

    /// Paints `region`, a non-empty part of the rectangle. May be called
    /// concurrently. If `probe` is not null, `region` is a single pixel.
    virtual void paintRegion(const Surface& surface, Rect region,
                             DynamicProbe probe) const = 0;

    WriteIndex getWriteCount() const final { return m_rect.getArea(); }
    void executeWrites(const Surface& surface,
                       WriteIndex writeLimit) const final;
    WriteLocation locateWrite(const BufferFormat& format,
                              WriteIndex writeIndex) const final;
    std::vector<FragmentEvent> findFragmentEvents(
        const BufferFormat& format, ByteRange byteRange) const final;
    void replayFragment(const Surface& surface, const FragmentEvent& event,
                        DynamicProbe probe) const final;

private:
    Rect m_rect;
};

/// Fills a rectangle with a solid colour.
class FillCall : public RectCall {
public:
    /// `name` must be a string literal.
    FillCall(const char* name, Rect rect, Color color)
        : RectCall(rect), m_name(name), m_color(color)
    {
    }

    std::string getName() const override { return m_name; }
    void paintRegion(const Surface& surface, Rect region,
                     DynamicProbe probe) const override;

private:
    const char* m_name;
    Color m_color;
};

} // namespace rasterlab
