#pragma once

// Scenes that each demonstrate one Canvas feature, sized for a projector.

#include "lessons/scroll/scroll_parameters.h"

namespace rasterlab {

void drawTranslateScene(Canvas& canvas, const ScrollParameters& fields,
                        const ParameterValues& values);
void drawClipScene(Canvas& canvas, const ScrollParameters& fields,
                   const ParameterValues& values);
void drawAnchorScene(Canvas& canvas, const ScrollParameters& fields,
                     const ParameterValues& values);
void drawTransformScene(Canvas& canvas, const ScrollParameters& fields,
                        const ParameterValues& values);

} // namespace rasterlab
