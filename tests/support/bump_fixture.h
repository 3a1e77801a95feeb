#pragma once

// Test meshes and images for the bump lesson, and a double-precision ray caster that computes the
// expected value of each pixel.

#include "lesson/value_text.h"
#include "support/lesson_fixture.h"

#include <glm/glm.hpp>

#include <functional>
#include <optional>

namespace rasterlab {

inline constexpr Color fixtureBackground = Color::fromRgb(1, 2, 3);

inline void setAssetValue(LessonFixture& fixture, const QString& key, const AssetPtr& asset)
{
    fixture.values.setValue(requireParameter(fixture.lesson.getParameters(), key), asset);
}

inline AssetPtr makeProceduralImage(Size size, const std::function<Color(int, int)>& getTexelColor,
                                    std::vector<std::uint16_t> luminance16 = {})
{
    Texture texture(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            texture.getRow(y)[x] = getTexelColor(x, y).argb;
    }
    texture.updatePadding();
    return std::make_shared<Asset>(
        Asset{.image = std::make_shared<Image>(Image{std::move(texture), std::move(luminance16)})});
}

inline AssetPtr makeSolidImage(Color color)
{
    return makeProceduralImage({1, 1}, [=](int, int) { return color; });
}

inline AssetPtr makeNoiseImage(Size size, unsigned seed)
{
    std::mt19937 rng(seed);
    return makeProceduralImage(
        size, [&](int, int) { return Color{static_cast<std::uint32_t>(rng()) | 0xFF000000}; });
}

/// The height increases by 1/17 per texel in x, so strength 17 gives a slope of 45 degrees.
inline AssetPtr makeRampImage()
{
    return makeProceduralImage({18, 4}, [](int x, int) { return Color::fromGrey(15 * x); });
}

inline glm::dvec3 toChannelLevels(Color color)
{
    return {color.getRed(), color.getGreen(), color.getBlue()};
}

/// Texel (x, y) of `imageAsset`, with repeat addressing.
inline glm::dvec3 getRepeatedTexel(const AssetPtr& imageAsset, int x, int y)
{
    const Texture& texture = imageAsset->image->colors;
    return toChannelLevels(
        texture.getTexel(floorMod(x, texture.getWidth()), floorMod(y, texture.getHeight())));
}

using ExpectedLevels = std::optional<glm::dvec3>;

/// The maximum error in any channel, over the pixels that have an expected value. Returns 255 if
/// fewer than 20 pixels have one, so that an empty comparison cannot pass.
inline double computeMaxError(const QImage& image,
                              const std::function<ExpectedLevels(int, int)>& getExpectedLevels)
{
    double maxError = 0;
    int comparedCount = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const ExpectedLevels levels = getExpectedLevels(x, y)) {
                const glm::dvec3 error =
                    glm::abs(*levels - toChannelLevels(getPixelColor(image, x, y)));
                maxError = std::max({maxError, error.x, error.y, error.z});
                ++comparedCount;
            }
        }
    }
    return comparedCount < 20 ? 255 : maxError;
}

/// The error of rounding to 8 bits, plus a margin for floating-point error.
inline constexpr double roundingTolerance = 0.51;

#define VERIFY_LESS_EQUAL(value, limit)                                                            \
    do {                                                                                           \
        const double actualValue = (value);                                                        \
        QVERIFY2(actualValue <= (limit),                                                           \
                 qPrintable(QString("Value %1 exceeds limit %2").arg(actualValue).arg(limit)));    \
    } while (false)

/// The nearest intersection of the view ray through a pixel's centre, in view space.
struct RayHit {
    glm::dvec3 barycentricWeights;
    glm::dvec3 position;
    glm::dvec3 normal;
    glm::dvec3 tangent;
    glm::dvec2 uv;
};

/// The bump lesson, with yaw and pitch 0 unless `settings` overrides them, and with a mesh that is
/// neither centred nor scaled.
class BumpFixture : public LessonFixture {
public:
    explicit BumpFixture(Size size, const QString& settings = {})
        : LessonFixture("bump",
                        QString("yaw=0 pitch=0 distance=2 background=#010203 width=%1 height=%2 %3")
                            .arg(size.width)
                            .arg(size.height)
                            .arg(settings)),
          m_imageSize(size)
    {
    }

    BumpFixture& setMesh(Mesh mesh)
    {
        m_mesh = std::make_shared<Mesh>(std::move(mesh));
        setAssetValue(*this, "model", std::make_shared<Asset>(Asset{.mesh = m_mesh}));
        return *this;
    }

    /// The point at depth `z` that projects to `screenPosition`, before the model's rotation.
    glm::dvec3 unprojectPoint(glm::dvec2 screenPosition, double z = 0) const
    {
        return glm::dvec3(0, 0, getNumber("distance")) +
               (getNumber("distance") - z) * computeViewRay(screenPosition);
    }

