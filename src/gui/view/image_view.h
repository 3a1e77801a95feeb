#pragma once

#include "painting/image_painter.h"
#include "raster/framebuffer/framebuffer.h"

#include <QMouseEvent>
#include <QWidget>

namespace rasterlab {

/// Shows a framebuffer through a QImage that wraps its memory, with zoom and pan.
class ImageView : public QWidget {
    Q_OBJECT

public:
    explicit ImageView(QWidget* parent = nullptr);

    /// `framebuffer` must be in the screen's pixel format.
    void setFramebuffer(std::shared_ptr<const Framebuffer> framebuffer);
    const QImage& getImage() const { return m_image; }
    /// Requires a framebuffer to be set.
    ViewGeometry getViewGeometry() const;

    /// The pixel under the pointer, if any.
    std::optional<Point> getHoveredPixel() const;
    /// The view's rectangle within its window, in device pixels.
    QRect getDeviceRect() const;

    const PanZoom& getPanZoom() const { return m_panZoom; }
    void setPanZoom(const PanZoom& panZoom);
    /// Zooms one level in (`direction` = 1) or out (-1), anchored at the selected pixel if it is
    /// visible.
    void stepZoom(int direction);
    void ensurePixelVisible(Point pixel);

    void setChannel(Channel channel);
    void setMagnifierEnabled(bool isMagnifierEnabled);
    void setSelectedPixel(std::optional<Point> pixel);

    QSize sizeHint() const override { return {800, 600}; }
    QSize minimumSizeHint() const override { return {120, 80}; }

Q_SIGNALS:
    void panZoomChanged(const rasterlab::PanZoom& panZoom);
    /// Emitted when the pan, the zoom, the view size or the image size changes.
    void scaleChanged();
    void pixelClicked(rasterlab::Point pixel);
    void pixelDoubleClicked();
    void pointerMoved();

protected:
    /// Paints above the image and below the grid.
    virtual void paintImageMask(const ImagePainter& /*imagePainter*/) const {}
    /// Paints above the grid and below the rulers.
    virtual void paintOverlays(const ImagePainter& /*imagePainter*/) const {}
    /// Returns true if the subclass accepts a left-button drag. Otherwise the drag pans the view.
    virtual bool beginDrag(QPointF /*position*/) { return false; }
    virtual void continueDrag(QPointF /*startPosition*/, QPointF /*endPosition*/) {}
    virtual void endDrag() {}

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

    QPointF getDevicePosition(const QSinglePointEvent& event) const;
    /// Device pixels per overlay unit: the device pixel ratio times the text scale.
    double getOverlayScale() const;

private:
    struct PressState {
        QPointF lastPosition;
        bool isDragAccepted = false;
        bool isDoubleClick = false;
        bool hasMoved = false;
    };

    void paintImage(const ImagePainter& imagePainter);
    void paintChannelName(const ImagePainter& imagePainter) const;

    std::shared_ptr<const Framebuffer> m_framebuffer;
    QImage m_image;
    /// m_image or one channel of it, and a downscaled copy that is used when the image is minified.
    QImage m_displayImage;
    QImage m_downscaledImage;
    PanZoom m_panZoom;
    Channel m_visibleChannel = Channel::All;
    bool m_isMagnifierEnabled = false;
    std::optional<Point> m_selectedPixel;

    std::optional<QPointF> m_pointerPosition;
    std::optional<PressState> m_pressState;
    int m_accumulatedWheelDelta = 0;
};

} // namespace rasterlab
