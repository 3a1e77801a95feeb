// Sweeps every step, choice, mistake and slider of each lesson, and benchmarks the slowest case.

#include "bench/rows.h"
#include "deck/built_in_decks.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"

namespace rasterlab::bench {
namespace {

struct SweepCase {
    QString name;
    ParameterValues values;
    /// The parameter that changes on every frame, which invalidates dependent caches; -1 for none.
    int draggedParameterIndex = -1;
};

QList<SweepCase> collectStepCases(const Lesson& lesson)
{
    QList<SweepCase> cases;
    for (const Step& step : getBuiltInDeck(lesson).steps) {
        cases.append({"step " + step.id, step.viewState.values});
        if (step.question && step.question->revealState.values != step.viewState.values)
            cases.append({"step " + step.id + ", revealed", step.question->revealState.values});
    }
    return cases;
}

/// The variants of `baseCase` that change one enabled parameter and are not in `visitedChanges`.
QList<SweepCase> collectVariants(const SweepCase& baseCase, const ParameterList& parameters,
                                 QSet<QString>& visitedChanges)
{
    QList<SweepCase> cases;
    for (int parameterIndex = 0; parameterIndex < parameters.getAllParameters().size();
         ++parameterIndex) {
        const Parameter& parameter = parameters.getParameter(parameterIndex);
        if (!parameter.getDisabledReason(baseCase.values).isEmpty() ||
            parameterIndex == parameters.width.index || parameterIndex == parameters.height.index)
            continue;
        const auto addVariant = [&](const QString& changeLabel, const ParameterValue& value,
                                    int draggedParameterIndex) {
            if (visitedChanges.contains(changeLabel))
                return;
            visitedChanges.insert(changeLabel);
            cases.append({(baseCase.name + ' ' + changeLabel).trimmed(), baseCase.values,
                          draggedParameterIndex});
            cases.back().values.setValue(parameterIndex, value);
        };
        for (const Choice& choice : parameter.choices) {
            if (findFailureReason(choice.preconditions, baseCase.values).isEmpty())
                addVariant(parameter.key + '=' + choice.key, parseValue(parameter, choice.key), -1);
        }
        if (const auto* boolValue = std::get_if<bool>(&baseCase.values.getValue(parameterIndex)))
            addVariant(parameter.key + (*boolValue ? "=off" : "=on"), !*boolValue, -1);
        if (parameter.type == ParameterType::Int || parameter.type == ParameterType::Float)
            addVariant("dragging " + parameter.key, baseCase.values.getValue(parameterIndex),
                       parameterIndex);
    }
    return cases;
}

/// Breadth-first search from the defaults: each single change, then every further change that it
/// enables.
QList<SweepCase> collectParameterCases(const Lesson& lesson)
{
    const ParameterList& parameters = lesson.getParameters();
    QSet<QString> visitedChanges{"antialias=on"};
    QList<SweepCase> cases =
        collectVariants({{}, parameters.getDefaults()}, parameters, visitedChanges);
    for (int i = 0; i < cases.size(); ++i) {
        if (cases[i].draggedParameterIndex < 0)
            cases += collectVariants(cases[i], parameters, visitedChanges);
    }
    return cases;
}

Workload createSweepWorkload(const SweepCase& sweepCase, Size size,
                             const std::shared_ptr<BenchmarkFixture>& fixture)
{
    return [=](int frameIndex) {
        const ParameterList& parameters = fixture->lesson.getParameters();
        fixture->values = sweepCase.values;
        fixture->values.set(parameters.width, size.width);
        fixture->values.set(parameters.height, size.height);
        if (sweepCase.draggedParameterIndex >= 0) {
            const Parameter& parameter = parameters.getParameter(sweepCase.draggedParameterIndex);
            const auto [minValue, maxValue] = parameter.sliderRange.value_or(parameter.range);
            const double value = maxValue - (maxValue - minValue) * (frameIndex % 7) / 14;
            fixture->values.setValue(sweepCase.draggedParameterIndex,
                                     parameter.type == ParameterType::Int
                                         ? ParameterValue(static_cast<int>(value))
                                         : ParameterValue(value));
        }
        fixture->renderFrame();
    };
}

Benchmark createSlowestCaseBenchmark(const Lesson& lesson, QList<SweepCase> cases, Size size)
{
    const int antialiasIndex = lesson.getParameters().findIndex("antialias");
    cases.removeIf([&](const SweepCase& sweepCase) {
        return antialiasIndex >= 0 && std::get<bool>(sweepCase.values.getValue(antialiasIndex));
    });
    const auto fixture = std::make_shared<BenchmarkFixture>(lesson.getId(), size);
    Benchmark benchmark{createRenderWorkload("bump", size)};
    double slowestMs = 0;
    for (const SweepCase& sweepCase : std::as_const(cases)) {
        const Workload workload = createSweepWorkload(sweepCase, size, fixture);
        // Take the minimum of up to 4 runs, stopping once this case cannot be the slowest.
        double minDurationMs = measureMilliseconds(workload);
        for (int frameIndex = 1; frameIndex < 4 && minDurationMs > slowestMs; ++frameIndex)
            minDurationMs = std::min(minDurationMs, measureMilliseconds(workload, frameIndex));
        if (minDurationMs > slowestMs) {
            slowestMs = minDurationMs;
            benchmark.candidateWorkloads = {workload};
            benchmark.nameSuffix = QString(", of %1: %2").arg(cases.size()).arg(sweepCase.name);
        }
    }
    return benchmark;
}

} // namespace

QList<BenchmarkRow> createSweepRows()
{
    QList<BenchmarkRow> rows;
    for (const Lesson* lesson : getLessons()) {
        for (const Size size : {Size{320, 240}, Size{3840, 2160}}) {
            const QString name =
                QString("%1 at %2x%3").arg(lesson->getId()).arg(size.width).arg(size.height);
            rows.append({name, "the default bump frame", createSlowdownGoal(3), [=] {
                             return createSlowestCaseBenchmark(
                                 *lesson,
                                 collectStepCases(*lesson) + collectParameterCases(*lesson), size);
                         }});
        }
    }
    return rows;
}

} // namespace rasterlab::bench
