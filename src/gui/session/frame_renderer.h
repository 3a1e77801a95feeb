#pragma once

#include "gui/session/frame.h"

#include <QElapsedTimer>

#include <mutex>

namespace rasterlab {

/// Renders FrameRequests, recomputing only what changed since the previous one. Not thread-safe.
class FrameRenderer {
public:
    /// Callbacks for the progressive rendering of a slow script.
    struct Callbacks {
        /// Receives each low-resolution preview frame.
        std::function<void(FramePtr)> publishPreview;
        /// Whether a pending request has a different script or, with `shouldCompareValues`,
        /// different values.
        std::function<bool(const FrameRequest&, bool shouldCompareValues)> isSuperseded;
    };

    explicit FrameRenderer(const Lesson& lesson, Callbacks callbacks = {})
        : m_lesson(lesson), m_callbacks(std::move(callbacks))
    {
    }

    /// Returns null if `request` was superseded.
    FramePtr renderFrame(const FrameRequest& request);

private:
    /// Released render targets. Reusing them avoids the page faults of a new allocation.
    struct RenderTargetPool {
        std::mutex mutex;
        std::vector<std::unique_ptr<RenderTarget>> renderTargets;
    };

    FramePtr renderScriptFrame(const FrameRequest& request, const Frame* previousFrame);
    void storeScriptResult(const FrameRequest& request, ScriptResult scriptResult);
    /// Builds a frame from m_drawList. `isNewDrawList` means that the image of `previousFrame` is
    /// stale.
    std::shared_ptr<Frame> buildFrame(const FrameRequest& request, const Frame* previousFrame,
                                      bool isNewDrawList);
    std::function<bool()> createCancelCheck(const FrameRequest& request,
                                            bool shouldCompareValues) const;
    std::shared_ptr<RenderTarget> acquireTarget() const;
    const WriteOrder& getWriteOrder();
    DrawProgress computeProgress(WriteIndex writeLimit);
    std::shared_ptr<const Comparison> compareWithReference(const Frame& frame,
                                                           const Frame* previousFrame) const;

    const Lesson& m_lesson;
    Callbacks m_callbacks;
    FramePtr m_previousFrame;
    QElapsedTimer m_renderTimer;
    std::unique_ptr<DrawList> m_drawList;
    bool m_isTraced = false;
    /// The lab step whose script produced m_drawList, and that script's output and error.
    std::shared_ptr<const Step> m_labStep;
    ScriptReport m_scriptReport;
    bool m_isScriptSlow = false;
    std::unique_ptr<WriteOrder> m_writeOrder;
    std::shared_ptr<RenderTargetPool> m_targetPool = std::make_shared<RenderTargetPool>();
};

} // namespace rasterlab
