#include "lessons/pixels/test_card.h"

#include "assets/asset.h"
#include "lessons/pixels/stretch_blit_call.h"
#include "raster/canvas/bitmap_font.h"

namespace rasterlab {
namespace {

constexpr Color cardBackground = Color::fromRgb(22, 27, 42);
constexpr Color cardGridColor = Color::fromRgb(48, 57, 82);
constexpr Color cardWhite = Color::fromGrey(255);
constexpr Color cardBlack = Color::fromGrey(0);

/// The card's layout grid, independent of its size in pixels.
constexpr Size cardSizeInUnits{40, 32};

Texture createTextTexture(std::string_view text, Color textColor,
                          Color backgroundColor)
{
    static const BitmapFont font(
        CanvasImage(getColorTexture(
            loadAsset(":/sprites/font.png", AssetKind::Image)->image)),
        1, cardWhite);
    // Trim the last cell's blank column and row, so that the text is centred.
    const Size size = font.measureText(text);
    const int cellWidth = font.getCellSize().width;
    Texture texture({size.width - 1, size.height - 1}, backgroundColor);
    for (int y = 0; y < texture.getHeight(); ++y) {
        for (int x = 0; x < texture.getWidth(); ++x) {
            const Rect glyph = font.getGlyphRect(text[x / cellWidth]);
            if (font.getAtlas()
                    .texture
                    ->getTexel(glyph.left + x % cellWidth, glyph.top + y)
                    .getAlpha() > 0)
                texture.getRow(y)[x] = textColor.argb;
        }
    }
    return texture;
}

Texture createArrowTexture()
{
    // clang-format off
    return createTextureFromAscii(
        {"....#....",
         "...###...",
         "..#####..",
         ".#######.",
         "#########",
         "...###...",
         "...###...",
         "...###..."},
        {{'.', cardBackground}, {'#', cardWhite}});
    // clang-format on
}

/// Records the test card's draw calls. Each `rect` is in layout units.
class TestCardPainter {
public:
    explicit TestCardPainter(DrawList& drawList)
        : m_drawList(drawList), m_bufferSize(drawList.getBuffer().format.size)
    {
    }

    void fillRect(Rect rect, Color color)
    {
        fillPixelRect("fillRect", toPixels(rect), color);
    }

    void drawPatch(Rect rect, Color color, const std::string& text,
                   Color textColor)
    {
        fillRect(rect, color);
        drawLabel(
            {rect.left + 1, rect.top + 1, rect.right - 1, rect.bottom - 1},
            text, textColor, color);
    }

    void drawLabel(Rect rect, const std::string& text, Color textColor,
                   Color backgroundColor)
    {
        drawCenteredTexture("drawText(" + text + ")",
                            createTextTexture(text, textColor, backgroundColor),
                            rect);
    }

    /// Scales `texture` by an integer factor, so that its edges stay sharp.
    /// Draws nothing if it is larger than `rect`.
    void drawCenteredTexture(const std::string& drawCallName, Texture texture,
                             Rect rect)
    {
        const Rect bounds = toPixels(rect);
        const int scale = std::min(bounds.getWidth() / texture.getWidth(),
                                   bounds.getHeight() / texture.getHeight());
        const Size size{scale * texture.getWidth(),
                        scale * texture.getHeight()};
        const Point margin{(bounds.getWidth() - size.width) / 2,
                           (bounds.getHeight() - size.height) / 2};
        if (scale > 0)
            m_drawList.addCall<StretchBlitCall>(
                drawCallName, std::move(texture),
                Rect::fromTopLeft(bounds.getTopLeft() + margin, size),
                m_bufferSize);
    }

    void drawRamp(Rect rect, Color endColor)
    {
        m_drawList.addCall<StretchBlitCall>("drawRamp",
                                            createRampTexture(endColor),
                                            toPixels(rect), m_bufferSize);
    }

