#include "gui/panels/derivation_delegate.h"

#include "gui/theme/theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace rasterlab {
namespace {

constexpr int derivationPadding = 8;

/// Formats the equation on one line if it fits in `width`, and otherwise breaks it at the equals
/// signs.
QString formatEquationToFit(const DerivationLine& line, const QFontMetrics& metrics, int width)
{
    QString text = line.formatEquation();
    if (metrics.horizontalAdvance(text) <= width || line.substitutedFormula.isEmpty())
        return text;
    const QString continuationPrefix = QChar::LineSeparator + QString("  = ");
    const QString substitutedText = line.substitutedFormula + " = " + line.value;
    const bool canFitSubstitution = metrics.horizontalAdvance("  = " + substitutedText) <= width;
    return line.name + " = " + line.formula + continuationPrefix +
           (canFitSubstitution ? substitutedText
                               : line.substitutedFormula + continuationPrefix + line.value);
}

QTextLayout::FormatRange createBoldRange(qsizetype start, qsizetype length, QColor color)
{
    QTextCharFormat format;
    format.setFontWeight(QFont::Bold);
    format.setForeground(color);
    return {static_cast<int>(start), static_cast<int>(length), format};
}

int layOutTextLines(QTextLayout& layout, int width)
{
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return qCeil(height);
}

} // namespace

DerivationDelegate::DerivationDelegate(const QList<DerivationLine>& lines,
                                       QAbstractItemView* listView)
    : QStyledItemDelegate(listView), m_derivationLines(lines), m_listView(listView)
{
}

void DerivationDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const
{
    layOutRow(index.row(), option.rect.topLeft(), painter,
              option.state.testFlag(QStyle::State_Selected));
}

QSize DerivationDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                                   const QModelIndex& index) const
{
    // Every row is measured on every frame of a drag, which mostly changes only digits. Digits have
    // equal widths in the monospace font, so the cache key replaces them with 0.
    const DerivationLine line = m_derivationLines.value(index.row());
    QString equation = line.formatEquation();
    std::ranges::replace_if(
        equation, [](QChar character) { return character.isDigit(); }, QChar(u'0'));
    const int width = m_listView->viewport()->width();
    const QStringList cacheKey{line.heading, line.comment, equation, QString::number(width),
                               m_listView->font().key()};
    auto& [height, previousCacheKey] = m_heightCache[index.row()];
    if (std::exchange(previousCacheKey, cacheKey) != cacheKey)
        height = layOutRow(index.row(), {}, nullptr, false);
    return {width, height};
}

int DerivationDelegate::layOutRow(int row, QPoint topLeft, QPainter* painter, bool isSelected) const
{
    const DerivationLine line = m_derivationLines.value(row);
    const int width = m_listView->viewport()->width() - 2 * derivationPadding;
    int y = 0;
    const auto addParagraph = [&](const QString& text, const QFont& font, QColor color,
                                  const QList<QTextLayout::FormatRange>& formats,
                                  bool isHighlighted) {
        if (text.isEmpty())
            return;
        QTextLayout layout(text, font);
        layout.setFormats(formats);
        const int height = layOutTextLines(layout, width) + 2;
        if (painter) {
            if (isHighlighted)
                painter->fillRect(topLeft.x(), topLeft.y() + y, width + 2 * derivationPadding,
                                  height, applyAlpha(getTheme().accent, 42));
            painter->setPen(color);
            layout.draw(painter, topLeft + QPoint(derivationPadding, y + 1));
        }
        y += height;
    };

    y += line.heading.isEmpty() ? 0 : 8;
    addParagraph(line.heading, m_listView->font(), getTheme().text,
                 {createBoldRange(0, line.heading.size(), getTheme().text)}, false);
    addParagraph(line.comment, m_listView->font(), getTheme().mutedText, {}, isSelected);
    const QString equation = formatEquationToFit(line, QFontMetrics(getCodeFont()), width - 4);
    addParagraph(equation, getCodeFont(), getTheme().text,
                 {createBoldRange(0, line.name.size(), getTheme().text),
                  createBoldRange(equation.size() - line.value.size(), line.value.size(),
                                  getTheme().accent)},
                 isSelected);
    return y + 2;
}

} // namespace rasterlab
