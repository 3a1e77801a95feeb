#pragma once

#include "lesson/figure.h"
#include "lessons/pixels/depth_scene.h"
#include "lessons/pixels/lit_image_call.h"
#include "raster/framebuffer/framebuffer.h"

#include <QCoreApplication>

namespace rasterlab {

class PixelsFigures {
    Q_DECLARE_TR_FUNCTIONS(PixelsFigures)

public:
    static Figure createBufferTable(const BufferFormat& format);
    static Figure createPresentDiagram(const Framebuffer& backBuffer,
                                       const Framebuffer& screen);
    static Figure createLightPlot(const ImageLighting& lighting);
    static Figure createLineErrorPlot(Point start, Point end);
    static Figure createDepthBufferDiagram(const DepthScene& scene);
    static Figure createDepthRowPlot(const DepthScene& scene, Point pixel);
    static Figure createBenchmarkFigure(Size imageSize);
};

} // namespace rasterlab
