#pragma once

#include <algorithm>
#include <cstdint>

namespace rasterlab {

/// A pixel's column and row. The origin is top left.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point rhs) const { return {x + rhs.x, y + rhs.y}; }
    Point operator-(Point rhs) const { return {x - rhs.x, y - rhs.y}; }
    Point operator-() const { return {-x, -y}; }
    Point operator*(int factor) const { return {x * factor, y * factor}; }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
    std::int64_t getArea() const { return std::int64_t{width} * height; }
    Point getCenter() const { return {width / 2, height / 2}; }
};

/// The pixels with left <= x < right and top <= y < bottom.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Rect fromTopLeft(Point topLeft, Size size)
    {
        return {topLeft.x, topLeft.y, topLeft.x + size.width,
                topLeft.y + size.height};
    }
    static Rect fromSize(Size size) { return fromTopLeft({}, size); }
    static Rect fromPixel(Point pixel) { return fromTopLeft(pixel, {1, 1}); }

    bool operator==(const Rect&) const = default;
    int getWidth() const { return right - left; }
    int getHeight() const { return bottom - top; }
    Point getTopLeft() const { return {left, top}; }
    Size getSize() const { return {getWidth(), getHeight()}; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    std::int64_t getArea() const { return isEmpty() ? 0 : getSize().getArea(); }
    bool contains(Point point) const
    {
        return point.x >= left && point.x < right && point.y >= top &&
               point.y < bottom;
    }
    Rect getTranslated(Point offset) const
    {
        return fromTopLeft(getTopLeft() + offset, getSize());
    }
    Rect getIntersection(const Rect& otherRect) const
    {
        return {std::max(left, otherRect.left), std::max(top, otherRect.top),
                std::min(right, otherRect.right),
                std::min(bottom, otherRect.bottom)};
    }
    Rect getUnion(const Rect& otherRect) const
    {
        if (isEmpty() || otherRect.isEmpty())
            return isEmpty() ? otherRect : *this;
        return {std::min(left, otherRect.left), std::min(top, otherRect.top),
                std::max(right, otherRect.right),
                std::max(bottom, otherRect.bottom)};
    }
};

/// Floor division. C++ division truncates towards zero, so -1 / 32 is 0,
/// whereas floorDiv(-1, 32) is -1.
constexpr int floorDiv(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// Ceiling division: the quotient rounded up.
constexpr int ceilDiv(int dividend, int divisor)
{
    return floorDiv(dividend + divisor - 1, divisor);
}

/// The remainder of floorDiv(): in [0, divisor) for either sign of `dividend`.
constexpr int floorMod(int dividend, int divisor)
{
    return dividend - floorDiv(dividend, divisor) * divisor;
}

} // namespace rasterlab
