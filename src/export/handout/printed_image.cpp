#include "export/handout/printed_image.h"

#include "export/image/image_allocation.h"

namespace rasterlab {
namespace {

/// The printed size of overlays and numbers, relative to their size on screen.
constexpr double overlayScale = 0.8;

/// Returns the geometry of a viewport that the image fills completely. The caller scales it to
/// `width`.
ViewGeometry computePrintGeometry(Size imageSize, const ViewState& viewState, double width)
{
    const QSize maxGridSize = (QSizeF(width, 0.76 * width) / overlayScale).toSize();
    const QSize maxViewportSize(640, 480);
    int zoom = viewState.zoom;
    if (zoom == 0) {
        const ViewGeometry fittedGeometry(imageSize, maxGridSize, {}, defaultRulerMargins);
        // Without a grid, upscale so that a PDF viewer's filtering does not blur the pixels.
        zoom = fittedGeometry.hasGrid()
                   ? qRound(fittedGeometry.getScale())
                   : std::clamp(1000 / std::max(imageSize.width, imageSize.height), 1,
                                ViewGeometry::minGridZoom - 1);
    }
    QSize viewportSize = ZoomedRegion{Rect::fromSize(imageSize), zoom}.getOutputSize();
    if (viewState.zoom > 0)
        viewportSize = viewportSize.boundedTo(zoom >= ViewGeometry::minGridZoom ? maxGridSize
                                                                                : maxViewportSize);
    const Point centerPixel = getViewCenterPixel(viewState, imageSize);
    return {imageSize, viewportSize, {zoom, getPixelCenterPoint(centerPixel)}, defaultRulerMargins};
}

QImage renderPrintImage(const FrameSnapshot& snapshot, const ViewGeometry& geometry)
{
    QImage image = requireAllocatedImage({geometry.getViewportRect().size(), QImage::Format_RGB32});
    image.fill(Qt::white);
    {
        // Students annotate unwritten pixels in pencil, which is invisible on black.
        Theme theme = getPrintTheme();
        theme.unwrittenPixel = Qt::white;
        QPainter painter(&image);
        snapshot.paintPixels({painter, geometry, 1, theme});
    }
    // A resolution above that of a printer would only increase the file size.
    constexpr int maxPrintImageSize = 1400;
    if (std::max(image.width(), image.height()) <= maxPrintImageSize)
        return image;
    return requireAllocatedImage(
        image.scaled(image.size()
                         .scaled(maxPrintImageSize, maxPrintImageSize, Qt::KeepAspectRatio)
                         .expandedTo({1, 1}),
                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

LayoutBlock createImageBlock(const std::shared_ptr<const FrameSnapshot>& snapshot,
                             const ViewState& viewState, const QList<Caption>& captions,
                             double width)
{
    const ViewGeometry geometry =
        computePrintGeometry(snapshot->renderTarget.screen.getSize(), viewState, width);
    const QRect viewportRect = geometry.getViewportRect();
    const double scale =
        std::min({width / viewportRect.width(), 0.76 * width / viewportRect.height(),
                  geometry.hasGrid() ? overlayScale : width});
    return createPaintedBlock(std::max(1.0, viewportRect.height() * scale), [=](QPainter& painter) {
        painter.scale(scale, scale);
        painter.setClipRect(viewportRect, Qt::IntersectClip);
        painter.drawImage(viewportRect, renderPrintImage(*snapshot, geometry));
        painter.setPen(QPen(getPrintTheme().mutedText, 1 / scale));
        painter.drawRect(geometry.getContentRect());

        const ImagePainter overlayPainter{painter, geometry, overlayScale / scale, getPrintTheme()};
        snapshot->paintOverlays(overlayPainter);
        overlayPainter.drawCaptions(captions);
        if (viewState.selectedPixel)
            overlayPainter.drawMarker(Rect::fromPixel(*viewState.selectedPixel), Qt::white, true);
    });
}

} // namespace rasterlab
