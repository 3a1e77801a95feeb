#include "painting/markdown_document.h"

#include "painting/markdown_literals.h"

#include <QImage>
#include <QTextBlock>
#include <QTextCursor>

namespace rasterlab {

MarkdownDocument::MarkdownDocument()
{
    setDocumentMargin(0);
    setIndentWidth(18);
}

void MarkdownDocument::setDeckText(const QString& text)
{
    // Qt's GitHub dialect sets this parser flag, which underlines text that GitHub italicises.
    constexpr int underlineFlag = 0x4000;
    constexpr int features = int{MarkdownDialectGitHub} | int{MarkdownNoHTML};
    setMarkdown(protectLiterals(text), MarkdownFeatures::fromInt(features & ~underlineFlag));
    restoreLiterals(*this);
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(108, QTextBlockFormat::ProportionalHeight);
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
        // Strip links, whose text could disguise their target in a PDF. Strip image names too: on a
        // high-DPI display, Qt searches the file system for an @2x variant.
        for (QTextLayout::FormatRange range : block.textFormats()) {
            if (!range.format.isAnchor() && !range.format.isImageFormat())
                continue;
            for (const int property : {QTextFormat::IsAnchor, QTextFormat::AnchorHref,
                                       QTextFormat::ForegroundBrush, QTextFormat::ImageName})
                range.format.clearProperty(property);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(range.format);
        }
    }
}

QVariant MarkdownDocument::loadResource(int /*type*/, const QUrl& /*name*/)
{
    // If this returned a null QVariant, Qt would read the file itself.
    QImage placeholderImage(1, 1, QImage::Format_ARGB32);
    placeholderImage.fill(Qt::transparent);
    return placeholderImage;
}

} // namespace rasterlab
