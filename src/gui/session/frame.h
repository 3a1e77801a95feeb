#pragma once

#include "labs/lua/script_runner.h"
#include "raster/framebuffer/image_difference.h"

namespace rasterlab {

/// A student's Lua code, which replaces the lesson's renderer.
struct Script {
    std::shared_ptr<const Step> step;
    QString code;

    bool operator==(const Script&) const = default;
};

/// Specifies the image to render for one state of a lesson, and the analysis to compute with it.
struct FrameRequest {
    ParameterValues values;
    WriteIndex writeLimit = allWrites;
    /// Counting writes is expensive, so it is done only on request.
    bool shouldCountWrites = false;
    std::optional<Point> explainedPixel;
    bool needsFigures = false;
    /// The parameter values of the reference image for comparison.
    std::optional<ParameterValues> referenceValues;
    std::optional<Script> script;
    /// The pixel for which the script's local variables are captured.
    std::optional<Point> tracedPixel;

    bool operator==(const FrameRequest&) const = default;
};

/// The position of the write limit within the frame's writes.
struct DrawProgress {
    /// The index of each draw call's first write, followed by the total write count.
    std::vector<WriteIndex> callOffsets;
    WriteIndex completedWriteCount = 0;
    std::optional<WriteOrder::FrameWriteLocation> lastWrite;
    std::optional<WriteOrder::FrameWriteLocation> nextWrite;
    QString lastCallName;
    std::vector<Rect> writtenRects;

    WriteIndex getTotalWriteCount() const { return callOffsets.back(); }
};

struct Comparison {
    std::shared_ptr<const RenderTarget> referenceTarget;
    ImageDifference imageDifference;
};

struct ScriptReport {
    /// On an error, the frame holds the last successfully rendered image.
    std::optional<ScriptError> error;
    QStringList outputLines;
    QList<ScriptLocal> localVariables;
    /// Whether the image is a low-resolution preview that a later frame refines.
    bool isPreview = false;
};

/// The result of a FrameRequest. It includes the request, so that its values and results are always
/// consistent.
struct Frame {
    FrameRequest request;
    std::shared_ptr<const RenderTarget> renderTarget;
    BackBuffer backBuffer;
    /// Excludes the time for the explanation, figures and comparison.
    double renderTimeMs = 0;
    std::optional<DrawProgress> drawProgress;
    std::optional<Explanation> explanation;
    QList<Figure> figures;
    /// Null if no reference was requested, or if a lab has no expected image for these values.
    std::shared_ptr<const Comparison> comparison;
    ScriptReport scriptReport;
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace rasterlab
