#include "cli/resolved_source.h"

#include "cli/output.h"
#include "cli/output_guard.h"
#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "deck/deck_warnings.h"
#include "i18n/error.h"
#include "labs/lua/script_runner.h"
#include "labs/lua/scripted_lesson.h"
#include "lessons/catalog.h"

namespace rasterlab {
namespace {

ResolvedSource createStepSource(const Deck& deck, int stepIndex)
{
    const Step& step = deck.steps.at(stepIndex);
    return {*step.lesson, step.viewState.values, deck, stepIndex};
}

const Lesson& requireSourceLesson(const QString& sourceName)
try {
    return requireLesson(sourceName);
} catch (const UsageError& error) {
    throw UsageError(error.getMessage() + Arguments::tr(" A deck's file name ends in .rasterlab."));
}

} // namespace

QStringList ResolvedSource::collectWarnings() const
{
    QStringList warnings =
        collectAssetWarnings(values) + (stepIndex ? collectDeckWarnings(deck) : QStringList());
    warnings.removeDuplicates();
    return warnings;
}

Deck resolveFullDeck(const QString& sourceName)
{
    return hasDeckExtension(sourceName) ? readDeck(sourceName)
                                        : createBuiltInCourse(requireSourceLesson(sourceName));
}

ResolvedSource resolveBaseSource(const QString& sourceName, const Arguments& arguments)
{
    const Lesson* lesson =
        hasDeckExtension(sourceName) ? nullptr : &requireSourceLesson(sourceName);
    Deck deck = lesson ? getBuiltInDeck(*lesson) : readDeck(sourceName);
    // Loading the labs also loads their assets, so do it only if --step may refer to a lab.
    if (lesson && arguments.hasOption("step") && !deck.findStep(arguments.getValue("step")))
        deck = createBuiltInCourse(*lesson);
    if (arguments.hasOption("step"))
        return createStepSource(deck, deck.requireStepIndex(arguments.getValue("step")));
    if (lesson)
        return {*lesson, lesson->getParameters().getDefaults(), deck};
    return createStepSource(deck, deck.startStepIndex);
}

ResolvedSource resolveSource(const QString& sourceName, const Arguments& arguments)
{
    ResolvedSource source = resolveBaseSource(sourceName, arguments);
    arguments.applyStateOptions(source.lesson, source.values);
    const QStringList inputPaths{hasDeckExtension(sourceName) ? sourceName : QString(),
                                 arguments.hasOption("script") ? arguments.getRequiredPath("script")
                                                               : QString()};
    checkOutputIsNotInput(arguments, inputPaths,
                          source.deck.collectAssets() + source.values.collectAssets());
    for (const QString& warning : source.collectWarnings())
        printError(warning);
    return source;
}

ResolvedSource resolveScriptedSource(const QString& sourceName, const Arguments& arguments)
{
    ResolvedSource source = resolveSource(sourceName, arguments);
    if (!arguments.hasOption("script"))
        return source;
    if (!source.stepIndex || !source.deck.steps[*source.stepIndex].lab)
        arguments.throwUsageError(
            Arguments::tr("--script requires a --step that is a lab or a playground."));
    const std::shared_ptr<const Lesson> lesson = createScriptedLesson(
        source.deck.steps[*source.stepIndex], readScript(arguments.getRequiredPath("script")));
    return {*lesson, source.values, source.deck, source.stepIndex, lesson};
}

} // namespace rasterlab
