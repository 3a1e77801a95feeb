#pragma once

#include "painting/colors.h"

namespace rasterlab {

enum class ThemeKind { Dark, Light, HighContrast };

struct Appearance {
    ThemeKind themeKind = ThemeKind::Dark;
    /// A multiplier of the system font size.
    double textScale = 1;
    /// In presentation mode, widgets hide the details that the audience does not need.
    bool isPresenting = false;
};

/// The current appearance and its theme.
Appearance getAppearance();
const Theme& getTheme();
/// Restyles the application. Every widget receives a StyleChange event.
void applyAppearance(const Appearance& appearance);

/// Multiplies `length` by the text scale.
int scaleLength(double length);
/// For icons and spacing, which scale less than text in presentation mode to save screen space.
int scaleDecorationLength(double length);
/// The text scale at which the font size is `pixelHeight` logical pixels.
double computeTextScale(int pixelHeight);
/// The font at a text scale of 1, for painters that apply their own scale transform.
QFont getUnscaledFont();

} // namespace rasterlab
