#include "lessons/scroll/tiling.h"

#include "lessons/scroll/scroll_assets.h"
#include "lessons/scroll/scroll_camera.h"

namespace rasterlab {
namespace {

/// Tile culling: find the first visible tile, for x and then y.
int findFirstTile(int viewStart, int tileSize, DynamicProbe probe)
{
    PROBE_INPUTS(viewStart, tileSize);
    // Floor division: coordinate -10 is in tile -1.
    return probe("firstTile", floorDiv(viewStart, tileSize));
}

/// Mistake: find the first tile with truncating division.
int findFirstTileTruncated(int viewStart, int tileSize, DynamicProbe probe)
{
    PROBE_INPUTS(viewStart, tileSize);
    // Integer division in C++ truncates toward zero: -10 gives tile 0.
    return probe("firstTile", viewStart / tileSize);
}

/// Tile culling: count the tiles to draw, for x and then y.
int countTiles(int viewSize, int tileSize, DynamicProbe probe)
{
    PROBE_INPUTS(viewSize, tileSize);
    // A partial tile may be visible at each edge, so add 2.
    return probe("tileCount", viewSize / tileSize + 2);
}

/// Mistake: add only one extra tile.
int countTilesOneExtra(int viewSize, int tileSize, DynamicProbe probe)
{
    PROBE_INPUTS(viewSize, tileSize);
    // This can be too few when partial tiles are visible at both edges.
    return probe("tileCount", viewSize / tileSize + 1);
}

} // namespace

Rect computeVisibleTiles(Rect viewRect, Size tileSize, ScrollMistake mistake,
                         DynamicProbe probe)
{
    const auto findFirstTileOnAxis = mistake == ScrollMistake::TruncatedIndex
                                         ? findFirstTileTruncated
                                         : findFirstTile;
    const auto countTilesOnAxis = mistake == ScrollMistake::OneExtraTile
                                      ? countTilesOneExtra
                                      : countTiles;
    const Point firstTile{
        findFirstTileOnAxis(viewRect.left, tileSize.width, probe),
        findFirstTileOnAxis(viewRect.top, tileSize.height, probe)};
    return Rect::fromTopLeft(
        firstTile,
        {countTilesOnAxis(viewRect.getWidth(), tileSize.width, probe),
         countTilesOnAxis(viewRect.getHeight(), tileSize.height, probe)});
}

bool isViewCovered(Rect tileRange, Size tileSize, Rect viewRect)
{
    const Rect coveredRect{
        tileRange.left * tileSize.width, tileRange.top * tileSize.height,
        tileRange.right * tileSize.width, tileRange.bottom * tileSize.height};
    return coveredRect.getIntersection(viewRect) == viewRect;
}

void drawRepeatedImage(Canvas& canvas, const CanvasImage& image, Rect tileRange,
                       const char* spriteName)
{
    const Rect sourceRect = Rect::fromSize(image.getSize());
    // Above this count, single-stepping through tiles is impractical, so batch
    // them into one draw call that writes entire rows.
    constexpr int maxUnbatchedTiles = 550;
    if (tileRange.getArea() > maxUnbatchedTiles) {
        canvas.drawTiles(image, sourceRect, tileRange, spriteName);
        return;
    }
    for (int row = tileRange.top; row < tileRange.bottom; ++row) {
        for (int column = tileRange.left; column < tileRange.right; ++column)
            canvas.drawTiles(image, sourceRect,
                             Rect::fromPixel(Point{column, row}), spriteName);
    }
}

/// Parallax scrolling: scale the camera position for each layer.
void drawParallax(Canvas& canvas, const CanvasImage& image, Point camera,
                  double parallaxFactor, const char* spriteName)
{
    const DynamicProbe probe = canvas.getProbe();
    const ProbeScope scope(probe);
    PROBE_INPUTS(camera, parallaxFactor);
    // A layer with a smaller factor moves less, so it appears farther away.
    const double layerX = probe("layerX", camera.x * parallaxFactor);
    const double layerY = probe("layerY", camera.y * parallaxFactor);
    const Point layerCamera = applyCamera(canvas, layerX, layerY, {});
    const Rect viewRect = Rect::fromTopLeft(layerCamera, canvas.getSize());
    drawRepeatedImage(canvas, image,
                      computeVisibleTiles(viewRect, image.getSize(),
                                          ScrollMistake::None, probe),
                      spriteName);
    restoreTranslation(canvas, {}, layerCamera, ScrollMistake::None);
}

void drawTileGrid(Canvas& canvas, Rect tileRange, Size tileSize)
{
    const auto [width, height] = tileSize;
    if (std::min(width, height) < minLabeledTileSize)
        return;
    for (int row = tileRange.top; row < tileRange.bottom; ++row) {
        for (int column = tileRange.left; column < tileRange.right; ++column) {
            const Point topLeft{column * width, row * height};
            canvas.fillRect(Rect::fromTopLeft(topLeft, {width, 1}),
                            ScrollPalette::navy, "fillRect(grid)");
            canvas.fillRect(Rect::fromTopLeft(topLeft, {1, height}),
                            ScrollPalette::navy, "fillRect(grid)");
            // Labels would obscure small tiles, so label every fourth column
            // and row.
            if (width < 96 && (column % 4 != 0 || row % 4 != 0))
                continue;
            canvas.fillRect(
                Rect::fromTopLeft(topLeft,
                                  {minLabeledTileSize, minLabeledTileSize + 1}),
                ScrollPalette::navy, "fillRect(label)");
            getScrollAssets().smallFont.drawText(canvas, std::to_string(column),
                                                 topLeft + Point{3, 1});
            getScrollAssets().smallFont.drawText(canvas, std::to_string(row),
                                                 topLeft + Point{3, 17});
        }
    }
}

} // namespace rasterlab
