#include "export/gif/lesson_animation.h"

#include "export/gif/scrubber_scale.h"

namespace rasterlab {
namespace {

struct OrderedDrawList {
    explicit OrderedDrawList(DrawList sourceDrawList) : drawList(std::move(sourceDrawList)) {}

    DrawList drawList;
    WriteOrder writeOrder{drawList};
};

/// Returns `frameCount` strictly increasing write limits, from 0 to `maxWriteCount`.
std::vector<WriteIndex> computeStepperWriteLimits(const OrderedDrawList& orderedDrawList,
                                                  WriteIndex maxWriteCount, int frameCount)
{
    std::vector<WriteIndex> callOffsets = orderedDrawList.writeOrder.getCallOffsets();
    for (WriteIndex& offset : callOffsets)
        offset = std::min(offset, maxWriteCount);
    std::vector<WriteIndex> writeLimits;
    for (int i = 0; i + 1 < frameCount; ++i) {
        // Clamp so that this frame and every subsequent one add at least one write.
        const WriteIndex unclampedLimit =
            i == 0 ? 0 : mapScrubberToWrites(callOffsets, i / (frameCount - 1.0));
        writeLimits.push_back(std::clamp(unclampedLimit, i == 0 ? 0 : writeLimits.back() + 1,
                                         maxWriteCount - (frameCount - 1 - i)));
    }
    writeLimits.push_back(maxWriteCount);
    return writeLimits;
}

} // namespace

FrameSnapshot renderSnapshot(const Lesson& lesson, const ParameterValues& values,
                             WriteIndex writeLimit)
{
    const DrawList drawList = lesson.createDrawList(values);
    return writeLimit == allWrites ? FrameSnapshot(drawList)
                                   : FrameSnapshot(drawList, WriteOrder(drawList), writeLimit);
}

Animation createLessonAnimation(const Lesson& lesson, const ParameterValues& values,
                                const AnimationOptions& options)
{
    auto renderFrame = [&lesson, options, currentValues = values,
                        simulationFrame = qint64{0}](int frameIndex) mutable {
        for (; simulationFrame < qRound64(1.0 * frameIndex * framesPerSecond / options.frameRate);
             ++simulationFrame)
            lesson.advanceFrame(currentValues, {});
        return options.zoomedRegion.renderImage(
            renderSnapshot(lesson, currentValues, options.writeLimit));
    };
    return {options.frameCount, options.frameRate, 0, renderFrame};
}

Animation createStepperAnimation(const Lesson& lesson, const ParameterValues& values,
                                 const AnimationOptions& options)
{
    const auto orderedDrawList =
        std::make_shared<const OrderedDrawList>(lesson.createDrawList(values));
    const WriteIndex maxWriteCount =
        std::min(options.writeLimit, orderedDrawList->writeOrder.getWriteCount());
    const int frameCount =
        static_cast<int>(std::min<WriteIndex>(options.frameCount, maxWriteCount + 1));
    const auto renderFrame = [orderedDrawList, options,
                              writeLimits = computeStepperWriteLimits(
                                  *orderedDrawList, maxWriteCount, frameCount)](int frameIndex) {
        return options.zoomedRegion.renderImage(FrameSnapshot(
            orderedDrawList->drawList, orderedDrawList->writeOrder, writeLimits[frameIndex]));
    };
    return {frameCount, options.frameRate, 2, renderFrame};
}

} // namespace rasterlab
