#include "gui/session/frame_renderer.h"

#include "raster/draw/rect_call.h"

namespace rasterlab {
namespace {

/// A script that runs longer than this is rendered progressively, starting with low-resolution
/// previews.
constexpr int previewThresholdMs = 80;

} // namespace

FramePtr FrameRenderer::renderFrame(const FrameRequest& request)
{
    // Clear m_previousFrame first, so that the request after a cancellation or exception reuses no
    // cached state.
    const FramePtr previousFrame = std::exchange(m_previousFrame, nullptr);
    m_renderTimer.start();
    if (request.script)
        return m_previousFrame = renderScriptFrame(request, previousFrame.get());

    const bool hasInputChanged = !previousFrame || previousFrame->request.script ||
                                 previousFrame->request.values != request.values;
    if (hasInputChanged || (request.explainedPixel && !m_isTraced)) {
        m_writeOrder.reset();
        m_drawList.reset();
        m_labStep.reset();
        m_isTraced = request.explainedPixel.has_value();
        m_drawList =
            std::make_unique<DrawList>(m_lesson.createDrawList(request.values, m_isTraced));
    }
    return m_previousFrame = buildFrame(request, previousFrame.get(), hasInputChanged);
}

FramePtr FrameRenderer::renderScriptFrame(const FrameRequest& request, const Frame* previousFrame)
{
    const Step& step = *request.script->step;
    const QString& code = request.script->code;
    // Returns false if the run was cancelled.
    const auto tryRunScript = [&](int blockSize, const std::function<bool()>& isCancelled) {
        ScriptResult scriptResult =
            runScript(step, code, request.values, {blockSize, true, isCancelled});
        if (scriptResult.error && isCancelled && isCancelled())
            return false;
        storeScriptResult(request, std::move(scriptResult));
        return true;
    };

    const bool hasInputChanged = !previousFrame ||
                                 previousFrame->request.script != request.script ||
                                 previousFrame->request.values != request.values;
    const auto hasTimedOut = [this] { return m_renderTimer.hasExpired(previewThresholdMs); };
    if (hasInputChanged && (m_isScriptSlow || !tryRunScript(1, hasTimedOut))) {
        m_isScriptSlow = true;
        for (const int blockSize : {16, 4, 1}) {
            // A value change does not cancel the first preview, or a drag would never show an
            // image.
            if (!tryRunScript(blockSize, createCancelCheck(request, blockSize < 16)))
                return nullptr;
            if (!m_scriptReport.isPreview)
                break;
            if (m_callbacks.publishPreview)
                m_callbacks.publishPreview(buildFrame(request, nullptr, true));
        }
        m_isScriptSlow = hasTimedOut();
    }

    const std::shared_ptr<Frame> frame = buildFrame(request, previousFrame, hasInputChanged);
    if (!hasInputChanged && previousFrame->request.tracedPixel == request.tracedPixel)
        frame->scriptReport.localVariables = previousFrame->scriptReport.localVariables;
    else if (request.tracedPixel && !m_scriptReport.error)
        frame->scriptReport.localVariables = recordPixelLocals(
            step, code, request.values, *request.tracedPixel, createCancelCheck(request, false));
    return frame;
}

void FrameRenderer::storeScriptResult(const FrameRequest& request, ScriptResult scriptResult)
{
    m_scriptReport = {.error = scriptResult.error,
                      .outputLines = scriptResult.printedLines,
                      .isPreview = scriptResult.isLowResolution};
    const Size imageSize = m_lesson.getParameters().getImageSize(request.values);
    const bool hasValidImage =
        m_labStep == request.script->step && m_drawList->getScreenSize() == imageSize;
    if (scriptResult.error && hasValidImage)
        return;
    if (scriptResult.error) {
        scriptResult.drawList = std::make_unique<DrawList>(imageSize, true);
        scriptResult.drawList->addCall<FillCall>("clear", Rect::fromSize(imageSize), Color{});
    }
    m_writeOrder.reset();
    m_drawList = std::move(scriptResult.drawList);
    m_labStep = request.script->step;
}

std::function<bool()> FrameRenderer::createCancelCheck(const FrameRequest& request,
                                                       bool shouldCompareValues) const
{
    return [this, &request, shouldCompareValues] {
        return m_callbacks.isSuperseded && m_callbacks.isSuperseded(request, shouldCompareValues);
    };
}

std::shared_ptr<Frame> FrameRenderer::buildFrame(const FrameRequest& request,
                                                 const Frame* previousFrame, bool isNewDrawList)
{
    auto frame =
        std::make_shared<Frame>(Frame{.request = request, .backBuffer = m_drawList->getBuffer()});
    if (!isNewDrawList && previousFrame->request.writeLimit == request.writeLimit) {
        frame->renderTarget = previousFrame->renderTarget;
        frame->renderTimeMs = previousFrame->renderTimeMs;
    } else {
        const std::shared_ptr<RenderTarget> target = acquireTarget();
        m_drawList->execute(*target, request.writeLimit);
        frame->renderTarget = target;
        frame->renderTimeMs = static_cast<double>(m_renderTimer.nsecsElapsed()) / 1e6;
    }

    if (request.shouldCountWrites || request.writeLimit != allWrites || request.explainedPixel)
        frame->drawProgress = computeProgress(request.writeLimit);
    if (request.explainedPixel) {
        frame->explanation =
            explainPixel(*m_drawList, getWriteOrder(), *request.explainedPixel, request.writeLimit);
        // Figures describe the lesson's built-in renderer, so a script frame has none.
        if (request.needsFigures && !request.script)
            frame->figures =
                m_lesson.createFigures(request.values, {*frame->renderTarget, *frame->explanation});
    }
    if (request.referenceValues)
        frame->comparison = compareWithReference(*frame, previousFrame);
    if (request.script)
        frame->scriptReport = m_scriptReport;
    return frame;
}

std::shared_ptr<RenderTarget> FrameRenderer::acquireTarget() const
{
    const std::scoped_lock lock(m_targetPool->mutex);
    if (m_targetPool->renderTargets.empty())
        m_targetPool->renderTargets.push_back(std::make_unique<RenderTarget>());
    RenderTarget* target = m_targetPool->renderTargets.back().release();
    m_targetPool->renderTargets.pop_back();
    return {target, [pool = m_targetPool](RenderTarget* releasedTarget) {
                const std::scoped_lock releaseLock(pool->mutex);
                pool->renderTargets.emplace_back(releasedTarget);
            }};
}

const WriteOrder& FrameRenderer::getWriteOrder()
{
    if (!m_writeOrder)
        m_writeOrder = std::make_unique<WriteOrder>(*m_drawList);
    return *m_writeOrder;
}

DrawProgress FrameRenderer::computeProgress(WriteIndex writeLimit)
{
    DrawProgress progress{getWriteOrder().getCallOffsets(),
                          std::min(writeLimit, getWriteOrder().getWriteCount())};
    if (progress.completedWriteCount > 0) {
        progress.lastWrite = getWriteOrder().locateWrite(progress.completedWriteCount - 1);
        progress.lastCallName = QString::fromStdString(
            m_drawList->getCalls()[progress.lastWrite->callIndex]->getName());
    }
    if (progress.completedWriteCount < progress.getTotalWriteCount()) {
        progress.nextWrite = getWriteOrder().locateWrite(progress.completedWriteCount);
        progress.writtenRects = getWriteOrder().getWrittenRects(progress.completedWriteCount);
    }
    return progress;
}

std::shared_ptr<const Comparison> FrameRenderer::compareWithReference(
    const Frame& frame, const Frame* previousFrame) const
{
    const auto getLabStep = [](const Frame& sourceFrame) {
        return sourceFrame.request.script.value_or(Script()).step;
    };
    const bool isSameReference =
        previousFrame && previousFrame->comparison &&
        previousFrame->request.referenceValues == frame.request.referenceValues &&
        previousFrame->request.writeLimit == frame.request.writeLimit &&
        getLabStep(*previousFrame) == getLabStep(frame);
    if (isSameReference && previousFrame->renderTarget == frame.renderTarget)
        return previousFrame->comparison;

    std::shared_ptr<const RenderTarget> referenceTarget =
        isSameReference ? previousFrame->comparison->referenceTarget : nullptr;
    if (!referenceTarget) {
        const std::shared_ptr<RenderTarget> target = acquireTarget();
        const ParameterValues& values = *frame.request.referenceValues;
        // A graded lab's script is compared with the reference solution's image, and a playground's
        // with the lesson's image.
        if (const std::shared_ptr<const Step> labStep = getLabStep(frame)) {
            const ScriptResult referenceResult =
                labStep->isGradedLab() ? runReferenceSolution(*labStep, values) : ScriptResult();
            if (referenceResult.error)
                return nullptr;
            if (referenceResult.drawList)
                referenceResult.drawList->execute(*target);
            else
                m_lesson.renderFrame(values, *target);
        } else {
            m_lesson.createDrawList(values).execute(*target, frame.request.writeLimit);
        }
        referenceTarget = target;
    }
    return std::make_shared<Comparison>(
        Comparison{referenceTarget,
                   computeImageDifference(referenceTarget->screen, frame.renderTarget->screen)});
}

} // namespace rasterlab
