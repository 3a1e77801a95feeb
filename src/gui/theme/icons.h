#pragma once

#include <QIcon>

namespace rasterlab {

/// Returns the icon resources/icons/`name`.svg, with `currentColor` bound to the theme's colour for
/// the icon's mode and state.
QIcon createIcon(const QString& name);

} // namespace rasterlab
