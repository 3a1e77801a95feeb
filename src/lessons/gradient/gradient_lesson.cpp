#include "lessons/gradient/gradient_lesson.h"

#include "lessons/gradient/buffer_memory.h"
#include "lessons/gradient/byte_fill_call.h"
#include "lessons/gradient/gradient_diagrams.h"
#include "lessons/gradient/gradient_figures.h"

#include <cmath>

namespace rasterlab {
namespace {

enum GradientAction { SimulateResize, SendInput };

} // namespace

Size GradientParameters::getBufferSize(const ParameterValues& values) const
{
    return values[bufferSizing] == BufferSizing::Fixed
               ? Size{values[bufferWidth], values[bufferHeight]}
               : getImageSize(values);
}

MessageLoop GradientParameters::getMessageLoop(
    const ParameterValues& values) const
{
    const bool isPaced = values[loopKind] == Loop::Paced;
    return {values[loopKind], isPaced ? values[displayRateHz] : framesPerSecond,
            values[frameTimeMs]};
}

void GradientLesson::recordDrawCalls(const ParameterValues& values,
                                     DrawList& drawList) const
{
    const BackBuffer backBuffer = createBackBuffer(values, drawList.getProbe());
    const bool isSolidFill = values[m_fields.scene] == GradientScene::Solid;
    // A buffer in the screen's format is displayed directly, with no copy. The
    // solid fill always needs a back buffer, because its padding byte can have
    // any value.
    if (isSolidFill ||
        backBuffer.writerFormat !=
            BufferFormat::createScreenFormat(drawList.getScreenSize()))
        drawList.setBackBuffer(backBuffer);

    if (isSolidFill) {
        drawList.addCall<ByteFillCall>(
            backBuffer.format.size,
            std::array{values[m_fields.byte0], values[m_fields.byte1],
                       values[m_fields.byte2], values[m_fields.byte3]});
    } else {
        drawList.addCall<GradientFillCall>(backBuffer.format.size,
                                           createGradient(values));
    }
}

Gradient GradientLesson::createGradient(const ParameterValues& values) const
{
    return {
        .xOffset = static_cast<int>(std::floor(values[m_fields.xOffset])),
        .yOffset = static_cast<int>(std::floor(values[m_fields.yOffset])),
        .rampSlope = values[m_fields.rampSlope],
        .redSource = {values[m_fields.redSource], values[m_fields.redLevel]},
        .greenSource = {values[m_fields.greenSource],
                        values[m_fields.greenLevel]},
        .blueSource = {values[m_fields.blueSource], values[m_fields.blueLevel]},
        .pointerType = values[m_fields.pointerType],
        .isMasked = values[m_fields.mistake] != GradientMistake::NoMask};
}

BackBuffer GradientLesson::createBackBuffer(const ParameterValues& values,
                                            DynamicProbe probe) const
{
    const Size bufferSize = m_fields.getBufferSize(values);
    BackBuffer backBuffer =
        BackBuffer::fromFormat(BufferFormat::createScreenFormat(bufferSize),
                               m_fields.getImageSize(values));
    backBuffer.presentation.stretchFilter = values[m_fields.stretchFilter];
    backBuffer.writerFormat.pitch =
        values[m_fields.mistake] == GradientMistake::WidthAsPitch
            ? computePitchInPixels(bufferSize.width, probe)
            : computePitchInBytes(bufferSize.width, probe);
    return backBuffer;
}

Interaction GradientLesson::getInteraction(const ParameterValues& values) const
{
    Interaction interaction{.shouldTrackWindowSize =
                                values[m_fields.shouldTrackWindowSize]};
    if (values[m_fields.bufferSizing] == BufferSizing::Window)
        interaction.actions.append({SimulateResize, tr("Simulate a resize")});
    if (values[m_fields.scene] == GradientScene::Solid) {
        interaction.hint = tr("Every pixel has the same bytes.");
        return interaction;
    }

    interaction.hint = tr("Drag to scroll the image.");
    interaction.canDrag = true;
    interaction.isAnimated = values[m_fields.scrollSpeed] != 0;
    if (interaction.isAnimated &&
        values[m_fields.loopKind] == MessageLoop::Kind::Blocking) {
        interaction.hint = tr("Click the image, then hold an arrow key.");
        interaction.hasKeyInput = true;
        interaction.shouldAdvanceOnKeys = true;
        interaction.actions.append({SendInput, tr("Send one input")});
    }
    return interaction;
}

void GradientLesson::handleEvent(ParameterValues& values,
                                 const InteractionEvent& event) const
{
    const bool isAction = event.kind == InteractionEvent::Kind::Action;
    if (event.kind == InteractionEvent::Kind::Drag) {
        handleDrag(values, event.position - event.previousPosition);
    } else if (event.kind == InteractionEvent::Kind::Resize &&
               values[m_fields.shouldTrackWindowSize]) {
        handleResize(values, event.size);
    } else if (isAction && event.id == SendInput) {
        runFrames(values, 1);
    } else if (isAction && event.id == SimulateResize) {
        if (values[m_fields.resizeCount] <
            m_fields.getParameter(m_fields.resizeCount).range.max)
            values.set(m_fields.resizeCount, values[m_fields.resizeCount] + 1);
    }
}

void GradientLesson::handleDrag(ParameterValues& values, QPointF delta) const
{
    // The offsets are in buffer pixels, so scale delta from screen pixels.
    const Size bufferSize = m_fields.getBufferSize(values);
    const Size screenSize = m_fields.getImageSize(values);
    m_fields.setClampedValue(values, m_fields.xOffset,
                             values[m_fields.xOffset] - delta.x() *
                                                            bufferSize.width /
                                                            screenSize.width);
    m_fields.setClampedValue(values, m_fields.yOffset,
                             values[m_fields.yOffset] - delta.y() *
                                                            bufferSize.height /
                                                            screenSize.height);
}

void GradientLesson::handleResize(ParameterValues& values,
                                  Size availableSize) const
{
    const Size previousSize = m_fields.getBufferSize(values);
    values.set(m_fields.width,
               std::clamp(availableSize.width, 1, maxFramebufferSize.width));
    values.set(m_fields.height,
               std::clamp(availableSize.height, 1, maxFramebufferSize.height));
    if (m_fields.getBufferSize(values) == previousSize)
        return;
    const double replacedBytes =
        (values[m_fields.resizeCount] + 1.0) *
        BufferFormat::createScreenFormat(previousSize).getByteCount();
    m_fields.setClampedValue(values, m_fields.replacedBufferBytes,
                             values[m_fields.replacedBufferBytes] +
                                 replacedBytes);
    values.set(m_fields.resizeCount, 0);
}

void GradientLesson::advanceFrame(ParameterValues& values,
                                  DirectionInput input) const
{
    const MessageLoop loop = m_fields.getMessageLoop(values);
    const bool isBlocked =
        loop.kind == MessageLoop::Kind::Blocking && input == DirectionInput{};
    if (isBlocked || !getInteraction(values).isAnimated)
        return;
    // One 1/60 s tick may contain several loop frames, or a fraction of one.
    // framePhase carries the remainder.
    const int phaseAccumulator =
        values[m_fields.framePhase] + loop.getFrameRate();
    values.set(m_fields.framePhase, phaseAccumulator % framesPerSecond);
    runFrames(values, phaseAccumulator / framesPerSecond);
}

void GradientLesson::runFrames(ParameterValues& values, int frameCount) const
{
    const double scrollSpeed = values[m_fields.scrollSpeed];
    const double secondsPerFrame =
        1.0 / m_fields.getMessageLoop(values).getFrameRate();
    const double pixelsPerFrame =
        values[m_fields.mistake] == GradientMistake::SpeedPerFrame
            ? computeFixedStep(scrollSpeed, secondsPerFrame)
            : computeTimeBasedStep(scrollSpeed, secondsPerFrame);
    const double nextOffset =
        advanceByRate(values[m_fields.xOffset],
                      pixelsPerFrame * frameCount * framesPerSecond);
    // The pattern is periodic, so wrapping the offset is not visible.
    values.set(m_fields.xOffset, std::abs(nextOffset) > offsetRange.max
                                     ? std::fmod(nextOffset, gradientPeriod)
                                     : nextOffset);
}

std::int64_t GradientLesson::computeAllocatedBytes(
    const ParameterValues& values) const
{
    const int byteCount =
        BufferFormat::createScreenFormat(m_fields.getBufferSize(values))
            .getByteCount();
    if (values[m_fields.bufferSizing] == BufferSizing::Fixed)
        return byteCount;
    const FreeFunction freeFunction =
        values[m_fields.mistake] == GradientMistake::FreePointer
            ? freeAddressOfPointer
            : freeBuffer;
    SimulatedHeap heap;
    void* memory =
        heap.allocate(std::llround(values[m_fields.replacedBufferBytes]));
    for (int i = 0; i <= values[m_fields.resizeCount]; ++i)
        memory = reallocateBuffer(heap, memory, byteCount, freeFunction);
    return heap.getAllocatedBytes();
}

QList<QPointF> GradientLesson::simulateOffsets(ParameterValues values) const
{
    values.set(m_fields.xOffset, 0.0);
    values.set(m_fields.framePhase, 0);
    QList<QPointF> points;
    for (int frameIndex = 0; frameIndex <= 2 * framesPerSecond; ++frameIndex) {
        points.emplace_back(static_cast<double>(frameIndex) / framesPerSecond,
                            values[m_fields.xOffset]);
        advanceFrame(values, {});
    }
    return points;
}

QList<Figure> GradientLesson::createFigures(const ParameterValues& values,
                                            const FigureContext& context) const
{
    const BufferFormat format =
        context.renderTarget.getDrawBuffer().getFormat();
    const bool isSolidFill = values[m_fields.scene] == GradientScene::Solid;
    const PointerType pointerType =
        isSolidFill ? PointerType::Byte : values[m_fields.pointerType];

    QList<Figure> figures;
    if (!isSolidFill)
        figures.append(GradientFigures::createRowPlot(context));
    if (pointerType == PointerType::Uint32)
        figures.append(
            GradientDiagrams::createPackingFigure(context.explanation));
    figures.append(
        {GradientDiagrams::createByteOrderFigure(context.explanation),
         GradientDiagrams::createPointerFigure(context.explanation,
                                               pointerType),
         GradientFigures::createAllocationTable(format),
         GradientFigures::createStoreBenchmark(format.size)});

    // The loop and memory figures come first when a parameter or mistake that
    // they illustrate is active.
    const MessageLoop loop = m_fields.getMessageLoop(values);
    const GradientMistake mistake = values[m_fields.mistake];
    const bool areLoopFiguresFirst =
        loop != MessageLoop{} || mistake == GradientMistake::SpeedPerFrame;
    const bool isMemoryFigureFirst = values[m_fields.resizeCount] > 0 ||
                                     mistake == GradientMistake::FreePointer;
    if (!isSolidFill) {
        figures.insert(
            areLoopFiguresFirst ? 0 : figures.size(),
            GradientFigures::createOffsetPlot(values[m_fields.scrollSpeed],
                                              simulateOffsets(values)));
    }
    figures.insert(areLoopFiguresFirst ? 0 : figures.size(),
                   GradientDiagrams::createTimelineFigure(loop));
    figures.insert(isMemoryFigureFirst ? 0 : figures.size(),
                   GradientFigures::createMemoryChart(
                       format.getByteCount(), computeAllocatedBytes(values)));
    return figures;
}

} // namespace rasterlab
