#pragma once

#include "lesson/lesson.h"
#include "lesson/parameter.h"
#include "lessons/gradient/gradient_fill_call.h"
#include "lessons/gradient/message_loop.h"

namespace rasterlab {

enum class GradientScene { Gradient, Solid };
enum class BufferSizing { Window, Fixed };
enum class GradientMistake {
    None,
    NoMask,
    WidthAsPitch,
    SpeedPerFrame,
    FreePointer
};

class GradientParameters : public ParameterList {
    DECLARE_TRANSLATABLE(GradientParameters)

    using Source = ChannelSource::Kind;
    using Loop = MessageLoop::Kind;

public:
    Section patternSection = addSection(tr("Pattern"));
    Field<GradientScene> scene = addChoice(
        GradientScene::Gradient,
        {.key = "scene",
         .label = tr("Scene"),
         .help = tr("A gradient computed per pixel, or a solid fill."),
         .choices = {{"gradient", tr("Gradient")},
                     {"solid", tr("Solid fill")}}});
    Condition isGradientScene = createCondition(
        scene, {GradientScene::Gradient}, tr("Only for the gradient."));
    Field<double> xOffset = addOffsetField(
        "x_offset", tr("x offset"), tr("Added to each pixel's x coordinate."));
    Field<double> yOffset = addOffsetField(
        "y_offset", tr("y offset"), tr("Added to each pixel's y coordinate."));
    Field<double> scrollSpeed = addFloat(
        60, {.key = "speed",
             .identifier = "scrollSpeed",
             .label = tr("Speed"),
             .help = tr("The x offset's rate of change during playback."),
             .unit = tr("px/s"),
             .range = {-6000, 6000},
             .sliderRange = Range{-600, 600},
             .decimalCount = 0,
             .enableConditions = {isGradientScene}});
    Field<int> rampSlope =
        addInt(1, {.key = "slope",
                   .identifier = "rampSlope",
                   .label = tr("Slope"),
                   .help = tr("The channel increment per pixel."),
                   .unit = tr("per px"),
                   .range = {1, 255},
                   .sliderRange = Range{1, 32},
                   .enableConditions = {isGradientScene}});

    Section channelSection = addSection(tr("Channels"));
    Field<Source> redSource = addSourceField(Source::Constant, "red_from",
                                             "redSource", tr("Red source"));
    Field<int> redLevel =
        addLevelField(redSource, "red_level", tr("Red level"));
    Field<Source> greenSource = addSourceField(
        Source::Y, "green_from", "greenSource", tr("Green source"));
    Field<int> greenLevel =
        addLevelField(greenSource, "green_level", tr("Green level"));
    Field<Source> blueSource =
        addSourceField(Source::X, "blue_from", "blueSource", tr("Blue source"));
    Field<int> blueLevel =
        addLevelField(blueSource, "blue_level", tr("Blue level"));
    Field<PointerType> pointerType =
        addChoice(PointerType::Uint32,
                  {.key = "pointer",
                   .identifier = "pointerType",
                   .label = tr("Pointer"),
                   .help = tr("Store each pixel as one packed 32-bit value, or "
                              "as four separate bytes."),
                   .choices = {{"word", tr("32-bit (uint32_t*)")},
                               {"byte", tr("Byte (uint8_t*)")}},
                   .enableConditions = {isGradientScene}});

    Section solidFillSection = addSection(tr("Solid fill"));
    Field<int> byte0 = addFillByteField(0, 255);
    Field<int> byte1 = addFillByteField(1, 0);
    Field<int> byte2 = addFillByteField(2, 0);
    Field<int> byte3 = addFillByteField(3, 255);

