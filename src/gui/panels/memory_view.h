#pragma once

#include "deck/deck.h"

#include <QAbstractScrollArea>

class QLineEdit;

namespace rasterlab {

/// A hex-editor view of a buffer's bytes in address order. Only the visible lines are painted.
class MemoryView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Contents {
        std::shared_ptr<const Framebuffer> framebuffer;
        ByteRange selectedRange;
        /// The bytes that the last write stored.
        std::optional<ByteRange> writtenRange;
        bool isEditable = false;
    };

    explicit MemoryView(QWidget* parent = nullptr);

    void setContents(Contents contents);
    NumberBase getNumberBase() const { return m_numberBase; }
    void setNumberBase(NumberBase numberBase);
    void scrollToRange(ByteRange byteRange);

    int getCurrentOffset() const { return m_currentOffset; }
    void setCurrentOffset(int offset);
    /// In viewport coordinates.
    QRect getCellRect(int offset) const;
    /// The channels stored at `offset`: "B", "GB" if two channels share the byte, or empty for
    /// padding.
    QString getChannelLabel(int offset) const;

Q_SIGNALS:
    void byteSelected(int offset);
    void byteEdited(int offset, int value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateLineLayout();
    int getByteCount() const;
    QString formatCellText(int offset) const;
    void paintRange(QPainter& painter, ByteRange byteRange, const QPen& pen) const;
    void selectByte(int offset);
    void beginEdit(const QString& initialText);
    void finishEdit();

    Contents m_contents;
    NumberBase m_numberBase = NumberBase::Hex;
    int m_currentOffset = 0;
    int m_bytesPerLine = 16;
    int m_gutterWidth = 0;
    QSize m_cellSize{1, 1};
    QLineEdit* m_byteEditor;
};

} // namespace rasterlab
