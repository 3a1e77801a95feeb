#include "gui/panels/code_view.h"

#include "gui/panels/cpp_highlighter.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>
#include <QtMath>

namespace rasterlab {

CodeView::CodeView(QWidget* parent)
    : QTextEdit(parent), m_lineNumberArea(new QWidget(this)), m_valueArea(new QWidget(this)),
      m_highlighter(new CppHighlighter(document()))
{
    setReadOnly(true);
    setFont(getCodeFont());
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    updateMarginGeometry();
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { m_scrollAnchorLine = 0; });
    for (QWidget* margin : {m_lineNumberArea, m_valueArea}) {
        margin->installEventFilter(this);
        connect(verticalScrollBar(), &QScrollBar::valueChanged, margin,
                qOverload<>(&QWidget::update));
    }
}

void CodeView::showFile(const QString& filePath)
{
    showSpan({filePath, 1, static_cast<int>(getSourceLines(filePath).size())});
}

void CodeView::showSpan(const SourceSpan& span)
{
    if (span.filePath == m_sourceSpan.filePath && span.firstLine == m_sourceSpan.firstLine &&
        span.lastLine == m_sourceSpan.lastLine)
        return;
    m_sourceSpan = span;
    m_scrollAnchorLine = 0;
    loadSourceText();
}

void CodeView::setProbesVisible(bool isShowingProbes)
{
    m_isShowingProbes = isShowingProbes;
    loadSourceText();
    highlightLines();
    scrollToLine(m_currentLine);
}

void CodeView::loadSourceText()
{
    const QString text =
        getSourceLines(m_sourceSpan.filePath)
            .mid(m_sourceSpan.firstLine - 1, m_sourceSpan.lastLine - m_sourceSpan.firstLine + 1)
            .join('\n');
    // Limit indentation to 20 columns, so that aligned continuation lines fit in a narrow panel.
    static const QRegularExpression deepIndentPattern("^ {21,}",
                                                      QRegularExpression::MultilineOption);
    setPlainText(QString(m_isShowingProbes ? text : stripProbes(text))
                     .replace(deepIndentPattern, QString(20, ' ')));

    // Hanging indent: a wrapped line continues at its own indentation.
    static const QRegularExpression textStartPattern(R"([^ /])");
    QTextCursor editCursor(document());
    editCursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const qsizetype indentColumnCount = block.text().indexOf(textStartPattern) +
                                            (block.text().trimmed().startsWith("//") ? 0 : 4);
        QTextBlockFormat format;
        format.setLeftMargin(
            QFontMetricsF(getCodeFont()).horizontalAdvance(QString(indentColumnCount, ' ')));
        format.setTextIndent(-format.leftMargin());
        QTextCursor(block).setBlockFormat(format);
    }
    editCursor.endEditBlock();
    m_lineNumberArea->update();
}

QRectF CodeView::getBlockRect(const QTextBlock& block) const
{
    return document()->documentLayout()->blockBoundingRect(block).translated(
        0, -verticalScrollBar()->value());
}

void CodeView::setLineValues(const QMap<int, LineValue>& lineValues)
{
    m_lineValues = lineValues;
    updateMarginGeometry();
    m_valueArea->update();
}

void CodeView::setCurrentLine(int lineNumber)
{
    m_currentLine = lineNumber;
    highlightLines();
}

void CodeView::setMarkedLines(const QList<int>& lineNumbers)
{
    m_markedLines = lineNumbers;
    highlightLines();
}

void CodeView::scrollToLine(int lineNumber)
{
    m_scrollAnchorLine = lineNumber;
    const QRectF lineRect =
        getBlockRect(document()->findBlockByNumber(lineNumber - m_sourceSpan.firstLine));
    // documentSize() forces the layout to finish, which updates the scroll range.
    document()->documentLayout()->documentSize();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(lineRect.top()) -
                                  viewport()->height() * 2 / 5);
}

int CodeView::computeContentHeight() const
{
    return qCeil(document()->documentLayout()->documentSize().height()) + 2 * frameWidth();
}

void CodeView::highlightLines()
{
    QList<QTextEdit::ExtraSelection> selections;
    const auto addHighlight = [&](int lineNumber, QColor color) {
        const QTextBlock block = document()->findBlockByNumber(lineNumber - m_sourceSpan.firstLine);
        if (!block.isValid())
            return;
        QTextEdit::ExtraSelection selection{QTextCursor(block), {}};
        selection.cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor);
        selection.format.setBackground(color);
        selection.format.setProperty(QTextFormat::FullWidthSelection, true);
        selections.append(selection);
    };
    addHighlight(m_currentLine, applyAlpha(getTheme().accent, 48));
    for (const int lineNumber : std::as_const(m_markedLines))
        addHighlight(lineNumber, applyAlpha(getTheme().yellow, 64));
    setExtraSelections(selections);
    m_lineNumberArea->update();
}

