#include "gui/panels/memory_view.h"

#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "painting/byte_painting.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace rasterlab {

MemoryView::MemoryView(QWidget* parent)
    : QAbstractScrollArea(parent), m_byteEditor(new QLineEdit(viewport()))
{
    setFont(getCodeFont());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_byteEditor->hide();
    m_byteEditor->setAlignment(Qt::AlignCenter);
    m_byteEditor->setAccessibleName(tr("New byte value"));
    connect(m_byteEditor, &QLineEdit::editingFinished, this, &MemoryView::finishEdit);
}

void MemoryView::setContents(Contents contents)
{
    const bool hasFormatChanged = !m_contents.framebuffer || m_contents.framebuffer->getFormat() !=
                                                                 contents.framebuffer->getFormat();
    m_contents = std::move(contents);
    m_currentOffset = std::min(m_currentOffset, getByteCount() - 1);
    if (hasFormatChanged)
        updateLineLayout();
    viewport()->update();
}

void MemoryView::setNumberBase(NumberBase numberBase)
{
    m_numberBase = numberBase;
    m_byteEditor->hide();
    updateLineLayout();
}

int MemoryView::getByteCount() const
{
    return m_contents.framebuffer ? m_contents.framebuffer->getFormat().getByteCount() : 0;
}

void MemoryView::updateLineLayout()
{
    if (!m_contents.framebuffer)
        return;
    const BufferFormat& format = m_contents.framebuffer->getFormat();
    const int digitWidth = QFontMetrics(getCodeFont()).horizontalAdvance('0');

    m_gutterWidth = digitWidth * (static_cast<int>(QString::number(getByteCount()).size()) + 2);
    m_cellSize = computeByteCellSize(QFontMetrics(getCodeFont()), m_numberBase);

    // Each line holds an integer number of pixels, or exactly one buffer row if that fits.
    const int maxColumnCount =
        std::max(1, (viewport()->width() - m_gutterWidth - 2) / m_cellSize.width());
    const int bytesPerPixel = format.layout.bytesPerPixel;
    m_bytesPerLine = format.pitch <= maxColumnCount
                         ? format.pitch
                         : std::max(std::min(maxColumnCount, bytesPerPixel),
                                    maxColumnCount / bytesPerPixel * bytesPerPixel);

    const int lineCount = ceilDiv(getByteCount(), m_bytesPerLine);
    const qint64 scrollRange = qint64{lineCount} * m_cellSize.height() + 2 - viewport()->height();
    verticalScrollBar()->setRange(0, static_cast<int>(std::clamp<qint64>(
                                         scrollRange, 0, std::numeric_limits<int>::max() / 2)));
    verticalScrollBar()->setSingleStep(m_cellSize.height());
    verticalScrollBar()->setPageStep(viewport()->height());
    scrollToRange({m_currentOffset, m_currentOffset + 1});
    viewport()->update();
}

QRect MemoryView::getCellRect(int offset) const
{
    const qint64 top =
        qint64{offset / m_bytesPerLine} * m_cellSize.height() + 1 - verticalScrollBar()->value();
    return {QPoint(m_gutterWidth + offset % m_bytesPerLine * m_cellSize.width(),
                   static_cast<int>(std::min<qint64>(top, 1 << 30))),
            m_cellSize};
}

void MemoryView::scrollToRange(ByteRange byteRange)
{
    const QRect firstCellRect = getCellRect(byteRange.begin);
    if (firstCellRect.top() < 0 ||
        getCellRect(byteRange.end - 1).bottom() >= viewport()->height()) {
        const int contextLineCount = viewport()->height() / m_cellSize.height() / 3;
        verticalScrollBar()->setValue(verticalScrollBar()->value() + firstCellRect.top() - 1 -
                                      contextLineCount * m_cellSize.height());
    }
}

void MemoryView::setCurrentOffset(int offset)
{
    m_currentOffset = std::clamp(offset, 0, std::max(0, getByteCount() - 1));
    viewport()->update();
}

QString MemoryView::getChannelLabel(int offset) const
{
    return getByteChannelLabel(m_contents.framebuffer->getFormat(), offset);
}

QString MemoryView::formatCellText(int offset) const
{
    return formatByte(m_contents.framebuffer->getBytes()[offset], m_numberBase);
}

