#include "gui/theme/markdown_label.h"

#include "gui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QtMath>

namespace rasterlab {

MarkdownLabel::MarkdownLabel(QWidget* parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void MarkdownLabel::setMarkdown(const QString& text)
{
    ensurePolished();
    m_markdown = text;
    updateTextLayout();
    setAccessibleName(getPlainText());
    setVisible(!text.isEmpty());
}

void MarkdownLabel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        updateTextLayout();
}

void MarkdownLabel::updateTextLayout()
{
    m_document.setDefaultFont(font());
    m_document.setIndentWidth(1.2 * fontMetrics().height());
    m_document.setDeckText(m_markdown);
    for (QTextBlock block = m_document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (getAppearance().isPresenting) {
            QTextBlockFormat compactFormat = block.blockFormat();
            compactFormat.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
            compactFormat.setTopMargin(block == m_document.begin() ? 0
                                                                   : fontMetrics().height() / 5.0);
            compactFormat.setBottomMargin(0);
            cursor.setBlockFormat(compactFormat);
        }
        // Qt gives inline code an absolute font size, which would not scale with the other text.
        for (QTextLayout::FormatRange range : block.textFormats()) {
            range.format.clearProperty(QTextFormat::FontPointSize);
            range.format.clearProperty(QTextFormat::FontPixelSize);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(range.format);
        }
    }
    updateGeometry();
    update();
}

int MarkdownLabel::computeUnwrappedWidth() const
{
    m_document.setTextWidth(-1);
    return qCeil(m_document.idealWidth());
}

int MarkdownLabel::heightForWidth(int width) const
{
    m_document.setTextWidth(width);
    return qCeil(m_document.size().height());
}

void MarkdownLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_document.setTextWidth(width());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, getTheme().text);
    m_document.documentLayout()->draw(&painter, context);
}

} // namespace rasterlab
