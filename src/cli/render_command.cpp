#include "cli/commands.h"

#include "cli/output.h"
#include "cli/output_guard.h"
#include "cli/resolved_source.h"
#include "export/gif/lesson_animation.h"
#include "export/image/image_file.h"
#include "i18n/error.h"
#include "lesson/qimage_wrapper.h"
#include "lesson/value_text.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace rasterlab {
namespace {

double computeMedian(std::vector<double> samples)
{
    std::ranges::sort(samples);
    return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

/// Parses "X,Y,WxH". Throws UsageError unless the region is within `imageSize`.
Rect parseRegion(const QString& text, Size imageSize)
{
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d{1,5}),(\d{1,5}),(\d{1,5})x(\d{1,5})$)").match(text);
    const auto parseGroup = [&](int groupIndex) { return match.captured(groupIndex).toInt(); };
    const Rect region{parseGroup(1), parseGroup(2), parseGroup(1) + parseGroup(3),
                      parseGroup(2) + parseGroup(4)};
    if (region.isEmpty() || region.getIntersection(Rect::fromSize(imageSize)) != region) {
        throw UsageError(
            Arguments::tr("--region takes X,Y,WxH, such as 0,0,16x12, within the image's %1x%2 "
                          "pixels. Invalid value: “%3”.")
                .arg(QString::number(imageSize.width), QString::number(imageSize.height), text));
    }
    return region;
}

ZoomedRegion resolveZoomedRegion(const ResolvedSource& source, const Arguments& arguments)
{
    const Size imageSize = source.lesson.getParameters().getImageSize(source.values);
    const int zoom = static_cast<int>(arguments.getInteger("zoom", 1, ViewGeometry::maxZoom, 1));
    if (arguments.hasOption("region"))
        return {parseRegion(arguments.getValue("region"), imageSize), zoom};
    const ViewState viewState =
        source.stepIndex ? source.deck.steps[*source.stepIndex].viewState : ViewState();
    const ZoomedRegion zoomedRegion =
        ZoomedRegion::fromCenter(getViewCenterPixel(viewState, imageSize), imageSize, zoom);
    if (zoomedRegion.region != Rect::fromSize(imageSize)) {
        printError(
            Arguments::tr(
                "At this zoom only the region %1,%2,%3x%4 is shown. Choose another with --region.")
                .arg(zoomedRegion.region.left)
                .arg(zoomedRegion.region.top)
                .arg(zoomedRegion.region.getWidth())
                .arg(zoomedRegion.region.getHeight()));
    }
    return zoomedRegion;
}

/// Times the full rendering of `frameCount` successive frames. Returns the JSON line for --stats.
QString benchmarkFrames(const Lesson& lesson, ParameterValues values, qint64 frameCount,
                        WriteIndex writeLimit)
{
    RenderTarget target;
    std::vector<double> frameTimesMs;
    for (qint64 frameIndex = 0; frameIndex < frameCount; ++frameIndex) {
        QElapsedTimer timer;
        timer.start();
        lesson.createDrawList(values).execute(target, writeLimit);
        frameTimesMs.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        lesson.advanceFrame(values, {});
    }
    return QString(R"({"frames": %1, "median_ms": %2})")
        .arg(frameCount)
        .arg(computeMedian(frameTimesMs), 0, 'f', 4);
}

void saveLastFrame(const Lesson& lesson, ParameterValues values, const AnimationOptions& options,
                   const QString& path)
{
    for (int frameIndex = 1; frameIndex < options.frameCount; ++frameIndex)
        lesson.advanceFrame(values, {});
    // Stepper overlays are drawn only when zoomed. At zoom 1 the output is the exact framebuffer.
    saveImage(options.zoomedRegion.renderImage(
                  options.zoomedRegion.zoom == 1
                      ? FrameSnapshot(lesson.createDrawList(values), options.writeLimit)
                      : renderSnapshot(lesson, values, options.writeLimit)),
              path);
}

