#pragma once

#include "export/handout/layout_block.h"

#include <QPageSize>
#include <QPdfWriter>

namespace rasterlab {

/// Lays out blocks sequentially on the numbered pages of a PDF.
class PdfPaginator {
public:
    PdfPaginator(QIODevice& file, QPageSize::PageSizeId pageSize, const QString& title);

    double getBodyWidth() const { return m_bodyRect.width(); }
    /// A block that does not fit moves to a new page. It is split only if it is taller than a page.
    /// `topMargin` is ignored at the top of a page.
    void addBlock(const LayoutBlock& block, double topMargin);
    /// Returns false if writing failed.
    bool finishDocument() { return m_painter.end(); }

private:
    void startNewPage();
    void paintFooter();

    QPdfWriter m_writer;
    QPainter m_painter;
    QRectF m_bodyRect;
    double m_usedHeight = 0;
    int m_pageNumber = 1;
};

} // namespace rasterlab
