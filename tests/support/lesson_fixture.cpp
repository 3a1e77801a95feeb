#include "support/lesson_fixture.h"

#include "lesson/history_text.h"
#include "lesson/qimage_wrapper.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"

namespace rasterlab {
namespace {

int generateInt(std::mt19937& rng, double minValue, double maxValue)
{
    return std::uniform_int_distribution(static_cast<int>(minValue),
                                         static_cast<int>(maxValue))(rng);
}

EditRecords generateEdits(const Parameter& parameter, std::mt19937& rng)
{
    EditRecords edits(generateInt(rng, 1, 6));
    for (EditRecord& edit : edits) {
        for (int i = 0; i < parameter.editRanges.size(); ++i) {
            const Range range = parameter.editRanges[i];
            // Small coordinates are more likely to be inside a small image.
            const bool isSmallRange = rng() % 2 == 0;
            edit.at(i) = generateInt(
                rng, range.min, isSmallRange ? std::min(range.max, range.min + 40) : range.max);
        }
    }
    return edits;
}

ParameterValue generateValue(const Parameter& parameter, std::mt19937& rng)
{
    const Range range = parameter.sliderRange.value_or(parameter.range);
    const int choiceIndex =
        generateInt(rng, 0, std::max(0.0, static_cast<double>(parameter.choices.size()) - 1));
    switch (parameter.type) {
    case ParameterType::Int:
        return generateInt(rng, range.min, range.max);
    case ParameterType::Float:
        return std::uniform_real_distribution(range.min, range.max)(rng);
    case ParameterType::Bool:
        return rng() % 2 == 0;
    case ParameterType::Choice:
        return choiceIndex;
    case ParameterType::Color:
        return Color{static_cast<std::uint32_t>(rng()) | 0xFF000000};
    case ParameterType::File:
        return parameter.choices[choiceIndex].assetLoader();
    case ParameterType::EditList:
        return generateEdits(parameter, rng);
    }
    Q_UNREACHABLE();
}

} // namespace

LessonFixture::LessonFixture(const QString& lessonId, const QString& settings)
    : lesson(requireLesson(lessonId)), values(lesson.getParameters().getDefaults())
{
    applySettings(settings);
}

LessonFixture& LessonFixture::applySettings(const QString& settings)
{
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts))
        setValue(setting.section('=', 0, 0), setting.section('=', 1));
    return *this;
}

LessonFixture& LessonFixture::setValue(const QString& key, const QString& valueText)
{
    setValueFromText(lesson.getParameters(), values, key, valueText);
    return *this;
}

LessonFixture& LessonFixture::advanceFrames(int frameCount, DirectionInput input)
{
    for (int i = 0; i < frameCount; ++i)
        lesson.advanceFrame(values, input);
    return *this;
}

LessonFixture& LessonFixture::handleEvent(const InteractionEvent& event)
{
    lesson.handleEvent(values, event);
    return *this;
}

QString LessonFixture::getValueText(const QString& key) const
{
    const int parameterIndex = requireParameter(lesson.getParameters(), key);
    return formatValue(lesson.getParameters().getParameter(parameterIndex),
                       values.getValue(parameterIndex));
}

QByteArray LessonFixture::describeValues() const
{
    QString arguments = lesson.getId();
    for (const Parameter& parameter : lesson.getParameters().getAllParameters()) {
        if (getValueText(parameter.key) != formatDefaultValue(parameter))
            arguments += " --set " + parameter.key + "=" + getValueText(parameter.key);
    }
    return arguments.toUtf8();
}

RenderTarget LessonFixture::renderFrame(WriteIndex writeLimit) const
{
    RenderTarget target;
    // Fill with a non-zero pattern, so that unwritten pixels are detected.
    target.screen.setFormat(
        BufferFormat::createScreenFormat(lesson.getParameters().getImageSize(values)));
    std::fill(target.screen.getBytes().begin(), target.screen.getBytes().end(), 0x5A);
    lesson.createDrawList(values).execute(target, writeLimit);
    return target;
}

QImage LessonFixture::renderImage(WriteIndex writeLimit) const
{
    return wrapAsQImage(renderFrame(writeLimit).screen).copy();
}

Color LessonFixture::renderPixel(int x, int y) const
{
    return getPixelColor(renderImage(), x, y);
}

Figure LessonFixture::getFigure(const QString& figureId, Point pixel) const
{
    for (const Figure& figure :
         lesson.createFigures(values, {renderFrame(), lesson.createExplanation(values, pixel)})) {
        if (figure.id == figureId)
            return figure;
    }
    throw std::runtime_error("Lesson " + lesson.getId().toStdString() + " has no figure with id " +
                             figureId.toStdString());
}

void randomizeValues(LessonFixture& fixture, std::mt19937& rng)
{
    const ParameterList& parameters = fixture.lesson.getParameters();
    for (int i = 0; i < fixture.values.getValueCount(); ++i) {
        if (rng() % 2 == 0)
            fixture.values.setValue(i, generateValue(parameters.getParameter(i), rng));
    }
    fixture.values.set(parameters.width, generateInt(rng, 1, 330));
    fixture.values.set(parameters.height, generateInt(rng, 1, 260));
}

Color getPixelColor(const QImage& image, int x, int y)
{
    return {image.pixel(x, y)};
}

int countDifferingPixels(const QImage& lhs, const QImage& rhs)
{
    if (lhs.size() != rhs.size())
        return std::max(lhs.width() * lhs.height(), rhs.width() * rhs.height());
    int differingPixelCount = 0;
    for (int y = 0; y < lhs.height(); ++y) {
        for (int x = 0; x < lhs.width(); ++x)
            differingPixelCount += lhs.pixel(x, y) != rhs.pixel(x, y) ? 1 : 0;
    }
    return differingPixelCount;
}

char* toString(Color color)
{
    return QTest::toString(formatColor(color));
}

char* toString(Point point)
{
    return QTest::toString(QPoint(point.x, point.y));
}

char* toString(Rect rect)
{
    return QTest::toString(QRect(rect.left, rect.top, rect.getWidth(), rect.getHeight()));
}

} // namespace rasterlab
