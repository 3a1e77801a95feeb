#pragma once

#include "assets/asset.h"

#include <QWidget>

namespace rasterlab {

QString getDeckFileFilter();
/// Returns a QFileDialog name filter, such as "Images (*.png *.jpg)".
QString getAssetFileFilter(AssetKind kind);

/// Returns an empty string if the dialog is cancelled. Appends the suffix of `suggestedPath` if the
/// name has none of the suffixes in `filter`. If the file exists, the user has confirmed
/// overwriting it.
QString promptForSavePath(QWidget& parent, const QString& title, const QString& filter,
                          const QString& suggestedPath);

} // namespace rasterlab
