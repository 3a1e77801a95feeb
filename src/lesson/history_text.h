#pragma once

// Formats the parts of an Explanation as text, for both the Pixel panel and the
// command line.

#include "raster/draw/explanation.h"

#include <QString>

namespace rasterlab {

/// "(300, 10)"
QString formatPoint(Point point);
/// "(255, 128, 0)"
QString formatColor(Color color);
/// "2C 0A 00 FF"
QString formatBytes(const std::vector<std::uint8_t>& bytes);
/// "Pixel (300, 10) is (0, 10, 44): bytes 2C 0A 00 FF at offset 33200."
QString formatPixelSummary(const Explanation& explanation);

/// "drawMesh, triangle 412"
QString formatDrawCall(const HistoryEntry& entry);
/// "wrote (255, 0, 0)", or the reason that the fragment was discarded.
QString formatFragmentResult(const HistoryEntry& entry);

} // namespace rasterlab
