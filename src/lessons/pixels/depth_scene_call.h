#pragma once

#include "lessons/pixels/depth_scene.h"
#include "raster/draw/draw_call.h"

namespace rasterlab {

/// Draw call for the depth scene's triangles. A fragment that fails the depth
/// test does not count as a write.
class DepthSceneCall : public DrawCall {
public:
    explicit DepthSceneCall(const DepthScene& scene);

    std::string getName() const override { return "drawTriangles"; }
    WriteIndex getWriteCount() const override { return m_writeCount; }
    void executeWrites(const Surface& surface,
                       WriteIndex writeLimit) const override;
    WriteLocation locateWrite(const BufferFormat& format,
                              WriteIndex writeIndex) const override;
    std::vector<FragmentEvent> findFragmentEvents(
        const BufferFormat& format, ByteRange byteRange) const override;
    void replayFragment(const Surface& surface, const FragmentEvent& event,
                        DynamicProbe probe) const override;

private:
    /// A horizontal span of one triangle's fragments that passed the depth
    /// test.
    struct PixelSpan {
        int drawIndex = 0;
        int y = 0;
        ColumnRange columns;
        WriteIndex firstWriteIndex = 0;
    };

    /// Counts the writes that precede `pixel` of the triangle at `drawIndex`.
    WriteIndex countWritesBefore(int drawIndex, Point pixel) const;

    DepthScene m_scene;
    std::vector<PixelSpan> m_spans; ///< in write order
    WriteIndex m_writeCount = 0;
};

} // namespace rasterlab
