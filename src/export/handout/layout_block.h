#pragma once

// A handout is laid out as blocks, stacked vertically and horizontally. The unit is 1/96 inch.

#include "painting/markdown_document.h"

#include <QFont>
#include <QList>
#include <QPainter>

#include <functional>
#include <memory>

namespace rasterlab {

struct LayoutBlock {
    double height = 0;
    /// Paints with the top left corner at (0, 0). The output is clipped from `top` to `bottom`.
    std::function<void(QPainter&, double top, double bottom)> paintContent;
    /// The y offsets at which a page break is allowed, in ascending order.
    QList<double> breakOffsets;
};

/// A block with no page breaks.
LayoutBlock createPaintedBlock(double height, const std::function<void(QPainter&)>& paintContent);
/// Empty blocks add no `spacing`.
LayoutBlock stackBlocksVertically(const QList<LayoutBlock>& blocks, double spacing);
/// `rightBlock` starts at x = `rightOffset`.
LayoutBlock stackBlocksHorizontally(const LayoutBlock& leftBlock, const LayoutBlock& rightBlock,
                                    double rightOffset);
LayoutBlock addLeftBorder(const LayoutBlock& block, double borderWidth);
inline constexpr double leftBorderIndent = 12;
/// Returns an empty block if `body` is empty.
LayoutBlock addTitle(const QString& title, const LayoutBlock& body, double width);

QFont createPrintFont(int pixelSize, bool isBold = false);
QFont createPrintCodeFont(int pixelSize);

LayoutBlock createMarkdownBlock(const QString& markdown, double width, const QFont& font);
LayoutBlock createPlainTextBlock(const QString& text, double width, const QFont& font);

} // namespace rasterlab
