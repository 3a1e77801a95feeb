#pragma once

// Markdown parses a formula's operators as markup: y*pitch + x*4 would lose both asterisks. Each
// literal character is therefore replaced with a placeholder before parsing, and restored
// afterwards. Unlike a backslash escape, a placeholder also works inside code spans.

#include <QString>

class QTextDocument;

namespace rasterlab {

/// Returns Markdown that renders `text` verbatim, except for its `code spans`.
QString convertToLiteralMarkdown(const QString& text);

/// Replaces with a placeholder each special character of `markdown` that is not intended as markup.
QString protectLiterals(const QString& markdown);
/// Restores the placeholders in a `document` parsed from the result of protectLiterals().
void restoreLiterals(QTextDocument& document);

} // namespace rasterlab
