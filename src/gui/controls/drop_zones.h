#pragma once

#include "lesson/parameter.h"

#include <QWidget>

namespace rasterlab {

/// The paths of the dragged local files. Empty unless Qt::CopyAction is allowed, because a file
/// manager deletes the source after a move.
QStringList getDraggedFilePaths(const QDropEvent& dragEvent);

/// Overlays the viewport during a file drag, with one drop zone for each parameter that accepts the
/// file. The user thereby specifies whether an image is a colour map or a height map.
class DropZones : public QWidget {
    Q_OBJECT

public:
    /// Covers `parent`, and filters its drag events.
    DropZones(const ParameterList& parameters, QWidget* parent);

Q_SIGNALS:
    void fileDropped(const QString& path, int parameterIndex);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool tryShowZones(const QDropEvent& dragEvent);

    const ParameterList& m_parameters;
    QList<int> m_zoneParameterIndices;
    qsizetype m_hoveredZoneIndex = 0;
};

} // namespace rasterlab
