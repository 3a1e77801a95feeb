#pragma once

#include "lesson/derivation.h"

#include <QHash>
#include <QStyledItemDelegate>

namespace rasterlab {

/// Paints one DerivationLine: its heading, its comment, and its equation with the result in bold.
class DerivationDelegate : public QStyledItemDelegate {
public:
    /// Row i of `listView` displays `lines[i]`.
    DerivationDelegate(const QList<DerivationLine>& lines, QAbstractItemView* listView);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// Returns the height of `row`. If `painter` is null, it measures without painting.
    int layOutRow(int row, QPoint topLeft, QPainter* painter, bool isSelected) const;

    const QList<DerivationLine>& m_derivationLines;
    const QAbstractItemView* m_listView;
    /// Maps a row to its last measured height and the cache key of that measurement.
    mutable QHash<int, std::pair<int, QStringList>> m_heightCache;
};

} // namespace rasterlab