    void drawBackground()
    {
        const auto [width, height] = m_bufferSize;
        fillPixelRect("clear", Rect::fromSize(m_bufferSize), cardBackground);
        for (int gridCoordinate = 2; gridCoordinate < cardSizeInUnits.width;
             gridCoordinate += 2)
            fillPixelRect("drawGridLine",
                          Rect::fromTopLeft(toPixels(Point{gridCoordinate, 0}),
                                            {1, height}),
                          cardGridColor);
        for (int gridCoordinate = 2; gridCoordinate < cardSizeInUnits.height;
             gridCoordinate += 2)
            fillPixelRect("drawGridLine",
                          Rect::fromTopLeft(toPixels(Point{0, gridCoordinate}),
                                            {width, 1}),
                          cardGridColor);
    }

    /// The border is one pixel wide, so that a one-pixel presentation offset
    /// clips an entire edge.
    void drawBorder()
    {
        const auto [width, height] = m_bufferSize;
        for (const Rect edge : {Rect{0, 0, width, 1}, Rect{0, 0, 1, height},
                                Rect{width - 1, 0, width, height},
                                Rect{0, height - 1, width, height}})
            fillPixelRect("drawBorder", edge, cardWhite);
    }

private:
    Point toPixels(Point point) const
    {
        return {point.x * m_bufferSize.width / cardSizeInUnits.width,
                point.y * m_bufferSize.height / cardSizeInUnits.height};
    }

    Rect toPixels(Rect rect) const
    {
        const Point topLeft = toPixels(rect.getTopLeft());
        const Point bottomRight = toPixels(Point{rect.right, rect.bottom});
        return {topLeft.x, topLeft.y, bottomRight.x, bottomRight.y};
    }

    void fillPixelRect(const char* drawCallName, Rect rect, Color color)
    {
        m_drawList.addCall<FillCall>(drawCallName, rect, color);
    }

    DrawList& m_drawList;
    Size m_bufferSize;
};

} // namespace

Texture createRampTexture(Color endColor)
{
    Texture ramp({256, 1});
    for (int texelIndex = 0; texelIndex < 256; ++texelIndex) {
        const auto scaleChannel = [texelIndex](int level) {
            return level * texelIndex / 255;
        };
        ramp.getRow(0)[texelIndex] =
            Color::fromRgb(scaleChannel(endColor.getRed()),
                           scaleChannel(endColor.getGreen()),
                           scaleChannel(endColor.getBlue()))
                .argb;
    }
    ramp.updatePadding();
    return ramp;
}

void drawTestCard(DrawList& drawList)
{
    constexpr Color orange = Color::fromRgb(255, 128, 0);
    TestCardPainter painter(drawList);
    painter.drawBackground();

    painter.fillRect({12, 2, 28, 6}, cardBackground);
    painter.drawCenteredTexture("drawArrow", createArrowTexture(),
                                {12, 2, 17, 6});
    painter.drawLabel({18, 2, 28, 6}, "TOP", cardWhite, cardBackground);
    painter.fillRect({0, 0, 4, 1}, orange);
    painter.fillRect({0, 1, 1, 4}, orange);

    painter.drawPatch({2, 8, 14, 16}, Color::fromRgb(255, 0, 0), "R",
                      cardWhite);
    painter.drawPatch({14, 8, 26, 16}, Color::fromRgb(0, 255, 0), "G",
                      cardBlack);
    painter.drawPatch({26, 8, 38, 16}, Color::fromRgb(0, 0, 255), "B",
                      cardWhite);
    painter.drawPatch({2, 16, 8, 22}, Color::fromRgb(0, 255, 255), "C",
                      cardBlack);
    painter.drawPatch({8, 16, 14, 22}, Color::fromRgb(255, 0, 255), "M",
                      cardBlack);
    painter.drawPatch({14, 16, 20, 22}, Color::fromRgb(255, 255, 0), "Y",
                      cardBlack);
    painter.drawPatch({20, 16, 38, 22}, orange, "ORANGE", cardBlack);

    // The ramps show colour banding in a layout with fewer bits per channel.
    painter.drawRamp({2, 24, 38, 27}, cardWhite);
    painter.drawRamp({2, 27, 38, 30}, Color::fromRgb(64, 160, 255));
    painter.drawBorder();
}

} // namespace rasterlab
