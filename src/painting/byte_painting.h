#pragma once

#include "deck/deck.h"
#include "painting/colors.h"

#include <QPainter>

namespace rasterlab {

struct NumberBaseInfo {
    int radix;
    int digitCount;
};

NumberBaseInfo getNumberBaseInfo(NumberBase numberBase);

/// The channels stored in a byte: "B", "GB" if two channels share it, or empty for row padding.
QString getByteChannelLabel(const BufferFormat& format, int byteOffset);
QString formatByte(std::uint8_t byte, NumberBase numberBase);

QSize computeByteCellSize(const QFontMetrics& metrics, NumberBase numberBase);
/// Paints the byte at `byteOffset` below its channel label, in the painter's font.
void paintByte(QPainter& painter, QRect cellRect, const Framebuffer& buffer, int byteOffset,
               NumberBase numberBase, const Theme& theme);

} // namespace rasterlab
