#include "raster/framebuffer/presentation.h"

namespace rasterlab {
namespace {

/// The lowest screen coordinate whose nearest source pixel is at least
/// `sourceIndex`.
int findFirstScreenCoord(int sourceIndex, int sourceLength, int screenLength)
{
    return static_cast<int>(
        (std::int64_t{2} * sourceIndex * screenLength + sourceLength - 1) /
        (std::int64_t{2} * sourceLength));
}

Rect computeSourceRect(const Presentation& presentation, Point screenPixel,
                       StretchFilter stretchFilter)
{
    const auto [x, y] = screenPixel - presentation.screenOffset;
    const Size sourceSize = presentation.sourceFormat.size;
    const Size screenSize = presentation.screenSize;
    if (!Rect::fromSize(screenSize).contains({x, y}))
        return {};
    const SourcePosition column = computeSourcePosition(
        x, screenSize.width, sourceSize.width, stretchFilter, nullProbe);
    const SourcePosition row = computeSourcePosition(
        y, screenSize.height, sourceSize.height, stretchFilter, nullProbe);
    return Rect::fromTopLeft(
        {column.index, row.index},
        {column.fraction > 0 ? 2 : 1, row.fraction > 0 ? 2 : 1});
}

} // namespace

Rect Presentation::getSourceRect(Point screenPixel) const
{
    return computeSourceRect(*this, screenPixel, stretchFilter);
}

Point Presentation::getNearestSourcePixel(Point screenPixel) const
{
    return computeSourceRect(*this, screenPixel, StretchFilter::Nearest)
        .getTopLeft();
}

Rect Presentation::mapToScreen(Rect sourceRect) const
{
    const Size sourceSize = sourceFormat.size;
    const Rect screenRect{
        findFirstScreenCoord(sourceRect.left, sourceSize.width,
                             screenSize.width),
        findFirstScreenCoord(sourceRect.top, sourceSize.height,
                             screenSize.height),
        findFirstScreenCoord(sourceRect.right, sourceSize.width,
                             screenSize.width),
        findFirstScreenCoord(sourceRect.bottom, sourceSize.height,
                             screenSize.height)};
    return screenRect.getTranslated(screenOffset)
        .getIntersection(Rect::fromSize(screenSize));
}

} // namespace rasterlab
