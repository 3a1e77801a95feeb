#include "export/image/frame_snapshot.h"

#include "export/image/image_allocation.h"
#include "i18n/error.h"
#include "lesson/qimage_wrapper.h"

#include <QCoreApplication>

namespace rasterlab {
namespace {

/// The returned QImage takes ownership of the memory of `screen`, without a copy.
QImage moveFramebufferToImage(Framebuffer screen)
{
    auto* framebuffer = new Framebuffer(std::move(screen));
    return {framebuffer->getBytes().data(),
            framebuffer->getSize().width,
            framebuffer->getSize().height,
            framebuffer->getFormat().pitch,
            QImage::Format_RGB32,
            [](void* buffer) { delete static_cast<Framebuffer*>(buffer); },
            framebuffer};
}

} // namespace

FrameSnapshot::FrameSnapshot(const DrawList& drawList, WriteIndex writeLimit)
{
    drawList.execute(renderTarget, writeLimit);
}

FrameSnapshot::FrameSnapshot(const DrawList& drawList, const WriteOrder& writeOrder,
                             WriteIndex writeLimit)
    : FrameSnapshot(drawList, writeLimit)
{
    if (writeLimit >= writeOrder.getWriteCount())
        return;
    writtenRects = writeOrder.getWrittenRects(writeLimit);
    if (writeLimit > 0)
        lastWriteRect = writeOrder.locateWrite(writeLimit - 1).screenRect;
}

QImage FrameSnapshot::getImage() const
{
    return wrapAsQImage(renderTarget.screen);
}

void FrameSnapshot::paintPixels(const ImagePainter& imagePainter) const
{
    imagePainter.drawPixels(getImage());
    if (writtenRects)
        imagePainter.drawUnwrittenRegion(*writtenRects);
}

void FrameSnapshot::paintOverlays(const ImagePainter& imagePainter) const
{
    if (imagePainter.geometry.hasGrid()) {
        imagePainter.painter.save();
        if (writtenRects) {
            QRegion writtenRegion;
            for (const Rect& rect : *writtenRects)
                writtenRegion += imagePainter.geometry.mapToDevice(rect);
            imagePainter.painter.setClipRegion(writtenRegion, Qt::IntersectClip);
        }
        imagePainter.drawPixelValues(getImage(), Channel::All);
        imagePainter.painter.restore();
        imagePainter.drawGrid();
    }
    if (!lastWriteRect.isEmpty())
        imagePainter.drawMarker(lastWriteRect, writeMarkerColor, true);
    if (imagePainter.geometry.hasGrid())
        imagePainter.drawRulers();
}

Point getViewCenterPixel(const ViewState& viewState, Size sourceSize)
{
    return viewState.viewCenter.value_or(viewState.selectedPixel.value_or(sourceSize.getCenter()));
}

ZoomedRegion ZoomedRegion::fromCenter(Point center, Size sourceSize, int zoom)
{
    constexpr int preferredOutputSize = 2048;
    const int maxRegionSize = zoom == 1 ? maxFramebufferSize.width : preferredOutputSize / zoom;
    const int width = std::min(sourceSize.width, maxRegionSize);
    const int height = std::min(sourceSize.height, maxRegionSize);
    const int left = std::clamp(center.x - width / 2, 0, sourceSize.width - width);
    const int top = std::clamp(center.y - height / 2, 0, sourceSize.height - height);
    return {{left, top, left + width, top + height}, zoom};
}

QSize ZoomedRegion::getOutputSize() const
{
    const QPoint rulerMargins = zoom >= ViewGeometry::minGridZoom ? defaultRulerMargins : QPoint();
    return {region.getWidth() * zoom + rulerMargins.x(),
            region.getHeight() * zoom + rulerMargins.y()};
}

void ZoomedRegion::validateOutputSize() const
{
    constexpr int maxOutputSize = 8192;
    const QSize outputSize = getOutputSize();
    if (outputSize.width() > maxOutputSize || outputSize.height() > maxOutputSize) {
        throw UsageError(QCoreApplication::translate(
                             "ZoomedRegion",
                             "The output would be %1 × %2 pixels; the maximum is %3 per side. "
                             "Choose a smaller zoom or a smaller region of the image.")
                             .arg(outputSize.width())
                             .arg(outputSize.height())
                             .arg(maxOutputSize));
    }
}

QImage ZoomedRegion::renderImage(FrameSnapshot snapshot) const
{
    validateOutputSize();
    const Size sourceSize = snapshot.renderTarget.screen.getSize();
    const bool isIdentity = zoom == 1 && region == Rect::fromSize(sourceSize);
    QImage image = isIdentity ? moveFramebufferToImage(std::move(snapshot.renderTarget.screen))
                              : requireAllocatedImage({getOutputSize(), QImage::Format_RGB32});
    const QPointF center((region.left + region.right) / 2.0, (region.top + region.bottom) / 2.0);
    const ViewGeometry geometry(sourceSize, image.size(), {zoom, center}, defaultRulerMargins);
    QPainter painter(&image);
    const ImagePainter imagePainter{painter, geometry, 1, getPrintTheme()};
    if (!isIdentity)
        snapshot.paintPixels(imagePainter);
    else if (snapshot.writtenRects)
        imagePainter.drawUnwrittenRegion(*snapshot.writtenRects);
    snapshot.paintOverlays(imagePainter);
    return image;
}

} // namespace rasterlab
