#include "cli/commands.h"

#include "cli/output.h"
#include "cli/output_guard.h"
#include "cli/resolved_source.h"
#include "deck/deck_warnings.h"
#include "export/handout/handout.h"
#include "i18n/error.h"

namespace rasterlab {
namespace {

QPageSize::PageSizeId parsePageSize(const Arguments& arguments)
{
    if (!arguments.hasOption("paper"))
        return getDefaultPageSize();
    const QString paperName = arguments.getValue("paper").toLower();
    if (paperName != "a4" && paperName != "letter")
        throw UsageError(Arguments::tr("--paper takes a4 or letter, not “%1”.")
                             .arg(arguments.getValue("paper")));
    return paperName == "a4" ? QPageSize::A4 : QPageSize::Letter;
}

void runHandoutCommand(const Arguments& arguments)
{
    if (const Language* language = arguments.getLanguage())
        setLanguage(*language);
    const QString sourceName = arguments.getPositionalArguments(1, 1).front();
    const QString outputPath = arguments.getRequiredPath("o");
    if (!outputPath.endsWith(".pdf", Qt::CaseInsensitive))
        throw UsageError(Arguments::tr("A handout's file name must end in .pdf, and “%1” does not.")
                             .arg(outputPath));
    const HandoutOptions options{arguments.hasOption("answers"), parsePageSize(arguments)};
    const Deck deck = resolveFullDeck(sourceName);
    checkOutputIsNotInput(arguments, {sourceName}, deck.collectAssets());
    for (const QString& warning : collectDeckWarnings(deck))
        printError(warning);
    saveHandout(deck, options, outputPath);
}

} // namespace

Command createHandoutCommand()
{
    return {"handout",
            "SOURCE [--answers] [--lang LANG] [--paper a4|letter] -o OUT.pdf",
            Arguments::tr("Writes the steps as a worksheet; with --answers, as its answer key."),
            {createFlagOption("answers"), createValueOption("lang"), createValueOption("paper"),
             createValueOption("o")},
            runHandoutCommand,
            [](const Arguments& /*arguments*/) { return true; }};
}

} // namespace rasterlab
