#pragma once

#include "raster/canvas/sprite.h"

#include <string_view>

namespace rasterlab {

/// A monospaced font of one size and colour: a glyph atlas of ASCII 32 to 126,
/// with 16 cells per row.
class BitmapFont {
public:
    BitmapFont(const CanvasImage& atlas, int scale, Color color)
        : m_atlas(upscaleImage(atlas, Rect::fromSize(atlas.getSize()), scale,
                               color))
    {
    }

    const CanvasImage& getAtlas() const { return m_atlas; }
    Size getCellSize() const
    {
        return {m_atlas.getSize().width / atlasColumnCount,
                m_atlas.getSize().height / atlasRowCount};
    }
    Size measureText(std::string_view text) const
    {
        return {static_cast<int>(text.size()) * getCellSize().width,
                getCellSize().height};
    }

    /// Returns `character` if the atlas contains it, otherwise '?'.
    static char toPrintable(char character)
    {
        return character >= ' ' && character <= '~' ? character : '?';
    }

    Rect getGlyphRect(char character) const
    {
        const int glyphIndex = toPrintable(character) - ' ';
        return Rect::fromTopLeft(
            {glyphIndex % atlasColumnCount * getCellSize().width,
             glyphIndex / atlasColumnCount * getCellSize().height},
            getCellSize());
    }

private:
    static constexpr int atlasColumnCount = 16;
    static constexpr int atlasRowCount = 6;

    CanvasImage m_atlas;
};

} // namespace rasterlab
