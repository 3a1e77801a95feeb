#include "gui/export/export_dialog.h"

#include "i18n/error.h"
#include "ui_export_dialog.h"

#include <QPushButton>

namespace rasterlab {

ExportDialog::ExportDialog(Kind kind, const ViewportInfo& viewport, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ExportDialog>())
{
    m_ui->setupUi(this);
    const QStringList titles{tr("Export a zoomed image"), tr("Export the animation"),
                             tr("Export the write sequence"), tr("Export a handout")};
    setWindowTitle(titles.at(static_cast<int>(kind)));
    setMinimumWidth(24 * fontMetrics().height());
    const bool isHandout = kind == Kind::Handout;
    const bool isAnimated = kind == Kind::Animation || kind == Kind::Stepper;
    for (const auto& [field, isRowVisible] :
         {std::pair<QWidget*, bool>{m_ui->regionBox, !isHandout},
          {m_ui->zoomBox, !isHandout},
          {m_ui->durationBox, isAnimated},
          {m_ui->rateBox, isAnimated},
          {m_ui->contentsBox, isHandout},
          {m_ui->paperBox, isHandout}})
        m_ui->formLayout->setRowVisible(field, isRowVisible);
    m_ui->summaryLabel->setVisible(!isHandout);

    m_ui->zoomBox->setMaximum(ViewGeometry::maxZoom);
    m_ui->rateBox->setMaximum(maxGifFrameRate);
    m_ui->rateBox->setValue(kind == Kind::Stepper ? defaultStepperFrameRate
                                                  : defaultAnimationFrameRate);
    m_ui->durationBox->setValue(kind == Kind::Stepper ? 10 : 4);
    m_ui->paperBox->setCurrentIndex(getDefaultPageSize() == QPageSize::A4 ? 0 : 1);
    populateRegions(kind, viewport);
    connect(m_ui->regionBox, &QComboBox::currentIndexChanged, this, &ExportDialog::updateSummary);
    connect(m_ui->zoomBox, &QSpinBox::valueChanged, this, &ExportDialog::updateSummary);
    connect(m_ui->buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (!isHandout)
        updateSummary();
}

ExportDialog::~ExportDialog() = default;

void ExportDialog::populateRegions(Kind kind, const ViewportInfo& viewport)
{
    const auto addRegion = [this](const QString& name, const ZoomedRegion& zoomedRegion,
                                  bool isSelected) {
        m_regions.append(zoomedRegion.region);
        m_ui->regionBox->addItem(name);
        if (isSelected) {
            m_ui->regionBox->setCurrentIndex(m_ui->regionBox->count() - 1);
            m_ui->zoomBox->setValue(zoomedRegion.zoom);
        }
    };
    constexpr int valueLabelZoom = 48;
    const int maxDimension = std::max(viewport.imageSize.width, viewport.imageSize.height);
    const bool needsValueLabels = kind == Kind::ZoomedImage;
    addRegion(
        tr("Entire image"),
        {Rect::fromSize(viewport.imageSize),
         needsValueLabels ? valueLabelZoom : std::clamp(800 / maxDimension, 1, valueLabelZoom)},
        true);

    const Point center =
        getViewCenterPixel({.selectedPixel = viewport.selectedPixel}, viewport.imageSize);
    const Rect detailRegion =
        ZoomedRegion::fromCenter(center, viewport.imageSize, ViewGeometry::maxZoom).region;
    if (detailRegion != m_regions.front())
        addRegion(viewport.selectedPixel ? tr("Around the selected pixel") : tr("Image centre"),
                  {detailRegion, valueLabelZoom}, needsValueLabels && maxDimension > 32);
    if (viewport.visibleRegion)
        addRegion(tr("Visible region"), *viewport.visibleRegion,
                  !needsValueLabels || viewport.visibleRegion->zoom >= ViewGeometry::minGridZoom);
}

void ExportDialog::updateSummary()
{
    const ZoomedRegion zoomedRegion = getAnimationOptions().zoomedRegion;
    QString summary = tr("The image will be %1 × %2 pixels. The grid appears from zoom 16×, and "
                         "channel values from 44×.")
                          .arg(zoomedRegion.getOutputSize().width())
                          .arg(zoomedRegion.getOutputSize().height());
    bool isSizeValid = true;
    try {
        zoomedRegion.validateOutputSize();
    } catch (const UsageError& error) {
        summary = error.getMessage();
        isSizeValid = false;
    }
    m_ui->summaryLabel->setText(summary);
    m_ui->buttonBox->button(QDialogButtonBox::Ok)->setEnabled(isSizeValid);
}

AnimationOptions ExportDialog::getAnimationOptions() const
{
    const int frameRate = m_ui->rateBox->value();
    return {{m_regions.at(m_ui->regionBox->currentIndex()), m_ui->zoomBox->value()},
            m_ui->durationBox->value() * frameRate,
            frameRate};
}

HandoutOptions ExportDialog::getHandoutOptions() const
{
    return {m_ui->contentsBox->currentIndex() == 1,
            m_ui->paperBox->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter};
}

} // namespace rasterlab
