#include "export/handout/printed_lab.h"

#include "export/handout/printed_screen.h"
#include "i18n/error.h"
#include "labs/lua/scripted_lesson.h"

namespace rasterlab {
namespace {

class PrintedLab {
    Q_DECLARE_TR_FUNCTIONS(PrintedLab)
};

LayoutBlock createScriptBlock(const QString& title, QString code, double width)
{
    while (code.endsWith('\n'))
        code.chop(1);
    code.replace('\t', "  ");
    return addTitle(
        title,
        addLeftBorder(createPlainTextBlock(code, width - leftBorderIndent, createPrintCodeFont(11)),
                      1),
        width);
}

LayoutBlock createRuledLinesBlock(qsizetype lineCount, double width)
{
    const LayoutBlock lineBlock = createPaintedBlock(22, [width](QPainter& painter) {
        painter.fillRect(QRectF(0, 21, width, 0.6), getPrintTheme().mutedText);
    });
    return stackBlocksVertically(QList<LayoutBlock>(lineCount, lineBlock), 0);
}

} // namespace

LayoutBlock createLabImageBlock(const Step& step, const ViewState& viewState, double width)
{
    const Lab& lab = *step.lab;
    const QString title = step.isGradedLab() ? PrintedLab::tr("The expected image")
                                             : PrintedLab::tr("The script's output");
    try {
        const auto lesson =
            step.isGradedLab()
                ? createReferenceLesson(step)
                : createScriptedLesson(step, lab.studentCode.value_or(lab.starterCode));
        return addTitle(title, PrintedScreen(step, *lesson, viewState).createViewportBlock(width),
                        width);
    } catch (const Error& error) {
        // Starter code may fail intentionally.
        if (!lab.referenceSolution.isEmpty())
            throw Error(PrintedLab::tr("The model answer of “%1” fails. %2")
                            .arg(step.id, error.getMessage()));
        return addTitle(title, createPlainTextBlock(error.getMessage(), width, createPrintFont(11)),
                        width);
    }
}

LayoutBlock createLabHintsBlock(const Lab& lab, double width)
{
    constexpr double indent = 18;
    QList<LayoutBlock> hintBlocks;
    for (const LocalizedText& hint : lab.hints) {
        hintBlocks.append(stackBlocksHorizontally(
            createPlainTextBlock(QString("%1.").arg(hintBlocks.size() + 1), width,
                                 createPrintFont(11)),
            createMarkdownBlock(hint.getString(), width - indent, createPrintFont(11)), indent));
    }
    return addTitle(PrintedLab::tr("Hints"), stackBlocksVertically(hintBlocks, 2), width);
}

LayoutBlock createLabStarterBlock(const Lab& lab, double width)
{
    return createScriptBlock(PrintedLab::tr("The starter code"), lab.starterCode, width);
}

LayoutBlock createLabSolutionBlock(const Lab& lab, bool isAnswerKey, double width)
{
    QList<LayoutBlock> blocks;
    if (lab.studentCode) {
        blocks.append(createScriptBlock(PrintedLab::tr("Your code"), *lab.studentCode, width));
    } else if (lab.referenceSolution.isEmpty() ? !lab.expectedImages.isEmpty() : !isAnswerKey) {
        // A student deck has no reference solution to derive `lineCount` from.
        const qsizetype lineCount =
            lab.referenceSolution.isEmpty()
                ? 10
                : std::clamp<qsizetype>(lab.referenceSolution.count('\n') + 1, 4, 16);
        blocks.append(
            addTitle(PrintedLab::tr("Your code"), createRuledLinesBlock(lineCount, width), width));
    }
    if (isAnswerKey)
        blocks.append(
            createScriptBlock(PrintedLab::tr("The model answer"), lab.referenceSolution, width));
    return stackBlocksVertically(blocks, 8);
}

} // namespace rasterlab
