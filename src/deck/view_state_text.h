#pragma once

// Text representations of a step's enumerations, ViewState keys and image size.

#include "lesson/parameter.h"

namespace rasterlab {

/// In the order of the Panel enum.
inline const QStringList panelKeys{"pixel", "memory", "code", "figures", "compare"};
/// In the order of NumberBase.
inline const QStringList numberBaseKeys{"hex", "decimal", "bits"};

/// In the order of Lab::EntryPoint.
inline const QStringList entryPointKeys{"pixel", "draw"};
/// The keys of a step, or of its reveal, that define a ViewState.
inline const QStringList viewStateKeys{"values", "size",   "panels",   "figures", "probe", "zoom",
                                       "look",   "writes", "function", "base",    "play"};

/// Sets the width and height from text such as "800x600". Throws UsageError.
void setSizeFromText(const ParameterList& parameters, ParameterValues& values, const QString& text);

QString formatSize(Size size);

} // namespace rasterlab
