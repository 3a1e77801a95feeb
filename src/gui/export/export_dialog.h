#pragma once

#include "export/gif/lesson_animation.h"
#include "export/handout/handout.h"

#include <QDialog>

namespace Ui {
class ExportDialog;
}

namespace rasterlab {

/// Prompts for export options and displays the resulting image size.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind { ZoomedImage, Animation, Stepper, Handout };

    /// The state of the viewport, which determines the default options.
    struct ViewportInfo {
        Size imageSize;
        /// Empty while the image is fitted to the viewport.
        std::optional<ZoomedRegion> visibleRegion;
        std::optional<Point> selectedPixel;
    };

    ExportDialog(Kind kind, const ViewportInfo& viewport, QWidget* parent);
    ~ExportDialog() override;

    AnimationOptions getAnimationOptions() const;
    HandoutOptions getHandoutOptions() const;

private:
    void populateRegions(Kind kind, const ViewportInfo& viewport);
    void updateSummary();

    std::unique_ptr<Ui::ExportDialog> m_ui;
    /// One region for each item of the region combo box, in the same order.
    QList<Rect> m_regions;
};

} // namespace rasterlab
