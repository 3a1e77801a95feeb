#include "gui/panels/memory_panel.h"

#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "ui_memory_panel.h"

namespace rasterlab {

MemoryPanel::MemoryPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::MemoryPanel>())
{
    m_ui->setupUi(this);
    connect(m_ui->baseBox, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_ui->memoryView->setNumberBase(static_cast<NumberBase>(index)); });
}

MemoryPanel::~MemoryPanel() = default;

void MemoryPanel::attachSession(Session& session)
{
    m_session = &session;
    connect(&session, &Session::frameChanged, this, &MemoryPanel::updateContents);
    connect(&session, &Session::viewStateApplied, this, [this](const ViewState& viewState) {
        m_ui->baseBox->setCurrentIndex(std::to_underlying(viewState.numberBase));
    });
    connect(m_ui->memoryView, &MemoryView::byteSelected, this, &MemoryPanel::selectPixelAtOffset);
    connect(m_ui->memoryView, &MemoryView::byteEdited, this, [this](int offset, int value) {
        // Byte edits are the last writes of the frame, so remove the write limit to show them.
        m_session->setWriteLimit(allWrites);
        m_session->getState().handleEvent(
            {.kind = InteractionEvent::Kind::EditByte, .id = offset, .byteValue = value});
    });
}

void MemoryPanel::showEvent(QShowEvent* /*event*/)
{
    m_lastSelectedOffset = m_lastWriteOffset = -1;
    updateContents();
}

void MemoryPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_ui->formatLabel->setVisible(width() >= scaleLength(640));
}

void MemoryPanel::updateContents()
{
    const FramePtr& frame = m_session->getFrame();
    if (!isVisible() || !frame || !frame->explanation)
        return;
    const ByteRange selectedRange = frame->explanation->byteRange;
    std::optional<ByteRange> writtenRange;
    if (frame->drawProgress->nextWrite && frame->drawProgress->lastWrite)
        writtenRange = frame->drawProgress->lastWrite->byteRange;
    MemoryView& memoryView = *m_ui->memoryView;
    memoryView.setContents({{frame->renderTarget, &frame->renderTarget->getDrawBuffer()},
                            selectedRange,
                            writtenRange,
                            m_session->getInteraction().canEditBytes});

    const bool hasSelectionMoved =
        std::exchange(m_lastSelectedOffset, selectedRange.begin) != selectedRange.begin;
    const int writeOffset = writtenRange ? writtenRange->begin : -1;
    if (std::exchange(m_lastWriteOffset, writeOffset) != writeOffset && writtenRange) {
        memoryView.setCurrentOffset(writtenRange->begin);
        memoryView.scrollToRange(*writtenRange);
    } else if (hasSelectionMoved && !selectedRange.overlaps({memoryView.getCurrentOffset(),
                                                             memoryView.getCurrentOffset() + 1})) {
        memoryView.setCurrentOffset(selectedRange.begin);
        memoryView.scrollToRange(selectedRange);
    }
    updateLabels();
}

void MemoryPanel::selectPixelAtOffset(int offset)
{
    for (const Rect& screenRect :
         mapBytesToScreen(m_session->getFrame()->backBuffer, {offset, offset + 1})) {
        if (!screenRect.isEmpty())
            m_session->setSelectedPixel(Point{(screenRect.left + screenRect.right) / 2,
                                              (screenRect.top + screenRect.bottom) / 2});
    }
    updateLabels();
}

void MemoryPanel::updateLabels()
{
    const BufferFormat& format = m_session->getFrame()->backBuffer.format;
    const int offset = m_ui->memoryView->getCurrentOffset();
    const std::optional<Point> pixel = format.findPixel(offset);
    const QString byteDescription =
        pixel ? tr("Byte %1 is %2 of pixel %3.")
                    .arg(formatCount(offset), m_ui->memoryView->getChannelLabel(offset),
                         formatPoint(*pixel))
              : tr("Byte %1 is padding.").arg(formatCount(offset));
    m_ui->byteLabel->setText(
        byteDescription + (m_session->getInteraction().canEditBytes && !getAppearance().isPresenting
                               ? " " + tr("Double-click a byte to edit it.")
                               : ""));
    m_ui->memoryView->setAccessibleDescription(byteDescription);
    m_ui->formatLabel->setText(
        tr("pitch %1, %2")
            .arg(formatCount(format.pitch),
                 format.rowOrder == RowOrder::TopDown ? tr("top-down") : tr("bottom-up")));
}

} // namespace rasterlab