    Section backBufferSection = addCollapsedSection(tr("Back buffer"));
    Field<bool> shouldTrackWindowSize =
        addBool(false, {.key = "follow_window",
                        .identifier = "shouldTrackWindowSize",
                        .label = tr("Fill the window"),
                        .help = tr("Resizes the image to match the view.")});
    Field<BufferSizing> bufferSizing = addChoice(
        BufferSizing::Window, {.key = "buffer",
                               .identifier = "bufferSizing",
                               .label = tr("Buffer size"),
                               .help = tr("Reallocate the buffer on each "
                                          "resize, or stretch a fixed buffer."),
                               .choices = {{"window", tr("Window size")},
                                           {"fixed", tr("Fixed, stretched")}}});
    Condition isFixedSize =
        createCondition(bufferSizing, {BufferSizing::Fixed},
                        tr("Only for a buffer of fixed size."));
    Condition isReallocated =
        createCondition(bufferSizing, {BufferSizing::Window},
                        tr("Only a window-sized buffer is reallocated."));
    Field<int> bufferWidth =
        addInt(320, {.key = "buffer_width",
                     .label = tr("Buffer width"),
                     .help = tr("The number of pixels per buffer row."),
                     .unit = tr("px"),
                     .range = {1, maxFramebufferSize.width},
                     .sliderRange = Range{1, 800},
                     .enableConditions = {isFixedSize}});
    Field<int> bufferHeight =
        addInt(240, {.key = "buffer_height",
                     .label = tr("Buffer height"),
                     .help = tr("The number of rows in the buffer."),
                     .unit = tr("px"),
                     .range = {1, maxFramebufferSize.height},
                     .sliderRange = Range{1, 600},
                     .enableConditions = {isFixedSize}});
    Field<StretchFilter> stretchFilter = addChoice(
        StretchFilter::Nearest,
        {.key = "stretch",
         .identifier = "stretchFilter",
         .label = tr("Stretch"),
         .help = tr("Nearest-neighbour or bilinear scaling of the buffer."),
         .choices = {{"nearest", tr("Nearest")}, {"bilinear", tr("Bilinear")}},
         .enableConditions = {isFixedSize}});
    Field<int> resizeCount = addInt(
        0, {.key = "resizes",
            .identifier = "resizeCount",
            .label = tr("Resizes"),
            .help = tr("The number of reallocations at the current size."),
            .range = {0, 1000},
            .sliderRange = Range{0, 50},
            .enableConditions = {isReallocated}});

    Section loopSection = addCollapsedSection(tr("Message loop"));
    Field<Loop> loopKind = addChoice(
        Loop::Paced,
        {.key = "loop",
         .identifier = "loopKind",
         .label = tr("Loop"),
         .help =
             tr("Block on input, poll continuously, or pace to the display."),
         .choices = {{"blocking", tr("Blocking (GetMessage)")},
                     {"polling", tr("Polling (PeekMessage)")},
                     {"paced", tr("Paced")}}});
    Field<int> displayRateHz = addInt(
        60, {.key = "display_rate",
             .identifier = "displayRateHz",
             .label = tr("Display rate"),
             .help = tr("The simulated refresh rate: try 30, 60 and 144."),
             .unit = tr("Hz"),
             .range = {1, 500},
             .sliderRange = Range{30, 144},
             .enableConditions = {createCondition(
                 loopKind, {Loop::Paced}, tr("Only for a paced loop."))}});
    Field<int> frameTimeMs =
        addInt(4, {.key = "frame_time",
                   .identifier = "frameTimeMs",
                   .label = tr("Frame time"),
                   .help = tr("The simulated CPU time per frame."),
                   .unit = tr("ms"),
                   .range = {1, 100},
                   .sliderRange = Range{1, 40}});

