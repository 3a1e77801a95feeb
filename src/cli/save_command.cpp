#include "cli/commands.h"

#include "assets/save_file.h"
#include "cli/output.h"
#include "cli/output_guard.h"
#include "cli/resolved_source.h"
#include "deck/deck_file.h"
#include "labs/checking/student_deck.h"

namespace rasterlab {
namespace {

/// Builds a deck whose start step has the values of `source`.
Deck buildDeckToSave(const ResolvedSource& source, bool shouldKeepAllSteps)
{
    if (!source.stepIndex)
        return createSingleStepDeck(source.lesson, {.values = source.values});
    Deck deck = source.deck;
    deck.startStepIndex = *source.stepIndex;
    Step& step = deck.steps[deck.startStepIndex];
    step.setValues(source.values);
    // Format 1 lab work contains the teacher's notes and reference solutions.
    if (isLabWork(deck))
        return migrateLabWork(deck).labWork;
    return shouldKeepAllSteps ? deck : Deck{.title = deck.title, .steps = {step}};
}

void runSaveCommand(const Arguments& arguments)
{
    const QString sourceName = arguments.getPositionalArguments(1, 1).front();
    const QString outputPath = arguments.getRequiredPath("o");
    if (!hasDeckExtension(outputPath)) {
        arguments.throwUsageError(
            Arguments::tr("A deck's file name must end in .rasterlab, and “%1” does not.")
                .arg(outputPath));
    }
    const bool isDeckFile = hasDeckExtension(sourceName);
    const Deck deck = buildDeckToSave(resolveSource(sourceName, arguments), isDeckFile);
    if (isLabWork(deck) && (arguments.hasOption("set") || arguments.hasOption("size") ||
                            arguments.hasOption("frame"))) {
        arguments.throwUsageError(
            Arguments::tr(
                "“%1” is lab work, which stores only code. Omit --set, --size and --frame.")
                .arg(sourceName));
    }
    checkOutputIsNew(arguments);
    if (arguments.hasOption("student")) {
        writeDeck(createStudentDeck(deck, getDeckId(deck, isDeckFile ? sourceName : outputPath)),
                  outputPath);
        return;
    }
    if (isDeckFile && isSameFile(sourceName, outputPath))
        updateDeck(deck, outputPath);
    else
        writeDeck(deck, outputPath);
    if (hasTeacherContent(deck)) {
        printLine(Arguments::tr(
                      "“%1” contains notes or model answers. For a student copy, add --student.")
                      .arg(outputPath));
    }
}

} // namespace

Command createSaveCommand()
{
    return {"save", "SOURCE [STATE] [--student] -o OUT.rasterlab",
            Arguments::tr("Writes a deck that starts in this state, with its files embedded. With "
                          "--student, it has no notes or model answers."),
            createStateOptions() + QList{createFlagOption("student"), createValueOption("o")},
            runSaveCommand};
}

} // namespace rasterlab
