#include "lessons/gradient/gradient_diagrams.h"

#include "i18n/language.h"
#include "lesson/history_text.h"

#include <array>

namespace rasterlab {
namespace {

/// Builds a diagram whose coordinates are in the figure's points.
struct GradientDiagramBuilder : Diagram {
    using Kind = Shape::Kind;

    GradientDiagramBuilder() : Diagram{{0, 0, 300, 170}} {}

    void addText(QPointF start, const QString& text,
                 ColorRole colorRole = ColorRole::Foreground)
    {
        shapes.append({Kind::Text, start, start, colorRole, text});
    }
    void addCell(Kind kind, QRectF rect, ColorRole colorRole,
                 const QString& text = {})
    {
        shapes.append(
            {kind, rect.topLeft(), rect.bottomRight(), colorRole, text});
    }
    void addArrow(QPointF start, QPointF end, ColorRole colorRole)
    {
        shapes.append({Kind::Arrow, start, end, colorRole});
    }
};

/// Indexed by the byte offset within a BGRX pixel.
constexpr std::array channelColorRoles{ColorRole::Blue, ColorRole::Green,
                                       ColorRole::Red, ColorRole::Muted};

/// Adds `value` in binary. `channelByteIndex` is the byte that its bits should
/// occupy, or -1 for all four.
void addBitRow(GradientDiagramBuilder& builder, double top, std::uint32_t value,
               int channelByteIndex)
{
    using Kind = GradientDiagramBuilder::Kind;
    for (int byteIndex = 0; byteIndex < 4; ++byteIndex) {
        const std::uint32_t bits = value >> 8 * byteIndex & 255;
        const bool isChannelByte =
            channelByteIndex < 0 || byteIndex == channelByteIndex;
        const ColorRole overflowRole =
            bits == 0 ? ColorRole::Muted : ColorRole::Yellow;
        builder.addCell(
            isChannelByte || bits != 0 ? Kind::FilledRect : Kind::RectOutline,
            {226.0 - 75 * byteIndex, top, 73, 17},
            isChannelByte ? channelColorRoles.at(byteIndex) : overflowRole,
            QString("%1").arg(bits, 8, 2, QChar('0')));
    }
}

} // namespace

Figure GradientDiagrams::createPackingFigure(const Explanation& explanation)
{
    GradientDiagramBuilder builder;
    const QString title = tr("Packing, bit by bit");
    if (explanation.visibleEntryIndex < 0) {
        builder.addText({10, 85},
                        tr("Nothing has been written to this pixel."));
        return {"packing", title, Diagram(builder)};
    }
    const Trace& trace =
        explanation.history.at(explanation.visibleEntryIndex).trace;
    const auto addRow = [&](double top, const QString& label,
                            const char* probeName, int channelByteIndex) {
        const auto value = static_cast<std::uint32_t>(
            findLastEvent(trace, probeName)->value.components[0]);
        // The padding byte would dominate the decimal value, so its row and the
        // total omit it.
        const QString valueFormat =
            channelByteIndex < 0 ? tr(" = padding + %1") : QString(" = %1");
        builder.addText({0, top + 7},
                        channelByteIndex == 3
                            ? label
                            : label + valueFormat.arg(formatGroupedNumber(
                                          value & 0xFFFFFF)));
        addBitRow(builder, top + 16, value, channelByteIndex);
    };
    addRow(0, tr("padding: 255 << 24"), "paddingBits", 3);
    addRow(34, "red << 16", "redBits", 2);
    addRow(68, "green << 8", "greenBits", 1);
    addRow(102, "blue", "blueBits", 0);
    addRow(136, tr("Bitwise OR of all four"), "pixel", -1);
    return {"packing", title, Diagram(builder)};
}

Figure GradientDiagrams::createByteOrderFigure(const Explanation& explanation)
{
    using Kind = GradientDiagramBuilder::Kind;
    GradientDiagramBuilder builder;
    const std::vector<std::uint8_t> bigEndianBytes(explanation.bytes.rbegin(),
                                                   explanation.bytes.rend());
    builder.addText({30, 10},
                    tr("As a 32-bit value: 0x%1")
                        .arg(formatBytes(bigEndianBytes).remove(' ')));
    for (int byteIndex = 0; byteIndex < std::ssize(explanation.bytes);
         ++byteIndex) {
        const ColorRole colorRole = channelColorRoles.at(byteIndex);
        const QString hexDigits = formatBytes({explanation.bytes[byteIndex]});
        const QRectF valueCell(210 - 60 * byteIndex, 24, 58, 24);
        const QRectF memoryCell(30 + 60 * byteIndex, 104, 58, 24);
        builder.addCell(Kind::FilledRect, valueCell, colorRole, hexDigits);
        builder.addArrow({valueCell.center().x(), 50},
                         {memoryCell.center().x(), 102}, colorRole);
        builder.addCell(Kind::FilledRect, memoryCell, colorRole, hexDigits);
        builder.addText({memoryCell.center().x() - 7, 139},
                        QString("+%1").arg(byteIndex), ColorRole::Muted);
    }
    builder.addText({30, 160},
                    tr("In memory, at offset %1")
                        .arg(formatGroupedNumber(explanation.byteRange.begin)));
    return {"byte_order", tr("Little-endian: low byte first"),
            Diagram(builder)};
}

Figure GradientDiagrams::createPointerFigure(const Explanation& explanation,
                                             PointerType activePointerType)
{
    constexpr int visibleByteCount = 12;
    constexpr double cellWidth = 25;
    const ColorRole bytePointerRole = activePointerType == PointerType::Byte
                                          ? ColorRole::Accent
                                          : ColorRole::Muted;
    const ColorRole uint32PointerRole = activePointerType == PointerType::Uint32
                                            ? ColorRole::Accent
                                            : ColorRole::Muted;

    GradientDiagramBuilder builder;
    for (int byteIndex = 0; byteIndex < visibleByteCount; ++byteIndex) {
        const double left = byteIndex * cellWidth;
        builder.addCell(GradientDiagramBuilder::Kind::FilledRect,
                        {left, 62, cellWidth - 1, 26},
                        channelColorRoles.at(byteIndex % 4),
                        QString("BGRX").mid(byteIndex % 4, 1));
        builder.addArrow({left + cellWidth / 2, 30}, {left + cellWidth / 2, 60},
                         bytePointerRole);
        if (byteIndex % 4 == 0) {
            builder.addArrow({left + cellWidth / 2, 120},
                             {left + cellWidth / 2, 90}, uint32PointerRole);
            builder.addText({left, 131},
                            tr("at %1").arg(formatGroupedNumber(
                                explanation.byteRange.begin + byteIndex)));
        }
    }
    builder.addText({0, 16}, tr("uint8_t*: ++ advances 1 byte"),
                    bytePointerRole);
    builder.addText({0, 154}, tr("uint32_t*: ++ advances 4 bytes"),
                    uint32PointerRole);
    return {"pointers", tr("Pointer arithmetic"), Diagram(builder)};
}

Figure GradientDiagrams::createTimelineFigure(const MessageLoop& loop)
{
    using Kind = GradientDiagramBuilder::Kind;
    constexpr double durationMs = 100;
    constexpr std::array keyPressTimesMs{22.0, 71.0};
    const auto convertTimeToX = [](double timeMs) {
        return 60 + 235 * timeMs / durationMs;
    };
    struct LoopPhase {
        QString label;
        double frameFraction;
        ColorRole colorRole;
    };
    const std::array phases{LoopPhase{tr("input"), 0.2, ColorRole::Yellow},
                            LoopPhase{tr("update"), 0.55, ColorRole::Blue},
                            LoopPhase{tr("present"), 0.25, ColorRole::Green}};

    GradientDiagramBuilder builder;
    builder.addText({0, 14}, tr("keys"));
    for (const double timeMs : keyPressTimesMs)
        builder.addArrow({convertTimeToX(timeMs), 4},
                         {convertTimeToX(timeMs), 26}, ColorRole::Accent);

    const std::vector<double> frameStartsMs =
        loop.computeFrameStarts(keyPressTimesMs, durationMs);
    double top = 30;
    double phaseOffsetMs = 0;
    double busyMs = 0;
    for (const auto& [label, frameFraction, colorRole] : phases) {
        builder.addText({0, top + 11}, label);
        for (const double frameStartMs : frameStartsMs) {
            const double startMs = frameStartMs + phaseOffsetMs;
            const double endMs = std::min(
                durationMs, startMs + frameFraction * loop.frameTimeMs);
            if (startMs < endMs) {
                builder.addCell(Kind::FilledRect,
                                {QPointF(convertTimeToX(startMs), top),
                                 QPointF(convertTimeToX(endMs), top + 22)},
                                colorRole);
                busyMs += endMs - startMs;
            }
        }
        phaseOffsetMs += frameFraction * loop.frameTimeMs;
        top += 27;
    }
    builder.addArrow({convertTimeToX(0), 116},
                     {convertTimeToX(durationMs), 116}, ColorRole::Muted);
    builder.addText({convertTimeToX(0), 129}, "0", ColorRole::Muted);
    builder.addText({convertTimeToX(durationMs) - 44, 129}, tr("100 ms"),
                    ColorRole::Muted);
    const QString rateText =
        loop.kind == MessageLoop::Kind::Blocking
            ? tr("One frame per input")
            : tr("%1 frames per second").arg(loop.getFrameRate());
    builder.addText({0, 156}, tr("%1, core %2% busy")
                                  .arg(rateText)
                                  .arg(qRound(100 * busyMs / durationMs)));
    return {"timeline", tr("Simulated message loop"), Diagram(builder)};
}

} // namespace rasterlab
