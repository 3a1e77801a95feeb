#include "export/handout/pdf_paginator.h"

#include "painting/colors.h"

namespace rasterlab {

PdfPaginator::PdfPaginator(QIODevice& file, QPageSize::PageSizeId pageSize, const QString& title)
    : m_writer(&file)
{
    m_writer.setTitle(title);
    m_writer.setCreator("Rasterlab");
    m_writer.setResolution(96);
    m_writer.setPageLayout({QPageSize(pageSize), QPageLayout::Portrait, QMarginsF()});
    m_bodyRect = QRectF(0, 0, m_writer.width(), m_writer.height()).adjusted(56, 50, -56, -66);
    m_painter.begin(&m_writer);
    // Qt would otherwise embed images as JPEG, which is lossy.
    m_painter.setRenderHint(QPainter::LosslessImageRendering);
    paintFooter();
}

void PdfPaginator::addBlock(const LayoutBlock& block, double topMargin)
{
    if (block.height <= 0)
        return;
    if (m_usedHeight > 0)
        m_usedHeight += topMargin;
    const double minSplitHeight = 0.4 * m_bodyRect.height();
    if (m_usedHeight > 0 &&
        m_usedHeight + (block.height > m_bodyRect.height() ? minSplitHeight : block.height) >
            m_bodyRect.height())
        startNewPage();
    for (double top = 0; top < block.height;) {
        if (top > 0)
            startNewPage();
        double bottom = top + m_bodyRect.height() - m_usedHeight;
        const auto nextBreak = std::ranges::upper_bound(block.breakOffsets, bottom);
        if (bottom >= block.height)
            bottom = block.height;
        else if (nextBreak != block.breakOffsets.begin() && *(nextBreak - 1) > top)
            bottom = *(nextBreak - 1);

        m_painter.save();
        m_painter.translate(m_bodyRect.left(), m_bodyRect.top() + m_usedHeight - top);
        m_painter.setClipRect(QRectF(-m_bodyRect.left(), top, m_writer.width(), bottom - top));
        block.paintContent(m_painter, top, bottom);
        m_painter.restore();
        m_usedHeight += bottom - top;
        top = bottom;
    }
}

void PdfPaginator::startNewPage()
{
    m_writer.newPage();
    m_usedHeight = 0;
    ++m_pageNumber;
    paintFooter();
}

void PdfPaginator::paintFooter()
{
    const QRectF footerRect(m_bodyRect.left(), m_bodyRect.bottom() + 12, getBodyWidth(), 18);
    m_painter.setFont(createPrintFont(10));
    m_painter.setPen(getPrintTheme().mutedText);
    m_painter.drawText(footerRect, Qt::AlignVCenter | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(m_writer.title(), Qt::ElideRight,
                                                          qRound(getBodyWidth()) - 60));
    m_painter.drawText(footerRect, Qt::AlignVCenter | Qt::AlignRight,
                       QString::number(m_pageNumber));
}

} // namespace rasterlab
