#pragma once

#include <QSyntaxHighlighter>

namespace rasterlab {

/// Highlights the project's C++ source. Probe instrumentation is dimmed to emphasise the formulas.
class CppHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace rasterlab