void MemoryView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setFont(getCodeFont());
    const int firstLine = verticalScrollBar()->value() / m_cellSize.height();
    const int endLine = firstLine + viewport()->height() / m_cellSize.height() + 2;
    for (int offset = firstLine * m_bytesPerLine;
         offset < std::min(getByteCount(), endLine * m_bytesPerLine); ++offset) {
        if (offset % m_bytesPerLine == 0) {
            painter.setPen(getTheme().mutedText);
            painter.drawText(
                QRect(0, getCellRect(offset).top(), m_gutterWidth - 7, m_cellSize.height()),
                Qt::AlignRight | Qt::AlignVCenter, QString::number(offset));
        }
        if (offset == m_currentOffset && hasFocus())
            painter.fillRect(getCellRect(offset), applyAlpha(getTheme().accent, 70));
        paintByte(painter, getCellRect(offset), *m_contents.framebuffer, offset, m_numberBase,
                  getTheme());
    }
    if (m_contents.writtenRange)
        paintRange(painter, *m_contents.writtenRange,
                   QPen(getTheme().yellow, scaleLength(4), Qt::DotLine));
    paintRange(painter, m_contents.selectedRange, QPen(getTheme().accent, scaleLength(2)));
}

void MemoryView::paintRange(QPainter& painter, ByteRange byteRange, const QPen& pen) const
{
    painter.setPen(pen);
    for (int startOffset = byteRange.begin; startOffset < byteRange.end;) {
        const int endOffset =
            std::min(byteRange.end, (startOffset / m_bytesPerLine + 1) * m_bytesPerLine);
        const QRect spanRect = getCellRect(startOffset) | getCellRect(endOffset - 1);
        if (spanRect.intersects(viewport()->rect()))
            painter.drawRect(spanRect);
        startOffset = endOffset;
    }
}

void MemoryView::resizeEvent(QResizeEvent* /*event*/)
{
    updateLineLayout();
}

void MemoryView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        updateLineLayout();
}

void MemoryView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_byteEditor->setGeometry(getCellRect(m_currentOffset).adjusted(-4, 4, 4, -2));
    viewport()->update();
}

void MemoryView::selectByte(int offset)
{
    if (offset < 0 || offset >= getByteCount())
        return;
    setCurrentOffset(offset);
    scrollToRange({offset, offset + 1});
    Q_EMIT byteSelected(offset);
}

void MemoryView::mousePressEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    const int column = floorDiv(position.x() - m_gutterWidth, m_cellSize.width());
    if (column >= 0 && column < m_bytesPerLine)
        selectByte((position.y() - 1 + verticalScrollBar()->value()) / m_cellSize.height() *
                       m_bytesPerLine +
                   column);
}

void MemoryView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    beginEdit({});
}

void MemoryView::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, int> offsetDeltaByKey{{Qt::Key_Left, -1},
                                           {Qt::Key_Right, 1},
                                           {Qt::Key_Up, -m_bytesPerLine},
                                           {Qt::Key_Down, m_bytesPerLine}};
    bool isDigit = false;
    event->text().toInt(&isDigit, getNumberBaseInfo(m_numberBase).radix);
    if (m_byteEditor->isVisible()) {
        // Key events that the editor ignores propagate to this view.
        if (event->key() == Qt::Key_Escape) {
            m_byteEditor->setText(formatCellText(m_currentOffset));
            finishEdit();
        }
    } else if (offsetDeltaByKey.contains(event->key())) {
        selectByte(m_currentOffset + offsetDeltaByKey[event->key()]);
    } else if (isDigit || event->key() == Qt::Key_F2) {
        beginEdit(isDigit ? event->text() : QString());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void MemoryView::beginEdit(const QString& initialText)
{
    if (!m_contents.isEditable)
        return;
    m_byteEditor->setGeometry(getCellRect(m_currentOffset).adjusted(-4, 4, 4, -2));
    m_byteEditor->setText(formatCellText(m_currentOffset).trimmed());
    m_byteEditor->selectAll();
    if (!initialText.isEmpty())
        m_byteEditor->insert(initialText);
    m_byteEditor->show();
    m_byteEditor->setFocus();
}

void MemoryView::finishEdit()
{
    if (m_byteEditor->isHidden())
        return;
    const QSignalBlocker signalBlocker(m_byteEditor);
    if (m_byteEditor->hasFocus())
        setFocus();
    m_byteEditor->hide();

    bool isNumber = false;
    const int radix = getNumberBaseInfo(m_numberBase).radix;
    const uint byteValue = m_byteEditor->text().toUInt(&isNumber, radix);
    if (!isNumber || byteValue > 255)
        QToolTip::showText(viewport()->mapToGlobal(getCellRect(m_currentOffset).bottomLeft()),
                           formatPlainToolTip(tr("“%1” is not a byte value from 0 to %2.")
                                                  .arg(m_byteEditor->text(),
                                                       QString::number(255, radix).toUpper())),
                           this);
    else if (byteValue != m_contents.framebuffer->getBytes()[m_currentOffset])
        Q_EMIT byteEdited(m_currentOffset, static_cast<int>(byteValue));
}

} // namespace rasterlab
