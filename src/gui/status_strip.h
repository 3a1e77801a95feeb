#pragma once

#include "gui/navigation/lesson_page.h"

namespace Ui {
class StatusStrip;
}

namespace rasterlab {

/// The status bar's contents: the pixel under the pointer, the zoom, and the frame time.
class StatusStrip : public QWidget {
    Q_OBJECT

public:
    /// `actions` are zoom out, fit, zoom in and magnifier, in that order.
    explicit StatusStrip(const std::array<QAction*, 4>& actions);
    ~StatusStrip() override;

    void setPage(LessonPage* page);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateLabels();
    QString formatPixelText() const;
    QString formatScaleText() const;

    std::unique_ptr<Ui::StatusStrip> m_ui;
    QPointer<LessonPage> m_page;
    QList<QMetaObject::Connection> m_connections;
};

} // namespace rasterlab
