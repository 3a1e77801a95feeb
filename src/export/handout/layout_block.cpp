#include "export/handout/layout_block.h"

#include "i18n/language.h"
#include "painting/colors.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QTextBlock>
#include <QTextCursor>

namespace rasterlab {
namespace {

void paintTranslatedBlock(QPainter& painter, const LayoutBlock& block, QPointF origin, double top,
                          double bottom)
{
    if (block.height <= 0 || origin.y() >= bottom || origin.y() + block.height <= top)
        return;
    painter.save();
    painter.translate(origin);
    block.paintContent(painter, top - origin.y(), bottom - origin.y());
    painter.restore();
}

QFont configurePrintFont(QFont font, int pixelSize)
{
    font.setPixelSize(pixelSize);
    // Hinting would snap glyph advances to screen pixels.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

LayoutBlock createDocumentBlock(const std::shared_ptr<MarkdownDocument>& document, double width)
{
    if (document->isEmpty())
        return {};
    document->setUseDesignMetrics(true);
    document->setTextWidth(width);
    LayoutBlock block{document->size().height(),
                      [document, width](QPainter& painter, double top, double bottom) {
                          QAbstractTextDocumentLayout::PaintContext context;
                          context.palette.setColor(QPalette::Text, getPrintTheme().text);
                          context.clip = QRectF(0, top, width, bottom - top);
                          document->documentLayout()->draw(&painter, context);
                      }};
    for (QTextBlock paragraph = document->begin(); paragraph.isValid();
         paragraph = paragraph.next()) {
        const double top = document->documentLayout()->blockBoundingRect(paragraph).top();
        for (int lineIndex = 0; lineIndex < paragraph.layout()->lineCount(); ++lineIndex)
            block.breakOffsets.append(top + paragraph.layout()->lineAt(lineIndex).y());
    }
    std::ranges::sort(block.breakOffsets);
    return block;
}

} // namespace

LayoutBlock createPaintedBlock(double height, const std::function<void(QPainter&)>& paintContent)
{
    return {height, [paintContent](QPainter& painter, double /*top*/, double /*bottom*/) {
                paintContent(painter);
            }};
}

LayoutBlock stackBlocksVertically(const QList<LayoutBlock>& blocks, double spacing)
{
    LayoutBlock combinedBlock;
    QList<double> blockTops;
    for (const LayoutBlock& block : blocks) {
        const double top =
            combinedBlock.height + (combinedBlock.height > 0 && block.height > 0 ? spacing : 0);
        blockTops.append(top);
        combinedBlock.breakOffsets.append(top);
        for (const double breakOffset : block.breakOffsets)
            combinedBlock.breakOffsets.append(top + breakOffset);
        combinedBlock.height = top + block.height;
    }
    combinedBlock.paintContent = [blocks, blockTops](QPainter& painter, double top, double bottom) {
        for (qsizetype i = 0; i < blocks.size(); ++i)
            paintTranslatedBlock(painter, blocks[i], {0, blockTops[i]}, top, bottom);
    };
    return combinedBlock;
}

LayoutBlock stackBlocksHorizontally(const LayoutBlock& leftBlock, const LayoutBlock& rightBlock,
                                    double rightOffset)
{
    const auto [shorterBlock, tallerBlock] = leftBlock.height < rightBlock.height
                                                 ? std::pair(&leftBlock, &rightBlock)
                                                 : std::pair(&rightBlock, &leftBlock);
    LayoutBlock combinedBlock{
        tallerBlock->height, [=](QPainter& painter, double top, double bottom) {
            paintTranslatedBlock(painter, leftBlock, {0, 0}, top, bottom);
            paintTranslatedBlock(painter, rightBlock, {rightOffset, 0}, top, bottom);
        }};
    for (const double breakOffset : tallerBlock->breakOffsets) {
        if (breakOffset >= shorterBlock->height)
            combinedBlock.breakOffsets.append(breakOffset);
    }
    return combinedBlock;
}

LayoutBlock addLeftBorder(const LayoutBlock& block, double borderWidth)
{
    return {block.height,
            [=](QPainter& painter, double top, double bottom) {
                painter.fillRect(QRectF(0, 0, borderWidth, block.height),
                                 getPrintTheme().mutedText);
                paintTranslatedBlock(painter, block, {leftBorderIndent, 0}, top, bottom);
            },
            block.breakOffsets};
}

LayoutBlock addTitle(const QString& title, const LayoutBlock& body, double width)
{
    if (body.height <= 0)
        return {};
    const LayoutBlock titleBlock = createPlainTextBlock(title, width, createPrintFont(11, true));
    LayoutBlock combinedBlock = stackBlocksVertically({titleBlock, body}, 4);
    // Prevent a page break between the title and the first line of the body.
    combinedBlock.breakOffsets.removeIf(
        [&](double breakOffset) { return breakOffset < titleBlock.height + 20; });
    return combinedBlock;
}

QFont createPrintFont(int pixelSize, bool isBold)
{
    QFont font = configurePrintFont(addFallbackFontFamilies(QGuiApplication::font()), pixelSize);
    font.setBold(isBold);
    return font;
}

QFont createPrintCodeFont(int pixelSize)
{
    return configurePrintFont(getCodeFont(), pixelSize);
}

LayoutBlock createMarkdownBlock(const QString& markdown, double width, const QFont& font)
{
    const auto document = std::make_shared<MarkdownDocument>();
    document->setDefaultFont(font);
    document->setDeckText(markdown);
    // Qt derives paragraph spacing from the point size, but `font` has a pixel size.
    for (QTextBlock paragraph = document->begin().next(); paragraph.isValid();
         paragraph = paragraph.next()) {
        QTextBlockFormat spacingFormat;
        spacingFormat.setTopMargin(font.pixelSize() / 3.0);
        QTextCursor(paragraph).mergeBlockFormat(spacingFormat);
    }
    return createDocumentBlock(document, width);
}

LayoutBlock createPlainTextBlock(const QString& text, double width, const QFont& font)
{
    const auto document = std::make_shared<MarkdownDocument>();
    document->setDefaultFont(font);
    document->setPlainText(text);
    return createDocumentBlock(document, width);
}

} // namespace rasterlab
