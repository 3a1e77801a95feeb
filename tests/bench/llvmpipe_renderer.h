#pragma once

#include "raster/mesh/mesh.h"

#include <QImage>

struct osmesa_context;

namespace rasterlab::bench {

/// Renders a mesh with Mesa's software OpenGL, using the bump lesson's default lighting. Only one
/// instance may exist at a time.
class LlvmpipeRenderer {
public:
    /// `mesh` must have one material, with a colour map and a normal map.
    /// Throws std::runtime_error if Mesa cannot render it with llvmpipe.
    LlvmpipeRenderer(const Mesh& mesh, Size size);

    /// Blocks until rendering finishes. `yaw` and `pitch` are in degrees.
    void renderFrame(double yaw, double pitch, double cameraDistance);
    const QImage& getImage() const { return m_image; }

private:
    QImage m_image;
    std::unique_ptr<osmesa_context, void (*)(osmesa_context*)> m_context;
    unsigned m_program = 0;
    int m_indexCount = 0;
};

} // namespace rasterlab::bench
