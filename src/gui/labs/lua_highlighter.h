#pragma once

#include <QSyntaxHighlighter>

namespace rasterlab {

class LuaHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace rasterlab
