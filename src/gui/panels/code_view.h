#pragma once

#include "lesson/source_code.h"

#include <QTextEdit>

class QSyntaxHighlighter;

namespace rasterlab {

/// Shows an embedded source file, or a span of it, with line numbers and per-line values in the
/// margins.
class CodeView : public QTextEdit {
    Q_OBJECT

public:
    struct LineValue {
        QString text;
        /// Whether the line executes after the current line.
        bool isPending = false;
    };

    explicit CodeView(QWidget* parent = nullptr);

    void showFile(const QString& filePath);
    void showSpan(const SourceSpan& span);
    /// When false, `probe("sum", a + b)` is displayed as the equivalent expression `a + b`.
    void setProbesVisible(bool isShowingProbes);
    const QString& getFilePath() const { return m_sourceSpan.filePath; }

    // Lines are identified by their 1-based line number in the file.
    void setLineValues(const QMap<int, LineValue>& lineValues);
    const QMap<int, LineValue>& getLineValues() const { return m_lineValues; }
    /// A `lineNumber` of 0 clears the current line.
    void setCurrentLine(int lineNumber);
    int getCurrentLine() const { return m_currentLine; }
    void setMarkedLines(const QList<int>& lineNumbers);
    const QList<int>& getMarkedLines() const { return m_markedLines; }
    void scrollToLine(int lineNumber);
    /// The height that shows every line without scrolling.
    int computeContentHeight() const;

Q_SIGNALS:
    void lineClicked(int lineNumber);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void loadSourceText();
    QRectF getBlockRect(const QTextBlock& block) const;
    void updateMarginGeometry();
    void paintMargin(QWidget& margin);
    void highlightLines();

    SourceSpan m_sourceSpan;
    bool m_isShowingProbes = false;
    QMap<int, LineValue> m_lineValues;
    int m_currentLine = 0;
    /// The line last passed to scrollToLine(); 0 after the user scrolls.
    int m_scrollAnchorLine = 0;
    QList<int> m_markedLines;
    QWidget* m_lineNumberArea;
    QWidget* m_valueArea;
    QSyntaxHighlighter* m_highlighter;
};

} // namespace rasterlab
