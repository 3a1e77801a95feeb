#include "cli/commands.h"

#include "cli/output.h"
#include "cli/output_guard.h"
#include "deck/deck_file.h"
#include "export/image/image_allocation.h"
#include "export/image/image_file.h"
#include "labs/checking/lab_checker.h"
#include "labs/grading/grades_file.h"
#include "labs/grading/grading.h"
#include "lesson/qimage_wrapper.h"
#include "lesson/suggestion.h"
#include "raster/framebuffer/image_difference.h"

#include <QPainter>

namespace rasterlab {
namespace {

Deck loadLabDeck(const Arguments& arguments)
{
    if (!arguments.hasOption("labs"))
        return collectBuiltInLabs();
    const QString path = arguments.getRequiredPath("labs");
    Deck deck = readDeck(path);
    rejectLabWork(deck);
    checkOutputIsNotInput(arguments, {path}, deck.collectAssets());
    deck.id = getDeckId(deck, path);
    return deck;
}

Step requireLab(const Deck& deck, const QString& labId)
{
    QStringList labIds;
    for (const Step& lab : getGradedLabs(deck)) {
        if (lab.id == labId)
            return lab;
        labIds.append(lab.id);
    }
    if (labIds.isEmpty())
        throw FileError(
            Arguments::tr("The deck “%1” has no lab with a model answer.").arg(deck.id));
    throw UsageError(
        Arguments::tr("There is no lab “%1”. The labs are %2.").arg(labId, labIds.join(", ")) +
        formatSuggestion(labId, labIds));
}

/// Draws `expected`, `actual` and their difference side by side.
QImage createComparisonImage(const Framebuffer& expected, const Framebuffer& actual)
{
    constexpr int spacing = 8;
    const int columnStride = expected.getSize().width + spacing;
    QImage image = requireAllocatedImage(
        {3 * columnStride - spacing, expected.getSize().height, QImage::Format_RGB32});
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.drawImage(0, 0, wrapAsQImage(expected));
    painter.drawImage(columnStride, 0, wrapAsQImage(actual));
    painter.drawImage(2 * columnStride, 0,
                      wrapAsQImage(computeImageDifference(expected, actual).image));
    return image;
}

void runCheckCommand(const Arguments& arguments)
{
    const QStringList positionalArguments = arguments.getPositionalArguments(2, 2);
    if (arguments.hasOption("o"))
        requireExportImageExtension(arguments.getRequiredPath("o"));
    checkOutputIsNotInput(arguments, {positionalArguments[1]}, {});
    const Step lab = requireLab(loadLabDeck(arguments), positionalArguments[0]);
    const CheckResult result = LabChecker(lab).checkScript(readScript(positionalArguments[1]));
    if (result.actualImage && arguments.hasOption("o")) {
        saveImage(createComparisonImage(result.expectedImage->screen, result.actualImage->screen),
                  arguments.getRequiredPath("o"));
    }
    if (!result.hasPassed)
        throw Error(Arguments::tr("“%1” failed %2. %3")
                        .arg(positionalArguments[1], lab.id, result.getFullMessage()));
    printLine(Arguments::tr("“%1” passed %2. %3")
                  .arg(positionalArguments[1], lab.id, result.getFullMessage()));
}

void runMarkCommand(const Arguments& arguments)
{
    const QString directory = arguments.getPositionalArguments(1, 1).front();
    const QString outputPath = arguments.getRequiredPath("o");
    if (!outputPath.endsWith(".csv", Qt::CaseInsensitive))
        arguments.throwUsageError(
            Arguments::tr("The output file name must end in .csv, and “%1” does not.")
                .arg(outputPath));
    if (!isGradesFile(outputPath))
        checkOutputIsNew(arguments);
    const QList<Grade> grades = gradeDirectory(directory, loadLabDeck(arguments));
    writeGradesFile(grades, outputPath);
    printLine(formatGradeSummary(grades));
}

} // namespace

Command createCheckCommand()
{
    return {"check",
            "LAB SCRIPT.lua [--labs DECK] [-o FAILURE.png]",
            Arguments::tr("Checks a script against a lab's model answer."),
            {createValueOption("labs"), createValueOption("o")},
            runCheckCommand};
}

Command createMarkCommand()
{
    return {
        "mark",
        "DIRECTORY [--labs DECK] -o MARKS.csv",
        Arguments::tr("Reruns the lab work in a directory, and writes a row for each submission."),
        {createValueOption("labs"), createValueOption("o")},
        runMarkCommand};
}

} // namespace rasterlab
