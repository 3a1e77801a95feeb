#include "gui/panels/pixel_panel.h"

#include "gui/panels/derivation_delegate.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "lesson/history_text.h"
#include "ui_pixel_panel.h"

#include <QPainter>

namespace rasterlab {
namespace {

/// A square swatch of `color`, or a cross if it is nullopt (a rejected fragment).
QPixmap createPixelSwatch(std::optional<Color> color, int sideLength)
{
    QPixmap swatch(sideLength, sideLength);
    swatch.fill(color ? QColor(color->argb) : getTheme().base);
    QPainter painter(&swatch);
    painter.setPen(getTheme().mutedText);
    painter.drawRect(0, 0, sideLength - 1, sideLength - 1);
    if (!color)
        painter.drawLines(QList{QLine(0, 0, sideLength - 1, sideLength - 1),
                                QLine(0, sideLength - 1, sideLength - 1, 0)});
    return swatch;
}

/// Lists a script's `locals`, each below the line of `code` that assigned it.
QList<DerivationLine> convertLocalsToDerivation(const QList<ScriptLocal>& locals,
                                                const QString& code)
{
    const QStringList codeLines = code.split('\n');
    QList<DerivationLine> lines;
    int previousLineNumber = 0;
    for (const auto& [lineNumber, name, value] : locals) {
        lines.append({.name = name, .value = value});
        if (std::exchange(previousLineNumber, lineNumber) != lineNumber)
            lines.back().comment =
                QString("%1: %2").arg(lineNumber).arg(codeLines.value(lineNumber - 1).trimmed());
    }
    return lines;
}

} // namespace

PixelPanel::PixelPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::PixelPanel>())
{
    m_ui->setupUi(this);
    m_ui->addressLabel->setFont(getCodeFont());
    m_ui->derivationList->setItemDelegate(
        new DerivationDelegate(m_derivationLines, m_ui->derivationList));
}

PixelPanel::~PixelPanel() = default;

void PixelPanel::attachSession(Session& session)
{
    m_session = &session;
    connect(&session, &Session::traceCursorChanged, this, &PixelPanel::updateContents);
    connect(&session, &Session::viewStateApplied, this, [this] { m_displayedEventIndex = -1; });
    // Use itemPressed, not itemClicked: a new frame may change the selection before the button is
    // released.
    for (const auto signal : {&QListWidget::itemPressed, &QListWidget::itemActivated}) {
        connect(m_ui->historyList, signal, this, [this](const QListWidgetItem* item) {
            m_session->selectHistoryEntry(m_ui->historyList->row(item));
        });
    }
    connect(m_ui->derivationList, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        m_displayedEventIndex = m_derivationLines[row].eventIndex;
        m_session->moveTraceCursor(
            [this](TraceCursor& cursor) { cursor.moveToEvent(m_displayedEventIndex); });
    });
}

void PixelPanel::showEvent(QShowEvent* /*event*/)
{
    m_displayedEventIndex = -1;
    updateContents();
}

void PixelPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && m_session)
        updateContents();
}

void PixelPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // Presentation mode has space only for the colour and the derivation.
    const bool isCompact = getAppearance().isPresenting;
    const bool isHorizontalLayout = width() >= scaleLength(600) && !isCompact;
    m_ui->addressLabel->setHidden(isCompact);
    m_ui->historyList->setHidden(isCompact);
    m_ui->swatchLabel->setFixedSize(QSize(1, 1) * scaleLength(isCompact ? 14 : 22));
    m_ui->mainLayout->setDirection(isHorizontalLayout ? QBoxLayout::LeftToRight
                                                      : QBoxLayout::TopToBottom);
    m_ui->mainLayout->setStretch(0, isCompact ? 0 : 1);
    m_ui->summaryPane->setMaximumSize(
        isHorizontalLayout ? std::clamp(width() * 2 / 5, scaleLength(270), scaleLength(380))
                           : QWIDGETSIZE_MAX,
        isHorizontalLayout ? QWIDGETSIZE_MAX : height() * 2 / 5);
    m_ui->summaryPane->setMinimumWidth(isHorizontalLayout ? m_ui->summaryPane->maximumWidth() : 0);
    // The lines rewrap, so scroll to the current line again.
    m_ui->mainLayout->activate();
    m_displayedEventIndex = -1;
    updateContents();
}

