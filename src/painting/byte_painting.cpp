#include "painting/byte_painting.h"

#include <array>

namespace rasterlab {
namespace {

/// The symbol of the channel that contains bit `bitIndex` of a pixel value.
char getBitChannelSymbol(const PixelLayout& layout, int bitIndex)
{
    for (const auto& [channelField, symbol] :
         {std::pair{layout.red, 'R'}, {layout.green, 'G'}, {layout.blue, 'B'}}) {
        if ((channelField.getMask() >> bitIndex & 1) != 0)
            return symbol;
    }
    return layout.paddingSymbol;
}

QColor getChannelSymbolColor(QChar symbol, const Theme& theme)
{
    const qsizetype channelIndex = QString("RGB").indexOf(symbol);
    return channelIndex < 0 ? theme.mutedText
                            : std::array{theme.red, theme.green, theme.blue}.at(channelIndex);
}

int computeBitOffset(const BufferFormat& format, int byteOffset)
{
    return 8 * (byteOffset % format.pitch % format.layout.bytesPerPixel);
}

/// Centres `text` in `lineRect`, with text[i] in the colour of channelSymbols[i].
void paintChannelColoredText(QPainter& painter, QRect lineRect, const QString& text,
                             const QString& channelSymbols, const Theme& theme)
{
    const int advance = painter.fontMetrics().horizontalAdvance('0');
    lineRect.setLeft(lineRect.left() +
                     (lineRect.width() - advance * static_cast<int>(text.size())) / 2);
    for (qsizetype i = 0; i < text.size(); ++i) {
        painter.setPen(getChannelSymbolColor(channelSymbols[i], theme));
        painter.drawText(lineRect, Qt::AlignVCenter, text[i]);
        // Draw a separator between the bits of two channels that share a byte.
        if (i > 0 && channelSymbols[i] != channelSymbols[i - 1])
            painter.fillRect(lineRect.left(), lineRect.top(), 1 + advance / 14, lineRect.height(),
                             theme.text);
        lineRect.setLeft(lineRect.left() + advance);
    }
}

} // namespace

NumberBaseInfo getNumberBaseInfo(NumberBase numberBase)
{
    return std::array<NumberBaseInfo, 3>{{{16, 2}, {10, 3}, {2, 8}}}.at(
        std::to_underlying(numberBase));
}

QString getByteChannelLabel(const BufferFormat& format, int byteOffset)
{
    QString channelLabel;
    for (int bitIndex = 7; bitIndex >= 0 && format.findPixel(byteOffset); bitIndex -= 7) {
        const QChar symbol =
            getBitChannelSymbol(format.layout, computeBitOffset(format, byteOffset) + bitIndex);
        if (!channelLabel.endsWith(symbol))
            channelLabel += symbol;
    }
    return channelLabel;
}

QString formatByte(std::uint8_t byte, NumberBase numberBase)
{
    const auto [radix, digitCount] = getNumberBaseInfo(numberBase);
    return QString("%1")
        .arg(uint{byte}, digitCount, radix, QChar(radix == 10 ? ' ' : '0'))
        .toUpper();
}

QSize computeByteCellSize(const QFontMetrics& metrics, NumberBase numberBase)
{
    return {metrics.horizontalAdvance('0') * getNumberBaseInfo(numberBase).digitCount +
                metrics.height() * 4 / 5,
            metrics.height() * 12 / 5};
}

void paintByte(QPainter& painter, QRect cellRect, const Framebuffer& buffer, int byteOffset,
               NumberBase numberBase, const Theme& theme)
{
    const BufferFormat& format = buffer.getFormat();
    const QString text = formatByte(buffer.getBytes()[byteOffset], numberBase);
    const std::optional<Point> pixel = format.findPixel(byteOffset);
    const int swatchHeight = cellRect.height() / 11;
    if (!pixel)
        painter.fillRect(cellRect, QBrush(applyAlpha(theme.mutedText, 150), Qt::BDiagPattern));
    else if ((pixel->x + pixel->y) % 2 == 1)
        painter.fillRect(cellRect, applyAlpha(theme.mutedText, 34));
    // A swatch in the pixel's colour visually groups its bytes.
    if (pixel)
        painter.fillRect(cellRect.left(), cellRect.bottom() - 1 - swatchHeight, cellRect.width(),
                         swatchHeight, QColor(buffer.getPixel(*pixel).argb));
    if (byteOffset % format.pitch == 0)
        painter.fillRect(cellRect.left(), cellRect.top(), swatchHeight * 2 / 3,
                         cellRect.height() - 1, theme.text);

    const QRect labelRect(cellRect.left(), cellRect.top() + 1, cellRect.width(),
                          painter.fontMetrics().height());
    const QRect valueRect = labelRect.translated(0, labelRect.height() - 2);
    const QString channelLabel = getByteChannelLabel(format, byteOffset);
    paintChannelColoredText(painter, labelRect, channelLabel, channelLabel, theme);
    if (numberBase == NumberBase::Bits && pixel) {
        QString bitSymbols;
        for (int bitIndex = 7; bitIndex >= 0; --bitIndex)
            bitSymbols +=
                getBitChannelSymbol(format.layout, computeBitOffset(format, byteOffset) + bitIndex);
        paintChannelColoredText(painter, valueRect, text, bitSymbols, theme);
    } else {
        painter.setPen(pixel ? theme.text : theme.mutedText);
        painter.drawText(valueRect, Qt::AlignCenter, text.trimmed());
    }
}

} // namespace rasterlab
