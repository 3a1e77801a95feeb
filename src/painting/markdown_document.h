#pragma once

#include <QTextDocument>

namespace rasterlab {

/// Renders a deck's Markdown. It never loads external resources: images, files or links.
class MarkdownDocument : public QTextDocument {
public:
    MarkdownDocument();

    void setDeckText(const QString& text);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace rasterlab