void CodeView::updateMarginGeometry()
{
    // The value area's width depends only on the view's width, so the text does not reflow during a
    // drag.
    const int digitWidth = fontMetrics().horizontalAdvance('0');
    const int lineNumberWidth = 5 * digitWidth;
    const int valueAreaWidth =
        m_lineValues.isEmpty()
            ? 0
            : std::clamp(width() - 100 * digitWidth, std::min(23 * digitWidth, width() / 3),
                         60 * digitWidth);
    if (viewportMargins() != QMargins(lineNumberWidth, 0, valueAreaWidth, 0))
        setViewportMargins(lineNumberWidth, 0, valueAreaWidth, 0);
    const QRect textRect = viewport()->geometry();
    m_lineNumberArea->setGeometry(textRect.left() - lineNumberWidth, textRect.top(),
                                  lineNumberWidth, textRect.height());
    m_valueArea->setGeometry(textRect.right() + 1, textRect.top(), valueAreaWidth,
                             textRect.height());
}

void CodeView::paintMargin(QWidget& margin)
{
    QPainter painter(&margin);
    const bool isLineNumberArea = &margin == m_lineNumberArea;
    painter.fillRect(margin.rect(), isLineNumberArea ? getTheme().base : getTheme().window);
    painter.setFont(getCodeFont());
    for (QTextBlock block = cursorForPosition({}).block(); block.isValid(); block = block.next()) {
        const QRectF blockRect = getBlockRect(block);
        if (blockRect.top() > margin.height())
            break;
        const int lineNumber = m_sourceSpan.firstLine + block.blockNumber();
        const QRectF lineRect(0, blockRect.top(), margin.width(), blockRect.height());
        if (lineNumber == m_currentLine)
            painter.fillRect(lineRect, applyAlpha(getTheme().accent, 48));
        if (isLineNumberArea) {
            painter.setPen(lineNumber == m_currentLine ? getTheme().accent : getTheme().mutedText);
            painter.drawText(lineRect.adjusted(0, 0, -3, 0), Qt::AlignRight,
                             QString::number(lineNumber));
            painter.drawText(lineRect.adjusted(2, 0, 0, 0),
                             lineNumber == m_currentLine
                                 ? "▶"
                                 : (m_markedLines.contains(lineNumber) ? "•" : ""));
        } else if (const auto valueIt = m_lineValues.constFind(lineNumber);
                   valueIt != m_lineValues.constEnd()) {
            // A wrapped line provides several rows for its values.
            const int rowCount = std::max(1, block.layout()->lineCount());
            const int availableWidth = margin.width() - 8;
            painter.setPen(valueIt->isPending ? getTheme().mutedText : getTheme().accent);
            QFont font = getCodeFont();
            font.setItalic(valueIt->isPending);
            painter.setFont(font);
            painter.drawText(lineRect.adjusted(5, 0, -2, 0), Qt::TextWordWrap,
                             painter.fontMetrics().elidedText(valueIt->text, Qt::ElideRight,
                                                              rowCount * availableWidth));
        }
    }
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && (watched == m_lineNumberArea || watched == m_valueArea)) {
        paintMargin(*static_cast<QWidget*>(watched));
        return true;
    }
    if (event->type() == QEvent::ToolTip && watched == m_valueArea) {
        const auto* helpEvent = static_cast<QHelpEvent*>(event);
        const QString text = m_lineValues
                                 .value(m_sourceSpan.firstLine +
                                        cursorForPosition({0, helpEvent->y()}).blockNumber())
                                 .text;
        QToolTip::showText(helpEvent->globalPos(), text.isEmpty() ? text : formatPlainToolTip(text),
                           this);
        return true;
    }
    return QTextEdit::eventFilter(watched, event);
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QTextEdit::resizeEvent(event);
    updateMarginGeometry();
    // Rewrapping moves the lines, so restore the scroll anchor.
    if (m_scrollAnchorLine > 0)
        scrollToLine(m_scrollAnchorLine);
}

void CodeView::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_sourceSpan.filePath.isEmpty()) {
        m_highlighter->rehighlight();
        highlightLines();
    }
    if (event->type() == QEvent::FontChange && !m_sourceSpan.filePath.isEmpty()) {
        updateMarginGeometry();
        setProbesVisible(m_isShowingProbes);
    }
}

void CodeView::mouseReleaseEvent(QMouseEvent* event)
{
    QTextEdit::mouseReleaseEvent(event);
    if (!textCursor().hasSelection())
        Q_EMIT lineClicked(m_sourceSpan.firstLine + textCursor().blockNumber());
}

} // namespace rasterlab
