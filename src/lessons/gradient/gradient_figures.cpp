#include "lessons/gradient/gradient_figures.h"

#include "i18n/language.h"
#include "lessons/gradient/buffer_memory.h"
#include "lessons/gradient/store_benchmark.h"

#include <QLocale>

namespace rasterlab {

Figure GradientFigures::createRowPlot(const FigureContext& context)
{
    const auto [column, row] = context.explanation.pixel;
    Plot plot{.xLabel = "x",
              .yLabel = tr("level"),
              .series = {{tr("red"), ColorRole::Red},
                         {tr("green"), ColorRole::Green},
                         {tr("blue"), ColorRole::Blue}},
              .yRange = {{0, 255}},
              .markerX = column};
    for (int x = 0; x < context.renderTarget.screen.getSize().width; ++x) {
        const Color color = context.renderTarget.screen.getPixel({x, row});
        plot.series[0].points.emplace_back(x, color.getRed());
        plot.series[1].points.emplace_back(x, color.getGreen());
        plot.series[2].points.emplace_back(x, color.getBlue());
    }
    return {"row", tr("Channels along row %1").arg(row), plot};
}

Figure GradientFigures::createAllocationTable(const BufferFormat& format)
{
    const auto [width, height] = format.size;
    const int pageCount = ceilDiv(format.getByteCount(), bytesPerPage);
    const KeyValueTable table{
        {{tr("Channel"), tr("uint8_t: 1 byte, 0 to 255")},
         {tr("Pixel"), tr("uint32_t: 4 bytes")},
         {tr("Pixels"), QString("%1 × %2 = %3")
                            .arg(width)
                            .arg(height)
                            .arg(formatGroupedNumber(width * height))},
         {tr("Pitch"), tr("%1 × 4 = %2 bytes")
                           .arg(width)
                           .arg(formatGroupedNumber(format.pitch))},
         {tr("Buffer"),
          tr("%1 bytes").arg(formatGroupedNumber(format.getByteCount()))},
         {tr("Pages"), tr("%1, each of %2 bytes")
                           .arg(formatGroupedNumber(pageCount))
                           .arg(formatGroupedNumber(bytesPerPage))}}};
    return {"allocation", tr("Buffer allocation"), table};
}

Figure GradientFigures::createStoreBenchmark(Size size)
{
    const auto runBenchmark = [size] {
        const auto createBar = [](const QString& label, double milliseconds,
                                  ColorRole colorRole) {
            return BarChart::Bar{label, milliseconds,
                                 tr("%1 ms").arg(milliseconds, 0, 'f', 3),
                                 colorRole};
        };
        const StoreTimes times = benchmarkStores(size);
        return BarChart{{createBar(tr("Four byte stores"), times.byteStoresMs,
                                   ColorRole::Yellow),
                         createBar(tr("One 32-bit store"), times.uint32StoresMs,
                                   ColorRole::Accent)}};
    };
    const QString description =
        tr("Times a fill of %1 pixels with each store width.")
            .arg(formatGroupedNumber(size.getArea()));
    return {"race", tr("Store width benchmark"),
            BenchmarkFigure{description, runBenchmark}};
}

Figure GradientFigures::createOffsetPlot(double scrollSpeed,
                                         const QList<QPointF>& offsets)
{
    const QPointF lastPoint = offsets.last();
    const Plot plot{
        .xLabel = tr("s"),
        .yLabel = tr("x offset"),
        .series = {{tr("actual"), ColorRole::Yellow, offsets},
                   {tr("expected"),
                    ColorRole::Green,
                    {{0, 0}, {lastPoint.x(), scrollSpeed * lastPoint.x()}}}}};
    return {"travel",
            tr("Offset after %1 s: %2 px")
                .arg(lastPoint.x())
                .arg(formatGroupedNumber(qRound(lastPoint.y()))),
            plot};
}

Figure GradientFigures::createMemoryChart(std::int64_t bufferBytes,
                                          std::int64_t allocatedBytes)
{
    const auto createBar = [](const QString& label, std::int64_t byteCount,
                              ColorRole colorRole) {
        const auto barLength = static_cast<double>(byteCount);
        return BarChart::Bar{label, barLength,
                             QLocale::c().formattedDataSize(
                                 byteCount, 2, QLocale::DataSizeSIFormat),
                             colorRole};
    };
    return {"memory", tr("Simulated heap"),
            BarChart{
                {createBar(tr("Buffer"), bufferBytes, ColorRole::Accent),
                 createBar(tr("Total allocated"), allocatedBytes,
                           allocatedBytes > bufferBytes ? ColorRole::Red
                                                        : ColorRole::Accent)}}};
}

} // namespace rasterlab
