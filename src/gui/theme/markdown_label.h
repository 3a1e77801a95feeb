#pragma once

#include "painting/markdown_document.h"

#include <QWidget>

namespace rasterlab {

/// Renders Markdown from a deck. It loads no external resource: no image, file or link.
class MarkdownLabel : public QWidget {
    Q_OBJECT

public:
    explicit MarkdownLabel(QWidget* parent = nullptr);

    void setMarkdown(const QString& text);
    QString getPlainText() const { return m_document.toPlainText(); }

    int computeUnwrappedWidth() const;
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, heightForWidth(200)}; }
    QSize minimumSizeHint() const override { return {40, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void updateTextLayout();

    QString m_markdown;
    mutable MarkdownDocument m_document;
};

} // namespace rasterlab
