#include "deck/deck_warnings.h"

#include "lesson/source_code.h"

#include <set>

namespace rasterlab {

QStringList collectDeckWarnings(const Deck& deck)
{
    QStringList warnings;
    std::set<std::pair<const Lesson*, QString>> checkedFunctions;
    const auto checkViewState = [&](const Step& step, const ViewState& viewState) {
        warnings += collectAssetWarnings(viewState.values);
        if (!viewState.functionName.isEmpty() &&
            checkedFunctions.emplace(step.lesson, viewState.functionName).second &&
            !findFunction(*step.lesson, viewState.functionName)) {
            warnings.append(QCoreApplication::translate(
                                "Deck",
                                "The step “%1” refers to the function “%2”, which is not in its "
                                "lesson's code: check the spelling.")
                                .arg(step.id, viewState.functionName));
        }
        for (const QString& figureId : viewState.figureIds) {
            if (!step.lesson->getFigureIds().contains(figureId)) {
                warnings.append(QCoreApplication::translate(
                                    "Deck",
                                    "The step “%1” refers to the figure “%2”, which its lesson "
                                    "does not have: check the spelling.")
                                    .arg(step.id, figureId));
            }
        }
    };
    for (const Step& step : deck.steps) {
        checkViewState(step, step.viewState);
        if (step.question)
            checkViewState(step, step.question->revealState);
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace rasterlab
