#include "lessons/pixels/pixels_parameters.h"

namespace rasterlab {

Field<int> PixelsParameters::addCoordinateField(int initialValue,
                                                const QString& key,
                                                const TranslatableString& label,
                                                const TranslatableString& help,
                                                Range sliderRange,
                                                const Condition& condition)
{
    return addInt(initialValue, {.key = key,
                                 .label = label,
                                 .help = help,
                                 .unit = tr("px"),
                                 .range = pointRange,
                                 .sliderRange = sliderRange,
                                 .enableConditions = {condition}});
}

bool PixelsParameters::hasOutOfBoundsX(const ParameterValues& values) const
{
    const int bufferWidth = getBufferFormat(values).size.width;
    const auto isOutOfBounds = [bufferWidth](int x) {
        return x < 0 || x >= bufferWidth;
    };
    switch (values[scene]) {
    case Scene::Diagonal:
        return isOutOfBounds(values[startX]) ||
               isOutOfBounds(values[startX] + values[diagonalLength] - 1);
    case Scene::Line:
        return isOutOfBounds(values[fromX]) || isOutOfBounds(values[toX]);
    case Scene::Paint:
        return std::ranges::any_of(
            values[strokes],
            [&](const EditRecord& stroke) { return isOutOfBounds(stroke[0]); });
    default:
        return false;
    }
}

QList<Choice> PixelsParameters::createMistakeChoices() const
{
    const Condition bgrOrderCondition{
        [this](const ParameterValues& values) {
            return values[pixelLayout] != LayoutChoice::Rgba32;
        },
        tr("Visible when blue comes before red in memory: try bgrx32.")};
    const Condition paddingCondition{
        [this](const ParameterValues& values) {
            return getBufferFormat(values).getRowPadding() > 0;
        },
        tr("Visible when a row needs padding: try bgr24 at width 801.")};
    const Condition outOfBoundsCondition{
        [this](const ParameterValues& values) {
            return hasOutOfBoundsX(values);
        },
        tr("Visible when the diagonal or the line is out of bounds in x: try a "
           "start x of 750.")};
    const Condition imageSceneCondition = createCondition(
        scene, {Scene::Image}, tr("Visible in the image scene."));
    const Condition highIntensityCondition{
        [this](const ParameterValues& values) {
            return values[lightIntensity] > 1;
        },
        tr("Visible when the light is above 1.")};
    const Condition lowIntensityCondition{
        [this](const ParameterValues& values) {
            return values[lightIntensity] < 1;
        },
        tr("Visible when the light is below 1.")};
    return {
        {.key = "rgb_order",
         .label = tr("RGB written to a BGR buffer"),
         .description = tr("A byte does not identify its channel: the writer "
                           "stores red first, and the reader interprets it as "
                           "blue."),
         .correctFunction = "getWriteLayout",
         .incorrectFunction = "getRedFirstLayout",
         .preconditions = {bgrOrderCondition}},
        {.key = "no_padding",
         .label = tr("No row padding"),
         .description = tr("The writer omits the padding that the reader "
                           "skips, so the offset error grows with each row."),
         .correctFunction = "computePaddedPitch",
         .incorrectFunction = "computeUnpaddedPitch",
         .preconditions = {paddingCondition}},
        {.key = "no_bounds_check",
         .label = tr("No bounds check"),
         .description = tr("Memory is linear: the address after a row's last "
                           "pixel belongs to the next row."),
         .correctFunction = "checkBounds",
         .incorrectFunction = "skipBoundsCheck",
         .preconditions = {outOfBoundsCondition}},
        {.key = "height_sign",
         .label = tr("Wrong sign of the height"),
         .description = tr("The height's sign encodes the row order, so the "
                           "wrong sign flips the image vertically."),
         .correctFunction = "getHeaderHeight",
         .incorrectFunction = "getHeaderHeightWrongSign"},
        {.key = "present_offset",
         .label = tr("Presenting at (-1, -1)"),
         .description = tr("The first pixel is (0, 0), so the top row and "
                           "left column are clipped, and the opposite edges "
                           "are never written."),
         .correctFunction = "getPresentOffset",
         .incorrectFunction = "getPresentOffsetOffByOne"},
        {.key = "light_wraps",
         .label = tr("Light not saturated"),
         .description = tr("A byte overflows above 255: only the low 8 bits "
                           "are kept, so 300 is stored as 44."),
         .correctFunction = "saturateToBytes",
         .incorrectFunction = "wrapToBytes",
         .preconditions = {imageSceneCondition, highIntensityCondition}},
        {.key = "light_scales_alpha",
         .label = tr("Light scales alpha"),
         .description = tr("Alpha is coverage, not brightness, so scaling it "
                           "makes the image translucent."),
         .correctFunction = "preserveAlpha",
         .incorrectFunction = "scaleAlpha",
         .preconditions = {imageSceneCondition, lowIntensityCondition}},
    };
}

} // namespace rasterlab
