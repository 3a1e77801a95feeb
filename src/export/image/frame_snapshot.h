#pragma once

#include "deck/deck.h"
#include "painting/image_painter.h"
#include "raster/draw/write_order.h"

namespace rasterlab {

/// A frame after a number of writes, with the data for the stepper's overlays.
struct FrameSnapshot {
    explicit FrameSnapshot(Framebuffer screen) : renderTarget{std::move(screen)} {}
    /// Creates a snapshot without stepper overlays.
    explicit FrameSnapshot(const DrawList& drawList, WriteIndex writeLimit = allWrites);
    FrameSnapshot(const DrawList& drawList, const WriteOrder& writeOrder, WriteIndex writeLimit);

    /// The image shares the snapshot's memory.
    QImage getImage() const;
    /// Paints the pixels, with hatching over the unwritten ones.
    void paintPixels(const ImagePainter& imagePainter) const;
    /// Paints the last-write marker and, at a sufficient zoom, the pixel values, grid and rulers.
    void paintOverlays(const ImagePainter& imagePainter) const;

    RenderTarget renderTarget;
    /// std::nullopt if the frame is complete.
    std::optional<std::vector<Rect>> writtenRects;
    Rect lastWriteRect;
};

/// The pixel that a step's zoom is centred on.
Point getViewCenterPixel(const ViewState& viewState, Size sourceSize);

/// A region of an image in which each pixel is magnified to `zoom` x `zoom` output pixels.
struct ZoomedRegion {
    Rect region;
    int zoom = 1;

    /// The region around `center`, limited to 2048 output pixels per side if `zoom` is above 1.
    static ZoomedRegion fromCenter(Point center, Size sourceSize, int zoom);

    /// Returns the output size in pixels, including the rulers.
    QSize getOutputSize() const;
    /// Throws UsageError if the output would exceed 8192 pixels per side.
    void validateOutputSize() const;
    /// With a grid, this draws text and therefore requires a QGuiApplication.
    QImage renderImage(FrameSnapshot snapshot) const;
};

} // namespace rasterlab
