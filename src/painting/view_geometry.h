#pragma once

#include "core/geometry.h"

#include <QPointF>
#include <QRect>

namespace rasterlab {

inline QPointF getPixelCenterPoint(Point pixel)
{
    return {pixel.x + 0.5, pixel.y + 0.5};
}

/// The left ruler's width and the top ruler's height, at the default font size.
inline constexpr QPoint defaultRulerMargins(32, 18);

/// The requested zoom and pan of an image view.
struct PanZoom {
    /// Device pixels per image pixel; 0 fits the image to the viewport.
    int zoom = 0;
    /// The image position at the centre of the viewport.
    QPointF center;

    bool operator==(const PanZoom&) const = default;
};

/// Maps between image and viewport coordinates. The viewport is in device pixels, so all cells of a
/// zoomed image are equal in size at any device pixel ratio.
class ViewGeometry {
public:
    static constexpr int maxZoom = 128;

    /// The minimum zoom at which the grid and rulers are drawn.
    static constexpr int minGridZoom = 16;

    /// `rulerMargins` is the left ruler's width and the top ruler's height.
    ViewGeometry(Size imageSize, QSize viewportSize, const PanZoom& panZoom,
                 QPoint rulerMargins = {});

    /// An integer, unless the image is minified to fit.
    double getScale() const { return m_scale; }
    bool isMinified() const { return m_scale < 1; }
    bool hasGrid() const { return m_scale >= minGridZoom; }
    QRect getViewportRect() const { return {{}, m_viewportSize}; }
    /// The viewport, excluding the rulers.
    QRect getContentRect() const { return computeContentRect(m_scale); }
    /// The effective pan and zoom, after clamping to the image bounds.
    PanZoom getPanZoom() const { return {m_zoom, mapToImage(QRectF(getContentRect()).center())}; }

    QPointF mapToImage(QPointF devicePoint) const { return (devicePoint - m_origin) / m_scale; }
    QPointF mapToDevice(QPointF imagePoint) const { return m_origin + imagePoint * m_scale; }
    QRect mapToDevice(Rect imageRect) const;
    /// The result may be outside the image.
    Point mapToPixel(QPointF devicePoint) const;
    QRect getImageDeviceRect() const { return mapToDevice(Rect::fromSize(m_imageSize)); }
    /// The image pixels that are fully or partly visible.
    Rect getVisiblePixelRect() const;

    /// Zooms one level in (`direction` 1) or out (-1), with the image point under `anchor` fixed.
    PanZoom computeZoomStep(int direction, QPointF anchor) const;

private:
    QRect computeContentRect(double scale) const;
    double computeFitScale() const;

    Size m_imageSize;
    QSize m_viewportSize;
    QPoint m_rulerMargins;
    int m_zoom;

    double m_scale;
    QPoint m_origin;
};

} // namespace rasterlab
