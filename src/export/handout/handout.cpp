#include "export/handout/handout.h"

#include "assets/save_file.h"
#include "export/handout/pdf_paginator.h"
#include "export/handout/printed_lab.h"
#include "export/handout/printed_screen.h"
#include "lesson/history_text.h"
#include "painting/markdown_literals.h"

#include <QLocale>

namespace rasterlab {
namespace {

class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)
};

constexpr int bodyFontSize = 12;
constexpr double columnGap = 20;
constexpr double stepGap = 20;

/// A label followed by a blank line for a handwritten answer.
LayoutBlock createAnswerLine(const QString& label, double width)
{
    return createPaintedBlock(28, [=](QPainter& painter) {
        painter.setFont(createPrintFont(bodyFontSize));
        painter.setPen(QPen(getPrintTheme().text, 0.6));
        painter.drawText(0, 23, label);
        painter.drawLine(QLineF(painter.fontMetrics().horizontalAdvance(label) + 6, 25, width, 25));
    });
}

LayoutBlock createChoiceBlock(const LocalizedText& choice, bool isChecked, double width)
{
    const LayoutBlock checkBoxBlock = createPaintedBlock(15, [isChecked](QPainter& painter) {
        painter.setPen(QPen(getPrintTheme().text, 0.9));
        painter.drawRect(QRectF(1, 2, 11, 11));
        painter.setPen(QPen(getPrintTheme().text, 2));
        if (isChecked)
            painter.drawPolyline(QPolygonF({{3, 7}, {6, 11}, {14, 1}}));
    });
    return stackBlocksHorizontally(checkBoxBlock,
                                   createMarkdownBlock(convertToLiteralMarkdown(choice.getString()),
                                                       width - 20,
                                                       createPrintFont(bodyFontSize, isChecked)),
                                   20);
}

QString formatAnswerKeyText(const Question& question)
{
    const QString answer = question.getAnswerText();
    return question.tolerance > 0
               ? Handout::tr("Answer: %1, tolerance %2")
                     .arg(answer,
                          QString::number(question.tolerance, 'f', QLocale::FloatingPointShortest))
               : Handout::tr("Answer: %1").arg(answer);
}

LayoutBlock createQuestionBlock(const Question& question, bool isAnswerKey, double width)
{
    width -= leftBorderIndent;
    QList<LayoutBlock> blocks{
        createMarkdownBlock(question.text.getString(), width, createPrintFont(bodyFontSize, true))};
    if (const auto* multipleChoice = std::get_if<Question::MultipleChoice>(&question.answer)) {
        for (int i = 0; i < multipleChoice->choices.size(); ++i)
            blocks.append(createChoiceBlock(multipleChoice->choices[i],
                                            isAnswerKey && i == multipleChoice->correctIndex,
                                            width));
    } else if (isAnswerKey) {
        blocks.append(createPlainTextBlock(formatAnswerKeyText(question), width,
                                           createPrintFont(bodyFontSize, true)));
    } else if (std::holds_alternative<Point>(question.answer)) {
        blocks.append(createPlainTextBlock(Handout::tr("Mark it on the image."), width,
                                           createPrintFont(bodyFontSize)));
        blocks.append(createAnswerLine(Handout::tr("Pixel (x, y):"), width));
    } else {
        blocks.append(createAnswerLine(Handout::tr("Answer:"), width));
    }
    blocks.append(isAnswerKey ? createMarkdownBlock(question.reason.getString(), width,
                                                    createPrintFont(bodyFontSize))
                              : createAnswerLine(Handout::tr("Because:"), width));
    return addLeftBorder(stackBlocksVertically(blocks, 5), 2);
}

LayoutBlock createNotesBlock(const Step& step, double width)
{
    return addTitle(Handout::tr("For the teacher"),
                    createMarkdownBlock(step.notes.getString(), width, createPrintFont(11)), width);
}

/// Only the answer key uses the question's revealed state.
ViewState getPrintedViewState(const Step& step, bool isAnswerKey)
{
    if (!isAnswerKey || !step.question)
        return step.viewState;
    ViewState viewState = step.question->revealState;
    const auto* pixel = std::get_if<Point>(&step.question->answer);
    if (pixel && !viewState.selectedPixel &&
        Rect::fromSize(step.lesson->getParameters().getImageSize(viewState.values))
            .contains(*pixel))
        viewState.selectedPixel = *pixel;
    return viewState;
}

LayoutBlock createHeadingBlock(const Step& step, int stepNumber, double width)
{
    const LayoutBlock underlineBlock = createPaintedBlock(1, [width](QPainter& painter) {
        painter.fillRect(QRectF(0, 0, width, 0.8), getPrintTheme().text);
    });
    const QString title =
        step.lab ? Handout::tr("Lab: %1").arg(step.title.getString()) : step.title.getString();
    return stackBlocksVertically({createPlainTextBlock(QString("%1. %2").arg(stepNumber).arg(title),
                                                       width, createPrintFont(15, true)),
                                  underlineBlock},
                                 3);
}

