#pragma once

#include "export/gif/gif_file.h"
#include "export/image/frame_snapshot.h"
#include "lesson/lesson.h"

namespace rasterlab {

struct AnimationOptions {
    ZoomedRegion zoomedRegion;
    int frameCount = 1;
    int frameRate = 30;
    /// The number of writes after which rendering stops.
    WriteIndex writeLimit = allWrites;
};

inline constexpr int defaultAnimationFrameRate = 30;
inline constexpr int defaultStepperFrameRate = 10;

/// Animates the lesson in real time, starting from `values`.
Animation createLessonAnimation(const Lesson& lesson, const ParameterValues& values,
                                const AnimationOptions& options);

/// Animates the writes of one frame, from none to the last, spaced by the scrubber's scale. With
/// fewer writes than `options.frameCount`, the animation is shorter and shows every write.
Animation createStepperAnimation(const Lesson& lesson, const ParameterValues& values,
                                 const AnimationOptions& options);

/// Renders the first `writeLimit` writes of the lesson's frame.
FrameSnapshot renderSnapshot(const Lesson& lesson, const ParameterValues& values,
                             WriteIndex writeLimit);

} // namespace rasterlab
