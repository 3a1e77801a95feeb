#include "lesson/history_text.h"

#include <QCoreApplication>

namespace rasterlab {
namespace {

class HistoryText {
    Q_DECLARE_TR_FUNCTIONS(HistoryText)
};

} // namespace

QString formatPoint(Point point)
{
    return QString("(%1, %2)").arg(point.x).arg(point.y);
}

QString formatColor(Color color)
{
    return QString::fromStdString(toString(toTraceValue(color)));
}

QString formatBytes(const std::vector<std::uint8_t>& bytes)
{
    return QByteArray(reinterpret_cast<const char*>(bytes.data()),
                      std::ssize(bytes))
        .toHex(' ')
        .toUpper();
}

QString formatPixelSummary(const Explanation& explanation)
{
    const QString position = formatPoint(explanation.pixel);
    if (explanation.bytes.empty())
        return HistoryText::
            tr("Pixel %1 is black: no part of the buffer is presented there.")
                .arg(position);
    return HistoryText::tr("Pixel %1 is %2: bytes %3 at offset %4.")
        .arg(position, formatColor(explanation.color),
             formatBytes(explanation.bytes))
        .arg(explanation.byteRange.begin);
}

QString formatDrawCall(const HistoryEntry& entry)
{
    const QString callName = QString::fromStdString(entry.callName);
    const int triangleIndex = entry.event.triangleIndex;
    return triangleIndex < 0 ? callName
                             : HistoryText::tr("%1, triangle %2")
                                   .arg(callName)
                                   .arg(triangleIndex);
}

QString formatFragmentResult(const HistoryEntry& entry)
{
    switch (entry.event.result) {
    case FragmentResult::Written:
        return (entry.hasChangedPixel ? HistoryText::tr("wrote %1")
                                      : HistoryText::tr("left %1 unchanged"))
            .arg(formatColor(entry.colorAfter));
    case FragmentResult::DepthTestFailed:
        return HistoryText::tr("failed the depth test against triangle %1")
            .arg(entry.event.previousTriangleIndex);
    case FragmentResult::Culled:
        return HistoryText::tr("is back-facing, so it was culled");
    }
    Q_UNREACHABLE();
}

} // namespace rasterlab