/// Lays out `textColumn` on the left and `imageColumn` on the right, and appends each of
/// `columnPanels` to the shorter column.
LayoutBlock createColumnsBlock(LayoutBlock textColumn, LayoutBlock imageColumn,
                               const QList<LayoutBlock>& columnPanels, double imageLeft)
{
    for (const LayoutBlock& panel : columnPanels) {
        LayoutBlock& shorterColumn =
            textColumn.height < imageColumn.height ? textColumn : imageColumn;
        shorterColumn = stackBlocksVertically({shorterColumn, panel}, 9);
    }
    return stackBlocksHorizontally(textColumn, imageColumn, imageLeft);
}

LayoutBlock createStepTextBlock(const Step& step, bool isAnswerKey, double width)
{
    return stackBlocksVertically(
        {createMarkdownBlock(step.text.getString(), width, createPrintFont(bodyFontSize)),
         step.question ? createQuestionBlock(*step.question, isAnswerKey, width) : LayoutBlock()},
        9);
}

void appendStepBlocks(PdfPaginator& paginator, const Step& step, int stepNumber, bool isAnswerKey)
{
    const double width = paginator.getBodyWidth();
    const double columnWidth = (width - columnGap) / 2;
    const PrintedScreen printedScreen(step, *step.lesson, getPrintedViewState(step, isAnswerKey));
    QList<LayoutBlock> columnPanels = printedScreen.createColumnPanels(columnWidth);
    if (isAnswerKey)
        columnPanels.append(createNotesBlock(step, columnWidth));
    const LayoutBlock columnsBlock = createColumnsBlock(
        createStepTextBlock(step, isAnswerKey, columnWidth),
        printedScreen.createViewportBlock(columnWidth), columnPanels, width - columnWidth);
    paginator.addBlock(
        stackBlocksVertically({createHeadingBlock(step, stepNumber, width), columnsBlock}, 8),
        stepGap);
    for (const LayoutBlock& panel : printedScreen.createFullWidthPanels(width))
        paginator.addBlock(panel, 8);
}

/// Uses a smaller image than appendStepBlocks(), so that two labs fit on a page.
void appendLabBlocks(PdfPaginator& paginator, const Step& step, int stepNumber, bool isAnswerKey)
{
    const double width = paginator.getBodyWidth();
    const double imageLeft = 0.66 * width;
    const double columnWidth = imageLeft - columnGap;
    QList<LayoutBlock> textBlocks{createStepTextBlock(step, isAnswerKey, columnWidth)};
    if (isAnswerKey)
        textBlocks << createLabHintsBlock(*step.lab, columnWidth)
                   << createNotesBlock(step, columnWidth);
    // Move the starter code into the text column unless its lines would wrap at `columnWidth`.
    LayoutBlock starterBlock = createLabStarterBlock(*step.lab, width);
    if (createLabStarterBlock(*step.lab, columnWidth).height == starterBlock.height)
        textBlocks << std::exchange(starterBlock, {});
    const LayoutBlock imageBlock =
        createLabImageBlock(step, getPrintedViewState(step, isAnswerKey), width - imageLeft);
    paginator.addBlock(
        stackBlocksVertically(
            {createHeadingBlock(step, stepNumber, width),
             stackBlocksHorizontally(stackBlocksVertically(textBlocks, 9), imageBlock, imageLeft),
             starterBlock, createLabSolutionBlock(*step.lab, isAnswerKey, width)},
            8),
        stepGap);
}

LayoutBlock createTitleBlock(const Deck& deck, const QString& title, bool isAnswerKey, double width)
{
    const LayoutBlock nameAndDateRow =
        stackBlocksHorizontally(createAnswerLine(Handout::tr("Name:"), 0.62 * width),
                                createAnswerLine(Handout::tr("Date:"), 0.35 * width), 0.65 * width);
    return stackBlocksVertically(
        {createPlainTextBlock(title, width, createPrintFont(24, true)),
         isAnswerKey ? LayoutBlock() : nameAndDateRow,
         createMarkdownBlock(deck.introduction.getString(), width, createPrintFont(bodyFontSize))},
        10);
}

} // namespace

QPageSize::PageSizeId getDefaultPageSize()
{
    const QList usLetterTerritories{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                    QLocale::Philippines};
    return usLetterTerritories.contains(QLocale::system().territory()) ? QPageSize::Letter
                                                                       : QPageSize::A4;
}

void saveHandout(const Deck& deck, const HandoutOptions& options, const QString& path,
                 const ProgressCallback& reportProgress)
{
    const QString title = options.isAnswerKey
                              ? Handout::tr("%1: answer key").arg(deck.title.getString())
                              : deck.title.getString();
    const int stepCount = static_cast<int>(deck.steps.size());
    saveFile(path, [&](QIODevice& file) {
        PdfPaginator paginator(file, options.pageSize, title);
        paginator.addBlock(
            createTitleBlock(deck, title, options.isAnswerKey, paginator.getBodyWidth()), 0);
        for (int stepIndex = 0; stepIndex < stepCount; ++stepIndex) {
            reportProgress(stepIndex, stepCount);
            const Step& step = deck.steps[stepIndex];
            (step.lab ? appendLabBlocks : appendStepBlocks)(paginator, step, stepIndex + 1,
                                                            options.isAnswerKey);
        }
        const bool isWritten = paginator.finishDocument();
        reportProgress(stepCount, stepCount);
        return isWritten;
    });
}

} // namespace rasterlab