void runRenderCommand(const Arguments& arguments)
{
    const QString sourceName = arguments.getPositionalArguments(1, 1).front();
    const QString outputPath = arguments.getRequiredPath("o");
    const bool isGif = outputPath.endsWith(".gif", Qt::CaseInsensitive);
    const bool isStepperAnimation = arguments.hasOption("stepper");
    if (!isGif && !hasExportImageExtension(outputPath))
        throw UsageError(
            Arguments::tr("The output file name must end in .png, .bmp or .gif, and “%1” does not.")
                .arg(outputPath));
    if (!isGif && (isStepperAnimation || arguments.hasOption("fps")))
        arguments.throwUsageError(
            Arguments::tr("--stepper and --fps require a .gif output file, not “%1”.")
                .arg(outputPath));
    AnimationOptions options{
        .frameCount = static_cast<int>(
            arguments.getInteger("frames", 1, 1'000'000, isStepperAnimation ? 100 : 1)),
        .frameRate = static_cast<int>(arguments.getInteger(
            "fps", 1, maxGifFrameRate,
            isStepperAnimation ? defaultStepperFrameRate : defaultAnimationFrameRate)),
        .writeLimit = arguments.getInteger("writes", 0, allWrites, allWrites)};
    const ResolvedSource source = resolveScriptedSource(sourceName, arguments);
    options.zoomedRegion = resolveZoomedRegion(source, arguments);
    options.zoomedRegion.validateOutputSize();

    const QString statsJson =
        arguments.hasOption("stats")
            ? benchmarkFrames(source.lesson, source.values, options.frameCount, options.writeLimit)
            : QString();
    if (isGif)
        saveGif((isStepperAnimation ? createStepperAnimation
                                    : createLessonAnimation)(source.lesson, source.values, options),
                outputPath);
    else
        saveLastFrame(source.lesson, source.values, options, outputPath);
    if (!statsJson.isEmpty())
        printLine(statsJson);
}

} // namespace

Command createRenderCommand()
{
    return {"render",
            "SOURCE [STATE] [--writes K] [--frames N --stats] [--zoom Z] [--region X,Y,WxH] "
            "[--stepper] [--fps N] [--script FILE.lua] -o OUT.png|bmp|gif",
            Arguments::tr("Writes the image, or a zoomed region. A GIF shows the animation, or "
                          "with --stepper the write order."),
            createStateOptions() + QList{createValueOption("writes"), createValueOption("frames"),
                                         createFlagOption("stats"), createValueOption("zoom"),
                                         createValueOption("region"), createFlagOption("stepper"),
                                         createValueOption("fps"), createValueOption("script"),
                                         createValueOption("o")},
            runRenderCommand,
            [](const Arguments& arguments) { return arguments.hasOption("zoom"); }};
}

Command createExportCommand(const Lesson& lesson, const ExportTarget& exportTarget)
{
    const auto runExport = [&lesson, exportTarget](const Arguments& arguments) {
        const QString inputPath = arguments.getPositionalArguments(1, 1).front();
        const QString outputPath = arguments.getRequiredPath("o");
        requireExportImageExtension(outputPath);
        ParameterValues values = lesson.getParameters().getDefaults();
        arguments.applySetOptions(lesson, values);
        setValueFromText(lesson.getParameters(), values, exportTarget.inputKey, inputPath);
        checkOutputIsNotInput(arguments, {}, values.collectAssets());
        saveImage(wrapAsQImage(*exportTarget.createTexture(values), QImage::Format_RGB32),
                  outputPath);
    };
    return {exportTarget.id,
            "IMAGE [--set KEY=VALUE]... -o OUT.png|bmp",
            Arguments::tr("Writes the %1 generated from IMAGE, the %2 parameter of “%3”.")
                .arg(exportTarget.title.toLower(), exportTarget.inputKey, lesson.getId()),
            {createValueOption("set"), createValueOption("o")},
            runExport};
}

} // namespace rasterlab
