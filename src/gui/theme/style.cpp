#include "gui/theme/style.h"

#include "gui/theme/theme.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace rasterlab {
namespace {

void drawPresentationInputFrame(QPainter& painter, const QStyleOption& option,
                                bool hasDropDownIndicator)
{
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const double lineWidth = std::max(1, scaleLength(hasFocus ? 1 : 0.6));
    const QRectF frameRect =
        QRectF(option.rect).adjusted(lineWidth / 2, lineWidth / 2, -lineWidth / 2, -lineWidth / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus ? getTheme().accent : getTheme().border, lineWidth));
    painter.setBrush(option.palette.base());
    painter.drawRoundedRect(frameRect, scaleLength(2), scaleLength(2));
    if (hasDropDownIndicator) {
        painter.translate(frameRect.right() - scaleLength(5.5), frameRect.center().y());
        painter.scale(scaleLength(3), scaleLength(1.7));
        painter.setPen(Qt::NoPen);
        painter.setBrush(option.palette.text());
        painter.drawPolygon(QPolygonF({{-1, -1}, {1, -1}, {0, 1}}));
    }
    painter.restore();
}

class WorkbenchStyle : public QProxyStyle {
public:
    WorkbenchStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override
    {
        // A left click on a slider's groove moves the handle to that position.
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override
    {
        const int defaultValue = QProxyStyle::pixelMetric(metric, option, widget);
        const bool isScalable = metric == PM_ButtonIconSize || metric == PM_SmallIconSize ||
                                metric == PM_ListViewIconSize || metric == PM_CheckBoxLabelSpacing;
        return isScalable ? scaleDecorationLength(defaultValue) : defaultValue;
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                         SubControl subControl, const QWidget* widget) const override
    {
        if (getAppearance().isPresenting && control == CC_ComboBox &&
            subControl == SC_ComboBoxEditField)
            return option->rect.adjusted(scaleLength(2), 0, -scaleLength(10), 0);
        return QProxyStyle::subControlRect(control, option, subControl, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override
    {
        // Fusion's 1 px borders and indicators do not scale, so they are illegible on a projector.
        if (getAppearance().isPresenting && (control == CC_ComboBox || control == CC_SpinBox))
            drawPresentationInputFrame(*painter, *option, control == CC_ComboBox);
        else
            QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
};

} // namespace

QStyle* createWorkbenchStyle()
{
    return new WorkbenchStyle;
}

} // namespace rasterlab