    Field<GradientMistake> mistake = addMistakes<GradientMistake>(
        {{.key = "no_mask",
          .label = tr("Packing without masking"),
          .description = tr("A channel above 255 has more than 8 bits, and the "
                            "extra ones overflow into the "
                            "next channel."),
          .correctFunction = "packMaskedColor",
          .incorrectFunction = "packUnmaskedColor",
          .preconditions =
              {isGradientScene,
               createCondition(
                   pointerType, {PointerType::Uint32},
                   tr("Requires the 32-bit pointer: byte stores truncate."))}},
         {.key = "width_as_pitch",
          .label = tr("Advancing rows by width"),
          .description =
              tr("The width is in pixels but the row pointer advances in "
                 "bytes, so rows start a quarter of a row apart."),
          .correctFunction = "computePitchInBytes",
          .incorrectFunction = "computePitchInPixels"},
         {.key = "speed_per_frame",
          .label = tr("Speed tied to frame rate"),
          .description = tr("The step per frame is constant, so the speed is "
                            "proportional to the frame rate."),
          .correctFunction = "computeTimeBasedStep",
          .incorrectFunction = "computeFixedStep",
          .preconditions = {isGradientScene,
                            {[this](const ParameterValues& values) {
                                 return values[scrollSpeed] != 0 &&
                                        getMessageLoop(values).getFrameRate() !=
                                            60;
                             },
                             tr("Requires playback at a rate other than 60 Hz: "
                                "try a display rate of 30.")}}},
         {.key = "free_pointer",
          .label = tr("Freeing the pointer's address"),
          .description = tr("The pointer's address is freed instead of the "
                            "buffer's, so each old buffer leaks."),
          .correctFunction = "freeBuffer",
          .incorrectFunction = "freeAddressOfPointer",
          .preconditions = {
              isReallocated,
              {[this](const ParameterValues& values) {
                   return values[resizeCount] > 0 ||
                          values[replacedBufferBytes] > 0;
               },
               tr("Visible in the heap chart after a resize.")}}}});
    Section imageSection = addImageSizeSection({800, 600});

    Section simulationSection = addCollapsedSection(tr("Simulation state"));
    Field<double> replacedBufferBytes =
        addFloat(0, {.key = "earlier_bytes",
                     .identifier = "replacedBufferBytes",
                     .label = tr("Replaced buffers"),
                     .help = tr("The total size of the buffers replaced before "
                                "the last size change."),
                     .unit = tr("bytes"),
                     .range = {0, 1e12},
                     .sliderRange = Range{0, 1e8},
                     .decimalCount = 0,
                     .enableConditions = {isReallocated}});
    Field<int> framePhase =
        addInt(0, {.key = "frame_phase",
                   .label = tr("Frame phase"),
                   .help = tr("The elapsed fraction of the current frame."),
                   .unit = tr("60ths"),
                   .range = {0, framesPerSecond - 1},
                   .enableConditions = {isGradientScene}});

    MessageLoop getMessageLoop(const ParameterValues& values) const;
    Size getBufferSize(const ParameterValues& values) const;

private:
    Field<double> addOffsetField(const QString& key,
                                 const TranslatableString& label,
                                 const TranslatableString& help)
    {
        return addFloat(0, {.key = key,
                            .label = label,
                            .help = help,
                            .unit = tr("px"),
                            .range = offsetRange,
                            .sliderRange = Range{-512, 512},
                            .decimalCount = 0,
                            .enableConditions = {isGradientScene}});
    }

    Field<Source> addSourceField(Source initialValue, const QString& key,
                                 const QString& identifier,
                                 const TranslatableString& label)
    {
        return addChoice(
            initialValue,
            {.key = key,
             .identifier = identifier,
             .label = label,
             .help = tr(
                 "The channel's input: the x ramp, the y ramp or a constant."),
             .choices = {{"x", "x"}, {"y", "y"}, {"constant", tr("Constant")}},
             .enableConditions = {isGradientScene}});
    }

    Field<int> addLevelField(Field<Source> sourceField, const QString& key,
                             const TranslatableString& label)
    {
        return addInt(
            0, {.key = key,
                .label = label,
                .help = tr("The channel's value in every pixel."),
                .range = {0, 255},
                .enableConditions = {
                    isGradientScene,
                    createCondition(sourceField, {Source::Constant},
                                    tr("Only for a constant channel."))}});
    }

    Field<int> addFillByteField(int byteIndex, int initialValue)
    {
        return addInt(
            initialValue,
            {.key = QString("byte_%1").arg(byteIndex),
             .label = tr("Byte %1").arg(byteIndex),
             .help = tr("The value stored at pixel[%1], in every pixel.")
                         .arg(byteIndex),
             .range = {0, 255},
             .enableConditions = {
                 createCondition(scene, {GradientScene::Solid},
                                 tr("Only for the solid fill."))}});
    }
};

} // namespace rasterlab
