#include "gui/labs/script_editor.h"

#include "gui/labs/lua_highlighter.h"
#include "gui/theme/theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace rasterlab {
namespace {

constexpr int luaIndentWidth = 2;

int getIndentWidth(const QString& line)
{
    static const QRegularExpression indentPattern("^ *");
    return static_cast<int>(indentPattern.match(line).capturedLength());
}

int computeNextLineIndent(const QString& line)
{
    static const QRegularExpression blockOpenerPattern(
        R"((\b(then|do|else|repeat)|\{|\bfunction\b[^()]*\([^()]*\))\s*(--.*)?$)");
    return getIndentWidth(line) + (line.contains(blockOpenerPattern) ? luaIndentWidth : 0);
}

void setIndent(const QTextBlock& line, int indent)
{
    QTextCursor cursor(line);
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, getIndentWidth(line.text()));
    cursor.insertText(QString(std::max(0, indent), ' '));
}

} // namespace

ScriptEditor::ScriptEditor(QWidget* parent)
    : QPlainTextEdit(parent), m_gutter(new QWidget(this)),
      m_highlighter(new LuaHighlighter(document()))
{
    setFont(getCodeFont());
    setLineWrapMode(NoWrap);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    updateGutterGeometry();
}

void ScriptEditor::replaceAllText(const QString& code)
{
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(code);
    moveCursor(QTextCursor::Start);
}

void ScriptEditor::setErrorLine(int line)
{
    m_errorLine = std::min(line, blockCount());
    viewport()->update();
    m_gutter->update();
}

void ScriptEditor::setAnnotations(const QMap<int, QString>& annotations)
{
    m_annotations = annotations;
    viewport()->update();
}

void ScriptEditor::forEachVisibleLine(
    const std::function<void(const QTextBlock&, QRectF)>& visitor) const
{
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        QRectF lineRect = blockBoundingGeometry(line).translated(contentOffset());
        lineRect.setHeight(fontMetrics().lineSpacing());
        if (lineRect.top() > viewport()->height())
            return;
        visitor(line, lineRect);
    }
}

void ScriptEditor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(font());
    painter.setPen(getTheme().accent);
    forEachVisibleLine([&](const QTextBlock& line, QRectF lineRect) {
        const int lineNumber = line.blockNumber() + 1;
        lineRect.setRight(viewport()->width());
        if (lineNumber == m_errorLine)
            painter.fillRect(lineRect, applyAlpha(getTheme().red, 45));
        lineRect.setLeft(lineRect.left() + line.layout()->maximumWidth() + 2 * lineRect.height());
        const int availableWidth = std::max(0, qRound(lineRect.width()));
        painter.drawText(lineRect, Qt::TextSingleLine,
                         fontMetrics().elidedText(m_annotations.value(lineNumber), Qt::ElideRight,
                                                  availableWidth));
    });
}

void ScriptEditor::updateGutterGeometry()
{
    const int gutterWidth = fontMetrics().horizontalAdvance("!000 ");
    if (viewportMargins().left() != gutterWidth)
        setViewportMargins(gutterWidth, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - gutterWidth, viewport()->y(), gutterWidth,
                          viewport()->height());
    setTabStopDistance(luaIndentWidth * QFontMetricsF(font()).horizontalAdvance(' '));
}

void ScriptEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), getTheme().base);
    painter.setFont(font());
    forEachVisibleLine([&](const QTextBlock& line, QRectF lineRect) {
        const int lineNumber = line.blockNumber() + 1;
        const QRectF numberRect(2, lineRect.top(), m_gutter->width() - 6, lineRect.height());
        painter.setPen(lineNumber == m_errorLine ? getTheme().red : getTheme().mutedText);
        painter.drawText(numberRect, Qt::AlignRight, QString::number(lineNumber));
        if (lineNumber == m_errorLine)
            painter.drawText(numberRect, Qt::AlignLeft, "✕");
    });
}

bool ScriptEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void ScriptEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    updateGutterGeometry();
}

void ScriptEditor::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        updateGutterGeometry();
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
}

void ScriptEditor::keyPressEvent(QKeyEvent* event)
{
    if (isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !event->modifiers().testFlag(Qt::ControlModifier))
        insertIndentedNewline();
    else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)
        indentSelectedLines(event->key() == Qt::Key_Tab ? 1 : -1);
    else if (event->key() == Qt::Key_Escape)
        moveFocusToNextWidget();
    else
        QPlainTextEdit::keyPressEvent(event);
    if (event->text() == "d" || event->text() == "e" || event->text() == "l")
        dedentClosingKeyword();
}

/// Moves the focus forward in the tab order. Bound to Esc, because Tab indents.
void ScriptEditor::moveFocusToNextWidget()
{
    setTabChangesFocus(true);
    focusNextChild();
    setTabChangesFocus(false);
}

void ScriptEditor::insertIndentedNewline()
{
    QTextCursor cursor = textCursor();
    const QString textBeforeCursor = cursor.block().text().left(cursor.positionInBlock());
    cursor.insertText('\n' + QString(computeNextLineIndent(textBeforeCursor), ' '));
    setTextCursor(cursor);
}

void ScriptEditor::indentSelectedLines(int direction)
{
    QTextCursor cursor = textCursor();
    const int lastPosition = std::max(cursor.selectionStart(), cursor.selectionEnd() - 1);
    const int lastLine = document()->findBlock(lastPosition).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock line = document()->findBlock(cursor.selectionStart());
         line.isValid() && line.blockNumber() <= lastLine; line = line.next())
        setIndent(line, getIndentWidth(line.text()) + direction * luaIndentWidth);
    cursor.endEditBlock();
}

/// Dedents the current line if it consists of "end", "else" or "until".
void ScriptEditor::dedentClosingKeyword()
{
    const QTextBlock line = textCursor().block();
    if (!QStringList{"end", "else", "until"}.contains(line.text().trimmed()))
        return;
    QTextCursor cursor = textCursor();
    cursor.joinPreviousEditBlock();
    setIndent(line, std::min(getIndentWidth(line.text()),
                             computeNextLineIndent(line.previous().text()) - luaIndentWidth));
    cursor.endEditBlock();
}

} // namespace rasterlab
