#pragma once

#include "lesson/lesson.h"

#include <QTest>

#include <random>

namespace rasterlab {

/// A lesson and its parameter values, which are set with command-line syntax.
class LessonFixture {
public:
    /// `settings` is a space-separated list of KEY=VALUE pairs.
    explicit LessonFixture(const QString& lessonId, const QString& settings = {});

    LessonFixture& applySettings(const QString& settings);
    /// Sets one parameter. Unlike in applySettings(), `valueText` may contain spaces, as a path
    /// does.
    LessonFixture& setValue(const QString& key, const QString& valueText);
    LessonFixture& advanceFrames(int frameCount, DirectionInput input = {});
    LessonFixture& handleEvent(const InteractionEvent& event);

    /// The value of parameter `key`, as text or as a number.
    QString getValueText(const QString& key) const;
    double getNumber(const QString& key) const { return getValueText(key).toDouble(); }
    /// The lesson id and a `--set` argument for each value that differs from its default, for
    /// failure messages.
    QByteArray describeValues() const;

    RenderTarget renderFrame(WriteIndex writeLimit = allWrites) const;
    QImage renderImage(WriteIndex writeLimit = allWrites) const;
    Color renderPixel(int x, int y) const;
    /// The figure `figureId`, with `pixel` selected. Throws if there is no such figure.
    Figure getFigure(const QString& figureId, Point pixel = {}) const;

    const Lesson& lesson;
    ParameterValues values;
};

/// Randomizes about half of the parameter values, and sets a random image size of at most 330x260.
void randomizeValues(LessonFixture& fixture, std::mt19937& rng);

Color getPixelColor(const QImage& image, int x, int y);
int countDifferingPixels(const QImage& lhs, const QImage& rhs);

// QCOMPARE uses these overloads to print a failed comparison.
char* toString(Color color);
char* toString(Point point);
char* toString(Rect rect);

} // namespace rasterlab
