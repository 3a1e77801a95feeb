#pragma once

#include "raster/draw/draw_call.h"
#include "raster/framebuffer/framebuffer.h"
#include "raster/framebuffer/presentation.h"

#include <memory>
#include <optional>
#include <vector>

namespace rasterlab {

/// An off-screen buffer that is rendered to and then presented. The allocation,
/// the drawing code and the presentation each have a format for it; most of the
/// classic mistakes are a mismatch between two of them.
struct BackBuffer {
    BufferFormat format; ///< as allocated
    /// The format that the drawing code uses. It must not address bytes beyond
    /// the allocation.
    BufferFormat writerFormat;
    Presentation presentation;

    /// Uses `format` for allocation, drawing and presentation.
    static BackBuffer fromFormat(const BufferFormat& format, Size screenSize)
    {
        return {
            format, format, {.sourceFormat = format, .screenSize = screenSize}};
    }
};

/// The draw calls of one frame, in order. A lesson records them, and execute()
/// renders them.
class DrawList {
public:
    /// If `isTraced`, records the setup trace of each call, for explanations.
    explicit DrawList(Size screenSize, bool isTraced = false)
        : m_screenSize(screenSize), m_isTraced(isTraced)
    {
    }

    /// Without a back buffer, the calls render directly to the screen and must
    /// write every pixel. A back buffer is initialised to zero.
    void setBackBuffer(const BackBuffer& backBuffer)
    {
        m_backBuffer = backBuffer;
    }

    template <class Call, class... Arguments>
    void addCall(Arguments&&... arguments)
    {
        m_calls.push_back(
            std::make_unique<Call>(std::forward<Arguments>(arguments)...));
        m_setupCheckpoints.push_back(m_recorder.getCheckpoint());
    }

    /// The probe for setup code. Its events become the start of the next call's
    /// trace.
    DynamicProbe getProbe()
    {
        return m_isTraced ? DynamicProbe(m_recorder) : nullProbe;
    }
    Trace getSetupTrace(std::size_t callIndex) const
    {
        return m_recorder.collectTrace(m_setupCheckpoints.at(callIndex));
    }

    const std::vector<std::unique_ptr<DrawCall>>& getCalls() const
    {
        return m_calls;
    }
    Size getScreenSize() const { return m_screenSize; }
    bool hasBackBuffer() const { return m_backBuffer.has_value(); }
    /// The back buffer, or an equivalent description of the screen if there is
    /// none.
    BackBuffer getBuffer() const
    {
        return m_backBuffer.value_or(BackBuffer::fromFormat(
            BufferFormat::createScreenFormat(m_screenSize), m_screenSize));
    }

    /// Renders the first `writeLimit` writes. Unwritten pixels are black.
    void execute(RenderTarget& target, WriteIndex writeLimit = allWrites) const;

private:
    Size m_screenSize;
    std::optional<BackBuffer> m_backBuffer;
    std::vector<std::unique_ptr<DrawCall>> m_calls;
    std::vector<int> m_setupCheckpoints;
    TraceRecorder m_recorder;
    bool m_isTraced;
};

} // namespace rasterlab
