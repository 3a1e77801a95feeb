#pragma once

// Paints an image and its overlays in device pixels, `devicePixelRatio` per logical pixel. The
// image is never modified.

#include "lesson/interaction.h"
#include "painting/colors.h"
#include "painting/view_geometry.h"

#include <QImage>
#include <QPainter>

namespace rasterlab {

enum class Channel { All, Red, Green, Blue };

/// The colour of the marker around the last write.
inline constexpr QColor writeMarkerColor(255, 200, 60);

struct ImagePainter {
    QPainter& painter;
    const ViewGeometry& geometry;
    double devicePixelRatio;
    const Theme& theme;

    /// Nearest-neighbour magnification. The geometry's scale must be at least 1.
    void drawPixels(const QImage& image) const;
    void drawGrid() const;
    /// Draws each pixel's channel values, if the zoom is high enough for the text to fit.
    void drawPixelValues(const QImage& image, Channel channel) const;
    void drawRulers() const;
    /// Hatches the image outside `writtenRects`.
    void drawUnwrittenRegion(const std::vector<Rect>& writtenRects) const;
    /// Outlines `pixelRect`, with a minimum size that keeps the marker visible at low zoom.
    void drawMarker(Rect pixelRect, QColor color, bool hasCrosshairs) const;
    /// Draws `text` in a rounded box. `alignment` selects the point of the box that is at `anchor`.
    void drawLabel(const QString& text, QPointF anchor, Qt::Alignment alignment) const;
    void drawCaptions(const QList<Caption>& captions) const;
    void drawMagnifier(const QImage& image, QPointF cursorPosition) const;

    int toDevicePixels(double logicalPixels) const
    {
        return std::max(1, qRound(logicalPixels * devicePixelRatio));
    }
    QFont createFont(double logicalHeight, bool isMonospace = false) const;
};

QImage extractChannelAsGrayscale(const QImage& image, Channel channel);

} // namespace rasterlab
