// Property-based tests on seeded random input. Each failure message includes the seed.

#include "assets/asset_checks.h"
#include "lesson/qimage_wrapper.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"
#include "raster/canvas/canvas.h"
#include "simd/targets.h"
#include "support/extreme_values.h"

#include <cmath>

using namespace rasterlab;

namespace {

int generateInt(std::mt19937& rng, int minValue, int maxValue)
{
    return std::uniform_int_distribution(minValue, maxValue)(rng);
}

template <class List>
auto selectRandomItem(std::mt19937& rng, const List& items)
{
    return items[rng() % std::size(items)];
}

bool isFinite(QPointF point)
{
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

/// QPainter may hang on a non-finite coordinate.
bool isFinite(const Figure& figure)
{
    if (const auto* plot = std::get_if<Plot>(&figure.content)) {
        return std::ranges::all_of(plot->series, [](const Plot::Series& series) {
            return std::ranges::all_of(series.points,
                                       [](QPointF point) { return isFinite(point); });
        });
    }
    if (const auto* diagram = std::get_if<Diagram>(&figure.content)) {
        return std::ranges::all_of(diagram->shapes, [](const Diagram::Shape& shape) {
            return isFinite(shape.start) && isFinite(shape.end);
        });
    }
    return true;
}

/// Describes the first invariant that the lesson violates in this state; empty if there is none.
QString findInvariantViolation(const LessonFixture& fixture, std::mt19937& rng)
{
    const RenderTarget target = fixture.renderFrame();
    const Size screenSize = target.screen.getSize();
    const std::span screenBytes = target.screen.getBytes();
    for (std::size_t alphaOffset = 3; alphaOffset < screenBytes.size(); alphaOffset += 4) {
        if (screenBytes[alphaOffset] != 255)
            return QString("the alpha byte at offset %1 is %2, expected 255")
                .arg(alphaOffset)
                .arg(int{screenBytes[alphaOffset]});
    }
    {
        const std::string simdTarget = selectRandomItem(rng, simd::getAvailableTargets());
        const simd::ScopedTargetOverride targetOverride(simdTarget);
        if (!std::ranges::equal(fixture.renderFrame().screen.getBytes(), screenBytes))
            return "the pixels differ on SIMD target " + QString::fromStdString(simdTarget);
    }

    const DrawList drawList = fixture.lesson.createDrawList(fixture.values, true);
    const WriteOrder writeOrder(drawList);
    const Point pixel{generateInt(rng, 0, screenSize.width - 1),
                      generateInt(rng, 0, screenSize.height - 1)};
    const Explanation explanation = explainPixel(drawList, writeOrder, pixel);
    if (explanation.color != target.screen.getPixel(pixel))
        return QString("the explained colour of pixel (%1, %2) differs from the frame")
            .arg(pixel.x)
            .arg(pixel.y);
    const auto writeLimit = static_cast<WriteIndex>(rng()) % (writeOrder.getWriteCount() + 1);
    if (explainPixel(drawList, writeOrder, pixel, writeLimit).color !=
        fixture.renderFrame(writeLimit).screen.getPixel(pixel))
        return QString("the explained colour of pixel (%1, %2) differs after %3 writes")
            .arg(pixel.x)
            .arg(pixel.y)
            .arg(writeLimit);

    for (const Figure& figure :
         fixture.lesson.createFigures(fixture.values, {target, explanation})) {
        if (!isFinite(figure))
            return "the figure " + figure.id + " has a non-finite coordinate";
    }
    for (const DragHandle& handle : fixture.lesson.getInteraction(fixture.values).handles) {
        if (!isFinite(handle.position) || !isFinite(handle.anchor))
            return "the handle " + handle.label + " has a non-finite position or anchor";
    }
    return {};
}

/// Returns an event that the window could send in this state. Its position may be far outside the
/// image.
InteractionEvent generateEvent(const LessonFixture& fixture, std::mt19937& rng)
{
    const Interaction interaction = fixture.lesson.getInteraction(fixture.values);
    const auto generatePosition = [&] {
        const int maxOffset = selectRandomItem(rng, std::array{1, 200, 100'000});
        return QPointF(generateInt(rng, -maxOffset, maxOffset),
                       generateInt(rng, -maxOffset, maxOffset)) /
               2;
    };
    QList<InteractionEvent> events{
        {.position = generatePosition(), .previousPosition = generatePosition()}};
    for (const DragHandle& handle : interaction.handles) {
        events.append(
            {.position = generatePosition(), .previousPosition = handle.position, .id = handle.id});
        events.append(
            {.position = handle.anchor, .previousPosition = handle.position, .id = handle.id});
    }
    for (const LessonAction& action : interaction.actions)
        events.append({.kind = InteractionEvent::Kind::Action, .id = action.id});
    if (interaction.canPaint)
        events.append({.kind = InteractionEvent::Kind::Press, .position = generatePosition()});
    if (interaction.hasKeyInput)
        events.append(
            {.kind = InteractionEvent::Kind::Key, .direction = {generateInt(rng, -1, 1), 1}});
    return selectRandomItem(rng, events);
}

/// Returns OBJ text with degenerate, duplicate, very small, very large or non-finite triangles,
/// normals and UVs.
QByteArray generateDegenerateObj(std::mt19937& rng)
{
    const QByteArrayList specialValues{"0",    "0",     "1",    "-1",    "nan",   "inf",
                                       "1e38", "-3e38", "1e20", "1e-44", "1e-20", "16777217"};
    const int specialValuePeriod = selectRandomItem(rng, std::array{1, 3, 20});
    constexpr int vertexCount = 8;
    QByteArray objText;
    for (const char* keyword : {"v", "vt", "vn"}) {
        for (int i = 0; i < vertexCount; ++i) {
            objText += keyword;
            for (int axis = 0; axis < 3; ++axis) {
                objText += ' ' + (rng() % specialValuePeriod == 0
                                      ? selectRandomItem(rng, specialValues)
                                      : QByteArray::number(generateInt(rng, -3, 3)));
            }
            objText += '\n';
        }
    }
    for (int faceIndex = 0; faceIndex < 12; ++faceIndex) {
        const int attributeCount = generateInt(rng, 1, 3);
        objText += 'f';
        for (int remainingVertexCount = generateInt(rng, 3, 5); remainingVertexCount > 0;
             --remainingVertexCount) {
            for (int attributeIndex = 0; attributeIndex < attributeCount; ++attributeIndex)
                objText += (attributeIndex == 0 ? ' ' : '/') +
                           QByteArray::number(generateInt(rng, 1, vertexCount));
        }
        objText += '\n';
    }
    return objText + "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\n";
}

/// A canvas paired with a reference image that is computed per pixel.
class CheckedCanvas {
public:
    explicit CheckedCanvas(unsigned seed) : m_rng(seed)
    {
        auto texture = std::make_shared<Texture>(Size{generateInt(m_rng, 1, 40), 7});
        for (int y = 0; y < texture->getHeight(); ++y)
            std::generate_n(texture->getRow(y), texture->getWidth(),
                            [this] { return generateColor().argb; });
        texture->updatePadding();
        m_spriteImage.emplace(texture);
        m_canvas.fillRect(Rect::fromSize(m_screenSize), Color::fromGrey(0));
        m_expectedImage.fill(Qt::black);
    }

    void applyRandomOperation()
    {
        const Rect localRect = generateRect();
        const QRect screenRect(localRect.left + m_translation.x, localRect.top + m_translation.y,
                               localRect.getWidth(), localRect.getHeight());
        const Texture& texture = *m_spriteImage->texture;
        switch (generateInt(m_rng, 0, 5)) {
        case 0:
            m_canvas.translate(localRect.getTopLeft());
            m_translation = m_translation + localRect.getTopLeft();
            break;
        case 1:
            m_canvas.setClip(localRect);
            m_clipRects = {screenRect};
            break;
        case 2:
            m_canvas.clipRect(localRect);
            m_clipRects.append(screenRect);
            break;
        case 3: {
            const Color fillColor = generateColor();
            m_canvas.fillRect(localRect, fillColor);
            paintExpected(screenRect, [=](int, int) { return fillColor; });
            break;
        }
        case 4:
            m_canvas.drawImage(*m_spriteImage, localRect.getTopLeft());
            paintExpected({screenRect.topLeft(), QSize(texture.getWidth(), texture.getHeight())},
                          [&](int x, int y) { return texture.getTexel(x, y); });
            break;
        default:
            m_canvas.drawRegion(*m_spriteImage, Rect::fromSize(texture.getSize()),
                                SpriteTransform::Rotate90, localRect.getTopLeft());
            paintExpected(
                {screenRect.topLeft(), QSize(texture.getHeight(), texture.getWidth())},
                [&](int x, int y) { return texture.getTexel(y, texture.getHeight() - 1 - x); });
        }
    }

    int countMismatchedPixels() const
    {
        RenderTarget target;
        m_drawList.execute(target);
        return countDifferingPixels(wrapAsQImage(target.screen), m_expectedImage);
    }

private:
    Color generateColor() { return {static_cast<std::uint32_t>(m_rng()) | 0xFF000000}; }

    /// Returns a rectangle near the screen or, with probability 1/8, a very large one. Its size may
    /// be zero or negative.
    Rect generateRect()
    {
        const int maxOffset = m_rng() % 8 == 0 ? 1'000'000 : 30;
        const Point topLeft{generateInt(m_rng, -maxOffset, 50), generateInt(m_rng, -maxOffset, 30)};
        return Rect::fromTopLeft(topLeft - m_translation, {generateInt(m_rng, -3, 3 * maxOffset),
                                                           generateInt(m_rng, -3, 3 * maxOffset)});
    }

    void paintExpected(QRect screenRect, const std::function<Color(int, int)>& getColor)
    {
        for (int y = 0; y < m_screenSize.height; ++y) {
            for (int x = 0; x < m_screenSize.width; ++x) {
                const auto containsPixel = [=](QRect rect) {
                    return rect.isValid() && rect.contains(x, y);
                };
                if (containsPixel(screenRect) && std::ranges::all_of(m_clipRects, containsPixel))
                    m_expectedImage.setPixel(x, y,
                                             getColor(x - screenRect.x(), y - screenRect.y()).argb);
            }
        }
    }

    std::mt19937 m_rng;
    Size m_screenSize{generateInt(m_rng, 1, 70), generateInt(m_rng, 1, 40)};
    DrawList m_drawList{m_screenSize};
    Canvas m_canvas{m_drawList};
    std::optional<CanvasImage> m_spriteImage;
    QImage m_expectedImage{m_screenSize.width, m_screenSize.height, QImage::Format_RGB32};
    Point m_translation;
    QList<QRect> m_clipRects;
};

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

    static void addLessonRows()
    {
        QTest::addColumn<QString>("lessonId");
        for (const Lesson* lesson : getLessons())
            QTest::newRow(qPrintable(lesson->getId())) << lesson->getId();
    }

    static void verifyInvariants(const LessonFixture& fixture, std::mt19937& rng, unsigned seed)
    {
        const QString violation = findInvariantViolation(fixture, rng);
        QVERIFY2(violation.isEmpty(), qPrintable(QString("seed %1: %2: ").arg(seed).arg(violation) +
                                                 fixture.describeValues()));
    }

private Q_SLOTS:
    void rendersAndExplainsRandomValues_data() { addLessonRows(); }
    void rendersAndExplainsRandomValues()
    {
        QFETCH(QString, lessonId);
        for (const unsigned seed : generateSeeds(60)) {
            std::mt19937 rng(seed);
            LessonFixture fixture(lessonId);
            randomizeExtremeValues(fixture, rng);
            verifyInvariants(fixture, rng, seed);
        }
    }

    void roundTripsValuesAfterRandomInput_data() { addLessonRows(); }
    void roundTripsValuesAfterRandomInput()
    {
        QFETCH(QString, lessonId);
        for (const unsigned seed : generateSeeds(100)) {
            std::mt19937 rng(seed);
            LessonFixture fixture(lessonId);
            randomizeExtremeValues(fixture, rng);
            for (int i = 0; i < 6; ++i) {
                fixture.handleEvent(generateEvent(fixture, rng));
                fixture.advanceFrames(generateInt(rng, 0, 9),
                                      {generateInt(rng, -1, 1), generateInt(rng, -1, 1)});
            }
            for (int i = 0; i < fixture.values.getValueCount(); ++i) {
                const Parameter& parameter = fixture.lesson.getParameters().getParameter(i);
                QVERIFY2(parseValue(parameter, fixture.getValueText(parameter.key)) ==
                             fixture.values.getValue(i),
                         qPrintable(QString("seed %1: %2").arg(seed).arg(parameter.key)));
            }
        }
    }

    void loadsAndRendersDegenerateGeometry()
    {
        for (const unsigned seed : generateSeeds(150)) {
            std::mt19937 rng(seed);
            const QByteArray objText = generateDegenerateObj(rng);
            const AssetPtr model = loadAsset("a.obj", {{"a.obj", objText}}, AssetKind::Model);
            QVERIFY2(hasValidTangentFrames(*model->mesh), objText);
            QVERIFY2(std::ranges::all_of(
                         model->mesh->positions,
                         [](glm::vec3 position) { return glm::length(position) < 1.001F; }),
                     objText);

            const FileTarget fileTarget = requireFileTarget("a.obj", nullptr);
            LessonFixture fixture(fileTarget.lesson->getId());
            randomizeExtremeValues(fixture, rng);
            fixture.values.setValue(fileTarget.parameterIndex, model);
            verifyInvariants(fixture, rng, seed);
        }
    }

    void matchesReferenceForRandomClipsAndTranslations()
    {
        for (const unsigned seed : generateSeeds(300)) {
            CheckedCanvas canvas(seed);
            for (int i = 0; i < 20; ++i)
                canvas.applyRandomOperation();
            QVERIFY2(canvas.countMismatchedPixels() == 0,
                     "the canvas differs from the reference image for seed " +
                         QByteArray::number(seed));
        }
    }
};

QTEST_GUILESS_MAIN(PropertyTest)
#include "property_test.moc"