    /// A quad that exactly fills the image, with UV (0, 0) at the bottom left.
    Mesh makeFullScreenQuad() const
    {
        const glm::vec3 halfExtent = unprojectPoint({m_imageSize.width, 0});
        return {
            .positions = {-halfExtent,
                          {halfExtent.x, -halfExtent.y, 0},
                          halfExtent,
                          {-halfExtent.x, halfExtent.y, 0}},
            .attributes = {{.u = 0, .v = 0}, {.u = 1, .v = 0}, {.u = 1, .v = 1}, {.u = 0, .v = 1}},
            .triangles = {{{0, 1, 2}}, {{0, 2, 3}}},
            .materials = {Material()}};
    }

    /// The maximum error of the image against `getExpectedColor` (channels from 0 to 1), and
    /// against the background where no triangle is hit. Pixels within edgeMargin of a triangle's
    /// edge are skipped.
    double computeRayCastError(
        const std::function<ExpectedLevels(const RayHit&)>& getExpectedColor) const
    {
        const glm::dmat3 modelRotation = computeRotation();
        const glm::dvec3 eye(0, 0, getNumber("distance"));
        return computeMaxError(renderImage(), [&](int x, int y) -> ExpectedLevels {
            const std::optional<RayHit> hit =
                castRay(modelRotation, eye, computeViewRay({x + 0.5, y + 0.5}));
            if (!hit)
                return toChannelLevels(fixtureBackground);
            if (std::min({hit->barycentricWeights.x, hit->barycentricWeights.y,
                          hit->barycentricWeights.z}) < edgeMargin)
                return std::nullopt;
            const ExpectedLevels color = getExpectedColor(*hit);
            return color ? ExpectedLevels(255.0 * glm::clamp(*color, 0.0, 1.0)) : color;
        });
    }

private:
    static constexpr double edgeMargin = 0.01;

    glm::dvec3 computeViewRay(glm::dvec2 screenPosition) const
    {
        const double focalLength = m_imageSize.height / 2.0 / std::tan(glm::radians(22.5));
        return {(screenPosition.x - m_imageSize.width / 2.0) / focalLength,
                (m_imageSize.height / 2.0 - screenPosition.y) / focalLength, -1};
    }

    /// The matrices are column-major: yaw rotates z toward x, and pitch rotates y toward z.
    glm::dmat3 computeRotation() const
    {
        const double yaw = glm::radians(getNumber("yaw"));
        const double pitch = glm::radians(getNumber("pitch"));
        using std::cos;
        using std::sin;
        return glm::dmat3(1, 0, 0, 0, cos(pitch), sin(pitch), 0, -sin(pitch), cos(pitch)) *
               glm::dmat3(cos(yaw), 0, -sin(yaw), 0, 1, 0, sin(yaw), 0, cos(yaw));
    }

    std::optional<RayHit> castRay(const glm::dmat3& modelRotation, glm::dvec3 eye,
                                  glm::dvec3 rayDirection) const
    {
        std::optional<RayHit> nearestHit;
        for (const Triangle& triangle : m_mesh->triangles) {
            glm::dmat3 eyeToVertices;
            glm::dmat3 normals;
            glm::dmat3 tangents;
            glm::dmat3x2 uvs;
            for (int i = 0; i < 3; ++i) {
                const VertexAttributes& attributes = m_mesh->attributes[triangle.indices.at(i)];
                eyeToVertices[i] =
                    modelRotation * glm::dvec3(m_mesh->positions[triangle.indices.at(i)]) - eye;
                normals[i] = modelRotation * glm::dvec3(attributes.normal);
                tangents[i] = modelRotation * glm::dvec3(attributes.tangent);
                uvs[i] = {attributes.u, attributes.v};
            }
            // Express the ray direction as a linear combination of the three eye-to-vertex vectors.
            const glm::dvec3 coefficients = glm::inverse(eyeToVertices) * rayDirection;
            const double coefficientSum = coefficients.x + coefficients.y + coefficients.z;
            const glm::dvec3 barycentricWeights = coefficients / coefficientSum;
            const glm::dvec3 position = eye + rayDirection / coefficientSum;
            if (coefficientSum > 0 &&
                std::min({barycentricWeights.x, barycentricWeights.y, barycentricWeights.z}) >
                    -edgeMargin &&
                (!nearestHit || position.z > nearestHit->position.z))
                nearestHit = {
                    barycentricWeights, position, glm::normalize(normals * barycentricWeights),
                    glm::normalize(tangents * barycentricWeights), uvs * barycentricWeights};
        }
        return nearestHit;
    }

    Size m_imageSize;
    std::shared_ptr<const Mesh> m_mesh;
};

inline ExpectedLevels convertUvToColor(const RayHit& hit)
{
    return glm::dvec3(hit.uv, 0);
}

} // namespace rasterlab
