#pragma once

#include <QMap>
#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace rasterlab {

/// A Lua editor with a line-number gutter, an error-line highlight, and end-of-line annotations
/// that display variable values.
class ScriptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ScriptEditor(QWidget* parent = nullptr);

    /// Replaces the text as a single undo command.
    void replaceAllText(const QString& code);
    // Line numbers are 1-based.
    void setErrorLine(int line);
    void setAnnotations(const QMap<int, QString>& annotations);
    const QMap<int, QString>& getAnnotations() const { return m_annotations; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void forEachVisibleLine(const std::function<void(const QTextBlock&, QRectF)>& visitor) const;
    void updateGutterGeometry();
    void paintGutter();
    void moveFocusToNextWidget();
    void insertIndentedNewline();
    void indentSelectedLines(int direction);
    void dedentClosingKeyword();

    QWidget* m_gutter;
    QSyntaxHighlighter* m_highlighter;
    int m_errorLine = 0;
    QMap<int, QString> m_annotations;
};

} // namespace rasterlab
