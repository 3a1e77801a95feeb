#include "support/deck_answers.h"
#include "deck/built_in_decks.h"

#include "lessons/catalog.h"

namespace rasterlab {

void verifyAnswers(const QString& lessonId, const QHash<QString, AnswerFunction>& answerFunctions)
{
    QStringList verifiedStepIds;
    for (const Step& step : getBuiltInDeck(requireLesson(lessonId)).steps) {
        if (!step.question ||
            std::holds_alternative<Question::MultipleChoice>(step.question->answer))
            continue;
        const Question& question = *step.question;
        QVERIFY2(answerFunctions.contains(step.id),
                 qPrintable(step.id + " has no answer function"));
        LessonFixture fixture(lessonId);
        fixture.values = question.revealState.values;
        const std::variant<double, Point> actualAnswer =
            answerFunctions[step.id](fixture, question.revealState);
        if (const auto* expectedNumber = std::get_if<double>(&question.answer)) {
            QVERIFY2(std::abs(std::get<double>(actualAnswer) - *expectedNumber) <=
                         question.tolerance,
                     qPrintable(QString("Step %1: actual answer %2, expected %3, tolerance %4")
                                    .arg(step.id)
                                    .arg(std::get<double>(actualAnswer))
                                    .arg(*expectedNumber)
                                    .arg(question.tolerance)));
        } else {
            QCOMPARE(std::get<Point>(actualAnswer), std::get<Point>(question.answer));
        }
        verifiedStepIds.append(step.id);
    }
    QCOMPARE(verifiedStepIds.size(), answerFunctions.size());
}

Explanation explainSelectedPixel(const LessonFixture& fixture, const ViewState& viewState)
{
    return fixture.lesson.createExplanation(fixture.values, viewState.selectedPixel.value());
}

double getTracedNumber(const LessonFixture& fixture, const ViewState& viewState,
                       std::string_view probeName, int componentIndex)
{
    const Explanation explanation = explainSelectedPixel(fixture, viewState);
    const Trace trace = explanation.getVisibleTrace();
    const TraceEvent* event = findLastEvent(trace, probeName);
    if (!event)
        throw std::runtime_error("The trace has no value named " + std::string(probeName));
    return event->value.components.at(componentIndex);
}

} // namespace rasterlab
