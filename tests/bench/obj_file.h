#pragma once

#include "assets/save_file.h"
#include "raster/mesh/shapes.h"

#include <QTextStream>

namespace rasterlab::bench {

/// Writes a torus of 1,048,576 triangles to an OBJ file in `directory`, and returns its path.
inline QString writeLargeModel(const QString& directory)
{
    const Mesh mesh = makeTorus(1024);
    QString path = directory + "/torus.obj";
    saveFile(path, [&](QIODevice& file) {
        QTextStream stream(&file);
        for (const glm::vec3& position : mesh.positions)
            stream << "v " << position.x << ' ' << position.y << ' ' << position.z << '\n';
        for (const auto& [normal, u, tangent, v] : mesh.attributes)
            stream << "vt " << u << ' ' << v << "\nvn " << normal.x << ' ' << normal.y << ' '
                   << normal.z << '\n';
        for (const Triangle& triangle : mesh.triangles) {
            stream << 'f';
            for (const std::uint32_t vertexIndex : triangle.indices)
                stream << ' ' << vertexIndex + 1 << '/' << vertexIndex + 1 << '/'
                       << vertexIndex + 1;
            stream << '\n';
        }
        stream.flush();
        return stream.status() == QTextStream::Ok;
    });
    return path;
}

} // namespace rasterlab::bench
