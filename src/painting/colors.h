#pragma once

#include "lesson/figure.h"

#include <QColor>
#include <QFont>

namespace rasterlab {

struct Theme {
    QColor window;
    QColor base;     ///< text background
    QColor viewport; ///< background around the image
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor red;
    QColor green;
    QColor blue;
    QColor yellow;
    /// The background of the hatching over unwritten pixels.
    QColor unwrittenPixel = QColor(24, 26, 32);

    QColor getColor(ColorRole role) const;
};

/// Dark colours on white, legible when printed in greyscale.
const Theme& getPrintTheme();

QFont getCodeFont();
QColor applyAlpha(QColor color, int alpha);
/// Black or white, whichever is more legible on `background`.
QColor getContrastingColor(QColor background);

} // namespace rasterlab
