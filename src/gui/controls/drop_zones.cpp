#include "gui/controls/drop_zones.h"

#include "gui/theme/theme.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace rasterlab {

QStringList getDraggedFilePaths(const QDropEvent& dragEvent)
{
    QStringList paths;
    for (const QUrl& url : dragEvent.mimeData()->urls()) {
        if (url.isLocalFile() && dragEvent.possibleActions().testFlag(Qt::CopyAction))
            paths.append(url.toLocalFile());
    }
    return paths;
}

DropZones::DropZones(const ParameterList& parameters, QWidget* parent)
    : QWidget(parent), m_parameters(parameters)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->setAcceptDrops(true);
    parent->installEventFilter(this);
}

bool DropZones::tryShowZones(const QDropEvent& dragEvent)
{
    const QStringList paths = getDraggedFilePaths(dragEvent);
    m_zoneParameterIndices.clear();
    for (int i = 0; paths.size() == 1 && i < m_parameters.getAllParameters().size(); ++i) {
        const Parameter& parameter = m_parameters.getParameter(i);
        if (parameter.type == ParameterType::File &&
            parameter.fileKind == detectAssetKind(paths.front()))
            m_zoneParameterIndices.append(i);
    }
    // With fewer than two zones, the main window handles the drop.
    if (m_zoneParameterIndices.size() < 2)
        return false;
    setGeometry(parentWidget()->rect());
    raise();
    show();
    return true;
}

bool DropZones::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        hide();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;

    auto* dragEvent = static_cast<QDropEvent*>(event);
    if (type == QEvent::DragEnter ? !tryShowZones(*dragEvent) : isHidden())
        return false;
    m_hoveredZoneIndex = std::clamp<qsizetype>(dragEvent->position().toPoint().x() *
                                                   m_zoneParameterIndices.size() / width(),
                                               0, m_zoneParameterIndices.size() - 1);
    dragEvent->setDropAction(Qt::CopyAction);
    dragEvent->accept();
    update();
    if (type == QEvent::Drop) {
        hide();
        Q_EMIT fileDropped(getDraggedFilePaths(*dragEvent).front(),
                           m_zoneParameterIndices[m_hoveredZoneIndex]);
    }
    return true;
}

void DropZones::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont labelFont = font();
    labelFont.setPointSizeF(labelFont.pointSizeF() * 1.6);
    labelFont.setBold(true);
    painter.setFont(labelFont);
    const double zoneWidth = 1.0 * width() / static_cast<double>(m_zoneParameterIndices.size());
    for (int i = 0; i < m_zoneParameterIndices.size(); ++i) {
        const QRectF zoneRect =
            QRectF(i * zoneWidth, 0, zoneWidth, height()).adjusted(8, 8, -8, -8);
        painter.setPen(QPen(Qt::white, 2, i == m_hoveredZoneIndex ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(i == m_hoveredZoneIndex ? applyAlpha(getTheme().accent.darker(130), 210)
                                                 : QColor(0, 0, 0, 160));
        painter.drawRoundedRect(zoneRect, 10, 10);
        painter.drawText(zoneRect, Qt::AlignCenter | Qt::TextWordWrap,
                         m_parameters.getParameter(m_zoneParameterIndices[i]).label);
    }
}

} // namespace rasterlab
