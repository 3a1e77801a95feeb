#pragma once

#include "gui/theme/theme.h"

#include <QMenu>

namespace rasterlab {

/// Selects the theme and the text size, and saves them in the settings.
class AppearanceMenu : public QMenu {
    Q_OBJECT

public:
    explicit AppearanceMenu(QWidget* parent);

    static Appearance loadAppearanceSettings();

private:
    static void selectAppearance(const Appearance& appearance);
    static void adjustTextSize(int direction);
};

} // namespace rasterlab
