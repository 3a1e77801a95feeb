#pragma once

#include "assets/progress.h"

#include <QImage>

namespace rasterlab {

/// GIF viewers do not support frame delays below 20 ms.
inline constexpr int maxGifFrameRate = 50;

/// A sequence of equally sized Format_RGB32 frames at a constant frame rate.
struct Animation {
    int frameCount = 1;
    int frameRate = 30;
    /// Extra delay on the last frame, before the animation loops.
    int loopPauseSeconds = 0;
    /// Called once for each frame index, in ascending order.
    std::function<QImage(int)> renderFrame;
};

/// Throws FileError.
void saveGif(const Animation& animation, const QString& path,
             const ProgressCallback& reportProgress = ignoreProgress);

} // namespace rasterlab
