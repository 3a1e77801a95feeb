#pragma once

#include "lesson/parameter_values.h"
#include "raster/texture/texture.h"

namespace rasterlab {

/// How texels outside the map are addressed: wrap to the opposite edge, or
/// clamp to the nearest.
enum class EdgeMode { Wrap, Clamp };

/// 16-bit heights, with a one-texel border so that every texel has eight
/// neighbours.
class HeightMap {
public:
    static constexpr int maxHeight = 65535;

    /// Each stroke is one stamp of a circular brush: x, y, radius, and the
    /// height change as a percentage of maxHeight.
    HeightMap(const Image& image, EdgeMode edgeMode,
              const EditRecords& strokes);

    /// Applies more strokes, then refills the border.
    void applyStrokes(EdgeMode edgeMode, const EditRecords& strokes);

    Size getSize() const { return m_size; }
    int getPitch() const { return m_size.width + 2; }
    /// Valid indices include the border: rows -1 to height, columns -1 to
    /// width.
    const std::uint16_t* getRow(int y) const
    {
        return &m_heights[std::size_t{1} * (y + 1) * getPitch() + 1];
    }

private:
    std::uint16_t* getRow(int y)
    {
        return &m_heights[std::size_t{1} * (y + 1) * getPitch() + 1];
    }
    void stampBrush(const EditRecord& stroke);
    void fillBorder(EdgeMode edgeMode);

    Size m_size;
    std::vector<std::uint16_t> m_heights;
};

} // namespace rasterlab
