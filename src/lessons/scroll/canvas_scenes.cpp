#include "lessons/scroll/canvas_scenes.h"

#include "lessons/scroll/scroll_assets.h"

#include <array>
#include <utility>

namespace rasterlab {
namespace {

constexpr int backgroundGridSpacing = 40;
constexpr int captionLineHeight = 32;

std::string formatArgumentList(std::initializer_list<int> arguments)
{
    std::string text;
    for (const int argument : arguments)
        text += (text.empty() ? "" : ", ") + std::to_string(argument);
    return '(' + text + ')';
}

void drawBackgroundGrid(Canvas& canvas)
{
    const auto [width, height] = canvas.getSize();
    canvas.fillRect({0, 0, width, height}, ScrollPalette::navy,
                    "fillRect(background)");
    for (int x = 0; x < width; x += backgroundGridSpacing)
        canvas.fillRect({x, 0, x + 1, height}, ScrollPalette::slateBlue,
                        "fillRect(grid)");
    for (int y = 0; y < height; y += backgroundGridSpacing)
        canvas.fillRect({0, y, width, y + 1}, ScrollPalette::slateBlue,
                        "fillRect(grid)");
}

/// Draws `callTexts` at the bottom of the screen, then `resultText` if not
/// empty.
void drawCaption(Canvas& canvas, const std::vector<std::string>& callTexts,
                 const std::string& resultText)
{
    restoreTranslation(canvas, {}, {}, ScrollMistake::None);
    const auto [width, height] = canvas.getSize();
    canvas.setClip(Rect::fromSize(canvas.getSize()));
    const int lineCount =
        static_cast<int>(callTexts.size()) + (resultText.empty() ? 0 : 1);
    Point textPosition{16, height - lineCount * captionLineHeight - 4};
    canvas.fillRect({0, textPosition.y - 12, width, height},
                    ScrollPalette::slateBlue, "fillRect(caption)");
    for (const std::string& callText : callTexts) {
        getScrollAssets().largeFont.drawText(canvas, callText, textPosition);
        textPosition.y += captionLineHeight;
    }
    getScrollAssets().highlightFont.drawText(canvas, resultText, textPosition);
}

void drawPointMarker(Canvas& canvas, Point center, int radius, Color color)
{
    canvas.fillRect(Rect::fromTopLeft(center - Point{radius, radius},
                                      {2 * radius, 2 * radius}),
                    color, "fillRect(marker)");
}

/// Draws the x and y axes of the current coordinate system.
void drawAxes(Canvas& canvas, Color color)
{
    constexpr int axisLength = 150;
    constexpr int arrowheadSize = 8;
    canvas.fillRect({-2, -2, axisLength, 2}, color, "fillRect(x axis)");
    canvas.fillRect({-2, -2, 2, axisLength}, color, "fillRect(y axis)");
    for (int i = 0; i < arrowheadSize; ++i) {
        const int offset = axisLength + 2 * i;
        canvas.fillRect(
            {offset, i - arrowheadSize, offset + 2, arrowheadSize - i}, color,
            "fillRect(x axis)");
        canvas.fillRect(
            {i - arrowheadSize, offset, arrowheadSize - i, offset + 2}, color,
            "fillRect(y axis)");
    }
    getScrollAssets().largeFont.drawText(canvas, "x", {axisLength + 22, -6});
    getScrollAssets().largeFont.drawText(canvas, "y", {12, axisLength - 6});
}

CanvasImage createLabeledGridImage()
{
    constexpr int cellSize = 48;
    constexpr std::array colors{
        Color::fromRgb(214, 60, 76),  Color::fromRgb(222, 128, 32),
        Color::fromRgb(52, 156, 84),  Color::fromRgb(40, 120, 212),
        Color::fromRgb(132, 80, 200), Color::fromRgb(200, 72, 160)};
    DrawList drawList({3 * cellSize, 2 * cellSize});
    Canvas canvas(drawList);
    for (int i = 0; i < std::ssize(colors); ++i) {
        const Point topLeft = Point{i % 3, i / 3} * cellSize;
        canvas.fillRect(Rect::fromTopLeft(topLeft, {cellSize, cellSize}),
                        colors.at(i));
        getScrollAssets().largeFont.drawText(
            canvas, std::string(1, static_cast<char>('a' + i)),
            topLeft + Point{cellSize / 2, cellSize / 2},
            Anchor::createCentered());
    }
    RenderTarget target;
    drawList.execute(target);
    auto texture = std::make_shared<Texture>(drawList.getScreenSize());
    for (int y = 0; y < texture->getHeight(); ++y)
        target.screen.getSurface().getRow(
            {0, y}, {texture->getRow(y), 3 * cellSize}, nullProbe);
    texture->updatePadding();
    return CanvasImage(std::move(texture));
}

const CanvasImage& getSmallSprite(SampleSprite sprite)
{
    static const CanvasImage submarine =
        upscaleImage(getScrollAssets().atlas, getSubmarineRect(0), 2);
    static const CanvasImage labeledGrid = createLabeledGridImage();
    return sprite == SampleSprite::Submarine ? submarine : labeledGrid;
}

const CanvasImage& getLargeSprite(SampleSprite sprite)
{
    static const CanvasImage submarine =
        upscaleImage(getScrollAssets().atlas, getSubmarineRect(0), 4);
    static const CanvasImage& smallGrid =
        getSmallSprite(SampleSprite::LabeledGrid);
    static const CanvasImage labeledGrid =
        upscaleImage(smallGrid, Rect::fromSize(smallGrid.getSize()), 2);
    return sprite == SampleSprite::Submarine ? submarine : labeledGrid;
}

/// Returns the MIDP constant's name, without the TRANS_ prefix.
std::string getTransformName(SpriteTransform spriteTransform)
{
    static constexpr std::array transformNames{
        "NONE",   "ROT90",        "ROT180",        "ROT270",
        "MIRROR", "MIRROR_ROT90", "MIRROR_ROT180", "MIRROR_ROT270"};
    return transformNames.at(std::to_underlying(spriteTransform));
}

std::string formatAnchor(Anchor anchor)
{
    static constexpr std::array horizontalNames{"LEFT", "HCENTER", "RIGHT"};
    static constexpr std::array verticalNames{"TOP", "VCENTER", "BOTTOM"};
    return std::string(
               horizontalNames.at(std::to_underlying(anchor.horizontal))) +
           " | " + verticalNames.at(std::to_underlying(anchor.vertical));
}

} // namespace

void drawTranslateScene(Canvas& canvas, const ScrollParameters& fields,
                        const ParameterValues& values)
{
    const Point firstOffset{values[fields.firstOffsetX],
                            values[fields.firstOffsetY]};
    const Point secondOffset{values[fields.secondOffsetX],
                             values[fields.secondOffsetY]};
    drawBackgroundGrid(canvas);
    drawAxes(canvas, ScrollPalette::lightBlue);
    canvas.translate(firstOffset);
    drawAxes(canvas, ScrollPalette::green);
    canvas.translate(secondOffset);
    canvas.drawImage(getSmallSprite(SampleSprite::Submarine), {0, 0}, {},
                     "submarine");
    drawAxes(canvas, ScrollPalette::gold);

    const auto [x, y] = canvas.getTranslation();
    drawCaption(
        canvas,
        {"translate" + formatArgumentList({firstOffset.x, firstOffset.y}),
         "translate" + formatArgumentList({secondOffset.x, secondOffset.y})},
        values[fields.shouldReadBack]
            ? "getTranslateX, Y = " + formatArgumentList({x, y})
            : "");
}

void drawClipScene(Canvas& canvas, const ScrollParameters& fields,
                   const ParameterValues& values)
{
    const Point offset{values[fields.firstOffsetX],
                       values[fields.firstOffsetY]};
    const Rect clipRect = Rect::fromTopLeft(
        {values[fields.clipX], values[fields.clipY]},
        {values[fields.clipWidth], values[fields.clipHeight]});
    const auto formatClip = [](Rect clip) {
        return formatArgumentList(
            {clip.left, clip.top, clip.getWidth(), clip.getHeight()});
    };
    std::vector callTexts{"setClip" + formatClip(clipRect),
                          "translate" +
                              formatArgumentList({offset.x, offset.y})};

    drawBackgroundGrid(canvas);
    if (values[fields.shouldClipFirst]) {
        canvas.setClip(clipRect);
        canvas.translate(offset);
    } else {
        canvas.translate(offset);
        canvas.setClip(clipRect);
        std::swap(callTexts[0], callTexts[1]);
    }
    // The fill rectangle covers the entire screen; only the clip limits it.
    const Rect screenRect = Rect::fromTopLeft(-offset, canvas.getSize());
    canvas.fillRect(screenRect, ScrollPalette::skyBlue, "fillRect(water)");
    for (const Point position :
         {Point{0, 0}, Point{200, 140}, Point{-180, 200}, Point{340, -40}})
        canvas.drawImage(getLargeSprite(SampleSprite::Submarine), position, {},
                         "submarine");

    const Rect effectiveClipRect = canvas.getClip();
    canvas.setClip(screenRect);
    drawRectOutline(canvas, effectiveClipRect, 3, ScrollPalette::white);
    drawAxes(canvas, ScrollPalette::gold);
    drawCaption(canvas, callTexts,
                values[fields.shouldReadBack]
                    ? "getClip = " + formatClip(effectiveClipRect)
                    : "");
}

void drawAnchorScene(Canvas& canvas, const ScrollParameters& fields,
                     const ParameterValues& values)
{
    const Anchor anchor{values[fields.anchorX], values[fields.anchorY]};
    const SpriteTransform spriteTransform = values[fields.spriteTransform];
    const CanvasImage& image = getLargeSprite(values[fields.sampleSprite]);
    const auto [width, height] = canvas.getSize();
    const Point position{width / 2, (height - 2 * captionLineHeight - 16) / 2};
    const Rect sourceRect = Rect::fromSize(image.getSize());
    const Size transformedSize =
        TexelTransform::fromSourceRect(sourceRect, spriteTransform).size;
    const Rect bounds = Rect::fromTopLeft(
        position - anchor.computeOffset(transformedSize), transformedSize);

    drawBackgroundGrid(canvas);
    canvas.fillRect({0, position.y - 1, width, position.y + 1},
                    ScrollPalette::coral);
    canvas.fillRect({position.x - 1, 0, position.x + 1, height},
                    ScrollPalette::coral);
    canvas.fillRect(bounds, ScrollPalette::skyBlue, "fillRect(box)");
    canvas.drawRegion(image, sourceRect, spriteTransform, position, anchor,
                      "image");
    for (int i = 0; i < 9; ++i) {
        const Anchor markerAnchor{static_cast<Anchor::Horizontal>(i % 3),
                                  static_cast<Anchor::Vertical>(i / 3)};
        drawPointMarker(canvas,
                        bounds.getTopLeft() +
                            markerAnchor.computeOffset(transformedSize),
                        7, ScrollPalette::navy);
        drawPointMarker(canvas,
                        bounds.getTopLeft() +
                            markerAnchor.computeOffset(transformedSize),
                        5, ScrollPalette::white);
    }
    drawPointMarker(canvas, position, 8, ScrollPalette::coral);
    drawCaption(
        canvas,
        {"drawRegion at " + formatArgumentList({position.x, position.y}),
         getTransformName(spriteTransform) + ", " + formatAnchor(anchor)},
        "");
}

void drawTransformScene(Canvas& canvas, const ScrollParameters& fields,
                        const ParameterValues& values)
{
    const CanvasImage& image = getSmallSprite(values[fields.sampleSprite]);
    const Size cellSize{canvas.getSize().width / 4,
                        canvas.getSize().height / 2};
    constexpr int panelMargin = 8;
    canvas.fillRect(Rect::fromSize(canvas.getSize()), ScrollPalette::navy,
                    "fillRect(background)");
    for (int i = 0; i < 8; ++i) {
        const auto spriteTransform = static_cast<SpriteTransform>(i);
        const Rect panelRect =
            Rect::fromTopLeft({i % 4 * cellSize.width + panelMargin,
                               i / 4 * cellSize.height + panelMargin},
                              {cellSize.width - 2 * panelMargin,
                               cellSize.height - 2 * panelMargin});
        const Point center =
            panelRect.getTopLeft() + panelRect.getSize().getCenter();
        canvas.fillRect(panelRect, ScrollPalette::slateBlue, "fillRect(panel)");
        if (spriteTransform == values[fields.spriteTransform])
            drawRectOutline(canvas, panelRect, 4, ScrollPalette::gold);
        canvas.drawRegion(image, Rect::fromSize(image.getSize()),
                          spriteTransform, center - Point{0, 16},
                          Anchor::createCentered(), "image");
        getScrollAssets().smallFont.drawText(
            canvas, getTransformName(spriteTransform),
            {center.x, panelRect.bottom - 24}, Anchor::createCentered());
    }
}

} // namespace rasterlab
