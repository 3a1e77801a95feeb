#include "lessons/pixels/paint_scene.h"

#include "lessons/pixels/lines.h"
#include "lessons/pixels/stretch_blit_call.h"

namespace rasterlab {
namespace {

ColoredPoint decodeStroke(const EditRecord& stroke)
{
    return {{stroke[0], stroke[1]},
            Color{0xFF000000 | static_cast<std::uint32_t>(stroke[2])}};
}

bool isPaintedWithColor(const EditRecords& strokes, Point pixel,
                        Color drawColor)
{
    const auto latestStroke = std::find_if(
        strokes.rbegin(), strokes.rend(), [&](const EditRecord& stroke) {
            return decodeStroke(stroke).pixel == pixel;
        });
    return latestStroke != strokes.rend() &&
           decodeStroke(*latestStroke).color == drawColor;
}

} // namespace

void drawCottage(DrawList& drawList)
{
    const std::map<char, Color> palette{{'.', Color::fromRgb(120, 190, 255)},
                                        {'*', Color::fromRgb(255, 220, 60)},
                                        {'o', Color::fromRgb(255, 255, 255)},
                                        {'^', Color::fromRgb(255, 128, 0)},
                                        {'#', Color::fromRgb(250, 235, 200)},
                                        {'w', Color::fromRgb(40, 80, 160)},
                                        {'|', Color::fromRgb(120, 72, 40)},
                                        {'T', Color::fromRgb(24, 120, 64)},
                                        {'_', Color::fromRgb(96, 192, 80)},
                                        {'=', Color::fromRgb(214, 184, 130)}};
    // clang-format off
    Texture cottage = createTextureFromAscii(
        {".............**.",
         "..oo........****",
         ".oooo.......****",
         ".....^^.|....**.",
         "....^^^^|.......",
         "...^^^^^^....T..",
         "..^^^^^^^^..TTT.",
         "...######...TTT.",
         "...#w##|#...TTT.",
         "...####|#....|..",
         "___####|#____|__",
         "_______=________",
         "_______==_______"},
        palette);
    // clang-format on
    const Rect destination = Rect::fromSize(cottage.getSize());
    drawList.addCall<StretchBlitCall>("drawCottage", std::move(cottage),
                                      destination,
                                      drawList.getBuffer().format.size);
}

PointList createStrokePoints(const EditRecords& strokes)
{
    return {"paint", static_cast<int>(strokes.size()),
            [strokes](int strokeIndex, DynamicProbe /*probe*/) {
                return decodeStroke(strokes[strokeIndex]);
            }};
}

void appendLineStrokes(EditRecords& strokes, Point start, Point end,
                       Color drawColor, Size bufferSize)
{
    for (const BresenhamState& state : rasterizeLine(start, end)) {
        const Point pixel = state.pixel;
        if (Rect::fromSize(bufferSize).contains(pixel) &&
            !isPaintedWithColor(strokes, pixel, drawColor))
            strokes.append({pixel.x, pixel.y,
                            static_cast<int>(drawColor.argb & 0xFFFFFF)});
    }
}

} // namespace rasterlab
