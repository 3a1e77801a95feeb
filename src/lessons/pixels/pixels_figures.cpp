#include "lessons/pixels/pixels_figures.h"

#include "i18n/language.h"
#include "lessons/pixels/back_buffer.h"
#include "lessons/pixels/lines.h"
#include "lessons/pixels/pixel_write_benchmark.h"
#include "lessons/pixels/test_card.h"

#include <ranges>

namespace rasterlab {
namespace {

using PixelsShapeKind = Diagram::Shape::Kind;

/// Returns the largest rectangle with the aspect ratio of `contentSize`,
/// centred in `bounds`.
QRectF computeAspectFitRect(Size contentSize, const QRectF& bounds)
{
    QRectF rect({}, QSizeF(contentSize.width, contentSize.height)
                        .scaled(bounds.size(), Qt::KeepAspectRatio));
    rect.moveCenter(bounds.center());
    return rect;
}

/// Resamples an image at two samples per diagram unit. `createRowSampler(y)`
/// returns a function from x to the colour.
Diagram::Shape createResampledImage(Size sourceSize, const QRectF& destination,
                                    auto createRowSampler)
{
    QImage image((2 * destination.size()).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    const auto findNearestSourceIndex = [](int sampleIndex, int sampleCount,
                                           int sourceLength) {
        return computeSourcePosition(sampleIndex, sampleCount, sourceLength,
                                     StretchFilter::Nearest, nullProbe)
            .index;
    };
    for (int y = 0; y < image.height(); ++y) {
        const auto sampleColor = createRowSampler(
            findNearestSourceIndex(y, image.height(), sourceSize.height));
        auto* scanline = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0, width = image.width(); x < width; ++x)
            scanline[x] =
                sampleColor(findNearestSourceIndex(x, width, sourceSize.width))
                    .argb;
    }
    return {.kind = PixelsShapeKind::Image,
            .start = destination.topLeft(),
            .end = destination.bottomRight(),
            .image = image};
}

Diagram::Shape createBufferThumbnail(const Framebuffer& buffer,
                                     const QRectF& bounds)
{
    return createResampledImage(
        buffer.getSize(), computeAspectFitRect(buffer.getSize(), bounds),
        [&](int y) {
            return [&buffer, y](int x) { return buffer.getPixel({x, y}); };
        });
}

Diagram::Shape createCaptionShape(QPointF start, const QString& text)
{
    return {.kind = PixelsShapeKind::Text, .start = start, .text = text};
}

} // namespace

Figure PixelsFigures::createBufferTable(const BufferFormat& format)
{
    const auto formatByteCount = [](int byteCount) {
        return byteCount == 1
                   ? tr("1 byte")
                   : tr("%1 bytes").arg(formatGroupedNumber(byteCount));
    };
    const QString firstRowTemplate = format.rowOrder == RowOrder::TopDown
                                         ? tr("top (height %1)")
                                         : tr("bottom (height +%1)");
    return {
        "buffer", tr("The buffer"),
        KeyValueTable{
            {{tr("Pixels"), QString("%1 × %2")
                                .arg(format.size.width)
                                .arg(format.size.height)},
             {tr("Pixel size"), formatByteCount(format.layout.bytesPerPixel)},
             {tr("Row padding"), formatByteCount(format.getRowPadding())},
             {tr("Pitch"), formatByteCount(format.pitch)},
             {tr("Total"), formatByteCount(format.getByteCount())},
             {tr("First row"),
              firstRowTemplate.arg(getHeaderHeight(format))}}}};
}

Figure PixelsFigures::createPresentDiagram(const Framebuffer& backBuffer,
                                           const Framebuffer& screen)
{
    return {"present", tr("Presenting"),
            Diagram{{0, 0, 300, 140},
                    {createCaptionShape({0, 10}, tr("Back buffer")),
                     createBufferThumbnail(backBuffer, {0, 24, 134, 112}),
                     {.kind = PixelsShapeKind::Arrow,
                      .start = {138, 80},
                      .end = {162, 80},
                      .colorRole = ColorRole::Accent},
                     createCaptionShape({166, 10}, tr("Screen")),
                     createBufferThumbnail(screen, {166, 24, 134, 112})}}};
}

Figure PixelsFigures::createLightPlot(const ImageLighting& lighting)
{
    // The curve is measured by rendering a 256-level ramp with the scene's own
    // draw call.
    const auto ramp = std::make_shared<const Image>(
        Image{createRampTexture(Color::fromGrey(255))});
    Framebuffer litRamp;
    litRamp.setFormat(BufferFormat::createScreenFormat(ramp->colors.getSize()));
    LitImageCall(ramp, litRamp.getSize(), lighting)
        .executeWrites(litRamp.getSurface(), allWrites);

    Plot plot{.xLabel = tr("input level"),
              .yLabel = tr("output level"),
              .series = {{tr("unlit"), ColorRole::Muted, {{0, 0}, {255, 255}}},
                         {tr("lit"), ColorRole::Accent}},
              .yRange = {{0, 255}}};
    for (int level = 0; level < litRamp.getSize().width; ++level)
        plot.series[1].points.emplace_back(
            level, litRamp.getPixel({level, 0}).getRed());
    return {"light", tr("Channel transfer function"), plot};
}

Figure PixelsFigures::createLineErrorPlot(Point start, Point end)
{
    const std::vector<BresenhamState> states = rasterizeLine(start, end);
    const auto stepCount = static_cast<double>(states.size() - 1);
    Plot plot{.xLabel = tr("step"),
              .yLabel = tr("error"),
              .series = {{tr("half a pixel"),
                          ColorRole::Muted,
                          {{0, stepCount / 2}, {stepCount, stepCount / 2}}},
                         {tr("error"), ColorRole::Accent}}};
    for (const auto [step, state] : std::views::enumerate(states))
        plot.series[1].points.emplace_back(step, state.error);
    return {"error", tr("Bresenham's error term"), plot};
}

Figure PixelsFigures::createDepthBufferDiagram(const DepthScene& scene)
{
    const auto createDepthSampler = [&](int y) {
        return [depthRow = computeDepthRow(
                    scene, y, std::ssize(scene.triangles))](int x) {
            return Color::fromGrey(
                static_cast<int>(255 * (farDepth - depthRow[x])));
        };
    };
    return {
        "depth", tr("The depth buffer"),
        Diagram{{0, 0, 300, 170},
                {createResampledImage(
                     scene.imageSize,
                     computeAspectFitRect(scene.imageSize, {0, 0, 206, 170}),
                     createDepthSampler),
                 createCaptionShape({214, 74}, tr("light: near")),
                 createCaptionShape({214, 96}, tr("dark: far"))}}};
}

Figure PixelsFigures::createDepthRowPlot(const DepthScene& scene, Point pixel)
{
    Plot plot{.xLabel = "x",
              .yLabel = tr("depth"),
              .series = {{tr("orange"), ColorRole::Yellow},
                         {tr("blue"), ColorRole::Blue},
                         {tr("stored"), ColorRole::Muted}},
              .yRange = {{0, farDepth}},
              .markerX = pixel.x};
    for (const DepthTriangle& triangle : scene.triangles) {
        const auto [left, right] = triangle.computeSpan(pixel.y);
        for (int x = left; x < right; ++x)
            plot.series[triangle.triangleIndex].points.emplace_back(
                x, interpolateDepth(triangle, {x, pixel.y}, nullProbe));
    }
    for (int x = 0; const double storedDepth : computeDepthRow(
                        scene, pixel.y, std::ssize(scene.triangles)))
        plot.series.back().points.emplace_back(x++, storedDepth);
    // The stored depth is plotted first, under the triangles' curves.
    plot.series.move(2, 0);
    return {"depth_row", tr("Depth along row %1").arg(pixel.y), plot};
}

Figure PixelsFigures::createBenchmarkFigure(Size imageSize)
{
    return {"race", tr("Why a buffer?"), createPixelWriteBenchmark(imageSize)};
}

} // namespace rasterlab
