// 2D and 3D vectors, one per SIMD lane.

struct Vec2 {
    Vec2() : x(0.0F), y(0.0F) {}
    Vec2(Float xValue, Float yValue) : x(xValue), y(yValue) {}
    Vec2(const glm::vec2& vector) : x(vector.x), y(vector.y) {}

    Float x;
    Float y;
};

/// Also a colour: x, y and z are red, green and blue, from 0 to 1.
struct Vec3 {
    Vec3() : x(0.0F), y(0.0F), z(0.0F) {}
    Vec3(Float xValue, Float yValue, Float zValue)
        : x(xValue), y(yValue), z(zValue)
    {
    }
    Vec3(const glm::vec3& vector) : x(vector.x), y(vector.y), z(vector.z) {}
    explicit Vec3(Float scalar) : x(scalar), y(scalar), z(scalar) {}

    Float x;
    Float y;
    Float z;
};

inline Vec2 operator+(Vec2 a, Vec2 b)
{
    return {a.x + b.x, a.y + b.y};
}

inline Vec2 operator-(Vec2 a, Vec2 b)
{
    return {a.x - b.x, a.y - b.y};
}

inline Vec2 operator*(Vec2 a, Vec2 b)
{
    return {a.x * b.x, a.y * b.y};
}

inline Vec2 operator*(Float scale, Vec2 a)
{
    return {scale * a.x, scale * a.y};
}

inline Float dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Twice the signed area of the triangle that a and b span.
inline Float cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

inline Vec3 operator+(Vec3 a, Vec3 b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vec3 operator-(Vec3 a, Vec3 b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vec3 operator-(Vec3 a)
{
    return {-a.x, -a.y, -a.z};
}

inline Vec3 operator*(Vec3 a, Vec3 b)
{
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

inline Vec3 operator*(Float scale, Vec3 a)
{
    return Vec3(scale) * a;
}

inline Vec3 operator*(Vec3 a, Float scale)
{
    return Vec3(scale) * a;
}

inline Vec3 operator/(Vec3 a, Float divisor)
{
    return a * (1.0F / divisor);
}

inline Vec3 min(Vec3 a, Float limit)
{
    return {min(a.x, limit), min(a.y, limit), min(a.z, limit)};
}

inline Float sumComponents(Vec3 a)
{
    return a.x + a.y + a.z;
}

inline Float dot(Vec3 a, Vec3 b)
{
    return sumComponents(a * b);
}

inline Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z,
            a.x * b.y - a.y * b.x};
}

inline Vec3 select(Mask condition, Vec3 ifTrue, Vec3 ifFalse)
{
    return {select(condition, ifTrue.x, ifFalse.x),
            select(condition, ifTrue.y, ifFalse.y),
            select(condition, ifTrue.z, ifFalse.z)};
}

/// Scales `a` to unit length. A zero vector is returned unchanged.
inline Vec3 normalize(Vec3 a)
{
    return a / sqrt(max(dot(a, a), 1e-30F));
}

inline TraceValue toTraceValue(Vec2 a)
{
    return {
        TraceValue::Kind::Vector, 2, {a.x.getFirstLane(), a.y.getFirstLane()}};
}

inline TraceValue toTraceValue(Vec3 a)
{
    return {TraceValue::Kind::Vector,
            3,
            {a.x.getFirstLane(), a.y.getFirstLane(), a.z.getFirstLane()}};
}
