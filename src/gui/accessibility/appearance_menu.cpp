#include "gui/accessibility/appearance_menu.h"

#include <QActionGroup>
#include <QSettings>

#include <utility>

namespace rasterlab {
namespace {

const QStringList themeKeys{"dark", "light", "high-contrast"};

double convertPercentToTextScale(int percent)
{
    return std::clamp(percent, 100, 200) / 100.0;
}

} // namespace

AppearanceMenu::AppearanceMenu(QWidget* parent) : QMenu(tr("Theme and te&xt size"), parent)
{
    auto* themeGroup = new QActionGroup(this);
    for (const QString& name : {tr("&Dark"), tr("&Light"), tr("&High contrast")}) {
        const auto themeKind = static_cast<ThemeKind>(themeGroup->actions().size());
        QAction* action = themeGroup->addAction(addAction(name));
        action->setCheckable(true);
        action->setChecked(themeKind == getAppearance().themeKind);
        connect(action, &QAction::triggered, this,
                [themeKind] { selectAppearance({themeKind, getAppearance().textScale}); });
    }
    addSeparator();
    addAction(tr("Lar&ger text"), QKeySequence(Qt::CTRL | Qt::Key_BracketRight), this,
              [] { adjustTextSize(1); });
    addAction(tr("&Smaller text"), QKeySequence(Qt::CTRL | Qt::Key_BracketLeft), this,
              [] { adjustTextSize(-1); });
}

Appearance AppearanceMenu::loadAppearanceSettings()
{
    const QSettings settings;
    const qsizetype themeIndex = themeKeys.indexOf(settings.value("theme").toString());
    return {static_cast<ThemeKind>(std::max<qsizetype>(0, themeIndex)),
            convertPercentToTextScale(settings.value("textPercent").toInt())};
}

void AppearanceMenu::adjustTextSize(int direction)
{
    selectAppearance(
        {getAppearance().themeKind, convertPercentToTextScale(scaleLength(100) + 25 * direction)});
}

void AppearanceMenu::selectAppearance(const Appearance& appearance)
{
    // In presentation mode the appearance is derived from the screen, not from the settings.
    if (getAppearance().isPresenting)
        return;
    applyAppearance(appearance);
    QSettings settings;
    settings.setValue("theme", themeKeys.at(std::to_underlying(appearance.themeKind)));
    settings.setValue("textPercent", scaleLength(100));
}

} // namespace rasterlab