void PixelPanel::updateContents()
{
    const FramePtr& frame = m_session->getFrame();
    if (!isVisible() || !frame || !frame->explanation)
        return;
    showSummary(*frame->explanation);
    showHistory(*frame->explanation);
    showDerivation();
}

void PixelPanel::showSummary(const Explanation& explanation)
{
    m_ui->swatchLabel->setPixmap(createPixelSwatch(explanation.color, m_ui->swatchLabel->width()));
    m_ui->colorLabel->setText(
        tr("Pixel %1 is %2").arg(formatPoint(explanation.pixel), formatColor(explanation.color)));
    setAccessibleDescription(formatPixelSummary(explanation));
    if (explanation.bytes.empty()) {
        m_ui->addressLabel->setText(tr("No buffer pixel maps to this position."));
        return;
    }
    const DerivationLine addressLine = buildDerivation(explanation.addressTrace).back();
    m_ui->addressLabel->setText(tr("offset %1 =\n%2, bytes %3")
                                    .arg(addressLine.substitutedFormula, addressLine.value,
                                         formatBytes(explanation.bytes)));
    m_ui->addressLabel->setToolTip(formatPlainToolTip(addressLine.formatEquation()));
}

void PixelPanel::showHistory(const Explanation& explanation)
{
    QListWidget& historyList = *m_ui->historyList;
    setItemCount(historyList, std::ssize(explanation.history));
    for (int row = 0; row < historyList.count(); ++row) {
        const HistoryEntry& entry = explanation.history[row];
        const bool isWritten = entry.event.result == FragmentResult::Written;
        const bool isPending = entry.getEndWriteIndex() > m_session->getFrame()->request.writeLimit;
        const QString writeNumberText =
            isWritten ? "#" + formatCount(entry.getEndWriteIndex()) + " " : QString();
        QListWidgetItem& item = *historyList.item(row);
        item.setText(formatDrawCall(entry) + "\n" + writeNumberText +
                     (isPending ? tr("pending") : formatFragmentResult(entry)));
        // Use the same pixmap for QIcon::Selected, which Qt would otherwise tint.
        QIcon swatch;
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
            swatch.addPixmap(
                createPixelSwatch(isWritten ? std::optional(entry.colorAfter) : std::nullopt,
                                  scaleLength(16)),
                mode);
        item.setIcon(isPending ? QIcon() : swatch);
        item.setForeground(isWritten && !isPending ? getTheme().text : getTheme().mutedText);
    }
    historyList.setCurrentRow(m_session->getCurrentHistoryIndex());
}

void PixelPanel::showDerivation()
{
    QListWidget& derivationList = *m_ui->derivationList;
    const QSignalBlocker signalBlocker(derivationList);
    const TraceCursor& cursor = m_session->getTraceCursor();
    const FramePtr& frame = m_session->getFrame();
    m_derivationLines = frame->request.script
                            ? convertLocalsToDerivation(frame->scriptReport.localVariables,
                                                        frame->request.script->code)
                            : buildDerivation(cursor.getTrace());
    setItemCount(derivationList, m_derivationLines.size());
    // The delegate paints the rows; the item text is for screen readers.
    for (int row = 0; row < derivationList.count(); ++row)
        derivationList.item(row)->setText(m_derivationLines[row].comment + " " +
                                          m_derivationLines[row].formatEquation());
    derivationList.doItemsLayout();

    const auto currentLineIt =
        std::ranges::find_if(m_derivationLines, [&](const DerivationLine& line) {
            return line.eventIndex >= cursor.getEventIndex();
        });
    const int row = currentLineIt == m_derivationLines.end()
                        ? -1
                        : static_cast<int>(currentLineIt - m_derivationLines.begin());
    derivationList.setCurrentRow(row);
    if (std::exchange(m_displayedEventIndex, cursor.getEventIndex()) != cursor.getEventIndex() &&
        row >= 0)
        derivationList.scrollToItem(derivationList.item(row), QAbstractItemView::PositionAtTop);
}

} // namespace rasterlab
